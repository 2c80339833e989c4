// Refusals, remarks, and a text that could not be copied.

import { capitalise } from "../text/phrases.js";
import { placeBeside, rectsOf } from "../ui/beside.js";
import { button, iconButton } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { watch } from "../ui/pace.js";
import { revert } from "../undo/undo.js";

/** @import { Rect } from "../draw/geometry.js" */

/** A remark stays for long enough to be read twice. One with a button stays until the next move. */
const [LEAST_MS, LETTER_MS] = [2000, 60];

/** @param {import("../main.js").App} app */
export function notices(app) {
  const { store } = app;
  const [hasChanged, hasMessage, hasRemark, hasUncopied] = [watch(), watch(), watch(), watch()];
  const clearCopy = () => store.set({ uncopied: null });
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
    // Under a control of the header may lie a second row and a caption, which are not to be covered.
    const [header] = rectsOf("#header");
    const isInHeader = attention && attention.y < header.y + header.height;
    const reach = attention && isInHeader && { ...attention, height: y - attention.y };
    for (const message of byId("notices").querySelectorAll(".refusal, .toast")) {
      const subject = reach || attention || { x, y, width, height: 1 };
      placeBeside(
        /** @type {HTMLElement} */ (message),
        subject,
        rectsOf(
          "#header, #caption-bar, .board-table, .buttons, .progress, .sheet, #narration, .stage-bar, #panel :is(form, button, h2)",
        ),
      );
    }
  }
  addEventListener("resize", () => {
    attention = null;
    placeMessages();
  });

  return () => {
    const { alert, uncopied } = store;
    const notice = alert ? null : store.notice;
    if (!hasChanged(alert, notice, uncopied, store.messages)) return;
    // A screen reader says the same words again only if they are put there again.
    if (hasMessage(store.messages))
      for (const message of byId("notices").querySelectorAll("p")) message.replaceChildren();
    const action = notice?.action;
    render(
      byId("notices"),
      el(
        "div",
        { class: alert ? "notice refusal" : undefined },
        el("p", { role: "alert" }, alert),
        alert && iconButton("close", "Dismiss", () => store.set({ alert: "" })),
      ),
      el(
        "div",
        { class: notice ? "toast" : undefined },
        el("p", { id: "remark", "aria-live": "polite" }, notice?.text),
        action && button(capitalise(action), () => revert(app, action), { class: "small" }),
        action && iconButton("close", "Close the remark", () => store.set({ notice: null })),
      ),
      uncopied &&
        el(
          "div",
          { class: "notice" },
          el("label", { for: "by-hand" }, uncopied.why),
          el("textarea", { id: "by-hand", readonly: true, rows: 2 }, uncopied.text),
          iconButton("close", "Done", clearCopy),
        ),
    );
    // The parts after this one may yet move what it must keep clear of.
    queueMicrotask(placeMessages);
    if (hasRemark(notice)) {
      clearTimeout(timer);
      const expire = () => store.notice === notice && store.set({ notice: null });
      if (notice && !action)
        timer = window.setTimeout(expire, LEAST_MS + LETTER_MS * notice.text.length);
    }
    if (hasUncopied(uncopied) && uncopied) {
      const box = /** @type {HTMLTextAreaElement} */ (byId("by-hand"));
      box.focus();
      box.select();
    }
  };
}
