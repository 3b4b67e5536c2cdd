// Random slips of the hand and of the clipboard.

import fc from 'fast-check';

const JUNK = [
  ...'0159AGHxz.-_*|+,;:"\'#/=[]{}()<> \t\n\r\0é·│１😀\ud800',
  '-1',
  '10',
  'NaN',
  '\n\n',
];

const edit = fc.record({
  kind: fc.constantFrom('insert', 'replace', 'delete', 'cut', 'repeat', 'truncate'),
  where: fc.noBias(fc.integer({ min: 0, max: 9999 })),
  length: fc.integer({ min: 1, max: 60 }),
  junk: fc.constantFrom(...JUNK),
});

export const anyEdits = fc.array(edit, { minLength: 1, maxLength: 4 });

export const damage = (text, edits) =>
  edits.reduce((result, { kind, where, length, junk }) => {
    const at = Math.floor((where / 10_000) * result.length);
    const after = {
      insert: junk + result.slice(at),
      replace: junk + result.slice(at + 1),
      delete: result.slice(at + 1),
      cut: result.slice(at + length),
      repeat: result.slice(at, at + length) + result.slice(at),
      truncate: '',
    };
    return result.slice(0, at) + after[kind];
  }, text);
