// All that the page needs of a problem. The rest of `www/` knows problems only through this.

/** @import { AnyCounts, Guess, Pick as Picked, Row, SomeEvent, Tests } from "../../pkg/unchoose.js" */
/** @import { Colour, Picture, Shape } from "../draw/shapes.js" */
/** @import { Mark } from "../draw/tree/marks.js" */
/** @import { App } from "../main.js" */
/** @import { Children } from "../ui/dom.js" */
/** @import { Lane, Options } from "../engine/lane.js" */
/** @import { Setup, Stop } from "./setup.js" */
/** @import { Store } from "../player/store.js" */

/** @typedef {{ variable: number, value: number }} Spot A value for a variable. */
/** @typedef {(number | null)[]} Values For each variable, its value unless it is open. */

/**
 * A problem as the page uses it. `defaults/problem.js` fills in what one does not declare.
 * @template {Words} [W=any]
 * @typedef {object} Problem
 * @property {string} id As the engine knows it.
 * @property {string} title
 * @property {string} [group] Its heading in the menu, if it is not one of the puzzles.
 * @property {["problem" | "program", string, string?]} [invitation] Its place, its label and a line that explains it, under "Your own", which opens its editor.
 * @property {Record<string, Strategy>} strategies The words for each that the engine has.
 * @property {Record<string, Setting>} settings Its own keys of a setup, and so of a link.
 * @property {Record<string, PanelEntry<W>>} panels Every panel that it has.
 * @property {(setup: Setup, lane?: Lane) => W} words The lane is the first that shows the setup, if one does.
 * @property {Board<W>} board
 * @property {SearchRules} search
 * @property {Editor} editor
 * @property {Narration<W>} narration
 * @property {Lessons<W>} lessons
 * @property {(strategy?: string) => Problem<W>} under The same problem, with the parts that a strategy has of its own.
 */

/**
 * @typedef {object} SearchRules How a setup becomes a search.
 * @property {(setup: Setup, strategy: string, isFirst: boolean) => Options} optionsOf For one lane.
 * @property {(options: Options) => import("../../pkg/unchoose.js").Engine} [start] If the page has made more of it than options can say.
 * @property {(store: Store, done: () => void) => void} [load] Starts the long work that is due while its options have `isPending`.
 * @property {(setup: Setup, strategy: string) => Partial<Setup>} withStrategy What else picking one changes.
 * @property {[string, Partial<Setup>][]} variants Further rows of the comparison.
 * @property {(setup: Setup, words: any) => Restatement | null} [restatement] For the comparison.
 * @property {{ noun: string, correct: (options: Options) => Options | null }} [bug] If it can run with one on purpose: what that is called, and the same search without it.
 * @property {(setup: Setup) => string} remark Says which of its settings does not apply.
 * @property {Record<string, (refusal: Refusal, setup: Setup) => string>} refusals Its own words for some of the engine's, by kind.
 */

/**
 * @typedef {object} Restatement The same puzzle as another problem.
 * @property {string} name The other problem, after "as".
 * @property {Partial<Setup>} change What opens it.
 * @property {string[]} strategies Those of that problem to compare.
 */

/**
 * @typedef {object} Editor How a person's own puzzle gets in: by hand, from a file or in a link.
 * @property {(app: App) => Children} controls For the header.
 * @property {(setup: Setup) => [string, Partial<Setup>][]} chips What is unusual, and how to end it.
 * @property {(app: App, text: string, source?: string) => void} [takeText] From a file, unless `source` says otherwise.
 * @property {(app: App, text: string) => void} [takeTrace] The same for what a student's program printed.
 * @property {(app: App, file: File, isWanted: boolean) => boolean} [takeFile] Opens a file of its own kind, whichever problem is shown. `isWanted`: the one shown would read it too.
 * @property {(setup: Setup) => Partial<Setup>} [opening] What else changes when a person picks the problem.
 * @property {{ write: (setup: Setup) => Partial<Setup>, read: (stated: Partial<Setup>) => Partial<Setup> }} [shorthand] Keys that stand for others in a link, which leaves out those written as `undefined`.
 * @property {(setup: Setup, stated: Partial<Setup>) => [Partial<Setup>, string][]} fixLink What to change in a link whose keys do not fit together, and why.
 * @property {(keys: Record<string, string>, say: (progress: string) => void) => Promise<void>} [prepareLink] Long work that the page's first link needs.
 * @property {Partial<Setup>[]} fallbacks What a link gives up, in turn, while the engine refuses it.
 */

