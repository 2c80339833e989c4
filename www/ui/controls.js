// The controls that the screen and the panels share.

import { toSvg } from "../draw/svg.js";
import { el } from "./dom.js";
import { isPointerFocus, restFocus } from "./focus.js";

/** @import { Picture } from "../draw/shapes.js" */
/** @import { Attributes, Children } from "./dom.js" */

/** Paths in a 16 × 16 box. Media glyphs may be missing from a font, or drawn as emoji. */
const ICONS = {
  restart: "M3 3v10M13 3 6 8l7 5z",
  left: "M10.5 3 5 8l5.5 5",
  right: "M5.5 3 11 8l-5.5 5",
  up: "M3 10.5 8 5l5 5.5",
  down: "M3 5.5 8 11l5-5.5",
  edit: "M3 13l.7-3L11 2.7 13.3 5 6 12.3z",
  play: "M4 2.5 13 8l-9 5.5z",
  pause: "M5 3v10M11 3v10",
  skip: "M13 3v10M3 3l7 5-7 5z",
  plus: "M3 8h10M8 3v10",
  minus: "M3 8h10",
  fit: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  close: "M3.5 3.5l9 9M12.5 3.5l-9 9",
  more: "M2 7.6h.8v.8H2zM7.6 7.6h.8v.8h-.8zM13.2 7.6h.8v.8h-.8z",
  help: "M5 5.5a3 3 0 1 1 4.5 2.5C8.5 8.6 8 9 8 10M8 13.5v.1",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg
    .appendChild(document.createElementNS(svg.namespaceURI, "path"))
    .setAttribute("d", ICONS[name]);
  return svg;
}

/** @type {(label: Children, action: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, action, attributes) =>
  el("button", { type: "button", onclick: () => void action(), ...attributes }, label);

/** @type {(name: keyof typeof ICONS, label: string, action: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const iconButton = (name, label, action, attributes) =>
  button(icon(name), action, { class: "square", "aria-label": label, title: label, ...attributes });

/** @type {(event: MouseEvent) => boolean} The second click of a double click. */
export const isSecondClick = ({ detail }) => detail > 1;

/**
 * Looks and reads as disabled, but keeps the focus that it has.
 * @param {boolean} isIdle
 */
export const idleIf = (isIdle) => ({ "aria-disabled": isIdle && "true" });

/**
 * @template {string | number} Value
 * @param {string} label
 * @param {[Value, string, string?][]} options Each may name its group. Those of a group stand together.
 * @param {Value} current
 * @param {(value: Value) => unknown} pick
 * @param {Attributes} [attributes]
 */
export function select(label, options, current, pick, attributes) {
  /** @param {Event} event */
  const onchange = ({ target }) => {
    const list = /** @type {HTMLSelectElement} */ (target);
    pick(options[list.selectedIndex][0]);
    // After a pick with the mouse, the arrows should step and not pick again.
    if (isPointerFocus()) list.blur();
  };
  const items = options.map(([value, text]) =>
    el("option", { value, selected: value === current }, text),
  );
  const groups = [...new Set(options.map(([, , group]) => group))].flatMap((group) => {
    const own = items.filter((_, at) => options[at][2] === group);
    return group ? /** @type {HTMLElement[]} */ ([el("optgroup", { label: group }, own)]) : own;
  });
  return el("select", { "aria-label": label, onchange, ...attributes }, groups);
}

/**
 * A select with its label beside it.
 * @type {<Value extends string | number>(label: string, options: [Value, string][], current: Value, pick: (value: Value) => unknown) => HTMLElement}
 */
export const choice = (label, options, current, pick) =>
  el("label", { class: "field" }, el("span", {}, label), select(label, options, current, pick));

/** @type {(label: string, isOn: boolean, set: (isOn: boolean) => unknown) => HTMLElement} */
export const toggle = (label, isOn, set) =>
  el(
    "label",
    { class: "toggle" },
    el("input", { type: "checkbox", checked: isOn, onchange: () => void set(!isOn) }),
    label,
  );

/** @type {(label: string, name: string, value: string | number, attributes?: Attributes) => HTMLElement} */
export const field = (label, name, value, attributes) =>
  el(
    "label",
    { class: "field" },
    el("span", {}, label),
    el("input", {
      type: "text",
      inputmode: "numeric",
      autocomplete: "off",
      name,
      value,
      ...attributes,
    }),
  );

/** @type {(label: string, attributes?: Attributes) => HTMLButtonElement} */
export const submit = (label, attributes) => el("button", { type: "submit", ...attributes }, label);

/**
 * `send` gets the text of each named field, and the `value` of the button that was pressed. If it
 * returns true after Enter, the keys go back to the search.
 * @param {(fields: Record<string, string>, pressed: string, form: HTMLFormElement) => unknown} send
 * @param {...Children} children
 */
export function form(send, ...children) {
  // A sandboxed frame never submits a form, but Enter still clicks its first button.
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const submitter = /** @type {Element} */ (event.target).closest("[type=submit]");
    if (!submitter || event.defaultPrevented) return;
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    const fields = /** @type {Record<string, string>} */ (
      Object.fromEntries(new FormData(element))
    );
    // Enter presses the first button, unless its field names another.
    const entered = element.querySelector("input:focus")?.getAttribute("data-presses");
    const isFirst = submitter === element.querySelector("[type=submit]");
    const isTyping = element.querySelector("input:focus");
    const pressed = (isFirst && entered) || (submitter.getAttribute("value") ?? "");
    if (send(fields, pressed, element) && isTyping) restFocus();
  };
  return el("form", { onclick, onsubmit: (event) => event.preventDefault() }, ...children);
}

/** @type {(...children: Children[]) => HTMLElement} */
export const row = (...children) => el("div", { class: "row" }, ...children);

/** @type {(...children: Children[]) => HTMLElement} */
export const note = (...children) => el("p", { class: "note" }, ...children);

/**
 * For whoever works the page, and so left out while presenting.
 * @type {(...children: Children[]) => HTMLElement}
 */
export const hint = (...children) => el("p", { class: "note backstage" }, ...children);

/** @type {(label: string, headings: HTMLElement[], rows: HTMLElement[], attributes?: Attributes) => HTMLElement} */
export const tableOf = (label, headings, rows, attributes) =>
  el(
    "table",
    { "aria-label": label, ...attributes },
    el("thead", {}, el("tr", {}, headings)),
    el("tbody", {}, rows),
  );

/** @param {Children} heading */
export const columnHeading = (heading) => el("th", { scope: "col" }, heading);

/** @param {Children[]} cells The first heads the row. */
const tableRow = ([head, ...cells]) =>
  el("tr", {}, el("th", { scope: "row" }, head), ...cells.map((cell) => el("td", {}, cell)));

/** @type {(label: string, headings: Children[], rows: Children[][], attributes?: Attributes) => HTMLElement} */
export const table = (label, headings, rows, attributes) =>
  tableOf(label, headings.map(columnHeading), rows.map(tableRow), attributes);

/** @type {(picture: Picture, title: string) => HTMLElement} Without a title it is an ornament. */
export function drawing(picture, title) {
  const holder = el("div", { class: "drawing", "aria-hidden": !title && "true" });
  // `toSvg` escapes every text.
  holder.innerHTML = toSvg(picture, title);
  return holder;
}
