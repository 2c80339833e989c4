import { loadEngine } from "./engine/engine.js";
import { source } from "./export/offline.js";
import { printTheStage } from "./export/stage-print.js";
import { followAddress } from "./navigation/address.js";
import { takeHeld } from "./navigation/saved-page.js";
import { Player } from "./player/player.js";
import { Store } from "./player/store.js";
import { BUILT_IN, REGISTRY } from "./problems/index.js";
import { captionBar } from "./screen/caption-bar.js";
import { focusKeeper } from "./screen/focus-keeper.js";
import { header } from "./screen/header.js";
import { listenForKeys } from "./screen/keys.js";
import { narration } from "./screen/narration.js";
import { notices } from "./screen/notices.js";
import { position } from "./screen/position.js";
import { sidePanel } from "./screen/side-panel.js";
import { stage } from "./screen/stage.js";
import { timeline } from "./screen/timeline.js";
import { transport } from "./screen/transport.js";
import { LECTURES, PROBLEMS, problemOf } from "./setup/problem.js";
import { recoverRecordings, takeRecordings } from "./storage/recordings.js";
import { tabStorage } from "./storage/tab-storage.js";
import { byId } from "./ui/dom.js";
import { guardDoubleClicks } from "./ui/double-click.js";
import { listenForFiles } from "./ui/files.js";
import { followMovedClicks } from "./ui/moved-click.js";
import { followTheme } from "./ui/theme.js";
import { lineStepsOf } from "./words/line-steps.js";

/**
 * @typedef {object} App
 * @property {Store} store
 * @property {Player} player
 * @property {import("./screen/tree/index.js").TreePicture[]} trees One for each lane.
 */

PROBLEMS.push(...REGISTRY);
LECTURES.push(...BUILT_IN);

/** @param {Store} store */
const partsOf = (store) =>
  store.isByLine && !store.problem.narration.hasOwnLines
    ? lineStepsOf(store).length
    : store.problem.narration.parts(store);

/** @param {unknown} error For any other cause, the fallback sentence stays. */
function explain(error) {
  if (!/policy|CSP|unsafe-eval|disallowed/i.test(String(error))) return;
  byId("fallback").textContent =
    "This site's content security policy blocks WebAssembly, which Unchoose needs. Save this page and open the file, or have the site allow 'wasm-unsafe-eval'.";
}

// One that is damaged is left out, and its program asks to be run.
const recordings = () => Promise.allSettled([recoverRecordings(), takeRecordings(source)]);

/** A long recording is read in slices before the first screen, which says how far that is. */
function prepareFirstLink() {
  const keys = Object.fromEntries(
    new URLSearchParams(location.hash.slice(1) || source.dataset.link),
  );
  return problemOf(keys).editor.prepareLink?.(keys, (text) => {
    byId("fallback").textContent = text;
  });
}

/** A long recording takes a moment to unpack, which is no failure to start. */
function sayOpening() {
  if (source.dataset.recordings) byId("fallback").textContent = "Opening the recording…";
}

const engine = loadEngine(byId("engine").textContent);
Promise.all([engine.then(sayOpening), tabStorage.recover().then(recordings)])
  .then(prepareFirstLink)
  .then(() => {
    takeHeld(source);
    const store = new Store();
    tabStorage.onUnstored = (isFull) =>
      isFull
        ? store.say("This tab's storage is full, so a reload would lose one of your longest texts.")
        : store.set();
    /** @type {App} */
    const app = { store, player: new Player(store, partsOf), trees: [] };
    byId("fallback").remove();
    byId("app").hidden = false;
    const writeAddress = followAddress(app, source.dataset.link ?? "");
    followMovedClicks();
    guardDoubleClicks();
    listenForKeys(app);
    listenForFiles(app);
    printTheStage(app);
    const parts = [
      followTheme(store),
      header(app),
      captionBar(app),
      notices(app),
      sidePanel(app),
      narration(app),
      transport(app),
      position(app),
      stage(app),
      timeline(app),
      focusKeeper(),
      // Last, since the pictures say how far they are zoomed.
      writeAddress,
    ];
    for (const update of parts) store.subscribe(update);
  }, explain);
