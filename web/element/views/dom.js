// Builds and updates DOM without ever parsing markup, so that users' text stays text.
//
// Text is a string or a Message. A node only keeps a Message until `putIntoWords` comes to it, which
// the element calls after each update. So no view needs to know the language, or when it changes.

/** @import { Message, Tell } from '../../types/messages.js' */

/**
 * @typedef {{ node: HTMLElement | SVGElement, update: () => void }} View
 * @typedef {import('../language.js').Text} Words
 */

/** Marks the elements that have Messages, so that they are found without a walk over the cells. */
const WORDED = 'data-worded';

/** @type {WeakMap<Element, Map<Text | string, Message>>} By text node, or by attribute name. */
const messages = new WeakMap();

/**
 * Writes only what differs, so that a screen reader hears only of a change.
 * @param {Element} node
 * @param {Text | string} target One of its text nodes, or the name of an attribute.
 * @param {string | null} text
 */
function write(node, target, text) {
  if (typeof target !== 'string') {
    if (target.data !== text) target.data = text ?? '';
  } else if (text === null) {
    node.removeAttribute(target);
  } else if (node.getAttribute(target) !== text) {
    node.setAttribute(target, text);
  }
}

/**
 * @param {Element} node
 * @param {Text | string} target
 * @param {Words | null} words
 */
function assign(node, target, words) {
  if (words === null || typeof words === 'string') {
    messages.get(node)?.delete(target);
    write(node, target, words);
  } else {
    messages.set(node, (messages.get(node) ?? new Map()).set(target, words));
    node.toggleAttribute(WORDED, true);
  }
}

/**
 * @param {ParentNode} root
 * @param {Tell} tell
 */
export function putIntoWords(root, tell) {
  for (const node of root.querySelectorAll(`[${WORDED}]`)) {
    for (const [target, message] of messages.get(node) ?? []) write(node, target, tell(message));
  }
}

/**
 * @param {Element} node Has no other content.
 * @param {Words} words
 */
export function setText(node, words) {
  const { firstChild } = node;
  assign(node, firstChild instanceof Text ? firstChild : node.appendChild(new Text()), words);
}

/**
 * @param {Element} node
 * @param {string} name
 * @param {Words | null} value `null` removes the attribute.
 */
export function setAttribute(node, name, value) {
  assign(node, name, value);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Words>} [attributes]
 * @param {(Node | Words)[]} children
 */
export function create(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) assign(node, name, value);
  for (const child of children) {
    if (typeof child === 'string' || 'nodeType' in child) node.append(child);
    else assign(node, node.appendChild(new Text()), child);
  }
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 */
export function createSvg(tag, attributes = {}, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  node.append(...children);
  return node;
}

/**
 * @param {Node | Words} content
 * @param {(event: MouseEvent) => void} onClick
 * @param {Record<string, Words>} [attributes]
 */
export function button(content, onClick, attributes) {
  const node = create('button', { type: 'button', part: 'button', ...attributes }, content);
  node.addEventListener('click', onClick);
  return node;
}

/**
 * A hidden field, which a button clicks to ask for a file.
 * @param {(file: File) => void} open
 */
export function fileField(open) {
  const field = create('input', { type: 'file', hidden: '' });
  field.addEventListener('change', () => {
    if (field.files?.length) open(field.files[0]);
    // Otherwise choosing the same file again would be no change.
    field.value = '';
  });
  return field;
}

const ICONS = {
  undo: 'M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  redo: 'm15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3',
  backspace: 'M9 5h12v14H9l-7-7zM12 9.5l5 5m0-5-5 5',
  pencil: 'm4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  menu: 'M4 6h16M4 12h16M4 18h16',
  back: 'm14 6-6 6 6 6',
  onward: 'm10 6 6 6-6 6',
  forward: 'M5 12h14m-6-6 6 6-6 6',
  last: 'm7 6 6 6-6 6M17 6v12',
  tick: 'm5 13 5 5 9-11',
  close: 'm7 7 10 10m0-10L7 17',
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const path = createSvg('path', { d: ICONS[name] });
  return createSvg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, path);
}

/**
 * @param {keyof typeof ICONS} name
 * @param {Words} label
 * @param {() => void} onClick
 */
export function iconButton(name, label, onClick) {
  const node = button(icon(name), onClick, { class: `icon ${name}` });
  setLabel(node, label);
  return node;
}

/**
 * Names a button that shows only an icon.
 * @param {Element} node
 * @param {Words} label
 */
export function setLabel(node, label) {
  setAttribute(node, 'aria-label', label);
  setAttribute(node, 'title', label);
}

/**
 * Puts in or takes out a last child. It is for a shortcut to a control that exists elsewhere too.
 * @param {Element} parent
 * @param {Element} child
 * @param {boolean} isPresent
 */
export function setPresent(parent, child, isPresent) {
  if (!isPresent) child.remove();
  else if (child.parentNode !== parent) parent.append(child);
}

/** Whether the person most likely has no keyboard, and so no use for the names of keys. */
export const isTouchScreen = () => matchMedia('(pointer: coarse)').matches;

/**
 * Wraps a function so that it runs only when an argument differs from the last time. Otherwise it
 * gives its last result.
 * @template {unknown[]} Inputs
 * @template Result
 * @param {(...inputs: Inputs) => Result} draw
 * @returns {(...inputs: Inputs) => Result}
 */
export function whenChanged(draw) {
  /** @type {Inputs | undefined} */
  let last;
  /** @type {Result} */
  let result;
  return (...inputs) => {
    if (last?.every((input, index) => input === inputs[index])) return result;
    last = inputs;
    result = draw(...inputs);
    return result;
  };
}
