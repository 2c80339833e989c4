//! Finds the variable that could hold a puzzle's choices, from the first calls. Whether the program
//! really solves that puzzle is another question.

use super::gains::Gain;
use super::holder::{Holder, Problem, Puzzle, Timing, digit, is_letter, loop_choice};
use super::{Heap, NodeId, Run, Shape, Time, Tree, Value};

const SAMPLE_CALLS: usize = 300;
const MOST_PUZZLES: usize = 40;
const LARGEST_BOARD: i32 = 32;
const SUDOKU_SIDES: [usize; 4] = [4, 6, 9, 16];
const SIZE_NAMES: [&str; 6] = ["n", "size", "board_size", "num_queens", "n_queens", "boardsize"];

/// A call of the sample, with its choice if it has just one.
struct Edge {
    id: NodeId,
    gain: Option<Gain>,
    numbers: Option<[i32; 3]>,
    /// The same of the call before it under the same parent.
    earlier: Option<usize>,
}

impl Holder {
    pub fn find(run: &Run, tree: &Tree, problem: Problem) -> Option<Self> {
        let first = (1..tree.nodes.len() as NodeId).find(|&it| is_inner_call(tree, it))?;
        let time = tree.node(first).time;
        let state = run.state_of_call(time, time);
        let mut names: Vec<_> = state.iter().map(|it| (&it.name[..], Some(it.value))).collect();
        let of_loop = loop_choice(run, tree, first).filter(|_| problem == Problem::Queens);
        names.extend(of_loop.map(|it| (it.0, None)));
        let scored = names.into_iter().filter_map(|(name, value)| {
            let mut holder = Self::of(run, tree, problem, name, value, time);
            Some((holder.fit(run, tree, tree.path(first)[0])?, holder))
        });
        scored.min_by_key(|it| it.0).map(|it| it.1)
    }

    fn of(
        run: &Run,
        tree: &Tree,
        problem: Problem,
        name: &str,
        value: Option<Value>,
        time: Time,
    ) -> Self {
        let heap = &run.heap;
        let items = value.map(|it| heap.contents(it, time).items).unwrap_or_default();
        let is_row = |&it: &Value| matches!(heap.shape(it), Shape::List | Shape::Dict);
        let has_rows = items.last().is_some_and(is_row) && problem != Problem::Colouring;
        let (mut stored, mut has_later, mut is_later_touched) = (Vec::new(), false, false);
        let calls = (1..tree.nodes.len() as NodeId).filter(|&it| is_inner_call(tree, it));
        for id in calls.take(SAMPLE_CALLS / 3).filter(|_| value.is_some()) {
            let gains = tree.gains(run, id, name, has_rows);
            let is_later = tree.resumed_before(id) != tree.node(tree.node(id).parent).time;
            has_later |= is_later;
            is_later_touched |= is_later && !gains.is_empty();
            stored.extend(gains);
        }
        let is_wordless = |it: &Gain| {
            is_letter(heap, it.value)
                || !heap
                    .string(it.value)
                    .contains(|it: char| it.is_alphabetic() && !"xX".contains(it))
        };
        let is_flag = |it: &Gain| {
            it.keys[0].is_some()
                && (it.value.is_bool() || matches!(it.value.integer(), Some(0 | 1)))
        };
        Self {
            problem,
            variable: name.to_owned(),
            puzzles: Vec::new(),
            is_by_column: false,
            timing: match value {
                None => Timing::Never,
                _ if has_later && !is_later_touched => Timing::InCall,
                _ => Timing::BeforeCall,
            },
            has_rows,
            has_squares: false,
            is_flags: !has_rows && stored.iter().all(is_flag),
            has_letter: has_rows
                && stored.iter().any(|it| is_letter(heap, it.value))
                && stored.iter().all(is_wordless),
            is_turned: false,
        }
    }

