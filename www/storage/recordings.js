// The recordings that the page holds. A setup has only the name of one. They can be made again, so
// the oldest go when room is short, and only small ones outlast a reload.

import { packed, unpacked } from "./bytes.js";
import { tabStorage } from "./tab-storage.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {[name: string, packed: string][]} Entries */

const MOST_HELD_BYTES = 250e6;

/** Packed, this leaves a person's own texts most of the tab's storage. */
const MOST_STORED_LETTERS = 1_000_000;

/** @type {Map<string, Bytes>} The newest is last. */
const held = new Map();

/** @param {string} name */
export const recordingNamed = (name) => held.get(name) ?? null;

/** The newest is first. */
export const recordingNames = () => [...held.keys()].reverse();

/** @type {(name: string, bytes: Bytes) => void} */
function hold(name, bytes) {
  held.delete(name);
  let size = bytes.length;
  for (const other of recordingNames()) {
    size += recordingNamed(other)?.length ?? 0;
    if (size > MOST_HELD_BYTES) held.delete(other);
  }
  held.set(name, bytes);
}

/** @type {(name: string, text: string) => void} */
function store(name, text) {
  if (text.length > MOST_STORED_LETTERS) return;
  /** @type {Entries} */
  const others = tabStorage.get("recordings") ?? [];
  let letters = text.length;
  const kept = others.filter((it) => {
    letters += it[1].length;
    return it[0] !== name && letters <= MOST_STORED_LETTERS;
  });
  tabStorage.set("recordings", [[name, text], ...kept]);
}

/** @type {(name: string, bytes: Bytes) => void} The name has only letters, digits and dashes. */
export function holdRecording(name, bytes) {
  hold(name, bytes);
  if (bytes.length <= MOST_STORED_LETTERS) packed(bytes).then((text) => store(name, text));
}

/** @type {(link: string) => Promise<Entries>} Those that a link needs, its stops included, for a saved page. */
export function packRecordings(link) {
  // A stop may name one from another tab, and be shown by a later run of its program.
  const programs = [...link.matchAll(/recording(?:=|%3D)(\w+)/g)].map(([, program]) => program);
  const standIns = programs.map((it) => recordingNames().find((name) => name.startsWith(it)));
  const needed = [...held].filter(([name]) => link.includes(name) || standIns.includes(name));
  return Promise.all(needed.map(async ([name, bytes]) => [name, await packed(bytes)]));
}

/** @param {HTMLElement} root A saved page's `html`. It rejects if that is damaged. */
export async function takeRecordings(root) {
  for (const [name, text] of JSON.parse(root.dataset.recordings ?? "[]"))
    hold(String(name), await unpacked(text));
}

/** After `tabStorage.recover`. */
export async function recoverRecordings() {
  for (const [name, text] of [...(tabStorage.get("recordings") ?? [])].reverse())
    hold(name, await unpacked(text));
}
