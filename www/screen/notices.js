// Refusals and remarks, which have their place in the footer, and a text that could not be copied.

import { capitalise } from "../text/phrases.js";
import { button, iconButton } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { watch } from "../ui/pace.js";
import { revert } from "../undo/undo.js";

/** A remark stays for long enough to be read twice. One with a button stays until the next move. */
const [LEAST_MS, LETTER_MS] = [2000, 60];

/** @param {import("../main.js").App} app */
export function notices(app) {
  const { store } = app;
  const [hasChanged, hasMessage, hasRemark, hasUncopied] = [watch(), watch(), watch(), watch()];
  const clearCopy = () => store.set({ uncopied: null });
  let timer = 0;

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
        { class: alert ? "message refusal" : undefined },
        el("p", { role: "alert" }, alert),
        alert && iconButton("close", "Dismiss", () => store.set({ alert: "" })),
      ),
      el(
        "div",
        { class: notice ? "message" : undefined },
        el("p", { id: "remark", "aria-live": "polite" }, notice?.text),
        action && button(capitalise(action), () => revert(app, action), { class: "small" }),
        action && iconButton("close", "Close the remark", () => store.set({ notice: null })),
      ),
    );
    byId("status").classList.toggle("telling", Boolean(alert || notice));
    render(
      byId("uncopied"),
      uncopied &&
        el(
          "div",
          { class: "notice" },
          el("label", { for: "by-hand" }, uncopied.why),
          el("textarea", { id: "by-hand", readonly: true, rows: 2 }, uncopied.text),
          iconButton("close", "Done", clearCopy),
        ),
    );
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
