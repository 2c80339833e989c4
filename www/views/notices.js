// Refusals, and what became of a copy.

import { placeBeside, rectsOf } from "../ui/beside.js";
import { iconButton } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { watch } from "../ui/pace.js";

/** @import { Rect } from "../draw/geometry.js" */

const CONFIRMATION_MS = 2500;

/** @param {import("../main.js").App} app */
export function notices({ store }) {
  const [hasChanged, hasCopied] = [watch(), watch()];
  const clearCopy = () => store.set({ copied: null });
  let timer = 0;
  /** @type {Rect | null} What the person last pressed or typed in. */
  let attention = null;
  for (const type of ["pointerdown", "keydown", "change"]) {
    const note = (/** @type {Event} */ { target }) => {
      const control = target instanceof Element && target.closest("form, .size, button, select");
      attention = control ? control.getBoundingClientRect() : null;
    };
    addEventListener(type, note, true);
  }
  addEventListener("hashchange", () => {
    attention = null;
  });

  function placeMessages() {
    const { x, y, width } = byId("stage").getBoundingClientRect();
    for (const message of byId("notices").querySelectorAll(".refusal, .toast:not(:empty)")) {
      const subject = attention ?? { x, y, width, height: 1 };
      placeBeside(
        /** @type {HTMLElement} */ (message),
        subject,
        rectsOf("#header, .buttons, .sheet, #narration, #panel form"),
      );
    }
  }
  addEventListener("resize", () => {
    attention = null;
    placeMessages();
  });

  return () => {
    const { alert, copied } = store;
    if (!hasChanged(alert, copied)) return;
    render(
      byId("notices"),
      el(
        "div",
        { class: alert ? "notice refusal" : undefined },
        el("p", { role: "alert" }, alert),
        alert && iconButton("close", "Dismiss", () => store.set({ alert: "" })),
      ),
      el(
        "p",
        { class: "toast", "aria-live": "polite" },
        copied?.isBlocked === false && `${copied.name} copied.`,
      ),
      copied?.isBlocked &&
        el(
          "div",
          { class: "notice" },
          el("label", { for: "by-hand" }, "The clipboard is blocked here. Copy it from this box:"),
          el("textarea", { id: "by-hand", readonly: true, rows: 2 }, copied.text),
          iconButton("close", "Done", clearCopy),
        ),
    );
    // The views after this one may yet move what it must keep clear of.
    queueMicrotask(placeMessages);
    if (!hasCopied(copied)) return;
    clearTimeout(timer);
    if (copied?.isBlocked) {
      const box = /** @type {HTMLTextAreaElement} */ (byId("by-hand"));
      box.focus();
      box.select();
    } else if (copied) {
      timer = window.setTimeout(clearCopy, CONFIRMATION_MS);
    }
  };
}
