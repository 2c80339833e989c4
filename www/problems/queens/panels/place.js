import { isSame } from "../../../setup/setup.js";
import { button, hint, idleIf, row } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { blockedLines, boardFactsOf, hasCosts, own, squareOf } from "../setup.js";

/** @import { Square } from "../../../../pkg/unchoose.js" */
/** @import { App } from "../../../main.js" */

/** @type {(app: App, given: Square[], cause?: "quietly") => void} */
const use = ({ store, player }, given, cause) =>
  void player.show(
    { given, step: 0, ...(hasCosts(store.setup) && { strategy: "backtracking", versus: "" }) },
    cause,
  );

/** @type {(app: App, spot: import("../../../setup/problem.js").Spot) => void} */
export function placeQueen(app, spot) {
  const [{ store }, square] = [app, squareOf(spot)];
  const { given } = own(store.setup);
  // At step 0, only the given queens are on the board.
  use(app, given);
  const others = given.filter(({ row, col }) => row !== square.row || col !== square.col);
  if (others.length < given.length) return use(app, others, "quietly");
  const { lane } = store;
  if (lane.engine.blockers(square).length > 0) return store.set({ inspected: { lane, spot } });
  use(
    app,
    [...given, square].sort((a, b) => a.row - b.row),
  );
}

/** @param {App["store"]} store */
const isDeadEnd = ({ lane }) => Object.values(blockedLines(lane)).some((it) => it !== undefined);

/** @type {import("../../../setup/problem.js").PanelEntry["moves"]} A clicker places queens as far as a dead end, or lifts them out of one. */
export const MOVES = {
  choose(store) {
    const { lane, setup } = store;
    const row = lane.scene.values.indexOf(null);
    if (row < 0 || isDeadEnd(store)) return undefined;
    const free = boardFactsOf(lane).free[row];
    const col = lane.scene.values.findIndex((_, it) => (free >>> it) & 1);
    return { given: [...own(setup).given, { row, col }].sort((a, b) => a.row - b.row) };
  },
  unchoose(store) {
    const { given } = own(store.setup);
    return given.length > 0 && isDeadEnd(store) ? { given: given.slice(0, -1) } : undefined;
  },
  back({ setup }, start) {
    const [now, first] = [own(setup).given, own(start).given];
    /** @type {(squares: Square[], others: Square[]) => Square[]} */
    const without = (squares, others) =>
      squares.filter((it) => !others.some((other) => isSame(it, other)));
    const [added, lifted] = [without(now, first), without(first, now)];
    if (added.length > 0) return { given: without(now, added.slice(-1)) };
    return lifted.length > 0 ? { given: without(first, lifted.slice(1)) } : undefined;
  },
};

/** @type {import("../../../setup/problem.js").Panel<import("../conventions.js").Conventions>} */
export function place(app) {
  const { store, player } = app;

  function search() {
    const { step, lane } = store;
    use(app, own(store.setup).given);
    player.nextSolution();
    player.whenFree(() => {
      if (store.lane === lane && store.step === step && !store.isDone)
        store.say("This is the first solution from here. Next solution looks for another.");
    });
  }

  return () => {
    return [
      el("p", {}, "Pick a square to put a queen on it, and again to take her off."),
      row(
        button("Search from here", search, { class: "primary" }),
        button(
          "Clear the board",
          () => use(app, []),
          idleIf(own(store.setup).given.length + store.step === 0),
        ),
      ),
      hint(
        "The search keeps your queens, which stand in boxes, and fills the rest or shows that it cannot. Press Step to watch it work.",
      ),
      hasCosts(store.setup) &&
        hint(
          "Branch and bound starts from an empty board, so a queen placed here switches to backtracking.",
        ),
    ];
  };
}