    fn sample(&self, run: &Run, tree: &Tree, root: NodeId) -> Vec<Edge> {
        let (mut edges, mut waiting) = (Vec::<Edge>::new(), vec![(root, 0)]);
        while let Some((id, depth)) = waiting.pop().filter(|_| edges.len() < SAMPLE_CALLS) {
            let mut depth = depth;
            if id != root {
                let choices = self.choices(run, tree, id);
                let gain = choices.last().copied();
                let numbers = gain.and_then(|it| self.numbers(&run.heap, &it, depth));
                let parent = tree.node(id).parent;
                let earlier = edges.iter().rposition(|it| tree.node(it.id).parent == parent);
                edges.push(Edge {
                    id,
                    gain: gain.filter(|_| choices.len() == 1),
                    numbers,
                    earlier,
                });
                depth += choices.len();
            }
            let calls = tree.children(id).into_iter().filter(|&it| !tree.node(it).is_conflict());
            waiting.extend(calls.rev().map(|it| (it, depth)));
        }
        edges
    }

    /// Sets its puzzles, and says how ill it fits. `first` is the first outermost call to recur.
    fn fit(&mut self, run: &Run, tree: &Tree, first: NodeId) -> Option<[i32; 3]> {
        let outermost = tree.children(0);
        // Between two searches of their own, a whole board may be cleared.
        let is_choice = |&it: &NodeId| {
            self.choices(run, tree, it).len() == 1
                && tree.gains(run, it, &self.variable, self.has_rows).len() <= 2
        };
        let is_one_search = self.problem != Problem::Sudoku
            && (self.timing == Timing::InCall || outermost.get(1).is_some_and(is_choice));
        let edges = self.sample(run, tree, if is_one_search { 0 } else { first });
        let score = match self.problem {
            Problem::Queens => self.fit_queens(run, tree, &edges)?,
            Problem::Sudoku => {
                let givens = self.givens(run, tree.node(first).time)?;
                let chosen = edges.iter().filter_map(|it| Some(it.numbers?[2] & 31));
                let chosen = chosen.fold(0_u32, |all, it| all | 1 << it);
                let all = givens.iter().fold(chosen, |all, it| all | 1 << it);
                (chosen != 0).then_some([-(all.count_ones() as i32), 0, 0])?
            }
            Problem::Colouring => self.fit_colours(run, &edges)?,
        };
        for root in if is_one_search { vec![0] } else { outermost }.into_iter().take(MOST_PUZZLES) {
            let puzzle = match self.problem {
                Problem::Queens => self.queens_puzzle(run, tree, root),
                Problem::Sudoku => self.givens(run, tree.node(root).time).map(|givens| Puzzle {
                    root,
                    side: givens.len().isqrt(),
                    givens,
                    from: [self.first_key(run, tree.node(root).time); 2],
                }),
                Problem::Colouring => Some(Puzzle { root, ..Puzzle::default() }),
            };
            self.puzzles.extend(puzzle);
        }
        (!self.puzzles.is_empty()).then_some(score)
    }

