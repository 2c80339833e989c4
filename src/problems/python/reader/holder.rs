//! The variable in which a program holds a puzzle's choices, and the board that they make.

use super::gains::Gain;
use super::program::Kind;
use super::{Heap, NodeId, Run, Shape, Tree, Value, Verb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Queens,
    Sudoku,
    Colouring,
}

/// When a choice is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Timing {
    BeforeCall,
    /// The call is told its choice, and stores it itself.
    InCall,
    /// It is only the variable of the parent's loop.
    Never,
}

#[derive(Clone, Debug)]
pub struct Holder {
    pub problem: Problem,
    pub variable: String,
    /// One for each of the first outermost calls, or one for all if they are its first choices.
    pub puzzles: Vec<Puzzle>,
    /// The queens are placed a column at a time.
    pub is_by_column: bool,
    pub(super) timing: Timing,
    pub(super) has_rows: bool,
    /// It tells both the row and the column.
    pub(super) has_squares: bool,
    /// It has a slot for each column, which says whether that is taken.
    pub(super) is_flags: bool,
    /// Only a Q is a queen. Other marks are attacked squares.
    pub(super) has_letter: bool,
    /// What it tells first is the column.
    pub(super) is_turned: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Puzzle {
    pub root: NodeId,
    pub side: usize,
    /// Of a Sudoku, in reading order. A blank is 0.
    pub givens: Vec<u8>,
    /// The program's first number, for each of the two that it tells.
    pub from: [i32; 2],
}

/// A queen, or a digit from 1. Rows and columns count from 0, and a bug can leave the board.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub row: i32,
    pub col: i32,
    pub digit: i32,
    pub line: u32,
    pub node: NodeId,
}

#[derive(Debug)]
pub struct Board {
    pub side: usize,
    pub givens: Vec<u8>,
    /// The choices on the path, the outermost first.
    pub pieces: Vec<Piece>,
    /// What a conflict tried, where that can be told.
    pub rejected: Option<Piece>,
    pub from: i32,
}

impl Holder {
    /// The stores that make a call's choice. Mostly there is one.
    pub fn choices(&self, run: &Run, tree: &Tree, id: NodeId) -> Vec<Gain> {
        let node = tree.node(id);
        let is_choice = |gain: &Gain| self.is_choice(&run.heap, gain);
        if self.timing == Timing::Never {
            return loop_choice(run, tree, id).map(|it| it.1).into_iter().collect();
        }
        if self.timing == Timing::InCall {
            let first = tree.children(id).into_iter().find(|&it| !tree.node(it).is_conflict());
            let end = first.map_or(node.end, |it| tree.node(it).time);
            let value = run.named_at(&self.variable, node.time).unwrap_or(Value::NONE);
            let stores = run.stores_to(value, self.has_rows, node.time, end);
            return stores.into_iter().find(is_choice).into_iter().collect();
        }
        let mut standing: Vec<Gain> = Vec::new();
        for gain in tree.gains(run, id, &self.variable, self.has_rows) {
            match gain.verb {
                Verb::Remove => _ = standing.pop(),
                Verb::Put => standing.retain(|it| !is_same_slot(&run.heap, it, &gain)),
                _ => {}
            }
            standing.extend(Some(gain).filter(is_choice));
        }
        // A swap stores twice, and the earlier slot is the one that is being filled.
        if let [one, other, ..] = standing[..]
            && self.problem == Problem::Queens
            && !(self.has_rows || self.is_flags || one.verb == Verb::Add || other.verb == Verb::Add)
        {
            let first = standing.iter().min_by_key(|it| it.keys[0].and_then(Value::integer));
            return first.copied().into_iter().collect();
        }
        standing
    }

    fn is_choice(&self, heap: &Heap, gain: &Gain) -> bool {
        match self.problem {
            _ if gain.verb == Verb::Remove => false,
            Problem::Colouring => {
                let is_colour = gain.value != Value::NONE && gain.value.integer() != Some(-1);
                gain.keys[1].is_none() && heap.shape(gain.value).is_scalar() && is_colour
            }
            _ => self.numbers(heap, gain, 0).is_some(),
        }
    }

