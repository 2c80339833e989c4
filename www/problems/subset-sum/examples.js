/** From one to trace by hand to one that is too large to measure. The first is the default. */
export const EXAMPLES = [
  { title: "Four numbers", input: "2 4 5 7", target: 11 },
  { title: "Small numbers first", input: "3 4 6 9 11 14 17 20", target: 45 },
  { title: "The same, large first", input: "20 17 14 11 9 6 4 3", target: 45 },
  {
    title: "Even numbers, odd target",
    input: Array.from({ length: 22 }, (_, index) => 2 * index + 2).join(" "),
    target: 253,
  },
  {
    title: "Forty numbers",
    input: Array.from(
      { length: 40 },
      (_, index) => 100 + ((index * index * 37 + index * 212) % 900),
    ).join(" "),
    target: 9000,
  },
];
