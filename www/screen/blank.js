// The black screen that a clicker asks for with `.` or `b`.

import { el } from "../ui/dom.js";
import { keyOf } from "../ui/keyboard.js";

/**
 * The next key or click brings the picture back, and does nothing else.
 * @param {import("../main.js").App} app
 * @returns {() => void} Blanks the screen, while presenting.
 */
export function blankScreen({ store, player }) {
  const cover = el(
    "div",
    { id: "blank", onclick: () => cover.remove() },
    el("p", { class: "unseen", role: "alert" }, "The screen is blank. Any key brings it back."),
  );
  addEventListener(
    "keydown",
    (event) => {
      if (!cover.isConnected || ["", "Shift"].includes(keyOf(event))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (!event.repeat) cover.remove();
    },
    true,
  );
  store.subscribe(() => store.setup.present || cover.remove());
  return () => {
    if (!store.setup.present) return;
    if (store.isPlaying) player.pause();
    document.body.append(cover);
  };
}
