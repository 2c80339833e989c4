import { test } from "node:test";
import { assertCases, QUIET } from "../support/reading.js";

const check = (cases) => assertCases("colouring", cases);
const all = (expected, ...inputs) => inputs.map((input) => [input, expected]);

const PATH = "A,B,C | A~B, B~C";
const FAN = "A,B,C | A~B, A~C";
const TRIANGLE = "a,b,c | a~b, a~c, b~c";
const PEOPLE = "Anna,Ben,Carl,Dora | Anna~Ben, Anna~Dora, Ben~Carl, Carl~Dora";
const SQUARE = "1,2,3,4 | 1~2, 1~3, 1~4, 2~3, 3~4";

test("edges are read with any sign between their ends", () =>
  check([
    ...[
      "-",
      " - ",
      "--",
      " -- ",
      "->",
      " <-> ",
      "–",
      " → ",
      "!=",
      " != ",
      " ≠ ",
      " <> ",
      " ",
      "\t",
    ].map((link) => [`A${link}B\nB${link}C`, PATH, QUIET]),
    ["C1 != C2\nC2 != C3", "C1,C2,C3 | C1~C2, C2~C3", QUIET],
    ...all(PATH, "A-B-C", "A - B - C", "A-B B-C", "A B, B C", "A B; B C", "A-B; B-C", "A->B, B->C"),
    ...all(PATH, "A != B, B != C", "- A B\n- B C", "1. A-B\n2. B-C", "A borders B\nB borders C."),
    ...all(PATH, "A and B\nB and C", '"A","B"\n"B","C"', '"A,B"\n"B,C"', "edges: A-B, B-C"),
    ...all(PATH, "| From | To |\n|---|---|\n| A | B |\n| B | C |", "graph TD\nA --> B\nB --- C"),
    ...all(FAN, "A -> B, C", "A -> B C", "A - B, C", "A: B and C", "A: [B, C]", "A -> [B, C]"),
    ...all(FAN, "A: B, C\nB: none", "A: B(3), C(4)", "A = [B, C]\nB = [A]", "A:\tB\tC", "A：B，C"),
    ["A-B-C-A", "A,B,C | A~B, A~C, B~C", QUIET],
    ["A, B -> C", "A,C,B | A~C, C~B"],
    ["A: B, C, B: C", "A,B,C | A~B, A~C, B~C"],
    ["C# - F#\nF# - Go", "C#,F#,Go | C#~F#, F#~Go", QUIET],
    ["A-B, C", /could join A to all/, FAN, "A,B,C | A~B"],
    ["A B C\nB D", /more than two names/, "A,B,C,D | A~B, A~C, B~D"],
    [
      "0 -> 1 -> 2\n1 -> 0\n2 -> 0",
      /neighbours, or a path/,
      "0,1,2 | 0~1, 0~2",
      "0,1,2 | 0~1, 0~2, 1~2",
    ],
    ["A -", /needs a vertex after/],
    ["A + B", /"\+" is a sign/],
  ]));

test("what is no edge is refused", () =>
  check(
    ["A < B", "A = B", "A<B", "A == B", "A >= B", "WA = green", "WA=green", "WA = 1", "A ≤ B"].map(
      (line) => [`WA NT\nA NT\n${line}`, /line 3: .* is not an edge/],
    ),
  ));

