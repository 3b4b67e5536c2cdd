// The fixed words of the page around the element.

export default {
  'site.title': 'Sudoku solver',
  'site.description':
    'Type or paste a 9×9 or hex Sudoku, and get the solution, a hint or the typo. Works offline.',
  // The heading is the title in two parts, of which the second is lighter.
  'site.headingStart': 'Sudoku ',
  'site.headingEnd': 'solver',
  'site.copyLink': 'Copy link',
  'site.copyProgress': 'Copy link with my progress',
  'site.print': 'Print',
  'site.printClues': 'Print without my progress',
  'site.private': 'Your puzzles stay on this device.',
  'site.download': 'Download this page',
  'site.earlier': 'Earlier grids',
  'site.earlierNote':
    'This browser keeps the last 100. Safari deletes them after seven days of browsing without a visit here. A link lasts.',
  'site.language': 'Language',
};
