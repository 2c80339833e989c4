//! The bugs that students make. Each is a model of a program, and is named only if that program
//! would have printed the whole trace.

use super::judge::Judge;
use super::line::Meaning;
use super::mistake::{Choice, Fault, Mistake};
use super::reader::Reader;
use super::steps::{Steps, TraceStep};
use super::subject::Subject;
use crate::constraints::{Constraints, Domain, members};
use std::rc::Rc;

pub const ONE_SHORT: &str = "its loop is one short";

/// A set of a subject's rules has a bit for each.
const ALL_RULES: u8 = 0b111;

#[derive(Clone, Copy)]
enum Bug {
    /// The test leaves out these rules.
    Untested(u8),
    /// The test looks at the latest choice alone.
    TestsLatestOnly,
    /// Every choice that was taken back still blocks by these rules.
    NotUndone {
        rules: u8,
        sees_later: bool,
    },
    /// A variable keeps the last value that it had. The search may then skip it, as a filled one.
    NotReset {
        skips: bool,
    },
    /// Values are appended to a list and never popped, and the test takes its entry `i` for variable `i`.
    NotPopped {
        sees_later: bool,
        goes_by_length: bool,
    },
    /// The loop ends once a choice has failed.
    ReturnAfterChoice,
    /// The loop ends at the first value that clashes.
    ReturnAtConflict,
    /// The loop ends after its first value.
    ReturnAtOnce,
    /// The loop never comes to this value.
    ShortLoop(usize),
    StopsAtSolution,
}

/// What has happened at a node: the values that were tried, and those that were ever blocked.
#[derive(Clone, Copy, Default)]
struct Visit {
    tried: Domain,
    blocked: Domain,
}

/// A program with one bug, led through a trace.
struct Model<'a> {
    bug: Bug,
    subject: &'a dyn Subject,
    constraints: Rc<dyn Constraints>,
    judge: Judge,
    /// The values as its loop comes to them. It is empty if the trace keeps to no order.
    order: &'a [usize],
    /// For each variable, how many others the trace comes to before it.
    ranks: &'a [usize],
    /// For each variable, the values that were taken back and still count.
    left_behind: Vec<Domain>,
    appended: Vec<usize>,
    /// From the root down to the current node.
    visits: Vec<Visit>,
    has_solved: bool,
}

