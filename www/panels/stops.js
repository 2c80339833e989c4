import { LONGEST_CAPTION, LONGEST_LINK, MOST_STOPS, writeLink } from "../state/link.js";
import { goToStop, stopLink } from "../state/navigation.js";
import { count } from "../state/numbers.js";
import { PANELS } from "../state/view.js";
import {
  button,
  choice,
  field,
  form,
  iconButton,
  idleIf,
  note,
  row,
  submit,
} from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { PANEL_TITLES } from "../words/titles.js";

/** @import { Stop, View } from "../state/view.js" */

/** @type {import("./index.js").Panel} */
export function stops(app) {
  const { store, player } = app;
  /** @type {View["panel"]} The one that the next stop shows. */
  let panel = "";

  /** @param {Stop[]} list */
  const keep = (list) => player.show({ stops: list, tour: false, at: 0 });

  /** @param {Record<string, string>} fields */
  function save({ caption }) {
    const view = { ...store.currentView, panel };
    const list = [...view.stops, { caption: caption.trim(), link: stopLink(view) }];
    if (caption.length > LONGEST_CAPTION)
      throw new RangeError(`A caption is limited to ${count(LONGEST_CAPTION, "character")}.`);
    if (list.length > MOST_STOPS)
      throw new RangeError(`A link holds at most ${count(MOST_STOPS, "stop")}.`);
    // The view must still have room to grow, by a full board of costs at most.
    if (writeLink({ ...view, stops: list }).length > LONGEST_LINK * 0.85) {
      throw new RangeError(
        `With this stop the link would come too near its limit of ${count(LONGEST_LINK, "character")}.`,
      );
    }
    keep(list);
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
        () => index > 0 && keep(raised),
        idleIf(index === 0),
      ),
      iconButton("close", `Remove stop ${index + 1}`, () => keep(others)),
    );
  }

  /** @type {[View["panel"], string][]} */
  const panels = PANELS.map((name) => [name, PANEL_TITLES[name]]);

  return () => [
    note(
      "A stop is this whole view with a caption. The keys [ and ] move between stops, and the link carries them all.",
    ),
    form(
      (fields, _, element) => store.guard(() => save(fields)) && element.reset(),
      field("Caption", "caption", "", { inputmode: "text", class: "long", "data-focus": true }),
      choice("Panel to show", [["", "None"], ...panels], panel, (picked) => {
        panel = picked;
      }),
      submit("Save this view", { class: "primary" }),
    ),
    el("ol", { class: "stop-list", "aria-label": "Stops" }, store.view.stops.map(item)),
    row(button("Open the built-in lecture", () => goToStop(app, 1, true))),
  ];
}
