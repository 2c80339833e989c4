/// <reference lib="esnext.disposable" />

/** Rows and columns count from 0 at the top left. */
export interface Square {
  row: number;
  col: number;
}

export interface Attacker extends Square {
  /** `diagonal`: row − col is equal. `antidiagonal`: row + col is equal. */
  line: "column" | "diagonal" | "antidiagonal";
  /** Under the missing-unchoose pitfall: she has left the board and still attacks. */
  removed?: boolean;
}

/** For each row, its queen's column. */
export type Placement = (number | null)[];

/** One step of a search. Steps count from 1. */
export type SearchEvent =
  | { type: "choose"; step: number; row: number; col: number; bound?: number }
  | { type: "conflict"; step: number; row: number; col: number; attackers: Attacker[] }
  | { type: "solution"; step: number; number: number; queens: number[]; cost?: number }
  | { type: "backtrack"; step: number; row: number; col: number; jumped?: boolean }
  | { type: "wipeout"; step: number; row: number }
  | { type: "expand"; step: number; queens: Placement; bound: number }
  | { type: "cut"; step: number; queens: Placement; bound: number };

export type Counts = Record<SearchEvent["type"], number>;

export type Totals = Counts & { steps: number };

export interface State {
  n: number;
  step: number;
  /** The last event is out. */
  done: boolean;
  queens: Placement;
  counts: Counts;
  /** The latest event, or `null` at step 0. */
  event: SearchEvent | null;
}

export type Strategy =
  "backtracking" | "brute-force" | "permutations" | "forward-checking" | "mrv" | "branch-and-bound";

/** Strategies for every problem with constraints, N-Queens among them. */
export type ConstraintStrategy = "arc-consistency" | "backjumping";

/** Each goes with `forward-checking`, `mrv` or `arc-consistency`. */
export type Heuristic = "mrv" | "degree" | "lcv";

export interface Options {
  problem?: "queens";
  /** From 1 to 32. */
  n: number;
  strategy?: Strategy | ConstraintStrategy;
  heuristics?: readonly Heuristic[];
  /** Queens that stand on the board from step 0. Depth-first strategies only. */
  given?: readonly Square[];
  /** `costs[row][col]`, from 0 to 99. Branch and bound requires them. */
  costs?: readonly (readonly number[])[];
  /** Plain backtracking only. */
  pitfall?: "missing-unchoose";
}

/** The options of any problem but N-Queens. `docs/problems.md` says which each one takes. */
export interface ProblemOptions {
  problem: string;
  /** Text, as people hold it. */
  input: string;
  strategy?: string;
  /** `vsids` goes with the strategy `cdcl`, and that with `sat`. */
  heuristics?: readonly (Heuristic | "vsids")[];
  /** For `colouring` and `csp`: values given or struck out before step 0, such as `["A = 1", "B != 2"]`. */
  hand?: readonly string[];
  target?: number;
  /** From 1 to 32. */
  colours?: number;
  /** Which puzzle of a file, from 1. */
  pick?: number;
  /** In place of any words in `input`. */
  words?: readonly string[];
  /** How many cells touch one. The default is 4. */
  moves?: 4 | 8;
  /** For `trace`: a meaning for a shape of line, as in `checkTrace`. */
  read?: Record<string, Meaning>;
}

/** One step of such a search. A `variable` counts from 0, in the order of the input. */
export type ProblemEvent<Value = number> =
  | { type: "choose"; step: number; variable: number; value: Value }
  | { type: "backtrack"; step: number; variable: number; value: Value; jumped?: boolean }
  | {
      type: "conflict";
      step: number;
      variable: number;
      value: Value;
      culprits?: number[];
      reason?: string;
    }
  | { type: "wipeout"; step: number; variable: number }
  | { type: "solution"; step: number; number: number; values: Value[]; word?: string };

export interface ProblemState<Value = number> {
  step: number;
  done: boolean;
  /** For each variable, its value unless it is open. */
  values: (Value | null)[];
  counts: Counts;
  event: ProblemEvent<Value> | null;
}

