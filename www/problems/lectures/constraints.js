// Domains, arcs, orderings, backjumping, DPLL and typed constraints.

const NINE = "...56.9...2............4..72.1.....3.....85..9.8.....4...8..4....79..68.8.3.5.1..";

/** Each is a link and a caption. Figures are left to the engine. */
export const CONSTRAINTS = [
  [
    "problem=colouring&until=6",
    "Each region is a variable, each colour a value, and each border a constraint.",
  ],
  [
    "problem=colouring&strategy=forward-checking&panel=domains&until=2",
    "A region's domain is the colours that it has left. Forward checking keeps it up to date.",
  ],
  ["strategy=forward-checking&until=3", "An empty domain shows a dead end at once."],
  [
    "n=6&step=1050&versus=forward-checking&tree=whole&overlay=pruning&clicker=next",
    "So forward checking visits only a part of the nodes that backtracking does.",
  ],
  [
    "problem=colouring&step=2&strategy=arc-consistency&arcs=each&panel=domains&until=2",
    "Arc consistency goes on: a colour must go with some colour left to each neighbour.",
  ],
  [
    "problem=sudoku&strategy=mrv&until=3",
    "Minimum remaining values (MRV) fills the cell with the fewest digits left. Here that needs no guess.",
  ],
  [
    "problem=colouring&strategy=mrv&heuristics=degree&until=2",
    "Degree breaks a tie: take the region with the most open neighbours.",
  ],
  [
    "problem=colouring&input=A+B%0AC%0AB+D%0AC+D&colours=3&step=2&strategy=forward-checking&heuristics=lcv&until=3",
    "A map as a graph: a vertex for each region, an edge for each border. The least constraining value leaves its neighbours the most. Which is best for C?",
  ],
  [
    "problem=colouring&input=A%0AB%0AC%0AA+D%0AA+E%0AD+E&colours=2&step=7&clicker=play&until=34",
    "A and D leave E no colour. Backtracking meets that again for every colouring of B and C.",
  ],
  [
    "problem=colouring&input=A%0AB%0AC%0AA+D%0AA+E%0AD+E&colours=2&step=7&strategy=backjumping&panel=conflict-sets&until=11",
    "Backjumping knows whom to blame, and goes straight back to A.",
  ],
  [
    "problem=sat&strategy=mrv&until=3",
    "A clause joins literals, like a and ¬a (not a), with ∨ (or). A unit clause has one left, and forces it. MRV on clauses is called DPLL.",
  ],
  [
    `problem=sudoku&input=${NINE}&panel=compare&clicker=next`,
    "Counted in nodes, the more a search looks ahead, the less it has to try in all.",
  ],
  [
    "problem=csp&panel=input&step=6&until=10",
    "Any problem can be typed as variables and constraints. Which constraint fails next?",
  ],
  [
    "problem=csp&input=TWO+%2B+TWO+%3D+FOUR&strategy=mrv&until=4",
    "Each letter and each carry is a variable, and each column a constraint.",
  ],
  [
    "problem=csp&input=TWO+%2B+TWO+%3D+FOUR&strategy=mrv&step=4&speed=8&clicker=play&until=57",
    "The search backs out of each dead end, until the sum comes out right.",
  ],
];