    /// Whole squares are best. Of single numbers, columns are smaller than diagonals.
    fn fit_queens(&mut self, run: &Run, tree: &Tree, edges: &[Edge]) -> Option<[i32; 3]> {
        let read: Vec<_> = edges.iter().filter_map(|it| Some((it.gain?, it.numbers?))).collect();
        let (gain, time) = (read.first()?.0, tree.node(edges[0].id).time);
        let is_square = gain.keys[1].is_some()
            || !gain.value.is_bool() && gain.value.integer().is_none()
            || gain.keys[0].is_some_and(|it| run.heap.shape(it) == Shape::Tuple);
        let is_sparse = is_square || self.timing == Timing::InCall;
        let single = edges.iter().filter(|it| it.gain.is_some() || it.numbers.is_none()).count();
        (read.len() == edges.len() || is_sparse && single == edges.len()).then_some(())?;
        let (mut shared, mut pairs) = ([0, 0], 0);
        for edge in edges {
            if let Some((own, other)) =
                edge.numbers.zip(edge.earlier.and_then(|it| edges[it].numbers))
            {
                (0..2).for_each(|place| shared[place] += usize::from(own[place] == other[place]));
                pairs += 1;
            }
        }
        (pairs == 0 || shared != [pairs; 2]).then_some(())?;
        let highest = read.iter().map(|it| it.1[0].max(it.1[1])).max()?;
        let most = self.stated_size(run, time).filter(|_| !is_square).unwrap_or(LARGEST_BOARD);
        (highest <= most && read.iter().all(|it| it.1[0] >= 0)).then_some(())?;

        let is_second_kept = match pairs {
            0 => read.iter().zip(&read[1..]).all(|(one, next)| {
                next.1[1] == one.1[1] + 1 && (is_square && next.1[0] != one.1[0] + 1)
            }),
            _ => shared[1] > shared[0],
        };
        let parameters = run.state_of_call(time, time);
        let has = |names: &[&str]| {
            parameters.iter().any(|it| it.is_argument && names.contains(&&it.name[..]))
        };
        let is_named_column = has(&["col", "column", "c"]) && !has(&["row", "r"]);
        self.has_squares = is_square;
        self.is_turned = !is_square && is_named_column != is_second_kept;
        self.is_by_column = is_second_kept != self.is_turned;
        let is_counter = read.iter().all(|it| it.1[0] == it.1[1]);
        let shape = run.named_at(&self.variable, time).map(|it| run.heap.shape(it));
        let rank = i32::from(self.is_flags || shape == Some(Shape::Set))
            + 2 * i32::from(shape == Some(Shape::Integer));
        Some(match self.timing {
            Timing::Never => [2, 0, 0],
            _ if is_square => [0, i32::from(!self.has_letter), i32::from(!self.has_rows)],
            _ => [1 + 2 * i32::from(is_counter && rank > 0), highest, rank],
        })
    }

    /// Colours repeat, and vertices do not.
    fn fit_colours(&self, run: &Run, edges: &[Edge]) -> Option<[i32; 3]> {
        let gains: Vec<Gain> = edges.iter().filter_map(|it| it.gain).collect();
        let value = run.named_at(&self.variable, edges.first().and(gains.first())?.time);
        let is_read = gains.len() == edges.len() || self.timing == Timing::InCall;
        let is_mask = value.is_some_and(|it| it.integer().is_some());
        (is_read && !is_mask && !gains.iter().any(|it| it.value.is_bool())).then_some(())?;
        let differs = |it: &Edge| {
            let pair = it.gain.zip(it.earlier.and_then(|it| edges[it].gain));
            pair.is_none_or(|(one, other)| !run.heap.is_equal(one.value, other.value))
        };
        edges.iter().all(differs).then_some(())?;
        let is_first = |place: &usize| {
            !gains[..*place].iter().any(|it| run.heap.is_equal(it.value, gains[*place].value))
        };
        let is_named = self.variable.to_ascii_lowercase().contains("colo");
        let colours = (0..gains.len()).filter(is_first).count() as i32;
        Some([i32::from(gains[0].keys[0].is_none()), i32::from(!is_named), colours])
    }

    fn stated_size(&self, run: &Run, call: Time) -> Option<i32> {
        run.state_of_call(call, call).into_iter().find_map(|it| {
            let name = it.name.rsplit('.').next()?.to_ascii_lowercase();
            // An `n` that counts down or up is no size.
            let first = run.named_at(&it.name, run.first_call_like(call))?;
            let is_size = SIZE_NAMES.contains(&&name[..]) && first == it.value;
            it.value.integer().filter(|size| is_size && (1..=LARGEST_BOARD).contains(size))
        })
    }