/** One step of `strategy: "cdcl"`. A clause is its literals, as in DIMACS: `[1, -3]`. */
export type LearningEvent =
  | {
      type: "choose";
      step: number;
      variable: number;
      value: number;
      level: number;
      /** The clause that forced it, or `null` for a decision. */
      reason: number[] | null;
    }
  | { type: "conflict"; step: number; clause: number[] }
  /** `level` is where it jumps to. The empty clause ends a search with no solution. */
  | { type: "learn"; step: number; clause: number[]; level: number }
  | { type: "backtrack"; step: number; variable: number; value: number }
  | { type: "solution"; step: number; number: number; values: number[] };

export interface LearningState extends Omit<ProblemState, "event"> {
  counts: Counts & { learn: number };
  event: LearningEvent | null;
}

/** Under `problem: "csp"`, a value is the number or the name itself. */
export type ModelValue = number | string;

/** How to see a recorded program as a search. `docs/python.md` has the rules. */
export interface RecordingOptions {
  /** The search function. The default is the recursive one that is called most. */
  function?: string;
  /** The `id` of one of the report's `rules`. The default is the first. */
  solutions?: string;
  /** What to judge its choices by. Without it, a puzzle may be recognised. Without a `strategy`, it may prune by any. */
  puzzle?: Omit<TraceReading, "read"> &
    (
      | Pick<Options, "problem" | "n">
      | Pick<ProblemOptions, "problem" | "input" | "colours" | "pick">
    );
}

/** The bytes are those of a `.unchoose` file. They are read once, so they must not change. */
export type ProgramOptions = RecordingOptions & { problem: "python"; recording: Uint8Array };

/** A `variable` is a depth, and a `value` names a node. All but a solution have the `label` of their edge. */
export type ProgramEvent = ProblemEvent & { label?: string };

/** A step of `problem: "trace"`. `variable` is the depth, and lines that read the same have one `value`. */
export type PrintedEvent = ProblemEvent & { line: number; text: string };

type EventOf<Problem, Method> = [Method] extends ["cdcl"]
  ? LearningEvent
  : Problem extends "queens"
    ? SearchEvent
    : Problem extends "python"
      ? ProgramEvent
      : Problem extends "trace"
        ? PrintedEvent
        : ProblemEvent<ValueOf<Problem>>;

type ValueOf<Problem> = Problem extends "csp" ? ModelValue : number;

export interface Probing {
  /** How many random paths to follow, from 1 to 1,000,000. The default is 20,000. */
  probes?: number;
  /** The same seed gives the same estimate. From 0, the default, to 2³² − 1. */
  seed?: number;
}

export interface Estimate {
  nodes: number;
  steps: number;
  /** The standard error of `nodes`; `Infinity` for one probe. */
  error: number;
}

/** A search that moves one event at a time, in either direction. */
export class Search<Problem extends string = "queens", Method extends string = string>
  implements Iterable<EventOf<Problem, Method>>
{
  constructor(
    options:
      | Options
      | ((ProblemOptions | ProgramOptions) & { problem: Problem; strategy?: Method }),
  );
  /** The next event, or `null` at the end. */
  step(): EventOf<Problem, Method> | null;
  /** The event that it undid, or `null` at step 0. */
  stepBack(): EventOf<Problem, Method> | null;
  /** Moves to just after that step. A step past the end lands on the end. */
  seek(step: number): void;
  /** The next solution, or `null` with the search at its end. */
  nextSolution(): Extract<EventOf<Problem, Method>, { type: "solution" }> | null;
  state(): [Method] extends ["cdcl"]
    ? LearningState
    : Problem extends "queens"
      ? State
      : ProblemState<ValueOf<Problem>>;
  /** The counts of the whole search. The position stays. */
  totals(): [Method] extends ["cdcl"] ? Totals & { learn: number } : Totals;
  /** The nodes at each depth of the whole search, the root first. The position stays. */
  levels(): number[];
  /** Knuth's estimate of the whole search, at any size. Not for branch and bound or a pitfall. */
  estimate(options?: Probing): Estimate;
  /** Under `cdcl`: the text of a DRAT file that shows that there is no solution. It throws if there is one. */
  proof(): string;
  /** Releases the wasm memory now. The search cannot be used afterwards. */
  free(): void;
  /** The same, at the end of a `using` block. */
  [Symbol.dispose](): void;
  /** Steps on from the current position. */
  [Symbol.iterator](): IterableIterator<EventOf<Problem, Method>>;
}