test("names with spaces or hyphens are told from edges by the rest of the text", () =>
  check([
    [
      "Maine: New Hampshire\nNew Hampshire: Vermont, Massachusetts",
      "Maine,New Hampshire,Vermont,Massachusetts | Maine~New Hampshire, New Hampshire~Vermont, New Hampshire~Massachusetts",
      QUIET,
    ],
    ["Maine: New Hampshire", "Maine,New Hampshire | Maine~New Hampshire"],
    ...all(
      "New York,New Jersey,Ohio | New York~New Jersey, New York~Ohio",
      '"New York" "New Jersey"\n"New York" Ohio',
      "'New York': 'New Jersey' Ohio",
      "New York, New Jersey\nNew York, Ohio",
      "New York;New Jersey\nNew York;Ohio",
      "New York - New Jersey\nNew York - Ohio",
      "New York\tNew Jersey\nNew York\tOhio",
      "New York: New Jersey Ohio",
      "[(New York, New Jersey), (New York, Ohio)]",
    ),
    ["Anna-Ben, Ben-Carl\nCarl-Dora, Dora-Anna", PEOPLE, QUIET],
    ...all(PEOPLE, "Anna Ben, Ben Carl\nCarl Dora, Dora Anna", "Anna-Ben-Carl-Dora-Anna"),
    ["Anna-Ben\nBen-Carl\nCarl-Dora\nDora-Anna", PEOPLE, QUIET],
    ["Anna Ben\nBen Carl\nCarl Dora\nDora Anna", PEOPLE, QUIET],
    [
      "Baden-Württemberg, Rheinland-Pfalz\nHessen, Rheinland-Pfalz",
      "Baden-Württemberg,Rheinland-Pfalz,Hessen | Baden-Württemberg~Rheinland-Pfalz, Rheinland-Pfalz~Hessen",
    ],
    ["Guinea-Bissau - Senegal", "Guinea-Bissau,Senegal | Guinea-Bissau~Senegal", QUIET],
    ["Guinea-Bissau Senegal", "Guinea-Bissau,Senegal | Guinea-Bissau~Senegal", QUIET],
    ["CS 101, CS 102\nCS 102, MA 7", "CS 101,CS 102,MA 7 | CS 101~CS 102, CS 102~MA 7"],
    ["O'Brien D'Arcy\nD'Arcy Lee", "O'Brien,D'Arcy,Lee | O'Brien~D'Arcy, D'Arcy~Lee", QUIET],
    [
      "Anna-Ben, Carl-Dora",
      /two edges, or one edge/,
      "Anna,Ben,Carl,Dora | Anna~Ben, Carl~Dora",
      "Anna-Ben,Carl-Dora | Anna-Ben~Carl-Dora",
    ],
    [
      "Anna: Ben Carl",
      "Anna,Ben,Carl | Anna~Ben, Anna~Carl",
      /two vertices/,
      "Anna,Ben Carl | Anna~Ben Carl",
    ],
    [
      "Anna Lee, Bob Ray",
      "Anna Lee,Bob Ray | Anna Lee~Bob Ray",
      /one edge/,
      "Anna,Lee,Bob,Ray | Anna~Lee, Bob~Ray",
    ],
    ["wa nt\nWA sa", "wa,nt,WA,sa | wa~nt, WA~sa", /"WA" and “wa” are two vertices/],
    ["Bern A\nＢｅｒｎ B", "Bern,A,Ｂｅｒｎ,B | Bern~A, Ｂｅｒｎ~B", /are two vertices/],
    ['"A\nB",C', /line 1: .* never closes/],
    ["Values,,\nfrom,to,status\nA,B,checked\nB,C,open", PATH, /other columns/],
    ["Rene\u0301 A\nRené B", "René,A,B | René~A, René~B", QUIET],
    ["Ren\ufffd A", /Save the file in UTF-8/],
    ["A\0 \0B\0", /is not plain text/],
  ]));

test("weights are passed over, and said to be", () =>
  check([
    ...[
      "A B 3\nB C 4",
      "A,B,3\nB,C,4",
      "A-B 3\nB-C 4",
      "A - B: 3\nB - C: 4",
      "A-B: 3\nB-C: 4",
      "A - B 3\nB - C 4",
      "A B (3)\nB C (4)",
      "A B weight=3\nB C weight=4",
      "[('A', 'B', 3), ('B', 'C', 4)]",
      "{'A': {'B': 3}, 'B': {'C': 4}}",
      "{'A': [('B', 3)], 'B': [('C', 4)]}",
      "{('A', 'B'): 3, ('B', 'C'): 4}",
    ].map((input) => [input, PATH, /weight/]),
    ["1 2 {'weight': 3}\n2 3 {}", "1,2,3 | 1~2, 2~3", /attributes/],
    ["source,target,weight\n1,2,7\n2,3,9", "1,2,3 | 1~2, 2~3", /header.*weight/],
    ["1 2 7\n2 3 9", /more than two names/, "1,2,3 | 1~2, 2~3", "1,2,7,3,9 | 1~2, 1~7, 2~3, 2~9"],
  ]));

