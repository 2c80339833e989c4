// A click goes to the button that was pressed, even if the page has moved it before the release.

/** Further than this, in pixels, a press has become a drag. */
const SLIP = 8;

export function followMovedClicks() {
  /** @type {{ control: HTMLElement, name: string, x: number, y: number } | null} */
  let press = null;
  const nameOf = (/** @type {Element} */ it) => it.getAttribute("aria-label") ?? it.textContent;

  /** @param {PointerEvent} event */
  function note({ target, clientX: x, clientY: y }) {
    const control = target instanceof Element && target.closest("button, a, .toggle");
    press = control instanceof HTMLElement ? { control, name: nameOf(control) ?? "", x, y } : null;
  }

  /** @param {MouseEvent} event */
  function redirect(event) {
    const pressed = press;
    press = null;
    // A click that a key made has no count.
    if (!pressed || event.detail === 0) return;
    const { control, name, x, y } = pressed;
    const hasMissed = !(event.target instanceof Node && control.contains(event.target));
    const isStill = Math.hypot(event.clientX - x, event.clientY - y) <= SLIP;
    if (!hasMissed || !isStill || !control.isConnected || nameOf(control) !== name) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    control.click();
  }

  addEventListener("pointerdown", note, true);
  addEventListener("click", redirect, true);
}