/**
 * @template {Words} W
 * @typedef {object} Narration What is said of the steps.
 * @property {(lane: Lane, words: W) => string} sentence About the latest step.
 * @property {(store: Store) => number} parts How many presses of Step show parts of this step.
 * @property {(store: Store, words: W) => string} aside What to say of such a part.
 * @property {string} [partName] On the badge of such a part. Otherwise "arc".
 * @property {(store: Store) => { label: string, isOn: boolean, change: Partial<Setup> } | null} option A switch for such parts, beside the sentence.
 * @property {(store: Store) => { label: string, press: (app: import("../main.js").App) => void } | null} [action] A button that the sentence asks for, to stand beside it.
 * @property {boolean} [hasOwnLines] Its Code panel is its own, and by line its parts are the lines.
 * @property {(lane: Lane) => { type: keyof AnyCounts, value: number, noun: string }[]} [counters] In place of the usual ones.
 * @property {Phrases} phrases
 */

/**
 * @template {Words} W
 * @typedef {object} Lessons What the shared panels and the worksheets show of it.
 * @property {(lane: Lane, words: W) => Test} test Asks why a lane's next choice would be a conflict.
 * @property {(which: import("../../pkg/unchoose.js").Which, words: W) => Test} [which] Asks which choice a search that looks ahead makes next.
 * @property {(lane: Lane, words: W) => Test | null} [followUp] In place of those two: what it asks after any right guess.
 * @property {Record<string, Program<W>>} programs Real ones, of plain backtracking, by their name in a link.
 * @property {(setup: Setup, all: Record<string, Program<W>>) => Record<string, Program<W>>} programsFor Those that fit.
 * @property {(setup: Setup) => string} whyUnfit Why that leaves some out, if it does.
 * @property {(words: W) => [string, string][]} traceColumns After the step: a name and its short form.
 * @property {(row: Row, strategy: Strategy, words: W, isForFile?: boolean) => string[]} traceCells A file keeps the words that it was released with.
 * @property {[string, (values: number[], words: W) => string][]} solutionFormats
 * @property {(values: Values, words: W) => string} [spell] A solution in full, if a thumbnail cannot tell it.
 * @property {(values: Values, words: W) => string} [caption] A few letters that name a solution, under its thumbnail.
 * @property {(store: Store, words: W) => string} [tally] What the solutions so far add up to.
 * @property {{ label: string, fits: (lane: Lane) => boolean, of: (values: number[]) => string }} [families] Solutions that are alike.
 * @property {(lane: Lane, words: W) => Instructions} sheet For a worksheet.
 * @property {(words: W) => boolean} outgrowsSheet A worksheet can show only a part of its input.
 */

/**
 * @typedef {object} Instructions With the picture, all that a student needs to do a worksheet.
 * @property {string} subject
 * @property {string} task
 * @property {string[]} [rules] How the search goes, and how its steps are written.
 * @property {string[]} [listing] The lines of a program, in place of the pictures.
 * @property {string[]} [unused] The columns of the trace that this strategy has no use for.
 * @property {[string, (row: Row) => string][]} [added] Further columns. A cell is asked for while the lane is at its step.
 */

/**
 * @typedef {object} Strategy
 * @property {string} label
 * @property {string} order Its order of traversal.
 * @property {string} pruning Its rule for pruning.
 * @property {string} pseudocode Marked as in `words/listing.js`.
 * @property {boolean} [testsChoices] It tests each choice before it makes it.
 * @property {boolean} [looksAhead] It keeps track of the values left to every open variable.
 * @property {boolean} [picksVariables] It fills them out of order.
 * @property {boolean} [isBestFirst]
 * @property {string} [whyNoPruning] Why there is no unpruned tree to set it against.
 * @property {boolean} [learns] It is one loop that forces values and learns rules, up to its first solution. Only its decisions are nodes of its tree.
 * @property {boolean} [hasNoFullTree] It ran elsewhere, so nobody knows which choices it left out.
 */

/**
 * @template {Words} W
 * @typedef {object} Program
 * @property {string} label
 * @property {(setup: Setup, words: W) => import("../words/listing.js").Line[]} lines
 * @property {Partial<Record<import("../../pkg/unchoose.js").LineKind, string>>} [lineSentences] Sentences for lines that are no plain recursion.
 * @property {(mark: string, lane: Lane, lineStep?: import("../../pkg/unchoose.js").LineStep) => string} [markAt] Where several lines carry a mark: that of the one which is at work.
 * @property {(call: Call, words: W) => string[]} frame The call as written, and its variables.
 */

/**
 * @typedef {object} Call One that is open.
 * @property {number} depth
 * @property {string} node Its id in the tree.
 * @property {Picked[]} path The choices that led to it.
 * @property {Values} values As it found them.
 * @property {Picked | null} pick Where its loop stands.
 */

