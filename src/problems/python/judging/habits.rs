//! When a program tests its choices. It may do so before the call, in it, or only on a full board,
//! so a choice that clashes is a mistake only if it gets past the place where the program tests.

use super::lapses::Lapse;
use super::tries::{RETURNS_TRUTH, Reading, Tries, Try};
use crate::lab::Subject;
use reading::python::{Kind, Shape, Sign, Value, Verb};

/// How many events of a call, or outside the search, are looked at.
const MOST_EVENTS: usize = 5000;

pub struct Habits {
    /// The mark of the boards that it takes for solutions; 0 if none shows.
    pub accepted: u32,
    /// The rules that a board which it accepts breaks.
    pub wrongly_accepted: u8,
    /// The rules that it breaks and builds on, unless it tests full boards.
    pub built_on: u8,
    pub lapse: Option<Lapse>,
    /// It makes its last choice without a call.
    pub ends_without_call: bool,
    /// Its base case comes one choice too soon.
    pub is_one_short: bool,
}

impl Reading<'_> {
    /// Or else why it cannot be judged, to follow "because".
    pub fn habits(&self, tries: &Tries, subject: &dyn Subject) -> Result<Habits, String> {
        let (rules, rule_count) = (&self.tree.solutions.rules, subject.terms().rules.len());
        let is_telling =
            |&it: &usize| !matches!(rules[it].sign, Sign::Leaves | Sign::None | Sign::Keeps);
        let telling: Vec<u32> = (0..rules.len()).filter(is_telling).map(|it| 1 << it).collect();
        let at = |depth: usize| tries.all.iter().filter(move |it| usize::from(it.depth) >= depth);
        let any = telling.iter().fold(RETURNS_TRUTH, |all, it| all | it);
        let is_short = at(tries.total).next().is_none()
            && at(tries.total.saturating_sub(1)).any(|it| it.marks & any != 0);
        let full = || at(tries.total - usize::from(is_short));
        let legal = || full().filter(|it| it.broken_on_path == 0);
        let is_one_short = is_short
            && legal().all(|it| it.marks & any != 0)
            && !legal().take(20).any(|it| self.goes_on_by_itself(it));

        let marked = |mark: u32| tries.all.iter().filter(|it| it.marks & mark != 0).count();
        let accepted = if legal().next().is_some() && !is_short {
            let marks = telling.iter().copied().chain([RETURNS_TRUTH]);
            let fitting = marks.filter(|mark| {
                legal().filter(|it| it.marks & mark == 0).count() <= usize::from(tries.is_cut)
            });
            fitting.filter(|&it| marked(it) > 0).min_by_key(|&it| marked(it)).unwrap_or(0)
        } else {
            u32::from(is_telling(&0))
        };
        let illegal = || full().filter(|it| it.broken_on_path != 0);
        if accepted == 0 && legal().next().is_some() && illegal().next().is_some() {
            return Err("it is not clear which full boards it takes for solutions".to_owned());
        }
        let wrong = illegal().filter(|it| it.marks & accepted != 0);
        let wrongly_accepted = wrong.fold(0, |all, it| all | it.broken_on_path);
        let untested = (wrongly_accepted & 7).count_ones() as usize;
        let sign = rules.get(accepted.trailing_zeros() as usize).map(|it| it.sign);
        let hands_over = matches!(sign, Some(Sign::Records | Sign::Yields))
            || sign == Some(Sign::Succeeds) && !self.tree.node(1).result.is_bool();
        if untested >= rule_count.min(2) && hands_over && self.tests_afterwards(tries, rule_count) {
            return Err("it lists whole boards, and tests them outside its recursion".to_owned());
        }
        let is_unseen = |it: &&Try| {
            it.marks & any != 0 && !it.has_children && usize::from(it.depth) + 1 < tries.total
        };
        if tries.all.iter().filter(is_unseen).take(20).any(|it| self.fills(it)) {
            return Err(format!("one call fills several places of {}", self.holder.variable));
        }

        // A board that is not full may pass one test, and be rejected by the next.
        let rejected = || illegal().filter(|it| !is_short && it.marks & accepted == 0);
        let tests_all = rejected().any(|it| it.broken == 0);
        let lapse = if tests_all { None } else { self.lapse(tries, subject) };
        let tests_late = lapse.is_none() && rejected().any(|it| it.broken != it.broken_on_path);
        let built = tries.all.iter().filter(|it| it.has_children && !tests_late);
        let passed = if let Some(Lapse::BeforeCall(rules)) = lapse { rules } else { 0 };
        Ok(Habits {
            accepted,
            wrongly_accepted,
            built_on: built.fold(wrongly_accepted | passed, |all, it| all | it.broken),
            lapse,
            ends_without_call: is_short && !is_one_short,
            is_one_short,
        })
    }

    pub fn events_in(&self, it: &Try) -> impl Iterator<Item = reading::python::Event<'_>> {
        let node = self.tree.node(it.node);
        self.run.events_between(node.time, node.end).take(MOST_EVENTS)
    }

    fn goes_on_by_itself(&self, it: &Try) -> bool {
        let mut sites = self.events_in(it).map(|it| self.run.site(&it));
        self.fills(it) || sites.any(|it| it.kind == Kind::Loop && it.detail == Value::TRUE)
    }

    /// Its call stores something in the holder.
    fn fills(&self, it: &Try) -> bool {
        let (run, node) = (self.run, self.tree.node(it.node));
        let held = run.named_at(&self.holder.variable, node.time).unwrap_or(Value::NONE);
        let has_rows = run.heap.shape(held) != Shape::Set;
        let stores = run.stores_to(held, has_rows, node.time, node.end);
        stores.iter().any(|it| it.verb != Verb::Remove)
    }

    /// Whether code outside the search compares what it is handed, as a test of diagonals would.
    fn tests_afterwards(&self, tries: &Tries, rule_count: usize) -> bool {
        let (run, tree) = (self.run, self.tree);
        let signs: &[&str] = if rule_count > 1 { &["-", "set("] } else { &["==", "!="] };
        let lines: Vec<&str> = run.program.source.lines().collect();
        let is_test = |line: &str| {
            signs.iter().any(|it| line.contains(it))
                && !line.contains(['"', '\''])
                && !line.contains("->")
        };
        let is_outside = |function: usize| !tree.functions.contains(&function);
        let first = tries.all.iter().find(|it| usize::from(it.depth) >= tries.total);
        let starts =
            [first.map(|it| tree.node(it.node).time), Some(tree.node(self.puzzle.root.max(1)).end)];
        let events = starts
            .into_iter()
            .flatten()
            .flat_map(|it| run.events_between(it.min(run.last), run.last).take(MOST_EVENTS));
        let mut tests = events.filter(|it| {
            let line = lines.get((run.site(it).line as usize).wrapping_sub(1));
            line.is_some_and(|it| is_test(it))
                && run.stack(it.time).all(|it| is_outside(it.function.into()))
        });
        // What is past the limit on lines, or in the call, is not seen.
        tests.next().is_some()
            || run.brief_from < run.last
            || run
                .program
                .call
                .as_deref()
                .is_some_and(|it| it.contains(" if ") || it.contains("filter"))
    }
}
