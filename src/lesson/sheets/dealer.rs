//! New puzzles for a set. A problem only makes a small random one. The dealer changes its dice, and
//! keeps each change that brings its search no further from a good sheet.

use super::fit::{fingerprint, miss_of};
use super::{Dice, Progress};
use crate::search::{Data, Plan, Position, Random};

/// The options of a small random puzzle for this kind of search, or `None` for one not to print.
pub type Deal = fn(&mut Dice, &Plan) -> Option<Data>;

/// The tries that one puzzle gets, and those after which no other sheet is expected.
const PATIENCE: u32 = 300;
const MOST_TRIES: u32 = 30_000;

pub struct Dealer {
    deal: Deal,
    random: Random,
    /// The puzzle that is being improved, and its miss.
    best: Option<(Dice, u64)>,
    /// Since the latest sheet.
    tries: u32,
    handed_out: Vec<u64>,
}

impl Dealer {
    pub fn new(deal: Deal, number: u32) -> Self {
        Self { deal, random: Random(number.into()), best: None, tries: 0, handed_out: Vec::new() }
    }

    /// Tries one puzzle. `start` gives its search, unless it is refused.
    pub fn try_one(&mut self, plan: &Plan, start: &dyn Fn(&Data) -> Option<Position>) -> Progress {
        if self.tries == MOST_TRIES {
            return Progress::Exhausted;
        }
        self.tries += 1;
        self.best.take_if(|_| self.tries.is_multiple_of(PATIENCE));
        let (mut dice, least) = match &self.best {
            Some((dice, miss)) => (dice.changed(&mut self.random), *miss),
            None => (Dice::new(&mut self.random), u64::MAX),
        };
        let Some(options) = (self.deal)(&mut dice, plan) else { return Progress::Working };
        let Some(position) = start(&options) else { return Progress::Working };
        let miss = miss_of(position.clone());
        if miss > 0 {
            if miss <= least {
                self.best = Some((dice, miss));
            }
            return Progress::Working;
        }
        self.best = None;
        let print = fingerprint(position);
        if self.handed_out.contains(&print) {
            return Progress::Working;
        }
        self.handed_out.push(print);
        self.tries = 0;
        Progress::Sheet(options)
    }
}
