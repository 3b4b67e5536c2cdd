// One column where the element is narrow, and the panel beside the board where it is wide. The board
// gives way so that the keypad, the verdict and Solve stay on the screen with it.

export default /* CSS */ `
.layout {
  --board: var(--sudoku-board-size, max(20rem, 100svh - 16rem));
  display: grid;
  grid-template-columns: minmax(0, var(--board));
  justify-content: center;
  gap: 0.375rem;
  padding: 0.25rem 0.5rem 0.5rem;
}
.panel {
  display: flex;
  flex-direction: column;
}
.panel > * {
  margin-bottom: 0.5rem;
}
.panel > :is(.live:empty, .help.idle, .tools, .settings) {
  margin-bottom: 0;
}
.collection, .tools {
  border-top: 1px solid var(--line);
}
.collection {
  padding-top: 0.5rem;
}
@container solver (min-width: 40rem) {
  @media (orientation: landscape) {
    .layout {
      --board: var(--sudoku-board-size, clamp(16rem, 100svh - 8rem, 50rem));
      grid-template-columns: minmax(0, var(--board)) clamp(19rem, 36cqi, 23rem);
      gap: 0.75rem clamp(1rem, 3cqi, 2.5rem);
      padding: 1rem 1rem 0.25rem;
    }
    .toolbar {
      grid-column: 1 / -1;
    }
    .board {
      align-self: start;
    }
  }
  @media (orientation: landscape) and (min-height: 36rem) {
    .keypad button {
      min-height: 2.875rem;
    }
    .verdict {
      min-height: 4rem;
      margin-block: 0.75rem;
    }
    .headline {
      font-size: 1.25rem;
    }
    .tools {
      margin-top: auto;
      padding-block: 0.25rem;
    }
  }
  @media (orientation: landscape) and (max-height: 36rem) {
    .layout {
      --board: var(--sudoku-board-size, max(16rem, 100svh - 3.5rem));
      row-gap: 0.25rem;
      padding-top: 0.25rem;
    }
  }
}
@media print {
  :host {
    background: none;
    color-scheme: light;
  }
  .layout {
    display: block;
    max-width: min(17cm, 100vh - 4cm);
    margin: auto;
    break-inside: avoid;
  }
  .board {
    margin-block: 0.5cm;
  }
  .controls, .main, .panel > :not(.verdict), .verdict:has([data-tone=plain]) {
    display: none;
  }
  .cursor {
    outline: none;
  }
  .cursor:not(.clash) {
    background-color: transparent;
  }
  .cursor.diagonal {
    background-color: var(--shade);
  }
}
`;
