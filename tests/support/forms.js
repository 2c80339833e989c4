// Random puzzles, and every form in which a person may write one.

const upTo = (length) => [...Array(length).keys()];

/** Brackets, quotes and what stands around a list, by language. */
const LANGUAGES = [
  { open: "[", close: "]", quote: '"', around: (list) => list },
  { open: "[", close: "]", quote: "'", around: (list, name) => `${name} = ${list}` },
  { open: "(", close: ")", quote: "'", around: (list, name) => `${name} = ${list}` },
  { open: "[", close: "]", quote: '"', around: (list, name) => `const ${name} = ${list};` },
  { open: "[", close: "]", quote: '"', around: (list, name) => `${name} = np.array(${list})` },
  { open: "{", close: "}", quote: '"', around: (list, name) => `int ${name}[][] = ${list};` },
  { open: "{", close: "}", quote: '"', around: (it, name) => `var ${name} = new int[][] ${it};` },
  { open: "List.of(", close: ")", quote: '"', around: (list, name) => `var ${name} = ${list};` },
  { open: "vec![", close: "]", quote: '"', around: (list, name) => `let ${name} = ${list};` },
];

/** A nested list in some language, broken over lines anywhere that the language allows. */
function code({ pick }, list, name) {
  const { open, close, quote, around } = pick(LANGUAGES);
  const gaps = pick([[""], [" "], ["\n  "], ["", " ", "\n", "\t"]]);
  const write = (it) =>
    Array.isArray(it)
      ? open + pick(gaps) + it.map(write).join(`,${pick(gaps)}`) + pick(gaps) + close
      : typeof it === "string"
        ? quote + it + quote
        : String(it);
  return around(write(list), name);
}

const lines = (rows, between) => rows.map((row) => row.join(between)).join("\n");
const markdown = (rows) => rows.map((row) => `| ${row.join(" | ")} |`).join("\n");

const NAMES = [
  [..."ABCDFGH"],
  ["WA", "NT", "SA", "Q", "NSW", "V", "T"],
  ["C1", "C2", "C3", "C4", "C5", "C6", "C7"],
  ["Anna", "Ben", "Carl", "Dora", "Émile", "Fatima", "Γιώργος"],
  ["10", "11", "12", "13", "14", "15", "16"],
];

/** It is connected, and each vertex first appears in its turn, so that every form keeps the order. */
function graph(random) {
  const { below, pick } = random;
  const names = pick(NAMES).slice(0, 4 + below(4));
  const ends = names.slice(1).map((_, at) => [at, at + 1]);
  for (const one of upTo(names.length))
    for (const other of upTo(names.length).slice(one + 2))
      if (below(3) === 0) ends.push([one, other]);
  const edges = ends.map((pair) => pair.map((end) => names[end]));
  const has = (one, other) => ends.some((it) => String(it) === String([one, other].sort()));
  const lists = names.map((name, one) => [
    name,
    names.filter((_, at) => at === one + 1 || (at < one && has(at, one))),
  ]);
  const matrix = names.map((_, one) => names.map((_, other) => Number(has(one, other))));
  const labelled = [["", ...names], ...matrix.map((row, at) => [names[at], ...row])];
  const sorted = [...ends].sort().map(([one, other]) => `${names[one]}~${names[other]}`);
  const quoted = (list) => list.map((it) => `"${it}"`);
  return {
    summary: `${names} | ${sorted.join(", ")}`,
    forms: [
      ...[" ", ",", ", ", ";", "\t", "-", " - ", " -- ", " -> ", " != ", "–"].map((it) =>
        lines(edges, it),
      ),
      ...["-", " - ", " != ", " "].map((link) =>
        edges.map((it) => it.join(link)).join(pick([", ", "; "])),
      ),
      `source,target\n${lines(edges.map(quoted), ",")}`,
      `| From | To |\n|---|---|\n${markdown(edges)}`,
      ...[" ", ", "].map((it) =>
        lists.map(([name, list]) => `${name}: ${list.join(it)}`).join(pick(["\n", "; "])),
      ),
      lists.map(([name, list]) => `${name} -> ${list.join(", ")}`).join("\n"),
      JSON.stringify(Object.fromEntries(lists), null, pick([0, 2])),
      `graph = {${lists.map(([name, list]) => `'${name}': {${quoted(list).join(", ")}}`).join(",\n")}}`,
      code(random, edges, "edges"),
      `${code(random, names, "vertices")}\n${code(random, matrix, "matrix")}`,
      `V = {${names.join(", ")}}\nE = {${edges.map((it) => `{${it.join(", ")}}`).join(", ")}}`,
      ...[",", "\t", " "].map((between) => lines(labelled, between)),
      `graph G${pick([" ", "\n", ""])}{${pick(["\n", " "])}${edges.map((it) => it.join(" -- ")).join(pick([";", "\n"]))} }`,
      `digraph { ${lists.map(([name, list]) => `"${name}" -> {${list.join(" ")}}`).join("\n")} }`,
    ],
  };
}

