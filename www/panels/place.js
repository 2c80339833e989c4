import { hasCosts } from "../state/view.js";
import { button, hint, idleIf, row } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** @import { Square } from "../../pkg/unchoose.js" */

/** @type {import("./index.js").Panel} */
export function place({ store, player }) {
  /** @param {Square[]} given */
  const use = (given) =>
    player.show({
      given,
      step: 0,
      ...(hasCosts(store.view) && { strategy: "backtracking", versus: "" }),
    });

  /** @param {Square} square */
  function pick(square) {
    // At step 0, only the given queens are on the board.
    use(store.view.given);
    const { given } = store.view;
    const others = given.filter(({ row, col }) => row !== square.row || col !== square.col);
    if (others.length < given.length) return use(others);
    const attackers = store.lane.engine
      .blockers(square)
      .map(({ queen, line }) => ({ ...queen, line }));
    if (attackers.length > 0) return store.set({ attempt: { square, attackers } });
    return use([...given, square].sort((a, b) => a.row - b.row));
  }

  function search() {
    use(store.view.given);
    player.nextSolution();
  }

  return () => {
    store.onSquare = pick;
    return [
      el("p", {}, "Pick a square to put a queen on it, and again to take her off."),
      row(
        button("Search from here", search, { class: "primary" }),
        button(
          "Clear the board",
          () => use([]),
          idleIf(store.view.given.length + store.step === 0),
        ),
      ),
      hint(
        "The search keeps your queens, which stand in boxes, and fills the rest or shows that it cannot. Press Step to watch it work.",
      ),
      hint("By keyboard: Tab to the board, move with the arrows and press Enter."),
      hasCosts(store.view) &&
        hint(
          "Branch and bound starts from an empty board, so a queen placed here switches to backtracking.",
        ),
    ];
  };
}