impl Model<'_> {
    /// The values of a variable that another's choice rules out by these rules.
    fn ruled_out(&self, variable: usize, other: Choice, rules: u8) -> Domain {
        let clashing = self.constraints.clashes(other.0, other.1, variable) & self.all_values();
        let is_by_rules = |&value: &usize| {
            rules == ALL_RULES || self.subject.broken_rules((variable, value), other) & rules != 0
        };
        members(clashing).filter(is_by_rules).fold(0, |values, value| values | 1 << value)
    }

    fn all_values(&self) -> Domain {
        Domain::MAX >> (32 - self.constraints.size().1)
    }

    /// The values that this program's test rejects now.
    fn blocked(&self, variable: usize) -> Domain {
        let by = |other: usize| {
            let own = self.judge.assignment[other].map(usize::from);
            let (rank, is_earlier) = (self.ranks[other], self.ranks[other] < self.ranks[variable]);
            let by_value = |value: Option<usize>, rules| {
                value.map_or(0, |value| self.ruled_out(variable, (other, value), rules))
            };
            let left_behind = |rules| {
                members(self.left_behind[other]).fold(0, |all, it| all | by_value(Some(it), rules))
            };
            match self.bug {
                Bug::Untested(rules) => by_value(own, !rules),
                Bug::TestsLatestOnly if rank + 1 != self.ranks[variable] => 0,
                Bug::NotUndone { rules, sees_later } if sees_later || is_earlier => {
                    by_value(own, ALL_RULES) | left_behind(rules)
                }
                Bug::NotReset { .. } => by_value(own, ALL_RULES) | left_behind(ALL_RULES),
                Bug::NotPopped { sees_later, .. } if sees_later || is_earlier => {
                    by_value(self.appended.get(rank).copied(), ALL_RULES)
                }
                Bug::NotPopped { .. } => 0,
                _ => by_value(own, ALL_RULES),
            }
        };
        self.constraints.neighbours(variable).iter().fold(0, |all, &other| all | by(other))
    }

    /// Those that the variable itself has had. Some tests see them, and some do not.
    fn maybe_blocked(&self, variable: usize) -> Domain {
        let appended = self.appended.get(self.ranks[variable]).map_or(0, |value| 1 << value);
        self.left_behind[variable] | appended
    }

    /// The variable of the current node, unless this program would take it for a solution.
    fn variable_due(&self) -> Option<usize> {
        let is_empty =
            |&it: &usize| self.judge.assignment[it].is_none() && self.left_behind[it] == 0;
        match self.bug {
            _ if self.judge.node().variable.is_some() => self.judge.node().variable,
            Bug::NotReset { skips: true } => {
                (0..self.ranks.len()).filter(is_empty).min_by_key(|&it| self.ranks[it])
            }
            Bug::NotPopped { goes_by_length: true, .. } => {
                self.ranks.iter().position(|&rank| rank == self.appended.len())
            }
            _ => self.judge.variable_due(),
        }
    }

    /// Whether what it has left behind makes the board look full.
    fn thinks_it_is_done(&self) -> bool {
        matches!(
            self.bug,
            Bug::NotReset { skips: true } | Bug::NotPopped { goes_by_length: true, .. }
        ) && self.variable_due().is_none()
    }

    /// The values that its loop comes to, given those that it rejects.
    fn reached(&self, blocked: Domain) -> Domain {
        let mask = |count| self.order.iter().take(count).fold(0, |all, value| all | 1 << value);
        match self.bug {
            Bug::ReturnAfterChoice if self.judge.node().chosen != 0 => 0,
            Bug::StopsAtSolution if self.has_solved => 0,
            Bug::ReturnAtConflict => {
                mask(1 + self.order.iter().take_while(|&&it| blocked >> it & 1 == 0).count())
            }
            Bug::ReturnAtOnce => mask(1),
            Bug::ShortLoop(value) => self.all_values() & !(1 << value),
            _ => self.all_values(),
        }
    }

    /// Whether it would leave the current node now.
    fn would_leave(&self) -> bool {
        let Some(variable) = self.variable_due() else { return true };
        self.remaining(variable) == 0
    }

    /// The values that it may yet choose at the current node, and must before it leaves.
    fn remaining(&self, variable: usize) -> Domain {
        let (visit, blocked) = (self.visits[self.visits.len() - 1], self.blocked(variable));
        self.reached(blocked)
            & !(visit.tried | visit.blocked | blocked | self.maybe_blocked(variable))
    }

    /// Takes the step, and says whether this program would.
    fn follow(&mut self, step: TraceStep) -> bool {
        let (variable, value) = step.choice();
        let would = match step.meaning {
            Meaning::Choose | Meaning::Conflict => {
                let (blocked, last) = (self.blocked(variable), self.visits.len() - 1);
                let (own, visit) = (self.judge.node().variable, self.visits[last]);
                let is_due = match self.bug {
                    Bug::NotReset { skips: true } if own.is_none() => {
                        self.left_behind[variable] == 0
                    }
                    Bug::NotPopped { goes_by_length: true, .. } => {
                        self.variable_due() == Some(variable)
                    }
                    _ => own.is_none_or(|it| it == variable),
                };
                let expected = match step.meaning {
                    Meaning::Choose => !blocked,
                    _ => blocked | self.maybe_blocked(variable),
                };
                let remaining = self.remaining(variable);
                let mut earlier = self.order.iter().take_while(|&&it| it != value);
                let is_next = earlier.all(|it| remaining >> it & 1 == 0);
                self.visits[last] =
                    Visit { tried: visit.tried | 1 << value, blocked: visit.blocked | blocked };
                is_due
                    && is_next
                    && (self.reached(blocked) & expected & !visit.tried) >> value & 1 == 1
            }
            Meaning::Backtrack => self.would_leave(),
            _ => true,
        };
        self.apply(step);
        would
    }

    fn apply(&mut self, step: TraceStep) {
        let (variable, value) = step.choice();
        match (step.meaning, self.bug) {
            (Meaning::Choose, Bug::NotReset { .. }) => self.left_behind[variable] = 0,
            (Meaning::Choose, Bug::NotPopped { .. }) => self.appended.push(value),
            (Meaning::Backtrack, Bug::NotReset { .. } | Bug::NotUndone { .. }) => {
                self.left_behind[variable] |= 1 << value
            }
            _ => {}
        }
        match step.meaning {
            Meaning::Choose => self.visits.push(Visit::default()),
            Meaning::Backtrack => _ = self.visits.pop(),
            meaning => self.has_solved |= meaning == Meaning::Solution,
        }
        self.judge.apply(step);
    }

    /// `None` if it would not print these steps, and otherwise whether it would then be done.
    fn run(mut self, steps: &Steps, end: usize, mistake: Mistake) -> Option<bool> {
        for index in 0..=end {
            let claims = index == mistake.step && matches!(mistake.fault, Fault::FalseSolution(_));
            (!claims || self.thinks_it_is_done()).then_some(())?;
            (index == end || self.follow(steps.all[index])).then_some(())?;
        }
        let leaves = |step: Option<TraceStep>| match step {
            Some(step) => self.follow(step),
            None => self.would_leave(),
        };
        Some(end < steps.all.len() || steps.open_path().all(leaves))
    }
}

