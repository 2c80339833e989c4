//! The implication graph at one step, and the analysis of its conflict.

use super::analysis::{analyse, jump_level};
use super::run::Run;
use super::solver::Event;
use super::trail::{Clause, Trail};
use serde::Serialize;

/// A value of the trail. It is named by its place there.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Implied {
    literal: i32,
    level: usize,
    /// The index of the clause that forced it, and the values that made the rest of that false.
    reason: Option<usize>,
    causes: Vec<usize>,
}

/// A line through the graph, with the conflict on its far side.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GraphCut {
    /// The value that has just crossed to the far side. At first, that is the conflict alone.
    pivot: usize,
    /// The negations of the values with an arrow across it.
    clause: Vec<i32>,
    /// Those values, and how many of them are of the conflict's level.
    sources: Vec<usize>,
    current: usize,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Analysis {
    /// The index of the false clause.
    clause: usize,
    /// That clause, and then one for each resolution. The last is the clause to learn. At level 0
    /// there is only the first.
    cuts: Vec<GraphCut>,
    /// The first unique implication point, and the level to jump to.
    uip: usize,
    level: usize,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Implications {
    /// During a jump, as it was at the conflict. Otherwise it may go on to the next conflict, so
    /// that a picture can keep room for what is coming.
    trail: Vec<Implied>,
    /// How many of those stand after this step.
    standing: usize,
    /// From a conflict to the end of its jump. The conflict has the place after the last value.
    analysis: Option<Analysis>,
    /// The causes of the conflict that this trail ends in.
    ending: Option<Vec<usize>>,
    /// The places that lead to the conflict, or else to the latest value, ascending.
    cone: Vec<usize>,
    /// The literals forced since the latest decision that stands, unless a conflict's edge has them.
    forced: Vec<i32>,
    /// How many clauses there are by now.
    known: usize,
    /// The clause of this step or jump, and the first that is false or a unit after it.
    clause: Option<usize>,
    due: Option<usize>,
}

impl Implications {
    pub fn new(run: &Run, step: usize, looks_ahead: bool) -> Self {
        let is_jump =
            |it| matches!(run.event_at(it), Some(Event::Learn { .. } | Event::Backtrack(_)));
        let is_choose = |it| matches!(run.event_at(it), Some(Event::Choose(_)));
        let conflict_at = |it| match run.event_at(it) {
            Some(Event::Conflict { clause }) => Some(clause),
            _ => None,
        };
        let start = (0..=step).rfind(|&it| !is_jump(it)).unwrap_or(0);
        let conflict = conflict_at(start);
        let mut end = start;
        while looks_ahead && conflict.is_none() && is_choose(end + 1) {
            end += 1;
        }
        let (trail, standing) = (run.trail(end), run.standing(step).count());
        let implied = trail.assignments.iter().map(|it| {
            let others = it.reason.iter().flat_map(|&clause| &run.clauses[clause]);
            let causes = others.filter(|&&other| other != it.literal).map(|&it| trail.place_of(it));
            Implied {
                literal: it.literal,
                level: it.level,
                reason: it.reason,
                causes: causes.collect(),
            }
        });
        let implied: Vec<_> = implied.collect();
        let ending = conflict.or(conflict_at(end + 1).filter(|_| looks_ahead));
        let ending = ending.map(|clause| places_of(&run.clauses[clause], &trail));
        let latest = Vec::from_iter(standing.checked_sub(1));
        Self {
            cone: cone(&implied, ending.as_ref().filter(|_| conflict.is_some()).unwrap_or(&latest)),
            trail: implied,
            standing,
            analysis: conflict.map(|clause| Analysis::new(clause, &run.clauses, &trail)),
            ending,
            forced: match run.event_at(step) {
                Some(Event::Conflict { .. } | Event::Learn { .. }) => Vec::new(),
                _ => run.forced(step).collect(),
            },
            known: run.known(step),
            clause: run.clause_at(step.min(start + 1)),
            due: run.clause_at(step + 1).filter(|_| conflict.is_none()),
        }
    }
}

fn places_of(clause: &Clause, trail: &Trail) -> Vec<usize> {
    clause.iter().map(|&literal| trail.place_of(literal)).collect()
}

/// These places, and all that have a path to one of them.
fn cone(trail: &[Implied], ends: &[usize]) -> Vec<usize> {
    let mut leads = vec![false; trail.len()];
    ends.iter().for_each(|&place| leads[place] = true);
    for place in (0..trail.len()).rev() {
        if leads[place] {
            trail[place].causes.iter().for_each(|&cause| leads[cause] = true);
        }
    }
    (0..trail.len()).filter(|&place| leads[place]).collect()
}

impl Analysis {
    fn new(conflict: usize, clauses: &[Clause], trail: &Trail) -> Self {
        let cut = |pivot, clause: &Clause| GraphCut {
            pivot,
            clause: clause.clone(),
            sources: places_of(clause, trail),
            current: clause.iter().filter(|&&it| trail.level_of(it) == trail.level()).count(),
        };
        let mut cuts = vec![cut(trail.assignments.len(), &clauses[conflict])];
        let learned = match trail.level() {
            0 => Clause::new(),
            _ => analyse(conflict, clauses, trail, &mut |pivot, it| cuts.push(cut(pivot, it))),
        };
        let uip = places_of(&learned, trail).into_iter().max().unwrap_or(0);
        Self { clause: conflict, cuts, uip, level: jump_level(&learned, trail) }
    }
}