/**
 * @typedef {object} Setting
 * @property {unknown} initial
 * @property {(text: string, key: string) => unknown} read Throws a `RangeError` for a person.
 * @property {(value: any) => string} [write]
 * @property {boolean} [isSubject] The rest of a link is about it, so every link says it.
 * @property {boolean} [separatesWork] What a person made is kept apart for each of its values.
 * @property {string} [workName] A person makes it, and it has this name. Replacing it can be undone.
 * @property {boolean} [goesWithWork] It is made from a person's work, so Undo brings it back with that.
 * @property {boolean} [splitsSteps] It says whether a step is walked in parts.
 * @property {boolean} [isConvention] It matches a course's book, so the built-in stops leave it.
 * @property {(value: any, setup: Setup) => unknown} [turn] From its value to what the screen shows under a setup's conventions, and back.
 * @property {[string, [string | number, string][]]} [choice] Its label and options in Settings.
 */

/**
 * @typedef {object} Words How the course names things.
 * @property {number} from The first number.
 * @property {string} subject Such as "N = 8".
 * @property {import("../../pkg/unchoose.js").Note[]} [notes] What its reader said about the text.
 * @property {string} slug The same for a file's name.
 * @property {(text: string) => string} fill Puts its terms in place of those in braces.
 * @property {(spot: Spot) => string} name
 * @property {(spot: Spot) => string} action What making the choice does, after "the node that".
 * @property {(values: Values) => string} vector
 * @property {(spot: Spot) => string} loopValue As a frame of the call stack shows it.
 * @property {(mark: Mark, isPair?: boolean, isBrief?: boolean) => string} label What is written on a node. The tree cuts a text that does not fit.
 * @property {(mark: Mark, lane: Lane) => string} [edgeLabel] On the edge to a node or a cross, such as "with 3".
 * @property {boolean} [keepsEdgeLabels] Even where the search picks its variables, since a node's label never names one.
 * @property {(mark: Mark, lane: Lane) => string | undefined} [crossLabel] Under a cross. Without it, the `label`, unless the edge says that.
 * @property {(mark: Mark, lane: Lane) => string} [crossReason] Under a cross or a dead end, such as "14 + 7 > 15". See `Lane.failureAt`.
 * @property {(mark: Mark, lane: Lane) => string[]} [nodeNotes] Under a node: one line, or two under a leaf.
 * @property {(spot: Spot) => Colour} [tint] Fills a node. Its outline then tells its state.
 * @property {boolean} [hasFreeText] Those texts are a program's own, so each is always drawn, cut to fit. Otherwise they are drawn whole, where there is room.
 * @property {boolean} [keepsConflicts] The close up draws earlier conflicts too, unless they are hidden.
 * @property {(text: string, mark: Mark) => string} [brief] A short form of a free text, for a crowded tree.
 * @property {(mark: Mark) => string[]} [describe] For a card or a screen reader, in place of all the above: a title, and then lines.
 * @property {string} [treeTitle]
 * @property {string} [nodeNoun] What nodes are counted as, such as "call".
 * @property {boolean} [isRootUncounted] The root only holds the outermost nodes together.
 * @property {() => boolean} [hasRootReturned] The root is a call that has ended, so it is no longer on the path.
 * @property {boolean} [hasNoDeadEnds] Nothing is a solution, so a leaf has not failed.
 * @property {string[]} [treeKeys] Further entries of the tree's legend.
 * @property {(label: "choice" | "pair" | "bound", lane: Lane) => string[]} [longestLabels] A slot of the close up has room for each. Without it, a fifth of the view.
 * @property {string[]} [names] Of the variables. In a label that is too wide, the name is shortened.
 * @property {(variable: number) => string} levelLabel
 * @property {(event: SomeEvent) => object} restate For a file.
 */

/**
 * @typedef {object} Phrases Each goes through `Words.fill`.
 * @property {Record<string, string>} [events] Its own names for some types of event.
 * @property {Partial<Record<Guess, string>>} guesses For Predict.
 * @property {Partial<Record<keyof AnyCounts, string>>} meanings Of the counters.
 * @property {Partial<Record<Tests, string>>} tested What a strategy's tests look at.
 */

/**
 * @typedef {object} Test
 * @property {string} question
 * @property {{ label: string, guess: string, isRight: boolean, spot?: Spot, next?: Test }[]} reasons `next` is asked before the answer counts.
 */

