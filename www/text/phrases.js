// Small turns of English.

/** @param {string} text */
export const capitalise = (text) => text[0].toUpperCase() + text.slice(1);

/**
 * Someone's text, cut short, for a message.
 * @param {string} text
 */
export const quote = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;
