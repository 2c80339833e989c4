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
