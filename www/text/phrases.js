// Small turns of English.

/** @param {string} text */
export const capitalise = (text) => text[0].toUpperCase() + text.slice(1);

/**
 * Someone's text, cut short, for a message.
 * @param {string} text
 */
export const quote = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/** "a, b and c" */
export const list = new Intl.ListFormat("en-GB");

/** @type {(text: string, letters: number) => string} */
export const clipped = (text, letters) =>
  [...text].length > letters ? `${[...text].slice(0, letters - 1).join("")}…` : text;
