// What the command says, and how.

import { getSystemErrorMap } from "node:util";

/** @param {string} text A name or a word from a student's file must not steer the terminal. */
export const plain = (text) =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** @param {string} line */
export const print = (line) => console.log(plain(line));

/** @param {string} line */
export const warn = (line) => console.error(plain(line));

/** @type {(error: any) => string} On one line, and without the system's codes. */
export const messageOf = ({ errno, message }) =>
  getSystemErrorMap().get(errno)?.[1] ?? message.replace(/\s*\n\s*/g, " ");

/** @type {(file: string, error: unknown) => Error} */
export const errorIn = (file, error) => new Error(`${file}: ${messageOf(error)}`);

/**
 * A reader such as `head` may leave early. The work goes on, so that the exit status stays true.
 * @param {number} failed The exit status if the output is lost in any other way.
 */
export function outlastClosedPipes(failed) {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error) => {
    if (error.code === "EPIPE") return;
    warn(`unchoose: the output could not be written: ${messageOf(error)}`);
    process.exit(failed);
  });
}
