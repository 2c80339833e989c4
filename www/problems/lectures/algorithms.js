// What pruning saves, how a tree grows, two more problems, estimating, and branch and bound.

/** Each is a link and a caption. Figures are left to the engine. */
export const ALGORITHMS = [
  [
    "strategy=brute-force&tree=whole&speed=100&clicker=play",
    "Brute force walks every path, and tests a board only when it is full.",
  ],
  [
    "step=78&tree=whole&overlay=pruning&clicker=next",
    "Backtracking tests each queen as it goes, and so prunes nearly all of that tree.",
  ],
  [
    "n=8&speed=100&clicker=play&until=982",
    "Eight queens: on the way to the first solution, most choices are undone.",
  ],
  ["n=8&step=17868&tree=whole&clicker=next", "The middle levels hold most of the work."],
  [
    "n=16&step=19178647470&tree=whole&clicker=next",
    "Twice the queens: pruned or not, the tree explodes.",
  ],
  [
    "n=12&tree=whole&overlay=estimate&clicker=next",
    "Random paths estimate the size of a tree, and the estimate settles on the true count.",
  ],
  [
    "n=32&tree=whole&overlay=estimate&clicker=next",
    "That works for a tree which no computer could search.",
  ],
  [
    "problem=subset-sum&until=4",
    "Subset sum has two choices at each level: take the number, or leave it.",
  ],
  [
    "problem=subset-sum&step=8&until=11",
    "Two bounds prune it: a sum that must go over, and one that must fall short.",
  ],
  [
    "problem=colouring&until=6",
    "Colouring a map is the same search: a level for each region, a choice for each colour.",
  ],
  [
    "strategy=branch-and-bound&panel=costs&until=6",
    "This branch and bound goes best first: it expands the node with the lowest bound.",
  ],
  [
    "strategy=branch-and-bound&step=13&panel=costs&clicker=play&until=33",
    "Once it has a solution, it cuts every node that cannot beat it.",
  ],
  [
    "strategy=branch-and-bound&step=28&panel=costs&clicker=next",
    "Back to that solution. Nothing left in the frontier can beat it, so this board is the cheapest.",
  ],
];
