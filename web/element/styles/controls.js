export default /* CSS */ `
button, select, [type=number], ::slotted(button) {
  min-height: 2.5rem;
  padding: 0 0.8rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  color: inherit;
  font: inherit;
  touch-action: manipulation;
}
button, select, .check, ::slotted(button) {
  cursor: pointer;
}
/* iOS zooms the page on a field with smaller text. */
select, [type=number] {
  font-size: max(1em, 16px);
}
select {
  min-width: 0;
  padding: 0 0.4rem;
}
:is(button, select, input):focus-visible, ::slotted(button:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}
button:disabled {
  opacity: 0.45;
  cursor: default;
}
button:enabled:active {
  background: var(--accent-tint);
}
@media (hover: hover) {
  button:enabled:hover {
    border-color: var(--accent);
  }
}
.icon {
  display: grid;
  place-content: center;
  min-width: 2.5rem;
  padding: 0;
}
svg {
  width: 1.25rem;
  height: 1.25rem;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.8;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: 0.375rem;
}
.buttons > * {
  flex: 1 1 auto;
}

.toolbar, .controls, .sizes {
  display: flex;
  align-items: center;
}
.controls {
  margin-left: auto;
}
.controls button {
  border-color: transparent;
  background: none;
}
.sizes {
  margin-right: 0.5rem;
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--text) 8%, transparent);
}
.sizes button {
  min-width: 3.5rem;
  min-height: 2.25rem;
  color: var(--muted);
}
.sizes [aria-pressed=true] {
  border-color: var(--line);
  background: var(--surface);
  color: var(--text);
  font-weight: 600;
}

.keypad {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 0.25rem;
}
.keypad button {
  min-width: 0;
  padding: 0;
  font-size: 1.125rem;
  font-weight: 500;
}
.keypad .skip {
  font-size: 0.8125rem;
}

.verdict {
  display: flex;
  align-items: center;
  gap: 0.75rem;
}
[role=status] {
  flex: 1;
  min-width: 0;
}
.headline {
  font-size: 1.125rem;
  font-weight: 650;
}
.detail {
  min-height: 1.35em;
  color: var(--muted);
  font-size: 0.875rem;
}
[data-tone=good] .headline {
  color: var(--good);
}
[data-tone=bad] .headline {
  color: var(--bad);
}
.main, .main:enabled:active {
  min-width: 6.5rem;
  min-height: 2.875rem;
  border-color: var(--accent);
  background: var(--accent);
  color: var(--surface);
  font-size: 1.0625rem;
  font-weight: 650;
}

.note {
  display: grid;
  gap: 0.375rem;
  padding: 0.4rem 0.7rem;
  border-radius: var(--radius);
  background: var(--accent-tint);
  font-size: 0.875rem;
  overflow-wrap: anywhere;
}
.note.error {
  background: var(--bad-tint);
}
.buttons:has(> :not([hidden])) + .live > .aid {
  margin-top: 0.375rem;
}
.note.aid {
  background: var(--hint-tint);
}
.repairs {
  display: grid;
  gap: 0.25rem;
  max-height: 12.5rem;
  margin: -3px;
  padding: 3px;
  overflow-y: auto;
  list-style: none;
}
.repairs button {
  width: 100%;
  padding-block: 0.25rem;
  text-align: left;
}

.progress {
  display: flex;
  align-items: center;
  gap: 0.75rem;
}
.progress label {
  display: grid;
  flex: 1;
  color: var(--muted);
  font-size: 0.875rem;
  overflow-wrap: anywhere;
}
progress {
  width: 100%;
}
progress, [type=checkbox] {
  accent-color: var(--accent);
}

.collection {
  display: grid;
  gap: 0.375rem;
  font-size: 0.875rem;
  overflow-wrap: anywhere;
}
.collection .title {
  font-weight: 600;
}
.collection :is(button, input) {
  padding: 0 0.5rem;
}
[type=number] {
  width: 4rem;
}

.settings {
  display: grid;
  gap: 0.5rem;
}
.fields {
  display: flex;
  align-items: end;
  gap: 0.375rem;
}
.field {
  display: grid;
  flex: 1 0 4.5rem;
  gap: 0.125rem;
}
.field:first-child {
  flex: 1 1 auto;
}
.field label {
  color: var(--muted);
  font-size: 0.8125rem;
}
.check {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  min-height: 2.5rem;
  padding-inline: 0.4rem;
}
[type=checkbox] {
  width: 1.125rem;
  height: 1.125rem;
  margin: 0;
}
.tools {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
}
.tools button, ::slotted(button) {
  padding: 0 0.25rem;
  border-color: transparent;
  background: none;
  color: var(--accent);
  font-size: 0.875rem;
}
`;
