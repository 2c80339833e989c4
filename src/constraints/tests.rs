//! Constraints of any arity over large domains, against plain recursion that keeps nothing between
//! nodes. The problems of the page are checked in the same way from JavaScript.

use super::{Assignment, Constraints, Method, Scopes};
use crate::search::work::{Budget, MOST_WORK};
use crate::search::{Estimator, Goal, Labelled, Measuring, Problem, Puzzle, Reason, Search, Step};
use std::cmp::Reverse;
use std::rc::Rc;

/// Each constraint says that its variables add up to within a range.
#[derive(Debug)]
struct Sums {
    sizes: Vec<usize>,
    sums: Vec<(Vec<usize>, usize, usize)>,
    scopes: Scopes,
}

impl Sums {
    fn new(sizes: &[usize], sums: &[(&[usize], usize, usize)]) -> Rc<Self> {
        let sums: Vec<_> =
            sums.iter().map(|&(terms, low, high)| (terms.to_vec(), low, high)).collect();
        let scopes = Scopes::new(sizes.len(), sums.iter().map(|sum| sum.0.clone()).collect());
        Rc::new(Self { sizes: sizes.to_vec(), sums, scopes })
    }
}

impl Constraints for Sums {
    fn size(&self) -> (usize, usize) {
        (self.sizes.len(), *self.sizes.iter().max().unwrap())
    }
    fn domain_size(&self, variable: usize) -> usize {
        self.sizes[variable]
    }
    fn scopes(&self) -> Option<&Scopes> {
        Some(&self.scopes)
    }
    fn holds(&self, constraint: usize, assignment: &Assignment) -> bool {
        let (terms, low, high) = &self.sums[constraint];
        (*low..=*high).contains(&terms.iter().map(|&it| usize::from(assignment[it].unwrap())).sum())
    }
}

#[derive(Debug, PartialEq)]
enum Event {
    Choose(usize, usize),
    Conflict(usize, usize, Vec<usize>),
    Backtrack(usize, usize),
    Wipeout,
    Solution,
}

fn with(assignment: &Assignment, variable: usize, value: usize) -> Vec<Option<u8>> {
    let mut extended = assignment.to_vec();
    extended[variable] = Some(value as u8);
    extended
}

/// The reference solver.
impl Sums {
    fn open_in(&self, constraint: usize, now: &Assignment) -> Vec<usize> {
        (0..now.len())
            .filter(|it| now[*it].is_none() && self.sums[constraint].0.contains(it))
            .collect()
    }

    fn broken(&self, now: &Assignment, variable: usize, value: usize) -> Vec<usize> {
        let is_broken = |&it: &usize| {
            self.open_in(it, now) == [variable] && !self.holds(it, &with(now, variable, value))
        };
        (0..self.sums.len()).filter(is_broken).collect()
    }

    fn share(&self, constraints: &[usize], one: usize, other: usize) -> bool {
        let has_both = |&it: &usize| [one, other].iter().all(|end| self.sums[it].0.contains(end));
        one != other && constraints.iter().any(has_both)
    }

    /// Returns the conflict set.
    fn look_back(&self, now: &Assignment, jumps: bool, events: &mut Vec<Event>) -> Vec<usize> {
        let Some(variable) = now.iter().position(Option::is_none) else {
            events.push(Event::Solution);
            return (0..now.len()).collect();
        };
        let mut blamed = Vec::new();
        for value in 0..self.sizes[variable] {
            let broken = self.broken(now, variable, value);
            if !broken.is_empty() {
                let culprits: Vec<_> =
                    (0..now.len()).filter(|&it| self.share(&broken, it, variable)).collect();
                blamed.extend(&culprits);
                events.push(Event::Conflict(variable, value, culprits));
                continue;
            }
            events.push(Event::Choose(variable, value));
            let below = self.look_back(&with(now, variable, value), jumps, events);
            events.push(Event::Backtrack(variable, value));
            if jumps && !below.contains(&variable) {
                return below;
            }
            blamed.extend(below);
        }
        (0..variable).filter(|it| blamed.contains(it)).collect()
    }

    fn domains(&self, now: &Assignment) -> Vec<Vec<usize>> {
        let is_left =
            |it: usize, value| now[it].is_none() && self.broken(now, it, value).is_empty();
        let domain = |it: usize| (0..self.sizes[it]).filter(|&value| is_left(it, value)).collect();
        (0..now.len()).map(domain).collect()
    }