/**
 * @template {Words} W
 * @typedef {object} Board
 * @property {(words: W) => string} [title] What it is a picture of, such as "Map". Otherwise "Board".
 * @property {(app: App, words: W) => Children} [titleControl] A list that shows the title and changes it.
 * @property {(lane: Lane, words: W) => BoardForm} form
 * @property {(point: { x: number, y: number }, store: Store, lane: Lane, frame: Frame, words: W) => Spot | null} [spotAt] Where its grid does not lie over its picture.
 * @property {(store: Store) => number} [margin] Kept right of and under it.
 * @property {(store: Store, lane: Lane, frame: Frame, words: W, movement: Movement) => Shape[]} shapes
 * @property {(store: Store, lane: Lane, frame: Frame, words: W) => Grid} grid The same in words.
 * @property {(store: Store, lane: Lane) => string[]} keys The kinds of mark on it.
 * @property {Record<string, [string, ...Shape[]]>} [legend] Their names and samples, and its names for the tree's.
 * @property {(store: Store, lane: Lane, words: W) => Picture} picture For a file.
 * @property {(lane: Lane, words: W) => Picture} printed For a worksheet.
 * @property {(values: Values, frame: Frame, colour: Colour, words: W) => Shape[]} thumbnail
 * @property {(lane: Lane) => boolean} [fitsNode] A thumbnail can be read on a node of the tree.
 * @property {(store: Store, words: W) => string} remark About what was clicked, or is being chosen by hand.
 * @property {(app: App, spot: Spot, key: string) => boolean} [type] Takes a key on a cell, if it means something.
 * @property {(app: App) => ((spot: Spot) => void) | null} [picker] While a panel wants clicks on it.
 */

/**
 * @typedef {object} BoardForm
 * @property {"squares" | "list" | "free"} kind A list shows as many rows as fit. A free one has one row.
 * @property {number} rows
 * @property {number} [share] Of the lane's width, where the tree needs more than usual.
 * @property {number} [narrowShare] In its place on a phone.
 * @property {number} [aspect] A free one that needs all of a phone's width, and this share of it in height.
 * @property {boolean} [isTall] A free one that needs all of a low screen's height, and so loses its title there.
 * @property {boolean} [hasLevels] Its rows are the variables, so the tree's levels can stand beside them.
 */

/** @typedef {{ left: number, top: number, width: number, cell: number, rows: number }} Frame */
/** @typedef {{ arriving: Spot[], leaving: Spot[], progress: number }} Movement */

/**
 * @typedef {object} Grid
 * @property {string} corner
 * @property {string[]} columns
 * @property {string[]} rows
 * @property {string[][]} texts
 * @property {import("../draw/geometry.js").Rect} [area] Where its cells lie, if they do not fill the frame.
 * @property {(row: number, col: number) => Spot} spotAt
 */

/**
 * @template {Words} [W=Words]
 * @callback Panel What it returns gives the content, and is called after every change.
 * @param {App} app
 * @param {AbortSignal} closed
 * @returns {(words: W) => Children[]}
 */

/**
 * @template {Words} [W=Words]
 * @typedef {object} PanelEntry
 * @property {string} title
 * @property {Panel<W>} open
 * @property {"Study" | "Practise" | "Share"} [listed] Its group under Learn, or the other menu.
 * @property {(setup: Setup) => boolean} [applies] It is about some strategies only, and is listed only with them.
 * @property {boolean} [isByHand] It lets a person make the choices on the board, with what is ahead hidden.
 * @property {Record<"choose" | "unchoose" | "back", (store: Store, start: Setup) => Partial<Setup> | undefined>} [moves]
 *   The next such choice that a clicker makes or takes back, if there is one. `back` goes towards a stop's start.
 * @property {string} [tabOf] The panel that answers the same question, and so shares its frame.
 */

/** @typedef {RangeError & { kind: string, facts: Record<string, number> }} Refusal */

/** @type {Problem[]} `main.js` fills it from the registry. The first is meant where none is named. */
export const PROBLEMS = [];

/** @type {{ title: string, stops: Stop[] }[]} The built-in ones. `tour` counts them from 1. */
export const LECTURES = [];

/** @type {(setup: { problem?: string, strategy?: string }) => Problem} */
export const problemOf = ({ problem, strategy }) =>
  (PROBLEMS.find(({ id }) => id === problem) ?? PROBLEMS[0]).under(strategy);

/** @type {(problem: Problem, words: Words) => string} */
export const boardTitle = ({ board }, words) => board.title?.(words) ?? "Board";

/** @type {(problem: Problem, trait: keyof Setting) => string[]} */
export const keysWith = ({ settings }, trait) =>
  Object.keys(settings).filter((key) => settings[key][trait]);
