//! The three questions that exams ask of a model: what forward checking removes, which variable MRV
//! takes next, and what arc consistency leaves. A link names only the number of a set of them, so
//! what a number gives must never change.

use super::csp::Csp;
use super::method::Method;
use super::moves::Move;
use crate::search::work::Budget;
use crate::search::{Random, Status};
use serde::Serialize;

/// The answers. A domain is meaningful only for an open variable.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Exam {
    /// Those made by hand, or else the first that are worth asking about.
    moves: Vec<Move>,
    /// From each domain before any move, by the constraints on that variable alone.
    ruled_out: Vec<Vec<usize>>,
    /// From what is left of each domain, by forward checking after the moves.
    removed: Vec<Vec<usize>>,
    /// The open variables that then have the fewest values, and how many that is.
    tightest: Vec<usize>,
    fewest: u32,
    /// Arc consistency is asked before any move, since none was made by hand.
    is_from_start: bool,
    /// The domains that it leaves, unless one runs empty.
    consistent: Option<Vec<Vec<usize>>>,
    /// The constraints that it leaves out for their many combinations.
    postponed: Vec<usize>,
}

/// The problem of `root`, without its moves, under forward checking and under arc consistency.
fn starts(root: &Csp) -> [Csp; 2] {
    ["forward-checking", "arc-consistency"]
        .map(|it| Csp::new(root.constraints(), Method::named(it)))
}

/// Each assignment that could come next, once made. There may be too many to try them all.
fn successors(csp: &Csp) -> impl Iterator<Item = Csp> {
    const MOST_TRIES: usize = 1000;
    const MOST_WORK: u64 = 20_000_000;
    let budget = Budget::of(MOST_WORK);
    let moves = csp.open().flat_map(|variable| {
        let values = csp.domains.values(variable).into_iter();
        values.map(move |value| Move { variable, value, is_struck: false })
    });
    moves
        .take(MOST_TRIES)
        .take_while(move |_| !budget.is_spent())
        .map(|it| csp.clone().after(&[it]))
}

/// After the first assignment that removes something and leaves MRV a variable to take. A constraint
/// on more than two variables needs several. Failing that, after one that at least is no dead end.
fn opening(start: &Csp) -> Csp {
    const MOST_MOVES: usize = 3;
    let is_open = |it: &Csp| it.node.status == Status::Partial;
    let mut path = vec![start.clone()];
    for depth in 0..MOST_MOVES {
        let above = &path[depth];
        if let Some(found) = successors(above).find(|it| is_open(it) && !it.trail.is_empty()) {
            return found;
        }
        let Some(next) = successors(above).find(is_open) else { break };
        path.push(next);
    }
    path.get(1).cloned().or_else(|| successors(start).next()).unwrap_or_else(|| start.clone())
}

impl Exam {
    pub fn new(root: &Csp) -> Self {
        let [start, revised] = starts(root);
        let is_from_start = root.hand.moves.is_empty();
        let checked =
            if is_from_start { opening(&start) } else { start.clone().after(&root.hand.moves) };
        let revised = revised.after(&root.hand.moves);
        let removed = |variable| {
            let is_kept = |value| {
                checked.domains.has(variable, value) || checked.hand.has_struck(variable, value)
            };
            start.domains.values(variable).into_iter().filter(|&it| !is_kept(it)).collect()
        };
        let ruled_out = |variable| {
            (0..root.rules.domain_size(variable))
                .filter(|&it| !start.domains.has(variable, it))
                .collect()
        };
        let fewest = checked.open().map(|it| checked.domains.size(it)).min().unwrap_or(0);
        Self {
            moves: checked.hand.moves.clone(),
            ruled_out: (0..root.assignment.len()).map(ruled_out).collect(),
            removed: (0..root.assignment.len()).map(removed).collect(),
            tightest: checked.open().filter(|&it| checked.domains.size(it) == fewest).collect(),
            fewest,
            is_from_start,
            consistent: (!revised.is_stuck()).then(|| revised.domains.all()),
            postponed: revised.postponed(),
        }
    }
}

/// What a sheet must have. A set lowers its standard only when it finds no more that meet it.
#[derive(Clone, Copy, PartialEq)]
enum Standard {
    /// Arc consistency removes more than forward checking, and empties no domain.
    ArcsRemoveMore,
    /// Each assignment removes something, and MRV has a choice.
    EachRemoves,
    /// Forward checking leaves an open variable, and no empty domain.
    Any,
}

/// Hands out different assignments to ask the questions about.
pub struct ExamDealer {
    starts: [Csp; 2],
    random: Random,
    standard: Standard,
    /// Since the latest sheet.
    tries: u32,
    handed_out: Vec<Vec<Move>>,
}

impl ExamDealer {
    const PATIENCE: u32 = 4000;

    pub fn new(root: &Csp, number: u32) -> Self {
        Self {
            starts: starts(root),
            random: Random(number.into()),
            standard: Standard::ArcsRemoveMore,
            tries: 0,
            handed_out: Vec::new(),
        }
    }

    pub fn is_exhausted(&self) -> bool {
        self.standard == Standard::Any && self.tries >= Self::PATIENCE
    }

    /// Tries one draw of assignments.
    pub fn try_one(&mut self) -> Option<Vec<Move>> {
        self.tries += 1;
        if self.tries == Self::PATIENCE && self.standard != Standard::Any {
            let is_highest = self.standard == Standard::ArcsRemoveMore;
            self.standard = if is_highest { Standard::EachRemoves } else { Standard::Any };
            self.tries = 0;
        }
        let moves = self.draw()?;
        (!self.handed_out.contains(&moves) && self.is_good(&moves)).then(|| {
            self.handed_out.push(moves.clone());
            self.tries = 0;
            moves
        })
    }

    /// In the order of the variables, so that no two sheets differ only in that.
    fn draw(&mut self) -> Option<Vec<Move>> {
        let start = &self.starts[0];
        let open: Vec<_> = start.open().collect();
        let most = match self.standard {
            Standard::ArcsRemoveMore => 2,
            Standard::EachRemoves => 3,
            Standard::Any => 8,
        };
        let most = Some(most.min(open.len().saturating_sub(1))).filter(|&it| it > 0)?;
        let (mut wanted, mut moves) = (1 + self.random.below(most), Vec::new());
        for (passed, &variable) in open.iter().enumerate() {
            if self.random.below(open.len() - passed) < wanted {
                let values = start.domains.values(variable);
                let value = *values.get(self.random.below(values.len().max(1)))?;
                moves.push(Move { variable, value, is_struck: false });
                wanted -= 1;
            }
        }
        Some(moves)
    }

    fn is_good(&self, moves: &[Move]) -> bool {
        let (mut checked, mut each_removes) = (self.starts[0].clone(), true);
        for &it in moves {
            checked = checked.after(&[it]);
            each_removes &= !checked.trail.is_empty();
        }
        if checked.is_stuck() || self.standard == Standard::Any {
            return !checked.is_stuck();
        }
        let removes_more = || {
            let revised = self.starts[1].clone().after(moves);
            revised.node.status == Status::Partial
                && checked.open().any(|it| revised.domains.size(it) < checked.domains.size(it))
        };
        each_removes
            && checked.open().count() > 1
            && (self.standard == Standard::EachRemoves || removes_more())
    }
}
