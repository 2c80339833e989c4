//! What Predict asks once a student has said what kind of step comes next.

use super::analysis::analyse;
use super::run::Run;
use super::solver::Event;
use super::trail::Clause;
use crate::problems::sat::problem::variable_of;
use crate::search::Random;
use serde::Serialize;

const MOST_OPTIONS: usize = 4;

/// A literal is given as a clause of one.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WhichClause {
    options: Vec<Vec<i32>>,
    answer: usize,
}

impl WhichClause {
    /// About the step after this one. There is none where the answer would always be the same.
    pub fn new(run: &Run, step: usize) -> Option<Self> {
        let trail = run.trail(step);
        let open = (1..=run.variables as i32).filter(|&it| trail.is_open(variable_of(it)));
        let known = &run.clauses[..run.known(step)];
        let (right, mut wrong): (Clause, Vec<Clause>) = match run.event_at(step + 1)? {
            Event::Choose(it) if it.reason.is_some() => {
                // Another unit clause may force another literal, and that would be no mistake.
                let is_forced = |literal: i32| {
                    let forces = |clause: &Clause| {
                        clause.iter().all(|&it| it == literal || trail.is_false(it))
                    };
                    known.iter().any(forces)
                };
                let literals = open.flat_map(|it| [it, -it]).take(8 * MOST_OPTIONS);
                (
                    vec![it.literal],
                    literals.filter(|&it| !is_forced(it)).map(|it| vec![it]).collect(),
                )
            }
            Event::Choose(it) if run.is_by_activity && known.len() > run.given => {
                (vec![it.literal], open.map(|it| vec![it]).collect())
            }
            Event::Conflict { clause } => {
                let is_near = |clause: &&Clause| {
                    (1..clause.len())
                        .contains(&clause.iter().filter(|&&it| trail.is_false(it)).count())
                };
                let near = known.iter().filter(is_near).take(8 * MOST_OPTIONS);
                (known[clause].clone(), near.cloned().collect())
            }
            Event::Learn { clause, .. } if trail.level() > 0 => {
                // Stopping too early, blaming the decisions, and forgetting to negate.
                let (conflict, learned) = (run.clause_at(step)?, &run.clauses[clause]);
                let decisions = trail.assignments.iter().filter(|it| it.reason.is_none());
                let mut wrong = vec![
                    known[conflict].clone(),
                    decisions.map(|it| -it.literal).collect(),
                    learned.iter().map(|it| -it).collect(),
                ];
                analyse(conflict, known, &trail, &mut |_, it| wrong.push(it.clone()));
                (learned.clone(), wrong)
            }
            _ => return None,
        };
        let (mut options, mut random) = (vec![right], Random(step as u64));
        while options.len() < MOST_OPTIONS && !wrong.is_empty() {
            let other = wrong.swap_remove(random.below(wrong.len()));
            let is_same =
                |it: &Clause| it.len() == other.len() && it.iter().all(|it| other.contains(it));
            if !options.iter().any(is_same) {
                options.push(other);
            }
        }
        let answer = random.below(options.len());
        options.swap(0, answer);
        Some(Self { options, answer })
    }
}
