// Making a lecture: saving stops, and changing those that are there.

import { movesByHand, scriptOf } from "../navigation/clicker.js";
import { bookFor, goToStop, stopLink } from "../navigation/navigation.js";
import { LONGEST_CAPTION, LONGEST_LINK, MOST_STOPS, readLink, writeLink } from "../setup/link.js";
import { LECTURES } from "../setup/problem.js";
import { initialSetup, isByLine, isSame, partOf, TOOLS } from "../setup/setup.js";
import { count, readWhole } from "../text/numbers.js";
import { quote } from "../text/phrases.js";
import {
  button,
  choice,
  field,
  form,
  iconButton,
  idleIf,
  isSecondClick,
  note,
  row,
  submit,
} from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";

/** @import { Setup, Stop } from "../setup/setup.js" */

/** @type {[Setup["clicker"], string][]} */
const CLICKS = [
  ["step", "Steps"],
  ["play", "Plays"],
  ["jump", "Jumps"],
  ["choose", "Chooses by hand"],
  ["unchoose", "Unchooses by hand"],
  ["next", "Goes to the next stop"],
];

/** @type {(action: () => unknown) => import("../ui/dom.js").Attributes} The list moves under a double click. */
const once = (action) => ({ onclick: (event) => void (isSecondClick(event) || action()) });

/** @type {(problem: import("../setup/problem.js").Problem) => [string, string][]} */
const panelsOf = ({ panels }) => [
  ["", "None"],
  ...Object.entries(panels)
    .filter(([name]) => !TOOLS.includes(name))
    .map(([name, { title }]) => /** @type {[string, string]} */ ([name, title])),
];

/** @type {(stop: Stop, change: Partial<Setup>) => Stop} */
function withCourse({ link, caption }, change) {
  const { problem, stated } = readLink(link);
  const setup = { ...initialSetup(problem), ...stated };
  if (isSame(partOf(setup, Object.keys(change)), change)) return { link, caption };
  const next = { ...setup, ...change };
  // Lines and arcs are both counted in `part`, and one says nothing of the other.
  if (isByLine(next) !== isByLine(setup)) next.part = 0;
  return { caption, link: stopLink(next) };
}