    fn narrow(&self, now: &Assignment, domains: &mut [Vec<usize>]) {
        let before = domains.concat().len();
        for constraint in 0..self.sums.len() {
            let open = self.open_in(constraint, now);
            if open.iter().map(|&it| domains[it].len()).product::<usize>() > 100_000 {
                continue;
            }
            let mut tuples = vec![now.to_vec()];
            for &it in &open {
                let extend = |tuple: &Vec<_>| {
                    domains[it].iter().map(|&value| with(tuple, it, value)).collect::<Vec<_>>()
                };
                tuples = tuples.iter().flat_map(extend).collect();
            }
            tuples.retain(|tuple| self.holds(constraint, tuple));
            for it in open {
                domains[it]
                    .retain(|&value| tuples.iter().any(|tuple| tuple[it] == Some(value as u8)));
            }
        }
        if domains.concat().len() < before {
            self.narrow(now, domains);
        }
    }

    fn look_ahead(&self, now: &Assignment, names: &[&str], events: &mut Vec<Event>) {
        let open: Vec<_> = (0..now.len()).filter(|&it| now[it].is_none()).collect();
        let mut domains = self.domains(now);
        if names.contains(&"arc-consistency") {
            self.narrow(now, &mut domains);
        }
        if open.iter().any(|&it| domains[it].is_empty()) {
            return events.push(Event::Wipeout);
        }
        let all: Vec<_> = (0..self.sums.len()).collect();
        let rank = |&one: &usize| {
            let degree = open.iter().filter(|&&other| self.share(&all, one, other)).count();
            (
                names.contains(&"mrv").then(|| domains[one].len()),
                names.contains(&"degree").then_some(Reverse(degree)),
            )
        };
        let Some(variable) = open.iter().copied().min_by_key(rank) else {
            return events.push(Event::Solution);
        };
        let mut values = domains[variable].clone();
        if names.contains(&"lcv") {
            values.sort_by_cached_key(|&value| {
                let after = self.domains(&with(now, variable, value));
                let lost =
                    |&it: &usize| domains[it].iter().filter(|own| !after[it].contains(own)).count();
                open.iter().filter(|&&it| it != variable).map(lost).sum::<usize>()
            });
        }
        for value in values {
            events.push(Event::Choose(variable, value));
            self.look_ahead(&with(now, variable, value), names, events);
            events.push(Event::Backtrack(variable, value));
        }
    }
}