function formula(random) {
  const { below, pick } = random;
  const size = 3 + below(3);
  const signed = (variable) => variable * pick([1, -1]);
  const clauses = [
    upTo(size).map((at) => signed(at + 1)),
    ...upTo(2 + below(4)).map(() =>
      [...new Set(upTo(1 + below(3)).map(() => 1 + below(size)))].map(signed),
    ),
  ];
  const written = (not) =>
    clauses.map((it) =>
      it.map((literal) => (literal < 0 ? not : "_").replace("_", `x${Math.abs(literal)}`)),
    );
  const typed = (not, or, and) =>
    written(not)
      .map((it) => `(${it.join(or)})`)
      .join(and);
  const ended = clauses.map((it) => [...it, 0]);
  return {
    summary: typed("-_", " ", ""),
    forms: [
      typed("not _", " or ", " and "),
      typed("NOT _", " OR ", "\nAND "),
      typed("¬_", " ∨ ", " ∧ "),
      typed("!_", " || ", " &&\n"),
      typed("_'", " + ", ""),
      `f = ${typed("~_", " v ", " ^ ")}`,
      lines(written("not _"), " or "),
      written("¬_")
        .map((it) => `{${it.join(", ")}}`)
        .join(", "),
      `p cnf ${size} ${clauses.length}\n${lines(ended, " ")}`,
      `c a remark\np cnf ${size} ${clauses.length}\n${ended.flat().join(pick([" ", "\n"]))}\n%\n0`,
      lines(ended, " "),
      lines(clauses, " "),
      code(random, clauses, "clauses"),
    ],
  };
}

function sudoku(random) {
  const { below, pick } = random;
  const [side, height] = pick([
    [4, 2],
    [6, 2],
    [9, 3],
    [9, 3],
    [16, 4],
  ]);
  const [width, shift] = [side / height, below(side)];
  const digit = (row, col) => ((row * width + Math.floor(row / height) + col + shift) % side) + 1;
  const grid = upTo(side).map((row) =>
    upTo(side).map((col) => (row === col || below(3) === 0 ? digit(row, col) : 0)),
  );
  const cells = (blank) => grid.map((row) => row.map((it) => it || blank));
  const boxed = (row, between) =>
    upTo(height).map((box) => row.slice(box * width, (box + 1) * width).join(between));
  const ruled = (between, bar, rule) =>
    cells(".")
      .map(
        (row, at) =>
          (at > 0 && at % height === 0 ? `${rule}\n` : "") + boxed(row, between).join(bar),
      )
      .join("\n");
  const compact = [
    ...[..."._0x-?*"].map((blank) => lines(cells(blank), "")),
    cells(pick([".", 0]))
      .flat()
      .join(""),
    ruled("", "|", "---+---+---"),
    code(
      random,
      cells(".").map((row) => row.join("")),
      "board",
    ),
  ];
  return {
    summary: grid
      .flat()
      .map((it) => (it ? it.toString(17) : "."))
      .join(""),
    forms: [
      ...(side < 16 ? compact : []),
      ...[" ", ",", ";", "\t"].map((between) =>
        lines(cells(pick([".", 0, "_", -1, "?"])), between),
      ),
      lines(cells(""), pick([",", ";", "\t"])),
      markdown(cells(" ")),
      ruled(" ", " | ", "------+-------+------"),
      code(random, cells(pick([0, -1])), "grid"),
      code(
        random,
        cells(pick([".", "", " "])).map((row) => row.map(String)),
        "board",
      ),
    ],
  };
}

function numbers(random) {
  const { below, pick } = random;
  const [list, target] = [upTo(3 + below(6)).map(() => 10 + below(89)), 10 + below(200)];
  const rows = list.map((it, at) => [`item${"abcdefghi"[at]}`, it]);
  return {
    summary: `${list.join(" ")} = ${target}`,
    forms: [
      ...[" ", ",", ", ", ";", "\t", "\n"].map(
        (between) => `${list.join(between)}\ntarget = ${target}`,
      ),
      `Target: ${target}\nNumbers: ${list.join(", ")}`,
      `${code(random, list, "nums")}${pick([" ", "\n"])}target = ${target}`,
      JSON.stringify({ nums: list, target }, null, pick([0, 2])),
      `target = ${target}\n${lines([["name", "weight"], ...rows], pick([",", ";", "\t"]))}`,
      `column = weight\ntarget = ${target}\n${markdown([["item", "weight"], ...list.map((it, at) => [at + 1, it])])}`,
    ],
  };
}

function letters(random) {
  const { below, pick } = random;
  const columns = 3 + below(3);
  const run = (length) => upTo(length).map(() => pick([..."bcdfgkmpéσ"]));
  const grid = upTo(3 + below(3)).map(() => run(columns));
  const words = [grid.flat().slice(0, 2), ...upTo(1 + below(3)).map(() => run(2 + below(5)))].map(
    (it) => it.join(""),
  );
  const lists = [
    words.join(" "),
    words.join(", "),
    words.join("\n"),
    `words: ${words.join(", ")}`,
    `Words\n${words.map((word, at) => `${at + 1}. ${word}`).join("\n")}`,
  ];
  return {
    summary: `${lines(grid, "").replaceAll("\n", "/")} | ${words.join(" ")}`,
    forms: [
      ...["", " ", ",", "\t"].map((between) => `${lines(grid, between)}\n\n${pick(lists)}`),
      `${lines(grid, pick(["", " "])).replaceAll("\n", "\n\n")}\n\n${pick(lists)}`,
      `${code(random, grid, "board")}\n${code(random, words, "words")}`,
      `${code(random, words, "words")}\n${code(
        random,
        grid.map((row) => row.join("")),
        "grid",
      )}`,
      `${code(random, words, "words")}\n${lines(grid, " ")}`,
    ],
  };
}

export const PUZZLES = {
  colouring: graph,
  sat: formula,
  sudoku,
  "subset-sum": numbers,
  "word-search": letters,
};

/** What an editor, a slide or a teacher may put around any of them. */
export const FRAMES = [
  (text) => text,
  (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`,
  (text) => `\n\n${text.replaceAll("\n", "  \n")}\n\n`,
  (text) => `# set on 3 May, page 12\n${text} // the end`,
  (text) => `\`\`\`text\n${text}\n\`\`\``,
  (text) => `Exercise 3 of this week\n\n${text}`,
  (text) => text.replace(/^/gm, "    ").normalize("NFD"),
];
