// One lane's tree: which picture it shows, and what pointing at it does.

import { prepare } from "../../draw/canvas.js";
import { currentId, faultyId, readMarks } from "../../draw/tree/marks.js";
import { placeBeside, rectsOf } from "../../ui/beside.js";
import { button } from "../../ui/controls.js";
import { el, render } from "../../ui/dom.js";
import { isPointerFocus } from "../../ui/focus.js";
import { listenForGestures } from "../../ui/gestures.js";
import { pressKey } from "../../ui/keyboard.js";
import { watch } from "../../ui/pace.js";
import { theme } from "../../ui/theme.js";
import { callsOf, currentLineStep } from "../../words/line-steps.js";
import { isDrawable, levelsSentence, whyNot } from "../../words/tree.js";
import { markCard, triangleCard } from "./card.js";
import { clickHandler } from "./clicks.js";
import { EstimatePane } from "./estimate-pane.js";
import { TreeList } from "./list.js";
import { NearPane } from "./near-pane.js";
import { WholePane } from "./whole-pane.js";

/** @import { App } from "../../main.js" */
/** @import { By } from "./card.js" */
/** @import { Hit, Pane, Setting, TreeFile } from "./pane.js" */

export const ZOOM = 1.5;
const PAN = 60;

/** A card keeps this far from the centre of its node. */
const CLEARANCE = 22;

/** @param {Setting} setting */
function paneKind({ lane, store: { setup } }) {
  if (setup.tree === "close") return NearPane;
  const wantsEstimate = setup.overlay === "estimate" || !isDrawable(lane);
  return wantsEstimate && !whyNot("estimate", lane) ? EstimatePane : WholePane;
}

export class TreePicture {
  #app;
  #setting;
  #canvas = el("canvas", { "aria-hidden": "true" });
  #card = el("div");
  #levels = el("p", { class: "unseen" });
  #list = new TreeList();
  #return = button("Current node", () => this.goHome(), { class: "return small", hidden: true });
  /** @type {(Hit & { by: By }) | null} What the card is about. */
  #picked = null;
  #estimates = 0;
  /** @type {import("../../setup/setup.js").Framing | null} A link's, until its tree is there. */
  #wanted = null;
  #watches = { pane: watch(), step: watch(), levels: watch(), link: watch() };