/// `names` are the program's own for its values.
fn known_bugs(subject: &dyn Subject, names: &[String], has_order: bool) -> Vec<Bug> {
    let last = subject.constraints().size().1 - 1;
    let rule_sets = 1..1 << subject.terms().rules.len();
    let mut bugs: Vec<Bug> = rule_sets.clone().map(Bug::Untested).collect();
    for flag in [false, true] {
        bugs.extend(rule_sets.clone().map(|rules| Bug::NotUndone { rules, sees_later: flag }));
        bugs.push(Bug::NotReset { skips: flag });
        if subject.constraints().givens().is_empty() {
            bugs.extend(
                [false, true].map(|it| Bug::NotPopped { sees_later: flag, goes_by_length: it }),
            );
        }
    }
    let is_end =
        |&value: &usize| names.get(value).map_or(value == 0 || value == last, String::is_empty);
    bugs.extend((0..=last).filter(is_end).map(Bug::ShortLoop));
    bugs.extend(subject.terms().is_square().then_some(Bug::TestsLatestOnly));
    bugs.extend([Bug::ReturnAfterChoice, Bug::StopsAtSolution]);
    bugs.extend([Bug::ReturnAtConflict, Bug::ReturnAtOnce].iter().filter(|_| has_order));
    bugs
}

/// The orders of values that every node keeps to: up, down, or as the trace first names them.
fn value_orders(count: usize, are_named: bool, steps: &[TraceStep]) -> Vec<Vec<usize>> {
    let mut orders = vec![(0..count).collect::<Vec<_>>()];
    if are_named {
        let ranks = ranks_of(count, steps, |it| it.1);
        (0..count).for_each(|value| orders[0][ranks[value]] = value);
    } else {
        orders.push((0..count).rev().collect());
    }
    orders.retain(|order| {
        let rank = |step: &TraceStep| order.iter().position(|&it| it == step.choice().1);
        steps.windows(2).all(|pair| {
            let is_sibling = matches!(pair[0].meaning, Meaning::Backtrack | Meaning::Conflict)
                && matches!(pair[1].meaning, Meaning::Choose | Meaning::Conflict);
            !is_sibling || rank(&pair[0]) < rank(&pair[1])
        })
    });
    if orders.is_empty() { vec![Vec::new()] } else { orders }
}

