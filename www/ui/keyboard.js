// Which key was meant, whatever the keyboard.

/** @type {Record<string, string>} On a US keyboard: without Shift, and with it. */
const SIGNS = { BracketLeft: "[", BracketRight: "]", Comma: ",<", Period: ".>", Slash: "/?" };

/**
 * The key's name, a letter in lower case, or "" for one of the browser's own shortcuts.
 * @param {KeyboardEvent} event
 */
export function keyOf(event) {
  const { key = "", code, ctrlKey, altKey, metaKey, shiftKey } = event;
  // Many keyboards type signs with AltGr, which Windows reports as Ctrl and Alt, or with Option.
  const isComposed = altKey && /^[^\p{L}\d\s]$/u.test(key);
  return metaKey || ((ctrlKey || altKey) && !isComposed) ? "" : latinKey(key, code, shiftKey);
}

/**
 * A letter of another script stands for what a US keyboard has in its place.
 * @type {(key: string, code: string, shiftKey: boolean) => string}
 */
export function latinKey(key, code, shiftKey) {
  if (key.length > 1) return key;
  if (!/[\p{L}\p{M}]/u.test(key) || /\p{Script=Latin}/u.test(key)) return key.toLowerCase();
  return code.startsWith("Key") ? code[3].toLowerCase() : (SIGNS[code]?.[Number(shiftKey)] ?? key);
}

/**
 * Runs the action of a key, if it has one.
 * @param {KeyboardEvent} event
 * @param {Record<string, () => void>} actions
 */
export function pressKey(event, actions) {
  const key = keyOf(event);
  const action = actions[key === "=" ? "+" : key];
  if (!action) return;
  event.preventDefault();
  action();
}