/** One way to read a text that has several. */
export interface InputReading {
  label: string;
  /** What to write in the text to choose it. */
  how: string;
  /** The whole text with that change made. */
  input: string;
}

/** Something in a text that was passed over, or decided by evidence. */
export interface InputNote {
  /** Every line of which the same is said, from 1. */
  lines: number[];
  /** From the first of them. */
  excerpt: string;
  /** The rest of a sentence that starts with the excerpt. */
  what: string;
  /** It may well be a slip. */
  isWarning: boolean;
  alternative: InputReading | null;
}

/** What `new Search` and `readInput` throw for a text that they refuse. */
export interface InputError extends RangeError {
  /** From 1, or `null` for a fault of the whole text. */
  line: number | null;
  /** Under `problem: "csp"`: from 1, in UTF-16 units. The end is just past the last letter. */
  column?: number;
  endColumn?: number;
  excerpt: string;
  why: string;
  readings: InputReading[];
}

/** The fields of the puzzle depend on the problem. `docs/input.md` lists them. */
export interface InputRead {
  notes: InputNote[];
  [field: string]: unknown;
}

/** An exact cover. An event's `variable` is an item's place here, and its `value` an option's. */
export interface CoverRead extends InputRead {
  /** `knuth`, `matrix`, `sets`, or the heading of a puzzle, such as `pentominoes`. */
  format: string;
  items: string[];
  /** So many items, from the first, must be covered. The others may be. */
  primary: number;
  /** The items of each, ascending. */
  options: number[][];
  /** For each option, its own name or its number from 1. */
  names: string[];
  isNamed: boolean;
  /** Of a puzzle. Its cells count in reading order. */
  board: {
    rows: number;
    columns: number;
    /** For each cell: it is a part of the board. */
    shape: boolean[];
    pieces: string[];
    /** For each option. */
    placements: { piece: number; cells: number[] }[];
    /** For each item, the cells and the piece that it is about. */
    itemCells: number[][];
    itemPieces: (number | null)[];
    /** Of a Sudoku alone. A blank is 0. */
    givens: number[];
    boxHeight: number;
  } | null;
}

/** The puzzle that `new Search` would read from these options, and what it would pass over. */
export function readInput(options: ProblemOptions & { problem: "exact-cover" }): CoverRead;
export function readInput(options: ProblemOptions): InputRead;

/** Something about a program, with the line and the step where it first shows. */
export interface ProgramNote {
  kind: string;
  line: number;
  message: string;
  step: number;
}

export interface ProgramReport {
  /** The search function, or `null` if nothing recurs. */
  function: string | null;
  /** It, and the functions that form a circle with it. */
  circle: string[];
  /** Their calls, and those at each depth. */
  nodes: number;
  levels: number[];
  solutions: number;
  output: string;
  /** The `repr` of the call's value. */
  result: string | null;
  error: { line: number | null; message: string } | null;
  /** It did not run to its end, for the reason in `stopped`. */
  truncated: boolean;
  stopped: string | null;
  /** The call that it was in when it was stopped or raised its error, and the step that shows it. */
  unfinished: { call: string; step: number } | null;
  /** Their kinds are `not-undone`, `not-reset`, `same-object` and `too-deep`, and with a puzzle `wrong-count` and `same-rows`. */
  notes: ProgramNote[];
  /** Facts that are a bug in one program and meant in another, such as a mark that stays set. */
  remarks: ProgramNote[];
  /** Its kind is one of a trace's, and its line is the one that stores the choice. */
  mistake: ProgramNote | null;
  /** The puzzle that was given or recognised. `ok` is about its choices, and not what it prints. It is `null` if they could not be judged or were cut short, and the message says why. */
  judged: {
    problem: string;
    subject: string;
    isGiven: boolean;
    ok: boolean | null;
    complete: boolean;
    /** Of the search that was judged, if it is right. */
    solutions: number | null;
    message: string;
  } | null;
  /** What the tree leaves out, a sentence for each. */
  omissions: string[];
  /** The ways to tell a solution, and how many calls each would mark. The first is in use. */
  rules: { id: string; sign: string; line: number | null; calls: number }[];
  /** Those that were called, the likeliest search function first. */
  functions: { name: string; calls: number; isRecursive: boolean }[];
  /** What was run, and a call to offer if there was none. */
  source: string;
  call: string | null;
  input: string;
  proposal: string | null;
}

