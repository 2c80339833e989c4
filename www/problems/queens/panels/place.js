import { button, hint, idleIf, row } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { hasCosts, own, squareOf } from "../setup.js";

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
