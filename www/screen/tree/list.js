// The tree as a list for the keyboard and a screen reader. It follows the ARIA tree pattern.

import { currentId, readMarks } from "../../draw/tree/marks.js";
import { count } from "../../text/numbers.js";
import { el, render } from "../../ui/dom.js";
import { watch } from "../../ui/pace.js";
import { inFull } from "../../words/marks.js";
import { countNodes, nameMark } from "../../words/tree.js";

/** @import { Mark } from "../../draw/tree/marks.js" */
/** @import { Pane, Setting } from "./pane.js" */

/** A node may have thousands of children. Only this many on each side of the selected one are elements. */
const MOST_AROUND = 500;

/** The same for levels, since a program may be thousands of calls deep. */
const MOST_LEVELS = 100;

/** The states that have a reason. */
const FAILURES = ["conflict", "deadEnd", "cut"];

export class TreeList {
  element = el("div", { class: "unseen", role: "tree", tabindex: 0 });
  /** @type {Mark[]} In reading order. */
  #marks = [];
  /** @type {Set<string>} Those that were drawn open at this step, and then as a person chose. */
  #open = new Set();
  #selected = "";
  #revision = 0;
  #hasMoved = watch();
  #hasChanged = watch();

  /** @type {(setting: Setting, pane: Pane, listsConflicts: boolean) => void} */
  update({ lane, store, words }, pane, listsConflicts) {
    const { setup, preview, lanes } = store;
    const current = currentId(lane, setup.conflicts !== "hidden");
    if (this.#hasMoved(lane, lane.step, pane, setup, lane.extent.steps, lane.retries)) {
      const ancestors = [...current].map((_, depth) => current.slice(0, depth));
      this.#open = new Set([...ancestors, ...pane.opened()]);
      this.#revision++;
    }
    this.#selected = preview?.lane === lane && preview.by === "keys" ? preview.id : current;
    if (!this.#hasChanged(this.#revision, this.#selected)) return;

    const [numbers] = lane.engine.listing(
      [...this.#open].map((id) => `${id} `).join(""),
      pane.showsFuture,
    );
    const hidesUntried = lane.extent.isHidden && lane.strategy.hasNoFullTree;
    this.#marks = readMarks(numbers).filter(
      ({ id, nodes, state }) =>
        nodes > 0 || id === current || (listsConflicts && !(hidesUntried && state === "untried")),
    );
    /** @type {Map<Mark | null, Mark[]>} */
    const families = new Map();
    for (const mark of this.#marks)
      if (!families.get(mark.parent)?.push(mark)) families.set(mark.parent, [mark]);
    const at = this.#marks.findIndex(({ id }) => id === this.#selected);
    const near = this.#marks.filter(
      ({ id }, index) =>
        Math.abs(id.length - this.#selected.length) <= MOST_LEVELS &&
        (Math.abs(index - at) <= MOST_AROUND || this.#selected.startsWith(id)),
    );

    const prefix = `tree${lanes.indexOf(lane)}-`;
    const items = near.map((mark) => {
      const siblings = families.get(mark.parent) ?? [];
      const isOpen = families.has(mark);
      const isClosed =
        !isOpen &&
        (mark.nodes > 1 ||
          (listsConflicts &&
            mark.state === "explored" &&
            !this.#open.has(mark.id) &&
            mark.id !== lane.scene.node));
      const attributes = {
        id: prefix + mark.id,
        role: "treeitem",
        "aria-level": mark.id.length + 1,
        "aria-setsize": siblings.length,
        "aria-posinset": siblings.indexOf(mark) + 1,
        "aria-expanded": (isOpen || isClosed) && String(isOpen),
        "aria-selected": String(mark.id === this.#selected),
        "aria-current": mark.id === current && "true",
      };
      const figures =
        isClosed &&
        `, ${countNodes(mark.nodes, words, !mark.parent)}, ${count(mark.solutions, "solution")}`;
      const isDeadEnd =
        mark.state === "explored" && mark.nodes === 1 && mark.id !== lane.scene.node;
      const name =
        words.describe?.(mark).filter(Boolean).join(". ") ??
        [
          nameMark(isDeadEnd ? { ...mark, state: "deadEnd" } : mark, words),
          ...(FAILURES.includes(mark.state) ? inFull(mark, words, lane) : []),
        ].join(", ");
      return el("div", attributes, name, figures);
    });
    render(this.element, items);
    const name = lanes.length > 1 ? ` of ${lane.strategy.label}` : "";
    this.element.setAttribute("aria-label", `${words.treeTitle ?? "State space tree"}${name}`);
    this.element.setAttribute("aria-activedescendant", prefix + this.#selected);
  }

  /**
   * @param {(id: string) => void} select
   * @returns {Record<string, () => void>}
   */
  keys(select) {
    const marks = this.#marks;
    if (marks.length === 0) return {};
    const index = Math.max(
      0,
      marks.findIndex(({ id }) => id === this.#selected),
    );
    const [mark, next] = [marks[index], marks[index + 1]];
    const isOpen = next?.parent === mark;
    const go = (/** @type {Mark | null | undefined} */ to) => select((to ?? mark).id);
    const toggle = (/** @type {"add" | "delete"} */ change) => {
      this.#open[change](mark.id);
      this.#revision++;
      go(mark);
    };
    return {
      ArrowUp: () => go(marks[index - 1]),
      ArrowDown: () => go(next),
      ArrowLeft: () => (isOpen ? toggle("delete") : go(mark.parent)),
      ArrowRight: () => (isOpen ? go(next) : toggle("add")),
      Home: () => go(marks[0]),
      End: () => go(marks.at(-1)),
    };
  }

  get selected() {
    return this.#selected;
  }
}