/** Throws a `RangeError` for bytes that are no recording. */
export function readRecording(recording: Uint8Array, options?: RecordingOptions): ProgramReport;

/** Every solution as rows such as `.Q..`, in the order backtracking finds them. N is 1 to 14. */
export function solveNQueens(n: number): string[][];

/** The number of solutions. N is 1 to 18. */
export function countSolutions(n: number): number;

/** What a line of a trace says. */
export type Meaning = "choose" | "conflict" | "backtrack" | "solution" | "ignore";

/** How to read and judge a trace. `docs/lab.md` has the rules. */
export interface TraceReading {
  /** The number of the first row and column. If it is left out, either will do. */
  from?: 0 | 1;
  /** What the program fills at each level; either, if it is left out. A square is always its row, then its column. */
  levels?: "row" | "column";
  /** The pruning that the program may do. */
  strategy?: "backtracking" | "forward-checking" | "arc-consistency";
  /** The program must find every solution. */
  all?: boolean;
  /** A meaning for a shape, perhaps with the places of the numbers to use, as in `choose 2 3`. */
  read?: Record<string, Meaning | `${Meaning} ${string}`>;
}

export type TraceOptions = TraceReading &
  (
    | Pick<Options, "problem" | "n" | "given">
    | Pick<ProblemOptions, "problem" | "input" | "colours" | "pick">
    | { problem: "trace" }
  );

export interface TraceMistake {
  /** From 1. */
  line: number;
  kind:
    | "illegal"
    | "false-conflict"
    | "missed"
    | "repeated"
    | "wrong-backtrack"
    | "false-solution"
    | "unfinished";
  message: string;
}

export interface TraceReport {
  /** There is no mistake. */
  ok: boolean;
  /** It is right, and the whole tree was searched. */
  complete: boolean;
  /** Those before the mistake. */
  solutions: number;
  /** Each kind of line, with `#` for its numbers and names, in order of appearance. */
  shapes: { shape: string; meaning: Meaning; count: number }[];
  /** The earliest. */
  mistake: TraceMistake | null;
  /** The verdict, right or wrong. */
  message: string;
  /** How many were read. */
  lines: number;
  /** The trace went on past the limit, and was judged that far. */
  truncated: boolean;
  /** In the whole trace. */
  choices: number;
  /** The step at which the page shows the mistake. */
  step: number | null;
  /** Other options, under which the trace would be right. */
  suggestion: TraceChange | null;
  /** The options under which it was judged, where they differ from those given. */
  readAs: TraceChange | null;
}

/** `given` has the same squares, where a change of `levels` turns the board. */
export type TraceChange = Pick<TraceReading, "from" | "levels" | "strategy"> &
  Partial<Pick<Options, "n" | "given">>;

/** What `checkTrace` throws for a text that it cannot judge. */
export interface TraceError extends RangeError {
  /** The option `read` can settle what is unclear. */
  kind: "no-trace" | "unclear-numbers" | "unclear-meaning";
}

/** Names the first mistake in what a program printed. Throws `TraceError` if it cannot judge that. */
export function checkTrace(trace: string, options: TraceOptions): TraceReport;