    /// In the program's own counting, after so many choices. A flat Sudoku has only columns.
    pub(super) fn numbers(&self, heap: &Heap, gain: &Gain, depth: usize) -> Option<[i32; 3]> {
        let (value, depth) = (gain.value, depth as i32);
        let square = match gain.keys {
            [Some(row), Some(col)] => Some([index(heap, row)?, index(heap, col)?]),
            [Some(key), None] => pair(heap, key, gain),
            _ => None,
        };
        let slot = gain.keys[0].map(|it| index(heap, it));
        if self.problem == Problem::Sudoku {
            let [row, col] = square.or_else(|| Some([0, slot??]))?;
            return Some([row, col, digit(heap, value).filter(|&it| it > 0)?]);
        }
        let is_queen = |it| if self.has_letter { is_letter(heap, it) } else { is_mark(heap, it) };
        let [one, other] = match (square, value.integer()) {
            (Some(square), _) => is_queen(value).then_some(square)?,
            _ if self.is_flags => is_mark(heap, value).then_some([depth, slot??])?,
            (_, Some(col)) => [slot.unwrap_or(Some(depth))?, col],
            _ => match pair(heap, value, gain) {
                Some(square) => square,
                None => [slot.unwrap_or(Some(depth))?, queen_in_row(heap, gain)?],
            },
        };
        (other >= 0).then_some([one, other, 0])
    }

    /// Of a choice that has so many before it.
    pub fn piece(&self, heap: &Heap, puzzle: &Puzzle, gain: &Gain, depth: usize) -> Option<Piece> {
        let [one, other, digit] = self.numbers(heap, gain, depth)?;
        let (one, other, side) = (one - puzzle.from[0], other - puzzle.from[1], puzzle.side as i32);
        let [row, col] = match self.problem {
            Problem::Sudoku if one == 0 => [other / side.max(1), other % side.max(1)],
            _ if self.is_turned => [other, one],
            _ => [one, other],
        };
        Some(Piece { row, col, digit, line: gain.line, node: 0 })
    }

    /// What stands at a node. Slots that abandoned branches have left are not on it.
    pub fn board(&self, run: &Run, tree: &Tree, id: NodeId) -> Option<Board> {
        let (heap, path) = (&run.heap, tree.path(id));
        let is_its = |it: &&Puzzle| it.root == 0 || path.first().is_none_or(|&own| own == it.root);
        let puzzle = self.puzzles.iter().find(is_its).filter(|it| it.side > 0)?;
        let mut pieces: Vec<Piece> = Vec::new();
        for &node in path.iter().filter(|&&it| it != puzzle.root && !tree.node(it).is_conflict()) {
            for gain in self.choices(run, tree, node) {
                let piece = self.piece(heap, puzzle, &gain, pieces.len());
                pieces.extend(piece.map(|it| Piece { node, ..it }));
            }
        }
        let rejected = (id > 0 && tree.node(id).is_conflict())
            .then(|| self.rejected(run, tree, puzzle, id, pieces.len()))
            .flatten();
        let givens = puzzle.givens.clone();
        Some(Board { side: puzzle.side, givens, pieces, rejected, from: puzzle.from[1] })
    }

