// Refusals, and what became of a copy.

import { iconButton } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { watch } from "../ui/pace.js";

const CONFIRMATION_MS = 2500;

/** @param {import("../main.js").App} app */
export function notices({ store }) {
  const [hasChanged, hasCopied] = [watch(), watch()];
  const clearCopy = () => store.set({ copied: null });
  let timer = 0;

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
