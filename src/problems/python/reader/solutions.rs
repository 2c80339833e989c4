//! Which calls are solutions. No program says so, so each way to hand over an answer is a rule.

use super::best::best_call;
use super::heap::Change;
use super::nodes::{Node, children_backwards};
use super::program::{Kind, OUTPUT};
use super::words::NEVER;
use super::{Event, NodeId, Run, Shape, Time, Value, Verb};
use serde::Serialize;

/// A node has sixteen bits for rules, and the rules about leaves and results take three.
const MOST_ACTIONS: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Sign {
    /// It adds to a collection that outlives it.
    Records,
    Counts,
    Prints,
    /// It stores something that outlives it, such as the best so far.
    Keeps,
    /// It yields a value that no call below it has yielded.
    Yields,
    /// It returns success, and no call below it has.
    Succeeds,
    /// It returns 1, and the calls above it add that up.
    ReturnsOne,
    /// Its result beats the others all the way up.
    Best,
    Leaves,
    None,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rule {
    /// As the option `solutions` names it.
    pub id: String,
    pub sign: Sign,
    /// Where it is about one line.
    pub line: Option<u32>,
    /// How many calls it makes solutions.
    pub calls: u32,
    #[serde(skip)]
    pub(super) bit: u16,
    /// The lowest is the likeliest.
    #[serde(skip)]
    rank: u8,
    /// The first collection that it records in.
    #[serde(skip)]
    pub collection: Value,
}

#[derive(Debug)]
pub struct Solutions {
    /// The likeliest first. One of them makes no call a solution.
    pub rules: Vec<Rule>,
}

/// The ranks of rules. One that comes after `NO_RULE` is only offered.
const YIELDS: u8 = 0;
const RETURNS_TRUE: u8 = 1;
const RECORDS_IN_CASE: u8 = 2;
const RETURNS_AN_ANSWER: u8 = 4;
const ACTS_IN_CASE: u8 = 5;
const RECORDS_AT_ENTRY: u8 = 7;
const RETURNS_ONE: u8 = 8;
const KEEPS_IN_CASE: u8 = 9;
const RETURNS_SOME: u8 = 11;
const PRINTS_AT_ENTRY: u8 = 12;
const NO_RULE: u8 = 13;
const DOUBTFUL: u8 = 14;

/// Follows the events inside the calls.
#[derive(Default)]
pub(super) struct Evidence {
    rules: Vec<Rule>,
    /// The site of the test that picked the case that the current call is in.
    case: Option<usize>,
    /// The current call has not yet begun on its choices.
    is_at_entry: bool,
    /// Some call has run `return 1`.
    has_literal_one: bool,
}

impl Evidence {
    #[inline(always)]
    pub fn see(&mut self, run: &Run, event: Event, is_own: bool, nodes: &mut [Node], id: NodeId) {
        let site = run.site(&event);
        match site.kind {
            Kind::Case if is_own => self.case = Some(event.number),
            Kind::Call if is_own => (self.case, self.is_at_entry) = (None, true),
            Kind::Loop if site.detail != Value::TRUE => {}
            Kind::Recursion | Kind::Reject | Kind::Leave | Kind::Loop if is_own => {
                (self.case, self.is_at_entry) = (None, false);
            }
            Kind::Return if is_own => {
                let is_one = nodes[id as usize].result.integer() == Some(1);
                self.has_literal_one |= is_one && site.detail == Value::TRUE;
            }
            Kind::Yield if is_own => {
                let child = nodes[id as usize].last_child;
                if child == 0 || nodes[child as usize].end != NEVER {
                    self.mark(&mut nodes[id as usize], Sign::Yields, 0, YIELDS, Value::NONE);
                }
            }
            Kind::Change | Kind::Store | Kind::Fixed if self.case.is_some() || self.is_at_entry => {
                self.see_action(run, event, &mut nodes[id as usize]);
            }
            _ => {}
        }
    }

    fn see_action(&mut self, run: &Run, event: Event, node: &mut Node) {
        let (heap, site) = (&run.heap, run.site(&event));
        let case = self.case.map(|it| &run.program.sites[it]);
        let variable = site.variables.first().copied();
        let is_outer =
            variable.is_some_and(|it| run.program.variables[it].function != site.function);
        let in_case = |rank| {
            // A base case mostly tests for equality, and a cut for order.
            let test = case.and_then(|it| heap.item(it.detail, 0));
            rank + u8::from(!test.is_some_and(|it| heap.string(it).contains("==")))
        };
        let (sign, rank, collection) = match site.kind {
            Kind::Fixed if event.number == OUTPUT => {
                let rank = if case.is_some() { in_case(ACTS_IN_CASE) } else { PRINTS_AT_ENTRY };
                return self.mark(
                    node,
                    Sign::Prints,
                    case.map_or(0, |it| it.line),
                    rank,
                    Value::NONE,
                );
            }
            Kind::Store if is_outer && case.is_some() => match site.detail {
                Value::TRUE => (Sign::Counts, in_case(ACTS_IN_CASE), Value::NONE),
                _ => (Sign::Keeps, in_case(KEEPS_IN_CASE), Value::NONE),
            },
            Kind::Change => {
                let parameters = &run.program.functions[site.function].parameters;
                if !is_outer && !variable.is_some_and(|it| parameters.contains(&it)) {
                    return;
                }
                let flag = |place| heap.item(site.detail, place) == Some(Value::TRUE);
                let Change { verb, object, length, time, mut values, .. } = Change::of(event);
                let has_grown = verb == Verb::Add
                    || (verb == Verb::Replace && heap.length(object, time - 1) < Some(length));
                match (has_grown, case.is_some()) {
                    (true, true) => (Sign::Records, in_case(RECORDS_IN_CASE), object),
                    // A list of the places visited grows like this too.
                    (true, false) if flag(2) || values.value().integer().is_some() => return,
                    (true, false) => (Sign::Records, RECORDS_AT_ENTRY, object),
                    (false, true) if flag(1) => (Sign::Counts, in_case(ACTS_IN_CASE), object),
                    // A memo is asked what it holds.
                    (false, true) if flag(2) || verb == Verb::Remove => return,
                    (false, true) => (Sign::Keeps, in_case(KEEPS_IN_CASE), object),
                    (false, false) => return,
                }
            }
            _ => return,
        };
        self.mark(node, sign, site.line, rank, collection);
    }

    fn mark(&mut self, node: &mut Node, sign: Sign, line: u32, rank: u8, collection: Value) {
        let line = (line > 0).then_some(line);
        let place = match self.rules.iter().position(|it| it.sign == sign && it.line == line) {
            Some(place) => place,
            None if self.rules.len() < MOST_ACTIONS => self.add(sign, line, rank, collection),
            None => return,
        };
        let rule = &mut self.rules[place];
        rule.calls += u32::from(node.rules & rule.bit == 0);
        node.rules |= rule.bit;
    }

    fn add(&mut self, sign: Sign, line: Option<u32>, rank: u8, collection: Value) -> usize {
        const NAMES: [&str; 10] = [
            "records",
            "counts",
            "prints",
            "keeps",
            "yields",
            "succeeds",
            "returns-one",
            "best",
            "leaves",
            "none",
        ];
        let name = NAMES[sign as usize];
        let id = line.map_or_else(|| name.to_owned(), |line| format!("{name}-{line}"));
        let bit = 1_u16.checked_shl(self.rules.len() as u32).unwrap_or(0);
        self.rules.push(Rule { id, sign, line, calls: 0, bit, rank, collection });
        self.rules.len() - 1
    }

    /// Adds a rule that needs the whole tree.
    fn add_for(
        &mut self,
        nodes: &mut [Node],
        sign: Sign,
        rank: u8,
        holds: &dyn Fn(&[Node], NodeId) -> bool,
    ) {
        let place = self.add(sign, None, rank, Value::NONE);
        let rule = &mut self.rules[place];
        for id in 1..nodes.len() {
            if !nodes[id].is_conflict() && holds(nodes, id as NodeId) {
                nodes[id].rules |= rule.bit;
                rule.calls += 1;
            }
        }
    }

    pub fn weigh(mut self, run: &Run, nodes: &mut [Node]) -> Solutions {
        let has_results = nodes.iter().any(|it| it.result != Value::NONE);
        for rule in self.rules.iter_mut().filter(|it| it.rank == PRINTS_AT_ENTRY && has_results) {
            rule.rank = DOUBTFUL;
        }
        if has_results {
            if let Some(best) = best_call(run, nodes) {
                self.add_for(nodes, Sign::Best, RETURNS_AN_ANSWER, &|_, id| id == best);
            }
            self.weigh_results(run, nodes);
        }
        self.add_for(nodes, Sign::Leaves, DOUBTFUL, &|nodes, id| {
            nodes[id as usize].last_child == 0
        });
        self.add(Sign::None, None, NO_RULE, Value::NONE);
        let mut rules: Vec<Rule> = Vec::new();
        let is_path = |rule: &Rule| rule.sign == Sign::Records && shrinks(run, rule.collection);
        for rule in self.rules.into_iter().filter(|it| !is_path(it)) {
            rules.insert(rules.partition_point(|it| it.rank <= rule.rank), rule);
        }
        Solutions { rules }
    }

    fn weigh_results(&mut self, run: &Run, nodes: &mut [Node]) {
        let returned = || nodes.iter().filter(|it| it.has_returned);
        if returned().all(|it| it.result.integer().is_some()) {
            let count = |node: &Node| i64::from(node.result.integer().unwrap_or(0));
            let sum = |nodes: &[Node], id| {
                children_backwards(nodes, id).map(|it| count(&nodes[it as usize])).sum::<i64>()
            };
            let own = |nodes: &[Node], id: NodeId| count(&nodes[id as usize]) - sum(nodes, id);
            let adds_up = (1..nodes.len())
                .all(|id| !nodes[id].has_returned || matches!(own(nodes, id as NodeId), 0 | 1));
            if adds_up && self.has_literal_one {
                self.add_for(nodes, Sign::ReturnsOne, RETURNS_ONE, &|nodes, id| {
                    own(nodes, id) == 1
                });
            }
            return;
        }
        let has_bool = returned().any(|it| verdict(run, it.result).is_some());
        let has_none = returned().any(|it| it.result == Value::NONE);
        let has_true = returned().any(|it| verdict(run, it.result) == Some(true));
        let succeeds: Vec<bool> = (nodes.iter())
            .map(|node| match verdict(run, node.result) {
                _ if node.result == Value::NONE => false,
                Some(verdict) => verdict,
                None => has_none || has_bool || is_full(run, node.result, node.end),
            })
            .collect();
        // In a game, a call wins when one below it loses.
        let is_handed_up = (nodes.iter().zip(&succeeds)).all(|(node, &is_success)| {
            let parent = node.parent as usize;
            !is_success || succeeds[parent] || !nodes[parent].has_returned
        });
        let is_first = |nodes: &[Node], id: NodeId| {
            succeeds[id as usize] && !children_backwards(nodes, id).any(|it| succeeds[it as usize])
        };
        let rank = match () {
            () if !is_handed_up => DOUBTFUL,
            () if has_true => RETURNS_TRUE,
            () if (has_none || has_bool) && succeeds.contains(&true) => RETURNS_AN_ANSWER,
            () if returned().all(|it| run.heap.shape(it.result) == Shape::Tuple) => DOUBTFUL,
            // The best of the results below, as in a longest subsequence, is no answer of its own.
            () if (1..nodes.len())
                .any(|id| is_first(nodes, id as NodeId) && has_calls(nodes, id)) =>
            {
                DOUBTFUL
            }
            () => RETURNS_SOME,
        };
        self.add_for(nodes, Sign::Succeeds, rank, &is_first);
    }
}

fn has_calls(nodes: &[Node], id: usize) -> bool {
    children_backwards(nodes, id as NodeId).any(|it| !nodes[it as usize].is_conflict())
}

/// `True` or `False`, alone or at the head of a tuple.
fn verdict(run: &Run, result: Value) -> Option<bool> {
    let is_tuple = !result.is_bool() && run.heap.shape(result) == Shape::Tuple;
    let value = if is_tuple { run.heap.item(result, 0)? } else { result };
    value.is_bool().then_some(value == Value::TRUE)
}

fn is_full(run: &Run, result: Value, time: Time) -> bool {
    run.heap.length(result, time).is_some_and(|length| length > 0)
}

/// A collection of answers only grows.
fn shrinks(run: &Run, collection: Value) -> bool {
    run.heap.changes(collection, 0, NEVER).any(|it| it.verb == Verb::Remove)
}

impl Rule {
    /// Whether an event in a solution's call may be the one that makes it so.
    pub(super) fn is_shown_by(&self, run: &Run, event: &Event) -> bool {
        let site = run.site(event);
        match self.sign {
            Sign::Prints => event.number == OUTPUT,
            Sign::Yields => site.kind == Kind::Yield,
            Sign::Records | Sign::Counts | Sign::Keeps => {
                Some(site.line) == self.line && matches!(site.kind, Kind::Change | Kind::Store)
            }
            _ => site.kind == Kind::Return,
        }
    }
}
