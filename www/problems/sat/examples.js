/** @param {number} length */
const upTo = (length) => [...Array(length).keys()];

/** @param {number} holes One bird more than that: each is in a hole, and no two share one. */
function pigeons(holes) {
  /** @type {(bird: number, hole: number) => string} */
  const sits = (bird, hole) => `${"abcdefghijk"[bird]}${hole + 1}`;
  const birds = upTo(holes + 1);
  const housed = birds.map((bird) =>
    upTo(holes)
      .map((hole) => sits(bird, hole))
      .join(" or "),
  );
  const apart = upTo(holes).flatMap((hole) =>
    birds.flatMap((bird) =>
      upTo(bird).map((other) => `not ${sits(other, hole)} or not ${sits(bird, hole)}`),
    ),
  );
  return [...housed, ...apart].join("\n");
}

/** From one to trace by hand to one that explodes. The first is the default. */
export const EXAMPLES = [
  {
    title: "A bad first guess",
    input:
      "(a or b) and (a or c) and (not a or d) and (not d or e) and (not a or not e) and (a or not e)",
  },
  { title: "Three clauses", input: "(p or q) and (not p or q) and (not q or r)" },
  {
    title: "A clause worth learning",
    input:
      "not a or b\nb or c\nnot d or e\nnot b or not e or f\nnot e or g\nnot f or not g\nnot a or d or e",
  },
  {
    title: "Five clauses, no solution",
    input: "p or q\np or not q\nnot p or r\nnot p or not r or s\nnot r or not s",
  },
  { title: "Three birds, two holes", input: pigeons(2) },
  { title: "Seven birds, six holes", input: pigeons(6) },
  { title: "Ten birds, nine holes", input: pigeons(9) },
];
