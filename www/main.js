import { PANELS } from "./panels/index.js";
import { followAddress } from "./state/address.js";
import { loadEngine } from "./state/engine.js";
import { Player } from "./state/player.js";
import { Store } from "./state/store.js";
import { readySpares } from "./state/workers.js";
import { byId } from "./ui/dom.js";
import { followTheme } from "./ui/theme.js";
import { captionBar } from "./views/caption-bar.js";
import { focusKeeper } from "./views/focus-keeper.js";
import { header } from "./views/header.js";
import { listenForKeys } from "./views/keys.js";
import { narration } from "./views/narration.js";
import { notices } from "./views/notices.js";
import { position } from "./views/position.js";
import { sidePanel } from "./views/side-panel.js";
import { stage } from "./views/stage.js";
import { timeline } from "./views/timeline.js";
import { transport } from "./views/transport.js";

/**
 * @typedef {object} App
 * @property {Store} store
 * @property {Player} player
 * @property {import("./views/tree/index.js").TreeView[]} trees One for each lane.
 */

/** Taken before anything is drawn, so that the page can save itself without a request. */
const source = `<!doctype html>\n${document.documentElement.outerHTML}`;

// If the engine cannot load, the fallback sentence stays.
loadEngine().then(() => {
  const store = new Store();
  /** @type {App} */
  const app = { store, player: new Player(store), trees: [] };
  byId("fallback").remove();
  byId("app").hidden = false;
  followAddress(app);
  listenForKeys(app);
  readySpares();
  // The panel comes before the stage, since it may put a question on the board.
  const views = [
    followTheme(store),
    header(app, source),
    captionBar(app),
    notices(app),
    sidePanel(app, PANELS),
    narration(app),
    transport(app),
    position(app),
    stage(app),
    timeline(app),
    focusKeeper(),
  ];
  for (const update of views) store.subscribe(update);
});