/// `names` are a strategy and then its heuristics.
fn events_of(sums: &Rc<Sums>, names: &[&'static str]) -> Vec<Event> {
    let method = Method::new(names[0], &names[1..]).unwrap();
    let mut position = method.start(sums.clone(), String::new(), ());
    let (mut csp, mut events) = (super::Csp::new(sums.clone(), method), Vec::new());
    while let Some(step) = position.advance() {
        if let Step::Backtrack(choice) = step {
            csp.unchoose(choice);
        }
        let (variable, value) = (csp.variable(), |choice| csp.value(choice) as usize);
        events.push(match step {
            Step::Choose(it) => Event::Choose(variable, value(it)),
            Step::Conflict(it) => {
                Event::Conflict(variable, value(it), csp.objection(it).culprits.unwrap())
            }
            Step::Backtrack(it) => Event::Backtrack(variable, value(it)),
            Step::Solution => Event::Solution,
            _ => Event::Wipeout,
        });
        if let Step::Choose(choice) = step {
            csp.choose(choice);
        }
    }
    let mut unstepped = Search::at(method.start(sums.clone(), String::new(), ()));
    assert_eq!(unstepped.totals().unwrap(), position.counts(), "{names:?} measures {sums:?}");
    events
}

/// Returns the number of solutions, on which every method must agree.
fn check_every_method(sums: &Rc<Sums>) -> usize {
    let methods = [
        vec!["backtracking"],
        vec!["backjumping"],
        vec!["forward-checking"],
        vec!["mrv"],
        vec!["arc-consistency"],
        vec!["forward-checking", "degree"],
        vec!["mrv", "degree", "lcv"],
        vec!["arc-consistency", "mrv", "lcv"],
    ];
    let mut solutions = Vec::new();
    for names in methods {
        let (root, mut expected) = (vec![None; sums.sizes.len()], Vec::new());
        match names[0] {
            "backtracking" | "backjumping" => {
                _ = sums.look_back(&root, names[0] == "backjumping", &mut expected)
            }
            _ => sums.look_ahead(&root, &names, &mut expected),
        }
        assert!(events_of(sums, &names) == expected, "{names:?} differs on {sums:?}");
        solutions.push(expected.iter().filter(|&it| *it == Event::Solution).count());
    }
    assert!(solutions.iter().all(|&it| it == solutions[0]), "{solutions:?} for {sums:?}");
    solutions[0]
}

#[test]
fn a_sum_of_three_over_a_hundred_values() {
    // Together they fall 7 short of their largest values, in 9 choose 2 ways.
    assert_eq!(check_every_method(&Sums::new(&[100, 100, 90], &[(&[0, 1, 2], 280, 280)])), 36);
}

#[test]
fn a_domain_of_256_values() {
    assert_eq!(check_every_method(&Sums::new(&[256, 33], &[(&[0, 1], 286, 300)])), 3);
}

#[test]
fn a_constraint_waits_until_it_has_few_enough_combinations() {
    let steps = |last| {
        let impossible = Sums::new(&[100, 100, last], &[(&[0, 1, 2], 999, 999)]);
        events_of(&impossible, &["arc-consistency"]).len()
    };
    assert_eq!([steps(10), steps(11)], [1, 300]);
}

/// Twelve variables whose sum is never right, and a test of it that counts as so many nanoseconds.
#[derive(Debug)]
struct Slow(Rc<Sums>, u64);

impl Constraints for Slow {
    fn size(&self) -> (usize, usize) {
        self.0.size()
    }
    fn scopes(&self) -> Option<&Scopes> {
        self.0.scopes()
    }
    fn holds(&self, constraint: usize, assignment: &Assignment) -> bool {
        self.0.holds(constraint, assignment)
    }
    fn cost(&self, _constraint: usize) -> u64 {
        self.1
    }
}

#[test]
fn work_is_limited_as_well_as_steps() {
    let search = |strategy, cost| {
        let sums = Sums::new(&[2; 12], &[(&Vec::from_iter(0..12), 99, 99)]);
        let method = Method::new(strategy, &[]).unwrap();
        Search::at(method.start(Rc::new(Slow(sums, cost)), String::new(), ()))
    };
    // The search makes 4,096 tests, so these come to about 40 seconds and to 7 minutes.
    let (bearable, slow) = (10_000_000, 100_000_000);
    assert_eq!(search("forward-checking", bearable).size("totals").unwrap().dead_end, 2048);
    let calls: [fn(&mut Search) -> Option<Reason>; 6] = [
        |it| it.size("totals").err(),
        |it| it.levels().err(),
        |it| it.go_to_step(10_000).err(),
        |it| it.find_solution().err(),
        |it| it.probe(&mut Estimator::new(0), 1000).err(),
        // The page's slices add up.
        |it| (0..10_000).find_map(|_| it.head_for(Goal::END, &|| true).err()),
    ];
    for call in calls {
        let mut search = search("forward-checking", slow);
        let budget = Budget::of(2 * MOST_WORK);
        assert_eq!(call(&mut search).map(|it| it.kind), Some("work"));
        assert!(!budget.is_spent());
        assert_eq!(search.position().step(), 0);
    }
    let mut measured = search("forward-checking", 3 * bearable);
    assert_eq!(measured.measuring(), Measuring::Slow);
    while measured.measuring() == Measuring::Slow {
        assert_eq!(measured.measure(&|| true), None);
    }
    assert!(search("backjumping", slow).reach() < 4096);
}

#[test]
fn random_sums() {
    let (mut random, mut solvable) = (fastrand::Rng::with_seed(21), 0);
    for _ in 0..150 {
        let mut sizes: Vec<_> = (0..5).map(|_| random.usize(1..5)).collect();
        sizes[random.usize(..5)] = random.usize(30..70);
        let scopes: Vec<Vec<_>> = (0..random.usize(1..5))
            .map(|_| (0..random.usize(1..5)).map(|_| random.usize(..5)).collect())
            .collect();
        let sum = |terms: &'_ Vec<usize>| {
            let low = terms.iter().map(|&it| random.usize(..sizes[it])).sum::<usize>();
            (low, low + random.usize(..4))
        };
        let ranges: Vec<_> = scopes.iter().map(sum).collect();
        let sums: Vec<_> =
            scopes.iter().zip(ranges).map(|(it, (low, high))| (&it[..], low, high)).collect();
        solvable += usize::from(check_every_method(&Sums::new(&sizes, &sums)) > 0);
    }
    assert!((30..130).contains(&solvable), "{solvable} of 150 have a solution");
}
