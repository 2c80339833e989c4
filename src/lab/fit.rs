//! Finds the way of counting, the way of filling and the size that fit a trace best.

use super::judge::{Judge, PRUNINGS};
use super::line::Meaning;
use super::mistake::{Fault, Mistake};
use super::reader::Reader;
use super::steps::Steps;
use super::subject::{Change, Subject};

/// What the grader asks for.
#[derive(Clone, Copy)]
pub struct Rules {
    pub pruning: &'static str,
    /// The program must find every solution.
    pub wants_all: bool,
    pub states_from: bool,
    pub states_levels: bool,
}

/// A trace, judged under one reading.
pub struct Fit {
    /// How that differs from the options given, and the puzzle under it unless it is the reader's.
    pub change: Change,
    other: Option<Box<dyn Subject>>,
    pub steps: Steps,
    pub mistake: Option<Mistake>,
    pub is_complete: bool,
}

impl Fit {
    fn new(reader: &Reader, rules: Rules, change: Change, other: Option<Box<dyn Subject>>) -> Self {
        let steps = Steps::new(reader, other.as_deref().unwrap_or(&*reader.subject));
        let mut fit = Self { change, other, steps, mistake: None, is_complete: false };
        (fit.mistake, fit.is_complete) = fit.judge(reader, rules);
        fit
    }

    pub fn subject<'a>(&'a self, reader: &'a Reader) -> &'a dyn Subject {
        self.other.as_deref().unwrap_or(&*reader.subject)
    }

    /// The first mistake that counts, and whether the search is complete.
    fn judge(&self, reader: &Reader, rules: Rules) -> (Option<Mistake>, bool) {
        let judge = Judge::new(self.subject(reader).constraints(), rules.pruning, &self.steps.all);
        let mistake = judge.first_mistake(&self.steps);
        let counts = |mistake: &Mistake| match mistake.fault {
            Fault::Unfinished(_) if reader.is_truncated => false,
            Fault::Unfinished(_) | Fault::Missed(_) | Fault::WrongBacktrack(..) => {
                rules.wants_all || !self.steps.is_after_last_solution(mistake.step)
            }
            _ => true,
        };
        (mistake.filter(counts), mistake.is_none() && !reader.is_truncated)
    }

    /// More is likelier. In that order: it stays on the board, fills its variables from the first
    /// to the last, keeps to one at a node, and comes further without a mistake.
    fn likelihood(&self, reader: &Reader) -> [usize; 5] {
        let constraints = self.subject(reader).constraints();
        let givens = constraints.givens();
        let order: Vec<usize> =
            (0..constraints.size().0).filter(|&it| givens.iter().all(|own| own.0 != it)).collect();
        let (mut depth, mut tries, mut in_order, mut switches) = (0, 0, 0, 0);
        let mut left = None;
        for step in &self.steps.all {
            match step.meaning {
                Meaning::Choose | Meaning::Conflict => {
                    tries += 1;
                    in_order += usize::from(order.get(depth) == Some(&step.choice().0));
                    switches += usize::from(left.take().is_some_and(|it| it != step.variable));
                    depth += usize::from(step.meaning == Meaning::Choose);
                }
                Meaning::Backtrack => (depth, left) = (depth - 1, Some(step.variable)),
                _ => {}
            }
        }
        let progress = self.mistake.map_or(usize::MAX, |it| {
            2 * it.line as usize + usize::from(matches!(it.fault, Fault::Unfinished(_)))
        });
        // Where the order is the student's own, a later mistake may be mere luck.
        let percent = 100 * in_order / tries.max(1);
        let if_orderly = |figure: usize| if percent > 75 { figure } else { 0 };
        [
            (!self.steps.leaves_puzzle).into(),
            if_orderly(percent),
            (switches < 3).into(),
            if_orderly(self.steps.malformed.is_none().into()),
            if_orderly(progress),
        ]
    }

    fn has_solution(&self, must_be_claimed: bool) -> bool {
        let mut solutions = self.steps.all.iter().filter(|it| it.meaning == Meaning::Solution);
        solutions.any(|it| !(must_be_claimed && it.is_implied))
    }