    /// A call beside it shows what the loop's variable stands for.
    fn rejected(
        &self,
        run: &Run,
        tree: &Tree,
        puzzle: &Puzzle,
        id: NodeId,
        depth: usize,
    ) -> Option<Piece> {
        let number = |id| digit(&run.heap, loop_choice(run, tree, id)?.1.value);
        let piece = |id| self.piece(&run.heap, puzzle, self.choices(run, tree, id).last()?, depth);
        let is_call = |it: &NodeId| !tree.node(*it).is_conflict();
        let beside = tree.children(tree.node(id).parent).into_iter().find(is_call);
        let tried = number(id).filter(|_| self.timing != Timing::InCall)?;
        if self.problem == Problem::Sudoku {
            let known = piece(beside?).filter(|it| Some(it.digit) == beside.and_then(number))?;
            return Some(Piece { digit: tried, node: id, ..known });
        }
        // At a dead end, the call above shows it.
        let model = beside.unwrap_or(tree.node(id).parent);
        let known = piece(Some(model).filter(|&it| it != puzzle.root)?)?;
        let turned = |one, other| if self.is_by_column { (other, one) } else { (one, other) };
        let (level, own) = turned(known.row, known.col);
        let level = if beside.is_some() { level } else { depth as i32 };
        let is_in_order = beside.is_some() || (level - turned(known.row, known.col).0) as u32 <= 1;
        let offset = number(model)? - own;
        let (row, col) = turned(level, tried - offset);
        (is_in_order && puzzle.from.contains(&offset)).then_some(Piece {
            row,
            col,
            node: id,
            ..known
        })
    }
}

fn is_same_slot(heap: &Heap, one: &Gain, other: &Gain) -> bool {
    let key = |it: Option<Value>| it.unwrap_or(Value::NONE);
    (0..2).all(|place| heap.is_equal(key(one.keys[place]), key(other.keys[place])))
}

/// The name and the value of the variable of the loop that made a call, or ruled one out.
pub(super) fn loop_choice<'a>(run: &'a Run, tree: &Tree, id: NodeId) -> Option<(&'a str, Gain)> {
    let (time, parent) = (tree.node(id).time, tree.node(id).parent);
    let frame = run.stack(tree.node(parent).time).next().filter(|_| parent > 0)?;
    let loops = run.program.sites.iter().filter(|it| {
        it.kind == Kind::Loop
            && it.detail == Value::TRUE
            && it.function == usize::from(frame.function)
    });
    let stored = |&variable: &usize| Some((run.last_store(variable, frame.call, time)?, variable));
    let (_, variable) = loops.filter_map(|it| stored(it.variables.last()?)).max()?;
    let (value, line) = (run.value_in(variable, frame.call, time)?, run.line_of_call(time));
    let gain = Gain { verb: Verb::Add, keys: [None; 2], value, line, time };
    Some((&run.program.variables[variable].name, gain))
}

/// A number, or its text.
pub(super) fn digit(heap: &Heap, value: Value) -> Option<i32> {
    value.integer().or_else(|| heap.string(value).parse().ok())
}

/// The same, or a letter, with A as 0.
fn index(heap: &Heap, key: Value) -> Option<i32> {
    digit(heap, key).or_else(|| match heap.string(key).as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(i32::from(letter & 31) - 1),
        _ => None,
    })
}

pub(super) fn pair(heap: &Heap, value: Value, at: &Gain) -> Option<[i32; 2]> {
    match heap.contents(value, at.time).items[..] {
        [row, col] => Some([row.integer()?, col.integer()?]),
        _ => None,
    }
}

pub(super) fn is_letter(heap: &Heap, value: Value) -> bool {
    matches!(heap.string(value).trim(), "Q" | "q" | "♛" | "♕" | "👑")
}

fn is_mark(heap: &Heap, value: Value) -> bool {
    let is_sign = matches!(heap.string(value).trim(), "X" | "x" | "*" | "1" | "R");
    value == Value::TRUE || value.integer() > Some(0) || is_sign || is_letter(heap, value)
}

/// Of a whole row, such as `"..Q."` or `[0, 0, 1, 0]`.
fn queen_in_row(heap: &Heap, gain: &Gain) -> Option<i32> {
    let marks: Vec<bool> = match heap.shape(gain.value) {
        Shape::Text => {
            let text = heap.string(gain.value);
            let has_gaps = text.contains(['.', '-', '_', '0']);
            let squares = text.chars().filter(|&it| it != ' ' || !has_gaps);
            squares.map(|it| "Qq♛♕1".contains(it)).collect()
        }
        _ => {
            heap.contents(gain.value, gain.time).items.iter().map(|&it| is_mark(heap, it)).collect()
        }
    };
    let place = marks.iter().position(|&it| it)?;
    (marks.iter().rposition(|&it| it) == Some(place)).then_some(place as i32)
}
