/** @param {string} rows */
const grid = (rows) => rows.replaceAll(" ", "\n");

/** From one to trace by hand to one that explodes. The first is the default. Each has one solution. */
export const EXAMPLES = [
  { title: "Four by four", input: grid("..3. ..12 .24. 4.2.") },
  { title: "Six by six", input: grid(".6213. ....2. .5...4 ...56. .13.4. .....1") },
  {
    title: "A gentle nine",
    input: grid(
      "..45..9.8 ..57...4. .8..3..5. .5...7..3 ..63.85.. 93.21.764 ..2.....9 417...6.. ....561..",
    ),
  },
  {
    title: "An empty top row",
    input: grid(
      "......... ....18... ....7.4.8 ......... 1....35.. .6..4.21. 2.84....3 3.42.5.89 ..9..1...",
    ),
  },
];
