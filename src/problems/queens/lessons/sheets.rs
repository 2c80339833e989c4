//! The sets of a link's `set`: plain backtracking at any size, where no two sheets are alike and each
//! needs a backtrack. A link names only the set's number, so what a number gives must never change.

use super::seeded::add_queen;
use crate::problems::queens::{Board, Queens, Refusal, Square, Strategy, bits};
use crate::search::{Random, Step, Stepper};

/// The rows of a sheet's table, and the fewest steps that are worth a sheet.
const MOST_STEPS: usize = 32;
const FEWEST_STEPS: usize = 12;

/// Up to this size, every way to give queens is tried.
const LARGEST_LISTED: usize = 7;

/// For one sheet of a larger board: the solutions that are tried, and the ways to thin out each.
const SOLUTIONS: usize = 60;
const THINNINGS: usize = 400;

/// How a sheet ends, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    Solution,
    NoSolution,
    LastRow,
}

/// `None` if the search is too short, or has no backtrack that fits the sheet.
fn ending_of(board: &Board) -> Option<Ending> {
    let mut stepper = Stepper::new(Queens::new(board.clone()));
    let is_solved = stepper.by_ref().take(MOST_STEPS).any(|step| step == Step::Solution);
    let counts = stepper.counts();
    let ending = match stepper.next() {
        _ if is_solved => Ending::Solution,
        None => Ending::NoSolution,
        Some(_) => Ending::LastRow,
    };
    (counts.backtrack > 0 && counts.steps() >= FEWEST_STEPS as u64).then_some(ending)
}

/// Yields the given queens of each sheet, until no other is found.
pub struct SheetSet {
    empty: Board,
    random: Random,
    /// Of a small board: those still to come, by their ending.
    listed: [Vec<Vec<Square>>; 2],
    handed_out: Vec<Vec<Square>>,
    /// How many there are, if they were all listed.
    pub existing: Option<usize>,
}

impl SheetSet {
    pub fn new(n: usize, set: u32) -> Result<Self, Refusal> {
        let (empty, random) = (Board::new(n)?, Random(set.into()));
        let mut sheets = Self {
            empty: empty.clone(),
            random,
            listed: Default::default(),
            handed_out: Vec::new(),
            existing: None,
        };
        if n <= LARGEST_LISTED {
            sheets.list(&empty, 0);
            sheets.existing = Some(sheets.listed.iter().map(Vec::len).sum());
        }
        Ok(sheets)
    }

    /// Lists this board, and each that adds queens from `first_row` on.
    fn list(&mut self, board: &Board, first_row: usize) {
        if let Some(ending) = ending_of(board).filter(|&it| it < Ending::LastRow) {
            self.listed[ending as usize].push(board.squares().collect());
        }
        for row in first_row..board.n() {
            bits(board.free(row))
                .for_each(|col| self.list(&board.with(Square { row, col }), row + 1));
        }
    }

    fn random_solution(&mut self) -> Option<Vec<Square>> {
        let one = add_queen(&mut self.random, &self.empty)?;
        let two = add_queen(&mut self.random, &one)?;
        let mut stepper = Stepper::new(Queens::with_strategy(two, Strategy::named("mrv").ok()?));
        let is_solved = stepper.by_ref().take(2000).any(|step| step == Step::Solution);
        is_solved.then(|| stepper.problem().board().squares().collect())
    }

    /// A new problem from a solution less a few queens. One that ends on the sheet is preferred.
    fn thin_out(&mut self) -> Option<Vec<Square>> {
        let mut unfinished = None;
        for attempt in 0..SOLUTIONS {
            let Some(solution) = self.random_solution() else { continue };
            for _ in 0..THINNINGS {
                let mut queens = solution.clone();
                (0..2 + self.random.below(4))
                    .for_each(|_| _ = queens.remove(self.random.below(queens.len())));
                let board =
                    queens.iter().fold(self.empty.clone(), |board, &queen| board.with(queen));
                match ending_of(&board).filter(|_| !self.handed_out.contains(&queens)) {
                    Some(Ending::LastRow) => unfinished = Some(queens),
                    Some(_) => return Some(queens),
                    None => {}
                }
            }
            if attempt >= 2 && unfinished.is_some() {
                break;
            }
        }
        unfinished
    }
}

impl Iterator for SheetSet {
    type Item = Vec<Square>;

    fn next(&mut self) -> Option<Vec<Square>> {
        if self.existing.is_some() {
            let boards = self.listed.iter_mut().find(|boards| !boards.is_empty())?;
            return Some(boards.swap_remove(self.random.below(boards.len())));
        }
        let queens = self.thin_out()?;
        self.handed_out.push(queens.clone());
        Some(queens)
    }
}