test("a first line is decided by evidence and reported, or asked about", () =>
  check([
    ["4 5\n1 2\n2 3\n3 4\n4 1\n1 3", SQUARE, /number of vertices and edges/],
    ["4\n5\n1 2\n2 3\n3 4\n4 1\n1 3", SQUARE, /number of vertices and edges/],
    ["4\n1 2\n2 3\n3 4\n4 1\n1 3", SQUARE, /number of vertices/],
    ["4 4\n0 1\n1 2\n2 0\n0 3", "0,1,2,3 | 0~1, 0~2, 0~3, 1~2"],
    ["5 2\n0 1\n3 1", "0,1,2,3,4 | 0~1, 1~3", /0 to 4/],
    ["4 3\n1 2\n2 3\n3 1", /could count/, "1,2,3,4 | 1~2, 1~3, 2~3"],
    [
      "4 6\n1 2\n2 3\n3 4\n4 1\n1 3",
      "4,6,1,2,3 | 4~6, 4~1, 4~3, 1~2, 1~3, 2~3",
      /read as an edge/,
      SQUARE,
    ],
    ["2 3\n1 2", "2,3,1 | 2~3, 2~1", QUIET],
    ["3 2\nA B\nB C", PATH, /number of vertices and edges/],
    ["3 2\n1 2\n1 3", /could count/, "1,2,3 | 1~2, 1~3", "3,2,1 | 3~2, 3~1, 2~1"],
    ["1 2\n2 3\n3 1", "1,2,3 | 1~2, 1~3, 2~3", QUIET],
    ["u,v\n1,2\n2,3", "1,2,3 | 1~2, 2~3", /header/, "u,v,1,2,3 | u~v, 1~2, 2~3"],
    ["u,v\nv,w", "u,v,w | u~v, v~w", QUIET],
    ["u,v\na,b", /could be a header/, "a,b | a~b", "u,v,a,b | u~v, a~b"],
    ["Node 1,Node 2\nA,B\nB,C", PATH, /header|title/],
    ["node1,node2\nnode3,node4", "node1,node2,node3,node4 | node1~node2, node3~node4"],
    ["Exercise 3\n1 2\n2 3", "1,2,3 | 1~2, 2~3", /title/, "Exercise,3,1,2 | Exercise~3, 3~2, 1~2"],
    ["hub 1\n1 2\n2 3", /could be a title/, "1,2,3 | 1~2, 2~3", "hub,1,2,3 | hub~1, 1~2, 2~3"],
    ["hub 1\nhub 2", "hub,1,2 | hub~1, hub~2", QUIET],
    ["Australia\nA B\nB C", PATH, /title/, "Australia,A,B,C | A~B, B~C"],
    ...[
      "Exercise 3: Australia",
      "Week 4 - graph colouring",
      "My map",
      "Colour these (see page 3)!",
      "Borders:",
      "Graph colouring\n===============\nExercise 2\n",
    ].flatMap((title) =>
      ["A B\nB C", "A: B\nB: C", "A-B, B-C"].map((it) => [`${title}\n${it}`, PATH]),
    ),
    ["My friends\nAnna Ben\nBen Carl", /could be a title/],
    [
      "Tasmania\nVictoria Queensland",
      "Tasmania,Victoria,Queensland | Victoria~Queensland",
      /no edge/,
    ],
    ["A B\nB C\n3", "A,B,C,3 | A~B, B~C", /"3" is a vertex with no edge/],
  ]));

