// Small turns of English.

/** @param {string} text */
export const capitalise = (text) => text[0].toUpperCase() + text.slice(1);

/**
 * Someone's text, cut short, for a message.
 * @param {string} text
 */
export const quote = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/** @param {Intl.ListFormatType} type It is made when first used, so that the first screen does not wait. */
function listOf(type) {
  /** @type {Intl.ListFormat | undefined} */
  let made;
  /** @param {Iterable<string>} items */
  function format(items) {
    made ??= new Intl.ListFormat("en-GB", { type });
    return made.format(items);
  }
  return { format };
}

/** "a, b and c" */
export const list = listOf("conjunction");

/** "a, b or c" */
export const either = listOf("disjunction");

/** @type {(text: string, letters: number) => string} */
export const clipped = (text, letters) =>
  [...text].length > letters ? `${[...text].slice(0, letters - 1).join("")}…` : text;
