//! Problems picked by a seed. Links and handed-out worksheets name only the seed, so what a seed
//! gives must never change.

use crate::problems::queens::{Board, Queens, Refusal, Square, Strategy, bits};
use crate::search::{Random, Step, Stepper};
use std::ops::RangeInclusive;

/// The steps of a homework problem, up to its first solution or its end: most of a page.
const HOMEWORK_STEPS: RangeInclusive<usize> = 16..=30;

const ATTEMPTS: usize = 400;

fn random_bit(random: &mut Random, mask: u32) -> Option<usize> {
    bits(mask).nth(random.below(mask.count_ones().max(1) as usize))
}

/// Adds a queen on a free square of a random empty row, if that row has one.
pub(super) fn add_queen(random: &mut Random, board: &Board) -> Option<Board> {
    let row = random_bit(random, board.empty_rows())?;
    Some(board.with(Square { row, col: random_bit(random, board.free(row))? }))
}

/// Costs from 1 to 9. Seed 0 at N = 4 is a board on which branch and bound shows all it can do.
pub fn seeded_costs(n: usize, seed: u32) -> Vec<Vec<u32>> {
    if (n, seed) == (4, 0) {
        return [[8, 7, 2, 3], [7, 8, 1, 3], [7, 9, 6, 6], [9, 2, 6, 8]].map(Vec::from).into();
    }
    let mut random = Random(seed.into());
    (0..n).map(|_| (0..n).map(|_| 1 + random.below(9) as u32).collect()).collect()
}

/// Given queens for which plain backtracking takes 16 to 30 steps to its first solution or its end,
/// or the nearest to that which was found.
pub fn homework(n: usize, seed: u32) -> Result<Vec<Square>, Refusal> {
    let empty = Board::new(n)?;
    let look_ahead = Strategy::named("mrv")?;
    let mut random = Random(seed.into());
    let mut best = (usize::MAX, empty.clone());
    for _ in 0..ATTEMPTS {
        let Some(mut board) = add_queen(&mut random, &empty) else { continue };
        // One queen leaves a short search only on a small board. Otherwise, thin out a solution.
        if n > 5 {
            let Some(start) = add_queen(&mut random, &board) else { continue };
            let mut stepper = Stepper::new(Queens::with_strategy(start, look_ahead));
            if !stepper.by_ref().take(2000).any(|step| step == Step::Solution) {
                continue;
            }
            let mut queens: Vec<Square> = stepper.problem().board().squares().collect();
            for _ in 0..2 + random.below(4) {
                queens.remove(random.below(queens.len()));
            }
            board = queens.into_iter().fold(empty.clone(), |board, queen| board.with(queen));
        }
        let steps = Stepper::new(Queens::new(board.clone())).take(1000);
        let length = steps.take_while(|&step| step != Step::Solution).count();
        let miss =
            length.abs_diff(length.clamp(*HOMEWORK_STEPS.start(), *HOMEWORK_STEPS.end() - 1));
        if miss < best.0 {
            best = (miss, board);
        }
        if miss == 0 {
            break;
        }
    }
    Ok(best.1.squares().collect())
}