test("lists in code are read in any layout", () =>
  check([
    ...[
      { a: ["b", "c"], b: ["c"], c: [] },
      [
        ["a", "b"],
        ["a", "c"],
        ["b", "c"],
      ],
    ].flatMap((it) =>
      [0, 2, "\t"].map((indent) => [JSON.stringify(it, null, indent), TRIANGLE, QUIET]),
    ),
    ...all(
      TRIANGLE,
      "{a,b}, {a,c}, {b,c}",
      "(a,b)\n(a,c)\n(b,c)",
      "V = {a, b, c}\nE = {{a,b}, {a,c}, {b,c}}",
      "V: {a, b, c}\nE: {(a,b), (a,c), (b,c)}",
      "V = {a, b, c}, E = {ab, ac, bc}",
      "E = (a,b), (a,c), (b,c)",
      "Vertices:\na b c\nEdges:\na b\na c\nb c",
      "{'a': {'b', 'c'}, 'b': {'c'}, 'c': set()}",
      "{'a': 'bc', 'b': 'c', 'c': ''}",
      '["a-b", "a-c", "b-c"]',
      "{a-b, a-c, b-c}",
      "{a=[b, c], b=[c], c=[]}",
      'Map<String, List<String>> g = Map.of("a", List.of("b", "c"), "b", List.of("c"));',
      "import networkx as nx\nG = nx.Graph()\nG.add_edges_from([('a', 'b'), ('a', 'c')])\nG.add_edge('b', 'c')",
      "edge(a, b).\nedge(a, c).\nedge(b, c).",
      "graph['a'] = ['b', 'c']\ngraph['b'] = ['c']",
      '"a": ["b", "c"],\n"b": ["c"]',
      "{“a”: [“b”, “c”], “b”: [“c”]}",
      "states = ['a', 'b', 'c']\nm = [[0, 1, 1], [1, 0, 1], [1, 1, 0]]",
      '{"directed": false, "graph": {}, "nodes": [{"id": "a"}, {"id": "b"}, {"id": "c"}], "links": [{"source": "a", "target": "b"}, {"source": "a", "target": "c"}, {"source": "b", "target": "c"}]}',
    ),
    ["{'A': {'B'}}", "A,B | A~B", QUIET],
    ["Input: n = 4, edges = [[0,1],[1,2]]\nOutput: true", "0,1,2,3 | 0~1, 1~2", /answer/],
    ["[[1,2,3],[0],[0],[0]]", "0,1,2,3 | 0~1, 0~2, 0~3", /neighbours of each/],
    ["adjList = [[2,4],[1,3],[2,4],[1,3]]", "1,2,3,4 | 1~2, 1~4, 2~3, 3~4"],
    [
      "[[1,3],[0,2],[1,3],[0,2]]",
      /list of edges, or the neighbours/,
      "1,3,0,2 | 1~3, 0~2",
      "0,1,2,3 | 0~1, 0~3, 1~2, 2~3",
    ],
    ["[[0,1],[1,2],[2,3],[3,0]]", "0,1,2,3 | 0~1, 0~3, 1~2, 2~3", QUIET],
    ["[['a', 'b'],\n ['b', 'c'", /line 2: .* no \] closes/],
    ["[['a', 'b', 'c']]", /more than two names/],
    ["[(i, i + 1) for i in range(4)]", /code that would have to be run/],
    ["[".repeat(5000), /more than 16 brackets/],
  ]));

