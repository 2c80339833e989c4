import { createHash } from "node:crypto";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { errorIn } from "./print.js";

const START = '<html lang="en"';

/** How every page that this command has written begins. A file saved from the page lacks the mark. */
const OWN_PAGE =
  /^<!doctype html>\s*<html lang="en"(?: data-written |>[\s\S]{0,300}<title>Unchoose: )/;

/** @param {string} text */
const inAttribute = (text) => text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {string} file */
function holdsWork(file) {
  const existing = statSync(file, { throwIfNoEntry: false });
  return existing?.isFile() && existing.size > 0 && !OWN_PAGE.test(readFileSync(file, "latin1"));
}

/**
 * Writes the page as one file.
 * @param {string} file
 * @param {boolean} isForced
 * @param {{ link: string, held?: string, recordings?: string }} [opening] What it opens on, as the page itself saves that.
 * @param {"index" | "python"} [which]
 */
export function savePage(file, isForced, opening, which = "index") {
  const page = readFileSync(new URL(`../dist/${which}.html`, import.meta.url), "utf8");
  const data = Object.entries(opening ?? {}).map(
    ([name, text]) => ` data-${name}="${inAttribute(text)}"`,
  );
  const text = opening ? page.replace(START, () => `${START} data-written${data.join("")}`) : page;
  try {
    if (isForced || !holdsWork(file)) return writeFileSync(file, text);
  } catch (error) {
    throw errorIn(`--save ${file}`, error);
  }
  throw new Error(
    `${file} exists and was not written by --save; pick another name, or add --force`,
  );
}

/**
 * Writes the small page, opened on a program's recording.
 * @param {string} file
 * @param {boolean} isForced
 * @param {Uint8Array} bytes
 * @param {object} [keys] Further keys of its link, such as `step`.
 */
export function saveRecording(file, isForced, bytes, keys = {}) {
  const recording = createHash("sha1").update(bytes).digest("hex").slice(0, 12);
  savePage(file, isForced, {
    link: String(new URLSearchParams({ problem: "python", recording, panel: "code", ...keys })),
    recordings: JSON.stringify([[recording, gzipSync(bytes).toString("base64")]]),
  });
}
