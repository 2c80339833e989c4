// The tree's input: pointing, choosing, unfolding and moving the camera.

import { parentOf, squaresTo, treeModel } from "../draw/tree-model.js";
import { hidesAhead } from "../state/view.js";
import { iconButton } from "../ui/controls.js";
import { el, render } from "../ui/dom.js";
import { listenForGestures, pressKey } from "../ui/gestures.js";
import { watch } from "../ui/pace.js";
import { HOME, panned, zoomed } from "./camera.js";
import { TreeCanvas } from "./tree-canvas.js";
import { treeCard } from "./tree-card.js";
import { inReadingOrder, itemId, treeItems } from "./tree-list.js";
import { legendOf } from "./tree-words.js";

/** @import { App } from "../main.js" */
/** @import { Lane } from "../state/lane.js" */
/** @import { Conventions } from "../words/conventions.js" */
/** @import { Camera } from "./camera.js" */
/** @import { LaneLayout } from "./lane-layout.js" */

const ZOOM = 1.5;
const PAN = 60;

/** Older unfoldings close again, so that the tree stays a picture. */
const MOST_UNFOLDED = 12;

export class TreeView {
  /** @type {string[]} */
  #unfolded = [];
  /** @type {{ id: string, by: "mouse" | "touch" | "keys" } | null} */
  #picked = null;
  #card = el("div");
  #legend = el("p", { class: "legend note" });
  #list = el("div", { class: "unseen", role: "tree", tabindex: 0 });
  #hasMoved = watch();
  #hasTreeChanged = watch();
  #hasListChanged = watch();

