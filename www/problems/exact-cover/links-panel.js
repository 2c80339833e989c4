// The listing of cover and uncover, lit at the link that is being changed.

import { codeBlock } from "../../ui/code-block.js";
import { button, note, row } from "../../ui/controls.js";
import { linesOf } from "../../words/listing.js";
import { moveOf } from "./state.js";

/** @import { Cover } from "./words.js" */

/** The second is the first, backwards. */
const LINES = linesOf(`cover(item):
  item.left.right = item.right  @unlinkItem
  item.right.left = item.left   @unlinkItem
  for each option, going down:
    for each other node, going right:
      node.up.down = node.down  @unlinkNode
      node.down.up = node.up    @unlinkNode
      node.item.count -= 1      @unlinkNode
uncover(item):
  for each option, going up:
    for each other node, going left:
      node.up.down = node       @relinkNode
      node.down.up = node       @relinkNode
      node.item.count += 1      @relinkNode
  item.left.right = item        @relinkItem
  item.right.left = item        @relinkItem`);

/** @type {import("../../setup/problem.js").Panel<Cover>} */
export const linksPanel =
  ({ store, player }) =>
  ({ isSmall, showsLinks }) => {
    const line = moveOf(store)?.line ?? "";
    const isWalking = showsLinks && store.setup.links === "each";
    return [
      codeBlock(
        LINES,
        LINES.filter(({ marks }) => marks.includes(line)),
        true,
      ),
      !isSmall &&
        note("This matrix is too large to draw its links. The first example is small enough."),
      isSmall &&
        !isWalking &&
        row(
          button(
            "Follow it link by link",
            () => player.show({ links: "each", picture: "matrix" }),
            {
              class: "small",
            },
          ),
        ),
    ];
  };
