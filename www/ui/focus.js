// Whether focus came by pointer. `:focus-visible` cannot say: it turns on with the first key.

let isPointerLatest = false;
let cameByPointer = false;

addEventListener(
  "pointerdown",
  () => {
    isPointerLatest = cameByPointer = true;
  },
  true,
);
addEventListener(
  "keydown",
  () => {
    isPointerLatest = false;
  },
  true,
);
addEventListener(
  "focusin",
  () => {
    cameByPointer = isPointerLatest;
  },
  true,
);

export const isPointerFocus = () => cameByPointer;

/** Takes the focus from a control that has done its work, so that every key drives the search. */
export const restFocus = () => document.getElementById("show")?.focus({ preventScroll: true });

/** After the redraw that is due. It names a panel that was already open, or that a key opened. */
export const focusPanel = () =>
  queueMicrotask(() => document.getElementById("panel-title")?.focus({ preventScroll: true }));
