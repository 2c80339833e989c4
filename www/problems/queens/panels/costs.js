import { boardLimits, readCosts } from "../../../../pkg/unchoose.js";
import { LiveEditor } from "../../../panels/editor/live.js";
import { isSame } from "../../../setup/setup.js";
import { tabStorage } from "../../../storage/tab-storage.js";
import { readWhole } from "../../../text/numbers.js";
import { button, field, form, hint, row, submit } from "../../../ui/controls.js";
import { Conventions } from "../conventions.js";
import { costsOf, LARGEST_SEED, own } from "../setup.js";
import { frontier } from "./frontier.js";

/** @import { Setup } from "../../../setup/setup.js" */

/** The tab's key for the text that the costs came from, with its titles and its layout. */
const AS_TYPED = "costs as typed";

/** @type {(text: string, setup: Setup) => ReturnType<typeof readCosts>} */
function read(text, setup) {
  const words = new Conventions(setup);
  const { costs, notes } = readCosts(text, own(setup).n, words.from);
  return { costs: words.turnRows(costs), notes };
}

/** @type {(text: string | null, setup: Setup) => number[][] | undefined} */
function costsIn(text, setup) {
  try {
    return text === null ? undefined : read(text, setup).costs;
  } catch {
    // The editor's report says what is wrong.
    return undefined;
  }
}

/** @param {Setup} setup */
function textOf(setup) {
  const [costs, typed] = [costsOf(own(setup)), tabStorage.get(AS_TYPED)];
  if (isSame(costsIn(typed, setup), costs)) return String(typed);
  const rows = new Conventions(setup).turnRows(costs);
  return rows.map((cells) => cells.join(" ")).join("\n");
}

/** @type {import("../../../panels/editor/live.js").Form} */
const FORM = {
  drafts: ["costs"],
  textOf,
  read([text], setup) {
    const [{ costs, notes }, { n }] = [read(text ?? textOf(setup), setup), own(setup)];
    if (costs.length !== n)
      throw new RangeError(
        `These costs are for a board of ${costs.length}, and this one is of ${n}.`,
      );
    return { change: { costs }, subject: `${n} × ${n} costs`, notes };
  },
  keep: (text) => tabStorage.set(AS_TYPED, text),
};

/** @type {import("../../../setup/problem.js").Panel<Conventions>} */
export function costs(app, closed) {
  const { store, player } = app;
  const editor = new LiveEditor(app, FORM);
  const [draft] = editor.drafts;
  editor.open(closed);

  /** @param {Record<string, string>} fields */
  const useSeed = ({ seed }) =>
    store.guard(() => {
      const change = { seed: readWhole(seed, "The seed", 0, LARGEST_SEED), costs: [] };
      if (editor.replace(change, "The seed") && store.notice === null)
        store.say(`The costs of seed ${change.seed} are in use.`);
    });

  return (words) => {
    const { n, seed } = own(store.setup);
    const lane = store.lanes.find(({ engine }) => engine.frontier(0));
    const size = costsIn(draft.text, store.setup)?.length ?? n;
    const resize = () => player.show({ n: size }) && editor.use();
    const start = () => editor.use({ strategy: "branch-and-bound", pitfall: "" });
    return [
      lane && frontier(lane, words),
      hint(
        "Plain N-Queens has nothing to optimise, so each square gets a cost. ",
        words.fill(
          "A node's bound is the cost of its queens, in bold, plus the cheapest square of each empty {variable}.",
        ),
      ),
      !lane && row(button("Use branch and bound", start)),
      form(
        () => editor.use(),
        editor.view("Costs: edit them, or paste a table", { name: "costs", isGrid: true }),
        submit("Use these costs"),
        size !== n &&
          size <= boardLimits().largestBoard &&
          button(`Use them on a board of ${size}`, resize, { class: "primary" }),
        store.unused && draft.discardButton(),
      ),
      form(useSeed, field("Seed", "seed", seed), submit("Use this seed")),
    ];
  };
}
