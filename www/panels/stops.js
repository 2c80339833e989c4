import { LONGEST_CAPTION, LONGEST_LINK, MOST_STOPS, writeLink } from "../state/link.js";
import { goToStop, stopLink } from "../state/navigation.js";
import { count } from "../text/numbers.js";
import { quote } from "../text/phrases.js";
import {
  button,
  choice,
  field,
  form,
  iconButton,
  idleIf,
  isEcho,
  note,
  row,
  submit,
} from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";

/** @import { Stop } from "../state/setup.js" */

/** These serve the lecturer, and have nothing for a class. */
const TOOLS = ["input", "export", "worksheet", "settings", "keys"];

/** @type {import("../state/problem.js").Panel} */
export function stops(app) {
  const { store, player } = app;
  const draft = new Draft(store, "caption");
  /** The one that the next stop shows. This panel has taken its place on the screen. */
  let panel = store.formerPanel;
  if (!(panel in store.problem.panels) || TOOLS.includes(panel)) panel = "";

  /** @param {Stop[]} list */
  const keep = (list) => player.show({ stops: list, tour: false, at: 0 });

  /** @param {Record<string, string>} fields */
  function save({ caption }) {
    const setup = { ...store.currentSetup, panel };
    const list = [...setup.stops, { caption: caption.trim(), link: stopLink(setup) }];
    if (caption.length > LONGEST_CAPTION)
      throw new RangeError(`A caption is limited to ${count(LONGEST_CAPTION, "character")}.`);
    if (list.length > MOST_STOPS)
      throw new RangeError(`A link holds at most ${count(MOST_STOPS, "stop")}.`);
    // The setup must still have room to grow, by the largest input at most.
    if (writeLink({ ...setup, stops: list }).length > LONGEST_LINK * 0.85) {
      throw new RangeError(
        `With this stop the link would come too near its limit of ${count(LONGEST_LINK, "character")}.`,
      );
    }
    keep(list);
    draft.clear();
  }

  /** @type {(stop: Stop, index: number, all: Stop[]) => HTMLElement} */
  function item(stop, index, all) {
    const others = all.filter((other) => other !== stop);
    const raised = [...others.slice(0, index - 1), stop, ...others.slice(index - 1)];
    return el(
      "li",
      {},
      button(`${index + 1}. ${stop.caption}`, () => goToStop(app, index + 1, false), {
        class: "item",
      }),
      iconButton(
        "up",
        `Move stop ${index + 1} up`,
        () => (index > 0 ? keep(raised) : store.say("This is the first stop.")),
        idleIf(index === 0),
      ),
      iconButton("close", `Remove stop ${index + 1}`, () => {}, {
        onclick: (event) => {
          if (isEcho(event)) return;
          keep(others);
          const text = `Removed stop ${index + 1}${stop.caption && `, ${quote(stop.caption)}`}.`;
          store.set({ notice: { text, action: "undo" } });
        },
      }),
    );
  }

  /** @type {[string, string][]} */
  const panels = Object.entries(store.problem.panels).map(([name, { title }]) => [name, title]);

  return () => [
    note(
      "A stop is all that is on the screen, with a caption. The keys [ and ] move between stops, and the link carries them all.",
    ),
    form(
      (fields) => store.guard(() => save(fields)),
      field("Caption", "caption", draft.text ?? "", {
        oninput: draft.oninput,
        inputmode: "text",
        class: "long",
        "data-focus": true,
      }),
      choice("Panel to show", [["", "None"], ...panels], panel, (picked) => {
        panel = picked;
      }),
      submit("Save this view", {
        class: "primary",
        onclick: (event) => void (isEcho(event) && event.preventDefault()),
      }),
    ),
    el("ol", { class: "stop-list", "aria-label": "Stops" }, store.setup.stops.map(item)),
    row(button("Open the built-in lecture", () => goToStop(app, 1, true))),
  ];
}