test("a matrix is read with or without names", () =>
  check([
    ...all(
      "0,1,2 | 0~1, 1~2",
      "[[False, True, False], [True, False, True], [False, True, False]]",
      "FALSE\tTRUE\tFALSE\nTRUE\tFALSE\tTRUE\nFALSE\tTRUE\tFALSE",
      "array([[0., 1., 0.],\n       [1., 0., 1.],\n       [0., 1., 0.]])",
      "[0 1 0; 1 0 1; 0 1 0]",
      "[0, 1, 0]\n[1, 0, 1]\n[0, 1, 0]",
      "010\n101\n010",
      "3\n0 1 0\n1 0 1\n0 1 0",
      "My small graph\n0 1 0\n1 0 1\n0 1 0",
      "  0 1 2\n0 0 1 0\n1 1 0 1\n2 0 1 0",
      "0 5 0\n5 0 2\n0 2 0",
    ),
    ...all(
      PATH,
      "A B C\n0 1 0\n1 0 1\n0 1 0",
      "A: 0 1 0\nB: 1 0 1\nC: 0 1 0",
      "| | A | B | C |\n|-|-|-|-|\n| A | 0 | 1 | 0 |\n| B | 1 | 0 | 1 |\n| C | 0 | 1 | 0 |",
    ),
    ["0 1\n1 0", "0,1 | 0~1"],
    [",A,B\nA,0,1\nB,1,0", "A,B | A~B"],
    ["0 1 0\n1 0\n0 1 0", /line 2: .* has 2 numbers/],
    ["0 1 0\n1 0 l\n0 1 0", /line 2: "l"/],
    ["0 1 0 0\n1 0 1 0\n0 1 0 1", /line 3: .* must be square/],
    ["0 1 0\n1 0 1\n0 1 0\n0 1 0", /must be square/],
    [",A,C,B\nA,0,1,0\nB,1,0,1\nC,0,1,0", /line 1: "C" heads a column/],
    ["1 1 0\n1 0 1\n0 1 0", /line 1: .* joined to itself/],
  ]));

test("DOT follows its grammar", () =>
  check([
    ...all(
      "a,b,c | a~b, a~c",
      "graph{a--b;a--c}",
      "strict graph G\n{\na -- {b c}\n}",
      "digraph { a -> b, c }",
      'graph { a [label="say \\"x -- y\\" # ]"]; a -- b; a -- c }',
      'graph { a [label="one\nx -- y"]\n a -- b; a -- c }',
      "graph { a:n -- b:p:sw; a -- c }",
      "graph { a [label=<<b>x -- y</b>>]; a -- b; a -- c }",
      "graph { rankdir=LR; subgraph one { a -- b } /* x -- y */ a -- c // z\n}",
      "A title\nGRAPH { NODE [shape=box]; a -- b\n a -- c }",
    ),
    [
      'graph { 東京 -- Zürich -- "a \\"b\\"" -- नई -- -1.5 }',
      '東京,Zürich,a "b",नई,-1.5 | 東京~Zürich, Zürich~a "b", a "b"~नई, नई~-1.5',
    ],
    ['graph { "node" -- "a" + "b" }', "node,ab | node~ab"],
    ["graph { {a b} -- {c d} }", "a,b,c,d | a~c, a~d, b~c, b~d"],
    ["graph {\na -- b\nb - c\n}", /line 3: "- c" stands where/],
    ["graph {\na -- b", /line 2: .* closing brace/],
    ["graph { a -- b }\ngraph { c }", /line 2: .* after the brace/],
  ]));

test("DIMACS may have comments and other data", () =>
  check([
    ["p edge 3 2\ne 1 2 c one\ne 2 3 # two", "1,2,3 | 1~2, 2~3", /comment/],
    [
      "p edge 3 2\nd 2 L2\nv 0.5 0.5\nx SEED 1\nn 1 4\ne 1 2\ne 2 3",
      "1,2,3 | 1~2, 2~3",
      /^2,3,4,5 /,
    ],
    ["p edge 3 9\ne 1 2", "1,2,3 | 1~2", /"9" is given as the number of edges/],
    ["e 2 1\ne 2 3", "2,1,3 | 2~1, 2~3", QUIET],
    ["p edge 3 2\ne 1 2\n2 3", /line 3/],
  ]));

