// Light or dark follows the host's `color-scheme`. Each `--sudoku-` property overrides one colour.

export default /* CSS */ `
:host {
  display: block;
  container: solver / inline-size;
  contain-intrinsic-inline-size: 26rem;
  max-width: 100%;
  background: var(--sudoku-background, light-dark(#f7f5f0, #15171b));
  font: 0.9375rem/1.35 var(--sudoku-font, Inter, system-ui, sans-serif);
}
:host([hidden]), [hidden] {
  display: none !important;
}
.layout {
  --surface: var(--sudoku-surface, light-dark(#fff, #1f2228));
  --text: var(--sudoku-text, light-dark(#1d2026, #eceef2));
  --accent: var(--sudoku-accent, light-dark(#2456c4, #8fb3ff));
  --good: var(--sudoku-good, light-dark(#1a7046, #6fd09c));
  --bad: var(--sudoku-clash, light-dark(#b3261e, #ff9b91));
  --hint: var(--sudoku-hint, light-dark(#9a5b00, #f2bd5c));
  --line: var(--sudoku-line, color-mix(in srgb, var(--text) 18%, var(--surface)));
  --box-line: var(--sudoku-box-line, color-mix(in srgb, var(--text) 72%, var(--surface)));
  --muted: color-mix(in srgb, var(--text) 72%, var(--surface));
  --shade: color-mix(in srgb, var(--text) 8%, var(--surface));
  --accent-tint: color-mix(in srgb, var(--accent) 14%, var(--surface));
  --bad-tint: color-mix(in srgb, var(--bad) 14%, var(--surface));
  --hint-tint: color-mix(in srgb, var(--sudoku-hint, #f5b82e) 20%, var(--surface));
  --radius: var(--sudoku-radius, 0.5rem);
  color: var(--text);
  direction: ltr;
  text-align: left;
}
* {
  box-sizing: border-box;
}
p, ul {
  margin: 0;
  padding: 0;
}
`;