    fn queens_puzzle(&self, run: &Run, tree: &Tree, root: NodeId) -> Option<Puzzle> {
        let edges = self.sample(run, tree, root);
        let time = tree.node(edges.iter().find(|it| is_inner_call(tree, it.id))?.id).time;
        let all = |place: usize| edges.iter().filter_map(move |it| Some(it.numbers?[place]));
        let highest = [all(0).max()?, all(1).max()?];
        let held = run.named_at(&self.variable, time).filter(|_| self.timing != Timing::Never);
        let length = held.and_then(|it| run.heap.length(it, time)).unwrap_or(0) as i32;
        let is_fixed = edges.iter().any(|it| it.gain.is_some_and(|it| it.keys[0].is_some()))
            && (highest[0].max(highest[1])..=LARGEST_BOARD).contains(&length);
        let lacks_zero = [0, 1].map(|place| all(place).min() > Some(0));
        let stated = self.stated_size(run, time).filter(|&it| it >= highest[0].max(highest[1]));
        // A list whose slot 0 is spare counts from 1, however soon the search gives up.
        let has_spare_slot = stated.is_none() && is_fixed && lacks_zero == [true; 2];
        let size = stated.or(is_fixed.then_some(length - i32::from(lacks_zero == [true; 2])));
        // A loop from 1 that never reaches the size has lost its first turn.
        let reaches = |place: usize| size.is_none_or(|it| highest[place] >= it);
        let is_from_one = |place: usize| {
            lacks_zero[place] && (reaches(place) || lacks_zero == [true; 2] && reaches(1 - place))
        };
        let from = [0, 1].map(|it| i32::from(has_spare_slot || is_from_one(it)));
        let side = size.unwrap_or((highest[0] - from[0]).max(highest[1] - from[1]) + 1);
        Some(Puzzle { root, side: side as usize, givens: Vec::new(), from })
    }

    /// A dict's keys may count from 1.
    fn first_key(&self, run: &Run, call: Time) -> i32 {
        let entries = run.named_at(&self.variable, call).map(|it| run.heap.contents(it, call));
        let key = entries.and_then(|it| Some(it.entries().first()?.0)).unwrap_or(Value::NONE);
        i32::from(run.heap.item(key, 0).unwrap_or(key).integer() == Some(1))
    }

    fn givens(&self, run: &Run, call: Time) -> Option<Vec<u8>> {
        let mut cells = Vec::new();
        add_cells(&run.heap, run.named_at(&self.variable, call)?, call, 0, &mut cells)?;
        let side = SUDOKU_SIDES.into_iter().find(|it| it * it == cells.len())?;
        cells.iter().all(|&it| usize::from(it) <= side).then_some(cells)
    }
}

impl Run {
    /// The outermost call of the same function on the stack.
    fn first_call_like(&self, call: Time) -> Time {
        let function = self.site(&self.event(call)).function;
        let own = self.stack(call).filter(|it| usize::from(it.function) == function);
        own.last().map_or(call, |it| self.frames[it.call as usize].start)
    }
}

fn is_inner_call(tree: &Tree, id: NodeId) -> bool {
    tree.node(id).parent > 0 && !tree.node(id).is_conflict()
}

fn add_cells(heap: &Heap, value: Value, time: Time, depth: u8, cells: &mut Vec<u8>) -> Option<()> {
    match heap.shape(value) {
        Shape::Text if depth < 2 && heap.string(value).len() > 2 => {
            cells.extend(heap.string(value).chars().map(|it| it.to_digit(10).unwrap_or(0) as u8));
        }
        Shape::List | Shape::Tuple | Shape::Dict if depth < 2 && cells.len() <= 256 => {
            for (_, item) in heap.contents(value, time).entries() {
                add_cells(heap, item, time, depth + 1, cells)?;
            }
        }
        shape if shape.is_scalar() => {
            cells.push(u8::try_from(digit(heap, value).unwrap_or(0).max(0)).ok()?);
        }
        _ => return None,
    }
    Some(())
}
