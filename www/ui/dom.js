// Making elements, and bringing the page up to date with them. Text only ever enters as text nodes.

import morphdom from "morphdom";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | Child[]} Children */
/** @typedef {Partial<Pick<GlobalEventHandlers, typeof HANDLERS[number]>>} Handlers */
/** @typedef {Handlers & Record<string, unknown>} Attributes */

const HANDLERS = /** @type {const} */ ([
  "onclick",
  "onchange",
  "oninput",
  "onpaste",
  "onsubmit",
  "onkeydown",
  "onpointerenter",
  "onpointerleave",
  "onfocus",
  "onblur",
]);

/**
 * An attribute that is false or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Children} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat()) {
    if (child || child === 0) element.append(typeof child === "number" ? String(child) : child);
  }
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Makes the children of `root` like these, and keeps focus, scrolling and half-typed text.
 * @param {HTMLElement} root
 * @param {...Children} children
 */
export function render(root, ...children) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const hadFocus = root.contains(focused);
  morphdom(root, el("div", {}, ...children), { childrenOnly: true, onBeforeElUpdated: prepare });
  if (hadFocus && !root.contains(document.activeElement)) {
    // An element that only moves loses the focus too.
    const heir = focused?.isConnected ? focused : root.querySelector("[data-focus]");
    /** @type {HTMLElement | null} */ (heir)?.focus({ preventScroll: true });
  }
}

/**
 * @param {HTMLElement} shown
 * @param {HTMLElement} wanted
 * @returns {boolean} Whether `shown` still needs to be changed.
 */
function prepare(shown, wanted) {
  for (const name of HANDLERS) {
    if (shown[name] !== wanted[name]) Object.assign(shown, { [name]: wanted[name] });
  }
  // A library draws what is inside such an element.
  if ("unmanaged" in shown.dataset && "unmanaged" in wanted.dataset) return false;
  if (isBeingEdited(shown, wanted)) return false;
  if (!shown.matches("select, textarea, input[type=text]") || !shown.isEqualNode(wanted))
    return true;
  // A list whose choice was refused goes back; what is being typed stays.
  return (
    shown instanceof HTMLSelectElement &&
    shown.value !== /** @type {HTMLSelectElement} */ (wanted).value
  );
}

/**
 * Whether a form's field holds something typed that has not been used yet.
 * @type {(shown: HTMLElement, wanted: HTMLElement) => boolean}
 */
const isBeingEdited = (shown, wanted) =>
  shown instanceof HTMLInputElement &&
  wanted instanceof HTMLInputElement &&
  shown.name !== "" &&
  shown.name === wanted.name &&
  !shown.oninput &&
  shown.value !== shown.defaultValue &&
  shown.value !== wanted.value;
