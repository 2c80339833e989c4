import { button } from "./controls.js";
import { el } from "./dom.js";

/** @import { Store } from "../player/store.js" */
/** @import { Children } from "./dom.js" */

/**
 * A button that opens a small sheet. It closes when a click or the focus goes elsewhere.
 * @param {Store} store
 * @param {string} label
 * @param {() => Children[]} content
 * @param {Children} [face] What the button shows in place of the label.
 */
export function menu(store, label, content, face) {
  const isOpen = store.menu === label;
  // An old message would seem to be about the sheet.
  const toggle = () => store.set(isOpen ? { menu: "" } : { menu: label, alert: "", notice: null });
  return el(
    "div",
    { class: "menu" },
    button(face ?? label, toggle, {
      ...(face && { class: "square", "aria-label": label, title: label }),
      "aria-expanded": String(isOpen),
    }),
    isOpen && el("div", { class: "sheet" }, ...content()),
  );
}

/**
 * Closes the open menu. If the focus was in it, its button gets it back.
 * @param {Store} store
 */
export function closeMenu(store) {
  document.activeElement?.closest(".menu")?.querySelector("button")?.focus();
  store.set({ menu: "" });
}

/** @type {(store: Store, label: Children, action: () => unknown, attributes?: import("./dom.js").Attributes) => HTMLElement} */
export const menuItem = (store, label, action, attributes) =>
  button(
    label,
    () => {
      closeMenu(store);
      action();
    },
    { class: "item", ...attributes },
  );

/** @type {(name: string, items: HTMLElement[]) => Children} */
export const menuGroup = (name, items) =>
  items.length > 0 &&
  el(
    "div",
    { role: "group", "aria-label": name },
    el("span", { "aria-hidden": "true" }, name),
    items,
  );

/** @param {Store} store */
export function closeMenusOnLeaving(store) {
  /** @param {Event} event */
  const leave = ({ target }) => {
    const isInMenu = target instanceof Element && target.closest(".menu");
    if (store.menu && !isInMenu) store.set({ menu: "" });
  };
  addEventListener("pointerdown", leave);
  addEventListener("focusin", leave);
}