test("a program that builds a graph is read without being run", () =>
  check([
    ...all(
      "0,1,2 | 0~1, 1~2",
      "g = Graph(3)\ng.add_edge(0, 1)\ng.add_edge(1, 2)\nprint(g)\nnx.draw(g)",
      "addEdge(adj, 0, 1);\naddEdge(adj, 1, 2);",
      "adj[0].push_back(1); adj[1].push_back(0);\nadj[1].push_back(2);",
      "adj.get(0).add(1);\nadj.get(1).add(2);",
      "G.add_edge(0, 1, weight=3)\nG.add_edge(1, 2, 4)",
      "edges = [(0, 1), (1, 2)]\nfor u, v in edges:\n    G.add_edge(u, v)",
      "0 -> 1 -> NULL\n1 -> 2 -> NULL\n2 -> NULL",
      "Vertex 0: 1\nVertex 1: 0 2\nVertex 2: 1",
    ),
    ["Graph g1 = new Graph(4);\ng1.addEdge(0, 1);\ng1.addEdge(1, 2);", "0,1,2,3 | 0~1, 1~2"],
    ["G.add_nodes_from([1,2,3,4])\nG.add_edges_from([(1,2),(2,3)])", "1,2,3,4 | 1~2, 2~3"],
    ["0 -> 1 -> 2 -> None\n1 -> 0 -> None\n2 -> 0 -> None", /or a path/, "0,1,2 | 0~1, 0~2"],
    ["\\draw (a) -- (b);", /line 1: .* code/],
  ]));

test("a list may go on in the next lines, and remarks may follow the graph", () =>
  check([
    ...all(
      FAN,
      "A: B,\nC",
      "A: B\n   C",
      "A:\n  - B\n  - C",
      "A:\n- B\n- C",
      "A: B C\nB: N/A\nC: n/a",
    ),
    ["A: BC\nB: A\nC: A", FAN, /for each letter/],
    ["Borders:\n  A B\n  B C", PATH],
    ...[
      "3 colours",
      "use 3 colours",
      "Slots: 3",
      "Answer: 2",
      "Source: an atlas",
      "Chromatic number: 2",
    ].map((remark) => [`A-B\nB-C\n${remark}`, PATH]),
    ["A-B\nB-C\ngood luck", "A,B,C,good,luck | A~B, B~C, good~luck", /unlike the others/, PATH],
    ["Variables: A, B, C\nDomains: {red, light green}\nConstraints: A≠B, B≠C", PATH, /2 colours/],
    ...all(
      PATH,
      "A clashes with B\nB is adjacent to C",
      "A-B, and B-C.",
      ",source,target\n0,A,B\n1,B,C",
    ),
    [",A,B,C\nA,,x,\nB,x,,x\nC,,x,", PATH],
    ["AB, BC, AC", /more than two/, "A,B,C | A~B, A~C, B~C"],
    ["Module,Clashes\nMaths,Art\nArt,Music", "Maths,Art,Music | Maths~Art, Art~Music", /header/],
    [
      "Pupil,Rival\nAnna,Ben\nBen,Carl",
      "Pupil,Rival,Anna,Ben,Carl | Pupil~Rival, Anna~Ben, Ben~Carl",
      /no other line/,
    ],
  ]));

test("slips, LaTeX, ranges and lettered items give the graph that is meant, or a question", () =>
  check([
    ...all("A,B,C,D | A~B, B~C, C~D", "A-B, B-C C-D", "A-B, B-C. C-D", "A-B, B-C and C-D"),
    ...all(
      PATH,
      "$A - B$\n$B - C$",
      "E = \\{\\{A,B\\},\\{B,C\\}\\}",
      "a) A-B\nb) B-C",
      "(a) A-B\n(b) B-C",
    ),
    ...all(
      "1,2,3,4 | 1~2, 2~3",
      "V = {1, 2, ..., 4}\nE = {(1,2),(2,3)}",
      "vertices: 1..4\n1-2, 2-3",
      "Input: V = 4, edges[] = [(1,2),(2,3)], m = 3\nOutput: true",
    ),
    ["V = {a, ..., e}\na-b", /leaves some vertices out/],
    ["A | B C\nB | C", /more than two names/, "A,B,C | A~B, A~C, B~C"],
    ["4 2 3\n1 2\n2 3", /three numbers/, "1,2,3,4 | 1~2, 2~3"],
  ]));
