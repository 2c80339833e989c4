import { byId, el } from "../ui/dom.js";
import { calmly, watch } from "../ui/pace.js";
import { Conventions, capitalise } from "../words/conventions.js";
import { placingSentence, sentenceOf } from "../words/sentence.js";

/** A longer sentence is set smaller, so that it keeps to its lines. */
const LONG_SENTENCE = 95;

/**
 * Keeps a short vector, and a row or column with its number, on one line.
 * @param {string} sentence
 */
const unbroken = (sentence) =>
  sentence
    .split(/(\[.{1,24}\]|(?:row|column) \d+)/)
    .map((part, index) => (index % 2 ? el("span", { class: "unbroken" }, part) : part));

/** @param {import("../main.js").App} app */
export function narration({ store }) {
  const [status, badge] = [byId("sentence"), byId("badge")];
  const [hasSilenceChanged, hasTextChanged] = [watch(), watch()];

  const write = calmly(store, () => {
    const { lanes, view } = store;
    const words = new Conventions(view);
    const type =
      lanes.length > 1 || store.isRacing ? "" : (store.lane.scene.state.event?.type ?? "");
    badge.className = type;
    badge.textContent = type && capitalise(type);

    const sentences = store.isPlacing
      ? [placingSentence(store, words)]
      : lanes.map((lane) => sentenceOf(lane, words));
    if (!hasTextChanged(store.isPlaying, store.isScrubbing, ...sentences)) return;
    status.classList.toggle(
      "long",
      sentences.some(({ length }) => length > LONG_SENTENCE),
    );
    const speaker = (/** @type {number} */ index) =>
      sentences.length > 1 && el("b", {}, `${lanes[index].strategy.label}: `);
    // New nodes, so that a pause is spoken even though its words were already on screen.
    status.replaceChildren(
      ...sentences.map((sentence, index) => el("p", {}, speaker(index), unbroken(sentence))),
    );
  });

  return () => {
    const isSilent = store.isPlaying || store.isScrubbing;
    if (hasSilenceChanged(isSilent)) status.setAttribute("aria-live", isSilent ? "off" : "polite");
    write();
  };
}