    /// Whether the search came back to its first variable and gave it another value.
    fn goes_on_at_root(&self) -> bool {
        let mut choices = self.steps.all.iter().filter(|it| it.meaning == Meaning::Choose);
        choices.next().is_some_and(|first| choices.any(|it| it.variable == first.variable))
    }

    /// Whether the trace shows a board of its size, and is not just too short for the one given.
    fn bears_out_size(&self, reader: &Reader) -> bool {
        let (Some(n), given) = (self.change.n, reader.subject.constraints().size().0) else {
            return true;
        };
        let choices = || self.steps.all.iter().filter(|it| it.meaning == Meaning::Choose);
        if self.steps.leaves_puzzle {
            return false;
        }
        if n < given {
            let is_searched = self.goes_on_at_root() && choices().count() >= 2 * n;
            // A loop or a base case that is one short searches a board that is one smaller.
            return match given - n {
                1 => is_searched && self.has_solution(true),
                _ => (is_searched && n >= 4) || self.has_solution(true),
            };
        }
        // One stray number makes no board, and neither does a loop that is one long.
        let used = choices().fold(0_u64, |used, it| used | 1 << it.variable | 1 << it.value);
        let grows_both_ways = choices().any(|it| it.choice().0 == given)
            && choices().any(|it| it.choice().1 == given);
        used.count_ones() as usize == n && (n > given + 1 || grows_both_ways)
    }
}

/// The reading to report, and other options under which a wrong trace would be right.
pub fn best_fit(reader: &Reader, rules: Rules) -> (Fit, Option<Change>) {
    let given = Fit::new(reader, rules, Change::default(), None);
    if given.mistake.is_none() {
        return (given, None);
    }
    // The names of chess count from 1, whatever numbers do.
    let is_allowed = |change: &Change| {
        change.n.is_none()
            && (change.from.is_none() || !rules.states_from || reader.has_chess_names)
            && (change.levels.is_none() || !rules.states_levels)
    };
    let highest = reader.choices().flat_map(|it| it.numbers).max().unwrap_or(0);
    let has_zero = reader.lines.iter().any(|it| it.numbers[..2].contains(&0));
    let (mut likelihood, mut best, mut suggestion) = (given.likelihood(reader), given, None);
    for (change, subject) in reader.subject.readings(highest) {
        let fit = Fit::new(reader, rules, change, Some(subject));
        if !fit.bears_out_size(reader) {
            continue;
        }
        if fit.mistake.is_none() && is_allowed(&fit.change) {
            return (fit, None);
        }
        let own = fit.likelihood(reader);
        let is_smaller = fit.change.n.is_some_and(|n| n < reader.subject.constraints().size().0);
        if fit.mistake.is_none() {
            suggestion = suggestion.or(Some(fit.change));
        } else if fit.change.from == Some(1) && has_zero {
            continue;
        } else if own > likelihood || (own == likelihood && is_smaller) {
            (likelihood, best) = (own, fit);
        }
    }
    let suggestion = suggestion.or_else(|| with_more_pruning(reader, rules, &best));
    if suggestion.is_none() || is_allowed(&best.change) {
        return (best, suggestion);
    }
    // It is right in its own terms, so its mistake is to differ from the options that were stated.
    let allowed = reader.subject.readings(highest).into_iter().filter(|it| is_allowed(&it.0));
    let fits = allowed.map(|(change, subject)| Fit::new(reader, rules, change, Some(subject)));
    let given = Fit::new(reader, rules, Change::default(), None);
    let likelier = |one: Fit, other: Fit| {
        if other.likelihood(reader) > one.likelihood(reader) { other } else { one }
    };
    (fits.fold(given, likelier), suggestion)
}

/// Enough pruning would excuse almost any short trace, so this one must have got somewhere.
fn with_more_pruning(reader: &Reader, rules: Rules, fit: &Fit) -> Option<Change> {
    let skips = matches!(fit.mistake?.fault, Fault::Missed(_) | Fault::FalseConflict(_));
    (skips && (fit.has_solution(false) || fit.goes_on_at_root())).then_some(())?;
    let mut stronger = PRUNINGS.into_iter().skip_while(|&it| it != rules.pruning).skip(1);
    let pruning =
        stronger.find(|&pruning| fit.judge(reader, Rules { pruning, ..rules }).0.is_none())?;
    Some(Change { strategy: Some(pruning), ..fit.change.clone() })
}