/// For each variable or value, how many others the steps come to before it.
fn ranks_of(count: usize, steps: &[TraceStep], part: fn(Choice) -> usize) -> Vec<usize> {
    let named = steps.iter().filter(|it| it.meaning != Meaning::Solution);
    let (mut ranks, mut next) = (vec![usize::MAX; count], 0);
    for index in named.map(|it| part(it.choice())).chain(0..count) {
        if ranks[index] == usize::MAX {
            (ranks[index], next) = (next, next + 1);
        }
    }
    ranks
}

/// A phrase for each kind of bug with which a program would have made all these steps.
pub fn likely_bugs(
    reader: &Reader,
    subject: &dyn Subject,
    steps: &Steps,
    mistake: Mistake,
) -> Vec<String> {
    let is_unfinished = matches!(mistake.fault, Fault::Unfinished(_));
    // Where a program stops at a solution, it is not to blame for what it leaves after that.
    let stops_too_soon = steps.is_after_last_solution(mistake.step);
    let ends_in_solution = steps.is_after_last_solution(steps.all.len()) && !stops_too_soon;
    let end = match steps.before_tail {
        tail if ends_in_solution => tail,
        // No line shows how the last try went.
        tail if reader.has_only_tries && tail > mistake.step => tail - 1,
        _ => steps.all.len(),
    };
    let (constraints, names) = (subject.constraints(), &reader.names.values);
    let judge = Judge::new(constraints.clone(), "backtracking", &steps.all);
    let ranks = ranks_of(constraints.size().0, &steps.all, |it| it.0);
    let run = |bug, order| {
        let model = Model {
            bug,
            subject,
            constraints: constraints.clone(),
            judge: judge.clone(),
            order,
            ranks: &ranks,
            left_behind: vec![0; constraints.size().0],
            appended: Vec::new(),
            visits: vec![Visit::default()],
            has_solved: false,
        };
        Some((bug, model.run(steps, end, mistake)? || ends_in_solution))
    };
    let orders = value_orders(constraints.size().1, !names.is_empty(), &steps.all);
    let mut fitting: Vec<(Bug, bool)> = Vec::new();
    for order in &orders {
        let bugs = known_bugs(subject, names, !order.is_empty());
        fitting.extend(bugs.into_iter().filter_map(|bug| run(bug, order)));
    }
    // A trace may be cut off, but a bug that also explains its end is likelier.
    if is_unfinished || fitting.iter().any(|it| it.1) {
        fitting.retain(|it| it.1);
    }
    let bugs: Vec<Bug> = fitting.into_iter().map(|it| it.0).collect();
    describe(&bugs, subject, names)
}

/// A sentence, if the trace shows what is wrong with the program.
pub fn cause(
    reader: &Reader,
    subject: &dyn Subject,
    steps: &Steps,
    mistake: Mistake,
) -> Option<String> {
    let is_unfinished = matches!(mistake.fault, Fault::Unfinished(_));
    match mistake.fault {
        Fault::Unfinished(_) if reader.has_crashed => {
            return Some("Your program printed a stack trace, so it may have crashed.".to_owned());
        }
        Fault::OffBoard(_) | Fault::Filled(_) | Fault::WrongBacktrack(..) => return None,
        _ if steps.leaves_puzzle => return None,
        _ => {}
    }
    let stops_too_soon = steps.is_after_last_solution(mistake.step);
    let may_be_cut = is_unfinished && !stops_too_soon;
    let opening =
        if may_be_cut { "If that is all that it printed, your program" } else { "Your program" };
    match &likely_bugs(reader, subject, steps, mistake)[..] {
        [only] => Some(format!("{opening} {only}.")),
        _ if stops_too_soon => Some(
            "Your program must find every solution, and finds no more after this one.".to_owned(),
        ),
        [] => printed_too_soon(
            subject,
            steps,
            Judge::new(subject.constraints(), "backtracking", &steps.all),
        ),
        [one, other] => Some(format!("{opening} {one}. Or else it {other}.")),
        _ => None,
    }
}