  /**
   * @param {App} app
   * @param {Lane} lane
   * @param {LaneLayout} layout
   * @param {Conventions} words
   */
  constructor(app, lane, layout, words) {
    this.app = app;
    this.words = words;
    this.canvas = new TreeCanvas(this.#modelOf(lane, layout), layout);

    const tools = el(
      "div",
      { class: "tools" },
      iconButton("minus", "Zoom the tree out", () => this.#zoom(1 / ZOOM)),
      iconButton("plus", "Zoom the tree in", () => this.#zoom(ZOOM)),
      iconButton("fit", "Fit the tree", () => this.#fit()),
    );
    this.element = el(
      "div",
      { class: "tree" },
      this.#list,
      this.canvas.element,
      this.#legend,
      tools,
      this.#card,
    );

    const { canvas } = this;
    listenForGestures(canvas.element, {
      hover: (point) =>
        this.#pick(point && !app.store.isPlaying ? canvas.markAt(point) : null, "mouse"),
      tap: (point, isMouse) => {
        const id = canvas.markAt(point);
        if (isMouse && id !== null) this.#choose(id);
        else this.#pick(id, "touch");
      },
      drag: (_, moved) => this.#move(panned(canvas.camera, moved)),
      pan: (moved) => this.#move(panned(canvas.camera, moved)),
      zoom: (factor, about) => this.#move(zoomed(canvas.camera, factor, about)),
    });
    this.#list.onfocus = () => this.#pick(canvas.model.current, "keys");
    this.#list.onblur = () => this.#pick(null, "keys");
    this.#list.onkeydown = (event) => this.#press(event);
  }

  /** @type {(lane: Lane, layout: LaneLayout) => import("../draw/tree-model.js").TreeModel} */
  #modelOf(lane, { tree, level }) {
    return treeModel(lane, this.app.store.view, {
      width: tree.width,
      level,
      unfolded: this.#unfolded,
    });
  }

  /** @type {(lane: Lane, layout: LaneLayout, words: Conventions) => void} */
  update(lane, layout, words) {
    const { canvas } = this;
    const { store } = this.app;
    const isNew = lane !== canvas.model.lane;
    if (isNew) [this.#unfolded, canvas.camera] = [[], HOME];
    const hasMoved = this.#hasMoved(lane, lane.step);
    this.words = words;
    const { width, height } = layout.tree;
    if (
      this.#hasTreeChanged(
        lane,
        lane.step,
        lane.extent.steps,
        store.view,
        this.#unfolded,
        width,
        height,
      )
    ) {
      canvas.depart(!isNew && !store.isRacing && width === canvas.layout.tree.width);
      Object.assign(canvas, { layout, model: this.#modelOf(lane, layout) });
      this.#legend.textContent = legendOf(canvas.model);
      canvas.reveal(hasMoved ? canvas.model.current : (this.#picked?.id ?? canvas.model.current));
    }
    if (this.#picked && (hasMoved || !canvas.model.byId.has(this.#picked.id))) {
      this.#picked = this.#picked.by === "keys" ? { id: canvas.model.current, by: "keys" } : null;
    }
    // The corner is free of marks only while the tree's top is in its place.
    this.#legend.hidden = canvas.camera.y < 0;
    this.element.classList.toggle("tools-below", Boolean(layout.hasToolsBelow));
    this.#renderCard();
    // Nobody can read the list while the search races, and it is the costliest part of a frame.
    if (!store.isRacing) this.#renderList();
  }

  draw() {
    return this.canvas.draw(this.#picked?.id ?? null, this.words);
  }

  /** @param {string} id */
  #cardOf(id) {
    const { engine, extent } = this.canvas.model.lane;
    const isFinal = extent.steps !== null && !hidesAhead(this.app.store.view);
    const card = engine.card(id, isFinal);
    return card && { ...card, isFinal };
  }

  #renderCard() {
    const { model, layout } = this.canvas;
    const node = this.#picked && model.byId.get(this.#picked.id);
    if (!node || !this.#picked) return this.#card.replaceChildren();
    const { id, by } = this.#picked;
    const actions = { go: () => this.#go(id), unfold: () => this.#unfold(id) };
    const { x, y } = this.canvas.placeOf(node);
    this.#card.className = `card ${by} ${x > layout.tree.width / 2 ? "left" : "right"} ${y > layout.tree.height / 2 ? "top" : "bottom"}`;
    render(this.#card, ...treeCard(model, node, this.#cardOf(id), by, actions, this.words));
  }

  #renderList() {
    const { model } = this.canvas;
    const { lanes } = this.app.store;
    const id = this.#picked?.by === "keys" ? this.#picked.id : model.current;
    if (!this.#hasListChanged(model, id)) return;
    const prefix = `tree${lanes.indexOf(model.lane)}`;
    render(this.#list, treeItems(model, prefix, id, this.words));
    this.#list.setAttribute(
      "aria-label",
      `State space tree${lanes.length > 1 ? ` of ${model.lane.strategy.label}` : ""}`,
    );
    this.#list.setAttribute("aria-activedescendant", itemId(prefix, id));
  }

  /** @type {(id: string | null, by: "mouse" | "touch" | "keys") => void} */
  #pick(id, by) {
    if (id === (this.#picked?.id ?? null)) return;
    const { model } = this.canvas;
    const { lane } = model;
    this.#picked = id === null ? null : { id, by };
    if (id === null || id === model.current) return this.app.store.set({ preview: null });
    if (by === "keys") this.canvas.reveal(id);
    const queens = squaresTo(model, id);
    const rejected = model.byId.get(id)?.fate === "conflict" ? (queens.pop() ?? null) : null;
    this.app.store.set({ preview: { lane, queens, rejected } });
  }

  /** @param {string} id */
  #choose(id) {
    if (this.canvas.model.byId.get(id)?.chosen?.fold) this.#unfold(id);
    else this.#go(id);
  }

  /** @param {string} id */
  #go(id) {
    const card = this.#cardOf(id);
    if (card && card.fate !== "untried") this.app.player.goTo({ step: card.step });
  }

  /** @param {string} id */
  #unfold(id) {
    // The way down to it must stay open too.
    const lineage = [...id].map((_, depth) => id.slice(0, depth + 1));
    this.#unfolded = [
      ...this.#unfolded.filter((it) => !lineage.includes(it)).slice(-MOST_UNFOLDED),
      ...lineage,
    ];
    this.app.store.set();
  }

  /** @type {(camera: Camera, isEased?: boolean) => void} */
  #move(camera, isEased = false) {
    this.canvas.depart(isEased);
    this.canvas.aim(camera);
    this.app.store.set();
  }

  /** @param {number} factor */
  #zoom(factor) {
    const { model, camera } = this.canvas;
    const node = model.byId.get(this.#picked?.id ?? model.current) ?? model.tree.nodes[0];
    this.#move(zoomed(camera, factor, this.canvas.placeOf(node)), true);
  }

  #fit() {
    this.canvas.depart(true);
    this.canvas.fit();
    this.app.store.set();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { model, camera } = this.canvas;
    const id = this.#picked?.id ?? model.current;
    const ids = inReadingOrder(model).map((node) => node.id);
    const pick = (/** @type {string} */ other = id) => this.#pick(other, "keys");
    /** @type {(x: number, y: number) => () => void} */
    const pan = (x, y) => () => this.#move(panned(camera, { x: x * PAN, y: y * PAN }), true);
    const next = ids[ids.indexOf(id) + 1];
    /** @type {Record<string, () => void>} */
    const arrows = event.shiftKey
      ? { ArrowUp: pan(0, 1), ArrowDown: pan(0, -1), ArrowLeft: pan(1, 0), ArrowRight: pan(-1, 0) }
      : {
          ArrowUp: () => pick(ids[ids.indexOf(id) - 1]),
          ArrowDown: () => pick(next),
          ArrowLeft: () => pick(parentOf(id)),
          ArrowRight: () =>
            model.byId.get(id)?.chosen?.fold
              ? this.#unfold(id)
              : pick(next?.startsWith(id) ? next : id),
        };
    /** @type {Record<string, () => void>} */
    const actions = {
      ...arrows,
      Home: () => pick(ids[0]),
      End: () => pick(ids[ids.length - 1]),
      Enter: () => this.#go(id),
      "+": () => this.#zoom(ZOOM),
      "-": () => this.#zoom(1 / ZOOM),
      0: () => this.#fit(),
    };
    pressKey(event, actions);
  }
}
