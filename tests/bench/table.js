/** Three significant digits, with thousands marked. */
export const figure = (x) =>
  Number.isFinite(x) ? x.toLocaleString('en', { maximumSignificantDigits: 3 }) : '';

/** Prints objects with the same keys as a Markdown table. */
export function printTable(title, rows) {
  if (rows.length === 0) return;
  const texts = [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) =>
    row.map((value) => (typeof value === 'string' ? value : figure(value))),
  );
  const widths = texts[0].map((_, i) => Math.max(...texts.map((row) => row[i].length)));
  texts.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const lines = texts.map((row) => `| ${row.map((t, i) => t.padEnd(widths[i])).join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}

/** The value that a share of the numbers do not exceed. */
export const quantile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.ceil(share * numbers.length) - 1];