/// A phrase for each kind of bug among these, as exact as all of that kind allow.
fn describe(bugs: &[Bug], subject: &dyn Subject, names: &[String]) -> Vec<String> {
    let terms = subject.terms();
    let (choice, piece, variable) = (terms.choice, terms.piece, terms.variable);
    let has = |is_kind: fn(&Bug) -> bool| bugs.iter().any(is_kind);
    let mut phrases = Vec::new();

    let untested = bugs
        .iter()
        .filter_map(|it| if let Bug::Untested(rules) = it { Some(*rules) } else { None });
    if let Some(rules @ 1..) = untested.reduce(|one, other| one & other) {
        let rules: Vec<&str> = members(rules.into()).map(|rule| terms.rules[rule]).collect();
        phrases.push(format!("never rejects a {choice} {}", rules.join(" or ")));
    }

    if has(|it| matches!(it, Bug::TestsLatestOnly)) {
        phrases.push(format!(
            "tests a {choice} against the latest {piece} only, and must test it against them all"
        ));
    }

    let undone = [
        has(|it| matches!(it, Bug::NotUndone { .. })),
        has(|it| matches!(it, Bug::NotReset { .. })),
        has(|it| matches!(it, Bug::NotPopped { .. })),
    ];
    phrases.extend(match undone {
        [false, false, false] => None,
        [false, false, true] => Some(format!(
            "still tests against a {piece} that it has taken back: look for an append with no pop"
        )),
        [false, true, false] => Some(format!(
            "never resets a {variable} when it goes back, so the old {piece} stays there: clear it after the recursive call"
        )),
        _ => Some(format!(
            "does not undo all of a choice, so a {piece} that it has taken back is still in the way: after the recursive call, reset all that you set before it"
        )),
    });

    let returns = [
        has(|it| matches!(it, Bug::ReturnAfterChoice)),
        has(|it| matches!(it, Bug::ReturnAtConflict)),
        has(|it| matches!(it, Bug::ReturnAtOnce)),
    ];
    phrases.extend(match returns {
        [false, false, false] => None,
        [true, false, false] => Some("never goes on after a choice that fails: look for a return inside the loop".to_owned()),
        [false, true, false] => Some("never goes on after a conflict: look for a return inside the loop, such as \"else: return False\"".to_owned()),
        _ => Some(format!("gives up before it has tried every {choice}: look for a return inside the loop")),
    });

    let short =
        bugs.iter().find_map(|it| if let Bug::ShortLoop(value) = it { Some(*value) } else { None });
    phrases.extend(
        short.map(|it| format!("never tries {}: {ONE_SHORT}", subject.value_name(it, names))),
    );
    if has(|it| matches!(it, Bug::StopsAtSolution)) {
        phrases.push("stops at its first solution, and must find them all".to_owned());
    }
    phrases
}

/// A program that prints before it tests seems to choose much that clashes, and never builds on it.
fn printed_too_soon(subject: &dyn Subject, steps: &Steps, mut judge: Judge) -> Option<String> {
    let (mut clashes, mut has_just_clashed) = (0, false);
    for &step in &steps.all {
        (!has_just_clashed || !matches!(step.meaning, Meaning::Choose | Meaning::Conflict))
            .then_some(())?;
        has_just_clashed =
            step.meaning == Meaning::Choose && judge.culprits(step.choice()).next().is_some();
        clashes += usize::from(has_just_clashed);
        judge.apply(step);
    }
    (clashes > 2).then(|| {
        format!(
            "Your program takes every such {} back at once. If it tests after choosing, print the line after the test.",
            subject.terms().piece
        )
    })
}