  /**
   * @param {App} app
   * @param {Setting} setting
   */
  constructor(app, setting) {
    this.#app = app;
    this.#setting = setting;
    /** @type {Pane} */
    this.pane = new NearPane(setting);
    const list = this.#list.element;
    this.element = el(
      "div",
      { class: "tree" },
      list,
      this.#canvas,
      this.#levels,
      this.#return,
      this.#card,
    );

    const click = clickHandler(
      (point) => ({ hit: this.pane.hitAt(point), lane: this.#setting.lane }),
      ({ hit, lane }) => (hit && lane === this.#setting.lane ? this.#click(hit) : undefined),
      (point) =>
        this.pane instanceof WholePane
          ? this.move((pane) => pane.zoom(ZOOM, point))
          : this.#pick(this.pane.hitAt(point), "tap"),
    );
    listenForGestures(this.#canvas, {
      hover: (point) => {
        const hit = point && !app.store.isPlaying ? this.pane.hitAt(point) : null;
        this.#canvas.classList.toggle("pointing", Boolean(hit));
        if (this.#picked?.by !== "tap" && (hit || this.#picked?.by === "hover"))
          this.#pick(hit, "hover");
      },
      tap: (point, isMouse) => {
        const hit = this.pane.hitAt(point);
        if (!isMouse && app.store.isPlaying && hit) app.player.pause();
        if (!isMouse || !hit) this.#pick(hit, "tap");
        if (isMouse) click(point);
      },
      drag: (_, moved) => this.move((pane) => pane.pan(moved)),
      pan: (moved) => this.move((pane) => pane.pan(moved)),
      zoom: (factor, about) => this.move((pane) => pane.zoom(factor, about)),
    });
    list.onfocus = () => isPointerFocus() || this.#pick({ id: this.#current }, "keys");
    list.onblur = () => this.#picked?.by === "keys" && this.#pick(null, "keys");
    list.onkeydown = (event) => this.#press(event);
  }

  get #current() {
    return currentId(this.#setting.lane, this.#setting.store.setup.conflicts !== "hidden");
  }

  /** @param {Setting} setting */
  update(setting) {
    const { lane, store } = setting;
    const isNew = lane !== this.#setting.lane;
    this.#setting = setting;
    if (isNew) this.#estimates = 0;
    const Kind = paneKind(setting);
    if (this.#watches.pane(lane, Kind, this.#estimates)) {
      this.pane.dispose?.();
      this.pane = new Kind(setting, this.#estimates);
      this.#picked = null;
    }
    const { pane } = this;
    pane.update(setting);
    this.#followLink();
    const hasStepped = this.#watches.step(lane.step);
    if (this.#picked?.triangle ? hasStepped : store.preview?.lane !== lane) this.#picked = null;
    this.#return.hidden = !pane.isAway;
    this.#renderCard();
    // Nobody can read the list while the search races, and it is the costliest part of a frame.
    if (store.isRacing) return;
    const keys = pane.keys();
    const listsConflicts = store.setup.conflicts === "shown" || keys.includes("conflict");
    this.#list.update(setting, pane, listsConflicts);
    const levels = pane instanceof WholePane ? pane.levels : null;
    if (this.#watches.levels(levels))
      this.#levels.textContent = levels && levelsSentence(levels, setting.words);
  }

  #followLink() {
    const { lane, store } = this.#setting;
    const isNew = this.#watches.link(store.framing);
    if (isNew) this.#wanted = store.framing;
    if (!this.#wanted) return;
    if (isNew && this.#wanted.measured) this.#app.player.measure();
    const isWaiting = store.job || (lane.measuring && store.setup.tree === "whole");
    if (isNew || !isWaiting) this.pane.frame(this.#wanted);
    if (!isWaiting) this.#wanted = null;
  }

  /** For the address. */
  get framing() {
    const { lane, store } = this.#setting;
    const { zoom, pan, view = "" } = this.#wanted ?? this.pane.framing;
    const isLong = store.setup.tree === "whole" && lane.extent.measuring !== "quick";
    return {
      zoom,
      pan,
      view,
      measured: isLong && (lane.extent.isMeasured || Boolean(lane.measuring)),
    };
  }

  /** @returns {boolean} Whether it needs another frame. */
  draw() {
    const context = prepare(this.#canvas, this.#setting.room, devicePixelRatio * theme.unit);
    const { store, lane } = this.#setting;
    const showsCall = store.isByLine && !lane.problem.narration.hasOwnLines;
    const running = showsCall ? callsOf(lane, currentLineStep(store)).at(-1)?.node : null;
    const call =
      lane === store.lane && !lane.strategy.isBestFirst ? (store.ringed ?? running) : null;
    const focused =
      document.activeElement === this.#list.element
        ? this.#current
        : (call ?? (this.pane instanceof WholePane ? faultyId(lane) : null));
    return this.pane.draw(context, this.#picked?.triangle ? null : (this.#picked?.id ?? focused));
  }

  /** @returns {TreeFile} */
  picture() {
    const { width, height } = this.#setting.room;
    return (
      this.pane.forFile?.() ?? { width, height, shapes: this.pane.shapes(), keys: this.pane.keys() }
    );
  }

  /** @param {(pane: Pane) => void} change Moves the view, and so takes the card off its node. */
  move(change) {
    this.#wanted = null;
    change(this.pane);
    if (this.#picked?.by !== "keys") this.#pick(null, "hover");
    this.#app.store.set();
  }

  goHome() {
    this.#pick(null, "keys");
    this.move((pane) => pane.reveal(this.#current));
  }

  /** @returns {boolean} Whether there was a card to close. */
  closeCard() {
    const wasOpen = Boolean(this.#picked);
    if (this.#picked?.by === "keys") this.goHome();
    else this.#pick(null, "tap");
    return wasOpen;
  }

  probeAgain() {
    this.#estimates++;
    this.#app.store.set();
  }

  /** @param {string} id */
  #details(id) {
    const { lane } = this.#setting;
    const isFinal = lane.extent.steps !== null;
    const found = lane.engine.nodeDetails(id);
    return found && { mark: readMarks(found[0])[id.length], details: found[1], isFinal };
  }

  /** @type {(hit: Hit | null, by: By) => void} */
  #pick(hit, by) {
    const { lane, store } = this.#setting;
    const picked = this.#picked;
    if (hit ? hit.id === picked?.id && by === picked.by && by !== "keys" : !picked) return;
    this.#picked = hit && { ...hit, by };
    const found = hit && !hit.triangle ? this.#details(hit.id) : null;
    if (!found) return store.set({ preview: store.preview?.lane === lane ? null : store.preview });
    const { mark, details } = found;
    const isCurrent =
      mark.id === lane.scene.node || (Boolean(details.rejected) && mark.id === this.#current);
    store.set({ inspected: null, preview: { lane, id: mark.id, by, details, isCurrent } });
  }

  /** @param {Hit} hit Goes to a mark's step, or looks at a triangle's subtrees. */
  #act({ id, triangle }) {
    const { player, store } = this.#app;
    if (triangle && store.isPlaying) player.pause();
    if (triangle) return this.move((pane) => pane.reveal(id));
    const step = this.#details(id)?.details.step;
    if (typeof step === "number") player.goTo({ step });
    else store.say("The search has not come to this choice yet.");
  }

  /**
   * A click may yet become a double one, so its jump enters the history only once it cannot.
   * @type {(hit: Hit) => import("./clicks.js").Tentative}
   */
  #click(hit) {
    const { player, store } = this.#app;
    const [step, earlier] = [store.step, store.departure];
    this.#act(hit);
    const { departure } = store;
    store.departure = earlier;
    return {
      undo: () => hit.triangle || player.goTo({ step }, store.lane, false),
      keep: () => departure === earlier || store.depart(String(departure)),
    };
  }

  #renderCard() {
    const picked = this.#picked;
    const place = picked && this.pane.placeOf(picked);
    const found = picked && this.#details(picked.id);
    if (!picked || !place || !found) return this.#card.firstChild && this.#card.replaceChildren();
    const { lane } = this.#setting;
    const handling = {
      by: picked.by,
      act: () => void this.#act(picked),
      close: () => void this.closeCard(),
    };
    const isGrowing =
      !found.isFinal &&
      (Boolean(lane.strategy.isBestFirst) || lane.scene.node.startsWith(picked.id));
    this.#card.className = `card ${picked.by}`;
    render(
      this.#card,
      ...(picked.triangle
        ? triangleCard(picked.triangle, handling)
        : markCard(found.mark, found.details, isGrowing, handling, this.#setting)),
    );
    const { left, top } = this.#canvas.getBoundingClientRect();
    const [x, y, size] = [place.x - CLEARANCE, place.y - CLEARANCE, 2 * CLEARANCE].map(
      (it) => it * theme.unit,
    );
    placeBeside(
      this.#card,
      { x: left + x, y: top + y, width: size, height: size },
      rectsOf(".board-table, #narration, footer"),
      rectsOf("#header")[0]?.bottom,
    );
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    /** @type {(x: number, y: number) => () => void} */
    const pan = (x, y) => () => this.move((pane) => pane.pan({ x: x * PAN, y: y * PAN }));
    const arrows = event.shiftKey
      ? { ArrowUp: pan(0, 1), ArrowDown: pan(0, -1), ArrowLeft: pan(1, 0), ArrowRight: pan(-1, 0) }
      : this.#list.keys((id) => {
          this.pane.reveal(id);
          this.#pick({ id }, "keys");
        });
    pressKey(event, {
      ...arrows,
      Enter: () => void this.#act({ id: this.#list.selected }),
      "+": () => this.move((pane) => pane.zoom(ZOOM)),
      "-": () => this.move((pane) => pane.zoom(1 / ZOOM)),
      0: () => this.move((pane) => pane.reset()),
    });
  }
}
