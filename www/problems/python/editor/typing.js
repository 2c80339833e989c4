// What a person is typing. Each key reaches the tab's storage, and leaving a box puts it in the setup,
// as one step of Undo.

import { isSame } from "../../../setup/setup.js";
import { tabStorage } from "../../../storage/tab-storage.js";
import { offerUndo } from "../../../undo/undo.js";
import { textsOf } from "../recording.js";

/** @import { App } from "../../../main.js" */
/** @import { Store } from "../../../player/store.js" */
/** @import { Texts } from "../sandbox/sandbox.js" */

const KEY = "draft python";

/** @type {(store: Store) => Texts} */
export function typedTexts(store) {
  const texts = textsOf(store.setup);
  /** @type {{ base: Texts, typed: Texts } | null} */
  const draft = tabStorage.get(KEY);
  if (!draft) return texts;
  if (isSame(draft.base, texts)) return draft.typed;
  // A link took its place while it was being typed.
  tabStorage.set(KEY, null);
  const snapshot = { subject: "program", settings: { problem: "python", ...draft.typed } };
  offerUndo(store, snapshot, "That replaced the program that you were typing.");
  return texts;
}

/** @type {(store: Store, change: Partial<Texts>) => void} */
export function type(store, change) {
  tabStorage.set(KEY, { base: textsOf(store.setup), typed: { ...typedTexts(store), ...change } });
  store.set();
}

/** @type {(before: Texts, after: Texts) => boolean} Another program was pasted over the one that the call is for. */
function isCallLeftOver(before, after) {
  const names = before.call.match(/\w+(?=\()/g) ?? [];
  const isGone = (/** @type {string} */ name) =>
    [before, after].map(({ input }) => RegExp(`\\b(def|class) +${name}\\b`).test(input)).join() ===
    "true,false";
  return before.call === after.call && names.some(isGone);
}

/** @param {App} app */
export function useTyped({ store, player }) {
  if (store.setup.problem !== "python") return;
  const [before, typed] = [textsOf(store.setup), typedTexts(store)];
  tabStorage.set(KEY, null);
  if (isSame(before, typed)) return;
  const call = isCallLeftOver(before, typed) ? "" : typed.call;
  player.show({ ...typed, call, awaited: "" }, "quietly");
}
