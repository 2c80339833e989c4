import { compact, format } from "../text/numbers.js";
import { capitalise } from "../text/phrases.js";
import { button, iconButton } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { watch } from "../ui/pace.js";
import { eventName } from "../words/events.js";
import { currentLineStep, lineStepSentence } from "../words/line-steps.js";
import { listingOf, programsOf } from "../words/listing.js";
import { placeInTrace, sentenceFor } from "../words/sentence.js";
import { previewSentence } from "../words/tree.js";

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

/** Faster than this, no sentence can be read before the next, so one steady line stands for them. */
const FASTEST_TOLD_SPEED = 8;

/** @type {(store: import("../player/store.js").Store) => { badge: string, sentences: string[] }} */
function whatToSay(store) {
  const { lanes, setup, boardPreview, inspected, problem, words } = store;
  const just = (/** @type {string} */ sentence, badge = "") => ({ badge, sentences: [sentence] });
  if (store.unused) return just(`The text is not in use. ${store.unused}`);
  if (store.probe && boardPreview === store.probe) return just(store.probe.sentence, "probe");
  if (boardPreview) return just(previewSentence(boardPreview, words), "preview");
  if (store.isChoosingByHand) return just(problem.board.remark(store, words));
  if (inspected)
    return just(
      inspected.lane.problem.board.remark(store, words),
      problem.board.form(store.lane, words).kind === "squares" ? "square" : "detail",
    );
  const lineStep = currentLineStep(store);
  if (lineStep)
    return just(
      programsOf(setup)[listingOf(setup)].lineSentences?.[lineStep.line] ??
        lineStepSentence(lineStep, words),
      "line",
    );
  const aside = problem.narration.aside(store, words);
  if (aside) return just(aside, store.isByLine ? "line" : "part");
  if (store.isPlaying && setup.speed > FASTEST_TOLD_SPEED) {
    const pace =
      setup.speed === Infinity ? "flat out" : `at ${compact(setup.speed)} steps a second`;
    return just(`Playing ${pace}. Pause to read a step.`);
  }
  const type =
    lanes.length > 1 || store.isRacing
      ? ""
      : placeInTrace(store.lane).isMistake
        ? "mistake"
        : store.lane.scene.kind;
  const sentences = lanes.map((lane) => sentenceFor(lane, words));
  if (store.step > 0 || store.isDone || store.lane.checked) return { badge: type ?? "", sentences };
  if (store.job)
    return just(
      store.job.step ? `Going to step ${format(store.job.step)}…` : "The search is on its way…",
    );
  const hasStepButton = !setup.present || setup.controls;
  return just(`${sentences[0]}${hasStepButton ? " Press Step to begin." : ""}`);
}

/** @param {import("../main.js").App} app */
export function narration(app) {
  const { store, player, trees } = app;
  const [status, badgeElement, actions] = [byId("sentence"), byId("badge"), byId("aside")];
  const [hasSilenceChanged, hasTextChanged, hasAsideChanged] = [watch(), watch(), watch()];

  function close() {
    store.set({ inspected: null });
    for (const tree of trees) tree.closeCard();
  }

  return () => {
    const { lanes, boardPreview } = store;
    const inspected = !store.isChoosingByHand && store.inspected;
    // The tree's own list speaks for a preview.
    const isSilent = store.isPlaying || store.isScrubbing || Boolean(boardPreview);
    if (hasSilenceChanged(isSilent)) status.setAttribute("aria-live", isSilent ? "off" : "polite");

    const canClose = Boolean(inspected) || boardPreview?.by === "tap";
    const { panels } = store.problem;
    const isAtStart = inspected && store.step === 0 && store.setup.panel === "";
    const panel = isAtStart && Object.keys(panels).find((name) => panels[name].isByHand);
    const option = !canClose && !store.isChoosingByHand && store.problem.narration.option(store);
    const action = store.problem.narration.action?.(store);
    if (hasAsideChanged(canClose, panel, action?.label, JSON.stringify(option))) {
      render(
        actions,
        action && button(action.label, () => action.press(app), { class: "primary" }),
        option &&
          button(option.label, () => player.show(option.change), {
            class: "small switch backstage",
            "aria-pressed": String(option.isOn),
          }),
        panel && button(panels[panel].title, () => player.show({ panel }), { class: "small" }),
        canClose &&
          iconButton("close", inspected ? "Back to this step" : "Close the preview", close),
      );
    }

    const { badge, sentences } = whatToSay(store);
    if (!hasTextChanged(isSilent, badge, ...sentences, ...lanes.map(({ strategy }) => strategy)))
      return;
    badgeElement.className = badge;
    const name = badge === "part" ? (store.problem.narration.partName ?? "arc") : badge;
    badgeElement.textContent = name && capitalise(eventName(name, store.problem));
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
  };
}
