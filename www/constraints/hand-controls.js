// Making moves by hand in the table of domains, and taking them back.

import { button, hint, icon } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { isPointerFocus } from "../ui/focus.js";
import { arcsShown, domainsOf, inferenceOf } from "./domains.js";
import { byHandOf, deadEndSentence, handIn, misfitsIn, pretty, textOf } from "./moves.js";

/** @import { Move } from "../../pkg/unchoose.js" */
/** @import { App } from "../main.js" */
/** @import { Children } from "../ui/dom.js" */
/** @import { ConstraintWords } from "./problem.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {KeyboardEvent} event The table is one stop for Tab, and the arrows go from domain to domain. */
function onkeydown(event) {
  if (!(event.key in ARROWS) || isPointerFocus()) return;
  event.preventDefault();
  const own = /** @type {HTMLButtonElement} */ (event.currentTarget);
  const all = [...(own.closest("table")?.querySelectorAll("button") ?? [])];
  all[all.indexOf(own) + ARROWS[event.key]]?.focus();
}

export class HandControls {
  #app;
  /** @type {{ variable: number, scene: unknown } | null} It holds for one step. */
  #picked = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  get #variable() {
    return this.#picked?.scene === this.#app.store.lane.scene ? this.#picked.variable : null;
  }

  /** The open variables, unless one has run empty. */
  get #movable() {
    const { lane, setup } = this.#app.store;
    if (!("hand" in setup) || lane.checked || !lane.strategy.looksAhead) return [];
    const open = lane.frame.variables.filter((it) => lane.scene.values[it] === null);
    return open.every((it) => inferenceOf(lane)?.domains[it].length) ? open : [];
  }

  /** @param {number | null} variable */
  #pick(variable) {
    const { store } = this.#app;
    this.#picked = variable === null ? null : { variable, scene: store.lane.scene };
    store.set();
    requestAnimationFrame(() =>
      document.querySelector("#panel .moves")?.scrollIntoView({ block: "nearest" }),
    );
  }

  /** @type {(words: ConstraintWords) => (cell: HTMLElement, variable: number) => void} Makes a button of a cell that can take a move. */
  pickable(words) {
    const [movable, picked] = [this.#movable, this.#variable];
    return (cell, variable) => {
      if (!movable.includes(variable)) return;
      const isStop = variable === (picked ?? movable[0]);
      const attributes = {
        class: "domain",
        "aria-label": `${words.names[variable]}: ${cell.firstChild?.textContent}`,
        "aria-expanded": String(variable === picked),
        "data-focus": isStop,
        tabindex: isStop ? 0 : -1,
        onkeydown,
      };
      cell.classList.add("pickable");
      cell.append(
        button(
          [...cell.childNodes],
          () => this.#pick(variable === picked ? null : variable),
          attributes,
        ),
      );
    };
  }

  /** @type {(move: Move, words: ConstraintWords) => void} */
  #make(move, words) {
    const { store, player } = this.#app;
    if (player.isHeld()) return;
    const path = store.lane.scene.path.map(({ variable, value }) => ({
      variable,
      value,
      isStruck: false,
    }));
    const hand = [...handIn(store.setup), ...[...path, move].map((it) => textOf(it, words))];
    if (!player.show({ hand, step: 0 })) return;
    const remarks = [
      path.length > 0 && "The search starts again from here, with its choices so far as your own.",
      arcsShown(store) === null && deadEndSentence(store.lane, words),
    ].filter(Boolean);
    if (remarks.length > 0) store.say(remarks.join(" "));
    if (!isPointerFocus())
      requestAnimationFrame(() =>
        /** @type {HTMLElement | null} */ (document.querySelector("#panel [data-focus]"))?.focus(),
      );
  }

  /** @type {(variable: number, words: ConstraintWords) => HTMLElement} */
  #values(variable, words) {
    const { store } = this.#app;
    const [name, names] = [words.names[variable], words.valueNamesOf(variable)];
    const left = domainsOf(store.boardPreview ? null : store, store.lane)?.left[variable] ?? [];
    /** @type {(title: string, isStruck: boolean) => HTMLElement[]} */
    const line = (title, isStruck) => [
      el("span", {}, title),
      el(
        "div",
        { class: "row" },
        left.map((value) =>
          button(
            el(isStruck ? "s" : "span", {}, names[value]),
            () => this.#make({ variable, value, isStruck }, words),
            {
              class: "small",
              "aria-label": isStruck
                ? `Strike ${names[value]} out of ${name}`
                : `Give ${name} ${names[value]}`,
            },
          ),
        ),
      ),
    ];
    return el(
      "div",
      { class: "moves", role: "group", "aria-label": `Moves for ${name}` },
      line(`Give ${name}`, false),
      line("Strike out", true),
    );
  }

  /** @param {ConstraintWords} words */
  #made(words) {
    const { store, player } = this.#app;
    const [hand, misfits] = [handIn(store.setup), misfitsIn(store.setup)];
    let left = byHandOf(store.lane).moves.length;
    const moves = hand.map((text, index) => {
      const why = misfits[index] || (left-- > 0 ? "" : "it comes after a dead end");
      const takeBack = () => player.show({ hand: hand.filter((_, at) => at !== index) }, "quietly");
      return button(
        [el("span", {}, pretty(text), why && " (set aside)"), icon("close")],
        takeBack,
        {
          class: "chip",
          title: why && `Set aside: ${why}.`,
          "aria-label": `Take back ${pretty(text)}${why && `, set aside: ${why}`}`,
        },
      );
    });
    const deadEnd =
      (arcsShown(store) === null || store.step > 0) && deadEndSentence(store.lane, words);
    return [
      hand.length > 0 && el("div", { class: "row made" }, el("span", {}, "By hand"), moves),
      deadEnd && el("p", { class: "conflict" }, deadEnd),
    ];
  }

  /** @type {(words: ConstraintWords) => Children} Goes under the table. */
  view(words) {
    const variable = this.#variable;
    const isFirst = handIn(this.#app.store.setup).length === 0 && this.#movable.length > 0;
    return [
      variable === null
        ? isFirst && hint(words.fill("Pick a domain to give or strike out a {value}."))
        : this.#values(variable, words),
      ...this.#made(words),
    ];
  }
}