/** @type {import("../setup/problem.js").Panel} */
export function stops(app) {
  const { store, player } = app;
  const draft = new Draft(store, "caption");
  /** The one that the next stop shows. At first it is the one that this panel covers. */
  let panel = store.setup.over ? store.setup.panel : "";
  /** The index of the stop whose editor is open. */
  let edited = -1;

  /** @type {(list: Stop[], text?: string) => boolean} `text` tells of a change that can be undone. */
  const keep = (list, text) =>
    store.guard(() => {
      if (list.some(({ caption }) => caption.length > LONGEST_CAPTION))
        throw new RangeError(`A caption is limited to ${count(LONGEST_CAPTION, "character")}.`);
      if (list.length > MOST_STOPS)
        throw new RangeError(`A link holds at most ${count(MOST_STOPS, "stop")}.`);
      // The setup must still have room to grow, by the largest input at most.
      const [before, after] = [store.setup.stops, list].map(
        (stops) => writeLink({ ...store.setup, stops }).length,
      );
      if (after > before && after > LONGEST_LINK * 0.85)
        throw new RangeError(
          `With this stop the link would come too near its limit of ${count(LONGEST_LINK, "character")}.`,
        );
      player.show({ stops: list, tour: 0, at: 0 }, "quietly");
      if (text) store.set({ notice: { text, action: "undo" } });
    });

  /** @type {(caption: string) => Stop} */
  const screen = (caption) =>
    withCourse(
      { caption, link: stopLink(store.currentSetup) },
      { panel, clicker: "step", until: 0 },
    );

  /** @type {(stop: Stop, index: number, all: Stop[]) => HTMLElement} */
  function editor(stop, index, all) {
    const { step, clicker, until } = scriptOf(stop);
    const [wording, end] = ["caption", "until"].map(
      (name) => new Draft(store, `stop ${name} ${stop.link}~${stop.caption}`),
    );
    /** @type {(next: Stop, text: string) => boolean} Whatever has been typed goes with it. */
    function change(next, text) {
      let isKept = false;
      store.guard(() => {
        const last = end.text?.trim()
          ? readWhole(end.text, "The last step", scriptOf(next).step)
          : 0;
        const worded = {
          ...(end.text === null ? next : withCourse(next, { until: last })),
          caption: (wording.text ?? next.caption).trim(),
        };
        if (worded.link === stop.link && worded.caption === stop.caption)
          return store.say(`Stop ${index + 1} is as it was.`);
        isKept = keep(
          all.map((it, at) => (at === index ? worded : it)),
          text,
        );
      });
      if (isKept) for (const it of [wording, end]) it.clear();
      return isKept;
    }
    const onchange = () => change(stop, `Changed stop ${index + 1}.`);
    const { problem, stated } = readLink(stop.link);
    const shown = panel || (problem.id === store.problem.id && stated.panel) || "";
    const kept = { panel: shown, clicker, until: until > store.step ? until : 0 };
    const hasMoves = movesByHand(clicker) || problem.panels[stated.panel ?? ""]?.moves;
    const clicks = CLICKS.filter(([it]) => hasMoves || !movesByHand(it));
    return form(
      () => {},
      field("Its caption", "wording", wording.text ?? stop.caption, {
        oninput: wording.oninput,
        onchange,
        inputmode: "text",
        class: "long",
      }),
      choice("Page Down", clicks, clicker, (it) =>
        change(withCourse(stop, { clicker: it }), `Changed stop ${index + 1}.`),
      ),
      choice("Its panel", panelsOf(problem), stated.panel ?? "", (it) =>
        change(withCourse(stop, { panel: it }), `Changed stop ${index + 1}.`),
      ),
      clicker !== "next" &&
        !movesByHand(clicker) &&
        field(`From step ${step} to`, "until", end.text ?? (until || ""), {
          oninput: end.oninput,
          onchange,
          placeholder: clicker === "step" ? "a solution, or 30 steps" : "the end",
        }),
      row(
        button(
          "Replace with this view",
          () =>
            change(withCourse(screen(stop.caption), kept), `Stop ${index + 1} now has this view.`),
          { class: "small" },
        ),
      ),
    );
  }

  /** @type {(stop: Stop, index: number, all: Stop[]) => HTMLElement} */
  function item(stop, index, all) {
    const [number, others] = [index + 1, all.filter((_, at) => at !== index)];
    /** @param {number} to */
    function move(to) {
      if (!all[to]) return store.say(`This is the ${to < 0 ? "first" : "last"} stop.`);
      edited = -1;
      keep(
        [...others.slice(0, to), stop, ...others.slice(to)],
        `Moved stop ${number} to ${to + 1}.`,
      );
    }
    const go = () => goToStop(app, number, 0);
    function remove() {
      edited = -1;
      keep(others, `Removed stop ${number}${stop.caption && `, ${quote(stop.caption)}`}.`);
    }
    function toggleEditor() {
      edited = edited === index ? -1 : index;
      store.set();
    }
    /** @type {(name: Parameters<typeof iconButton>[0], label: string, action: () => void, more?: object) => HTMLElement} */
    const tool = (name, label, action, more) =>
      iconButton(name, label, action, { ...once(action), ...more });
    return el(
      "li",
      {},
      button(`${number}. ${stop.caption}`, go, { class: "item", ...once(go) }),
      tool("edit", `Edit stop ${number}`, toggleEditor, {
        "aria-expanded": String(edited === index),
      }),
      tool("up", `Move stop ${number} up`, () => move(index - 1), idleIf(index === 0)),
      tool(
        "down",
        `Move stop ${number} down`,
        () => move(index + 1),
        idleIf(number === all.length),
      ),
      tool("close", `Remove stop ${number}`, remove),
      edited === index && editor(stop, index, all),
    );
  }

  /** @param {(typeof LECTURES)[number]} lecture Its stops follow those that are there. */
  function borrow({ title, stops }) {
    const inBook = (/** @type {Stop} */ stop) => withCourse(stop, bookFor(store.setup, stop.link));
    const add = () =>
      keep(
        [...store.setup.stops, ...stops.map(inBook)],
        `Added the ${count(stops.length, "stop")} of ${quote(title)}.`,
      );
    return button(title, add, { class: "small", ...once(add) });
  }

  return () => [
    note(
      "A stop is all that is on the screen, with a caption. Page Down goes through it and on to the next, and the link carries them all.",
    ),
    form(
      ({ caption }) =>
        keep(
          [...store.setup.stops, screen(caption.trim())],
          `Saved as stop ${store.setup.stops.length + 1}.`,
        ) && draft.clear(),
      field("Caption", "caption", draft.text ?? "", {
        oninput: draft.oninput,
        inputmode: "text",
        class: "long",
        "data-focus": true,
      }),
      choice("Panel to show", panelsOf(store.problem), panel, (picked) => {
        panel = picked;
      }),
      submit("Save this view", {
        class: "primary",
        onclick: (event) => void (isSecondClick(event) && event.preventDefault()),
      }),
    ),
    el("ol", { class: "stop-list", "aria-label": "Stops" }, store.setup.stops.map(item)),
    el("h3", {}, "Start from a built-in lecture"),
    row(LECTURES.map(borrow)),
  ];
}
