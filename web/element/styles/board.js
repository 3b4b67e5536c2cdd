// Each mark has a shape as well as a colour.

export default /* CSS */ `
.board {
  position: relative;
  container-type: inline-size;
  aspect-ratio: 1;
  background: var(--surface);
  user-select: none;
  -webkit-user-select: none;
  touch-action: manipulation;
  print-color-adjust: exact;
  --symbol: 1;
}
.board.two-digit {
  --symbol: 0.86;
  letter-spacing: -0.04em;
}
[role=grid], .boxes {
  position: absolute;
  inset: 1px;
  display: grid;
  grid-template: repeat(var(--size), minmax(0, 1fr)) / repeat(var(--size), minmax(0, 1fr));
}
[role=grid] {
  font-size: calc((46cqi / var(--size) + 4px) * var(--symbol));
  font-variant-numeric: lining-nums;
  line-height: calc((100cqi - 2px) / var(--size) - 1px);
}
/* Each row is laid out and painted alone, so that a key costs one row and not the whole board. */
[role=row] {
  display: grid;
  grid-column: 1 / -1;
  grid-template: minmax(0, 1fr) / repeat(var(--size), minmax(0, 1fr));
  contain: strict;
}
.boxes {
  pointer-events: none;
  outline: 1px solid var(--box-line);
}
.boxes > div {
  grid-area: var(--box);
  border: 1px solid var(--box-line);
}
.dropping .boxes {
  outline: 3px dashed var(--accent);
  outline-offset: 2px;
}
/* A line as high as the cell centres the symbol, and is quicker to lay out than a grid in each. */
.cell {
  text-align: center;
  border: solid var(--line);
  border-width: 0 1px 1px 0;
  cursor: pointer;
  outline: none;
  -webkit-tap-highlight-color: transparent;
}
.clue {
  font-weight: 600;
}
.answer {
  color: var(--accent);
  font-weight: 400;
}
.diagonal {
  background-color: var(--shade);
}
.cursor {
  background-color: var(--accent-tint);
}
.open {
  background-image: repeating-linear-gradient(135deg, var(--line) 0 1px, transparent 0 5px);
}
.pattern, .target, .suspect {
  background-color: var(--hint-tint);
}
.clash {
  color: var(--bad);
  background: linear-gradient(135deg, var(--bad) 0.3em, var(--bad-tint) 0);
  text-decoration: underline 0.07em;
  text-underline-offset: 0.1em;
}
.target, .suspect {
  position: relative;
}
.target::before, .suspect::before {
  content: '';
  position: absolute;
  inset: 6%;
  border: max(1.5px, 0.06em) solid var(--hint);
  border-radius: 50%;
}
.suspect:not(.pointed)::before {
  border-style: dashed;
}
.pointed::before {
  border-width: max(2.5px, 0.1em);
}
[data-ruled-out] {
  display: grid;
  place-content: center;
  line-height: 1;
}
[data-ruled-out]::after {
  content: attr(data-ruled-out);
  color: var(--bad);
  font-size: max(0.55em, 9px);
  font-weight: 500;
  text-decoration: line-through 1px;
}
.cursor {
  outline: 1px solid var(--accent);
  outline-offset: -2px;
}
.cursor:focus {
  outline-width: 2px;
  outline-offset: -3px;
}
@media (forced-colors: active) {
  .cursor {
    outline: 3px solid Highlight;
  }
  .diagonal, .pattern, .open {
    outline: 1px dotted;
    outline-offset: -4px;
  }
}
`;
