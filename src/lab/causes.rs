//! The bugs that students make, each named only if the whole trace bears it out.

use super::acts::Acts;
use super::judge::{Fault, Judge, Mistake};
use super::reader::Reader;
use super::{Act, Meaning, Subject};
use crate::constraints::{Domain, members};

/// A set of the sets of rules, each of which is a number from 1 to 7.
type RuleSets = u8;

/// Those that have a rule in common with these.
fn touching(rules: u8) -> RuleSets {
    (1..8).filter(|set| set & rules != 0).fold(0, |sets, set| sets | 1 << set)
}

struct Evidence<'a> {
    subject: &'a dyn Subject,
    judge: Judge,
    /// The rules that an accepted choice broke, and for each rejected one, the set that it broke.
    unheeded: u8,
    heeded: RuleSets,
    /// Each choice that has been taken back.
    ghosts: Vec<(usize, usize)>,
    /// The sets of rules under which ghosts explain every wrong so far: all of them, and those above.
    haunted: [RuleSets; 2],
    /// Whether the latest act is a choice that clashes, and whether the search ever went on below one.
    has_just_clashed: bool,
    has_built_on_clash: bool,
    clashes: usize,
    touched: Domain,
    /// The values of the free choices that were passed over.
    wronged: Domain,
    /// Whether a node ever went on after a choose that failed, and after a conflict.
    went_on: [bool; 2],
    /// A node was left early that had not come to a choose, and one that had not come to a conflict.
    left_without: [bool; 2],
}

/// A sentence, if one bug explains the trace.
pub fn cause(reader: &Reader, judge: Judge, acts: &Acts, mistake: Mistake) -> Option<String> {
    let mut evidence = Evidence {
        subject: &*reader.subject,
        judge,
        unheeded: 0,
        heeded: 0,
        ghosts: Vec::new(),
        haunted: [!1; 2],
        has_just_clashed: false,
        has_built_on_clash: false,
        clashes: 0,
        touched: 0,
        wronged: 0,
        went_on: [false; 2],
        left_without: [false; 2],
    };
    // Where a program stops at a solution, it is not to blame for what it leaves after that.
    let stops_too_soon = acts.is_after_last_solution(mistake.step);
    let ends_in_solution = acts.is_after_last_solution(acts.all.len()) && !stops_too_soon;
    let told = if ends_in_solution { &acts.all[..acts.before_tail] } else { &acts.all[..] };
    for &act in told {
        evidence.note(act);
    }
    if !reader.is_truncated && !reader.has_crashed && !ends_in_solution {
        for act in acts.open_path() {
            evidence.leave();
            act.into_iter().for_each(|act| evidence.judge.apply(act));
        }
    }
    match mistake.fault {
        Fault::Unfinished(_) if reader.has_crashed => {
            Some("Your program printed a stack trace, so it may have crashed.".to_owned())
        }
        _ if stops_too_soon => {
            evidence.ghost().or(Some("It stops at a solution, and must find them all.".to_owned()))
        }
        Fault::Clash(..) => evidence.untested_rules(),
        Fault::FalseConflict(_) => evidence.ghost(),
        Fault::Missed(_) | Fault::Unfinished(_) => evidence
            .ghost()
            .or_else(|| evidence.early_return())
            .or_else(|| evidence.short_loop(&reader.values)),
        _ => None,
    }
}

impl Evidence<'_> {
    fn rules_broken_by(&self, choice: (usize, usize)) -> u8 {
        self.judge
            .culprits(choice)
            .fold(0, |rules, other| rules | self.subject.broken_rules(choice, other))
    }

    /// The sets of rules under which a ghost attacks a choice: any ghost, and one of an earlier variable.
    fn haunting(&self, choice: (usize, usize)) -> [RuleSets; 2] {
        let ghosts = if self.haunted == [0; 2] { &[] } else { &self.ghosts[..] };
        ghosts.iter().fold([0; 2], |[any, above], &ghost| {
            let sets = touching(self.subject.broken_rules(choice, ghost));
            [any | sets, if ghost.0 < choice.0 { above | sets } else { above }]
        })
    }

    fn note(&mut self, act: Act) {
        let choice = act.choice();
        self.has_built_on_clash |=
            self.has_just_clashed && matches!(act.meaning, Meaning::Choose | Meaning::Conflict);
        self.has_just_clashed = act.meaning == Meaning::Choose && self.rules_broken_by(choice) != 0;
        if matches!(act.meaning, Meaning::Choose | Meaning::Conflict) {
            self.touched |= 1 << act.value;
            self.judge
                .node()
                .latest
                .into_iter()
                .for_each(|latest| self.went_on[latest as usize] = true);
        }
        match act.meaning {
            Meaning::Choose => {
                self.unheeded |= self.rules_broken_by(choice);
                self.clashes += usize::from(self.has_just_clashed);
                let sets = self.haunting(choice);
                self.haunted = [0, 1].map(|kind| self.haunted[kind] & !sets[kind]);
            }
            Meaning::Conflict => self.pass_over(choice),
            Meaning::Backtrack => {
                self.leave();
                self.ghosts.extend(
                    (self.haunted != [0; 2] && !self.ghosts.contains(&choice)).then_some(choice),
                );
            }
            _ => {}
        }
        self.judge.apply(act);
    }

    fn pass_over(&mut self, choice: (usize, usize)) {
        let rules = self.rules_broken_by(choice);
        self.heeded |= 1 << rules;
        if rules == 0 {
            self.wronged |= 1 << choice.1;
            let sets = self.haunting(choice);
            self.haunted = [0, 1].map(|kind| self.haunted[kind] & sets[kind]);
        }
    }

    fn leave(&mut self) {
        let (Some(variable), node) = (self.judge.variable_due(), self.judge.node()) else { return };
        let all = Domain::MAX >> (32 - self.subject.constraints().size().1);
        members(all & !node.chosen).for_each(|value| self.pass_over((variable, value)));
        if self.judge.free_values(variable) & !node.chosen != 0 {
            self.left_without[0] |= node.latest != Some(Meaning::Choose);
            self.left_without[1] |= node.latest != Some(Meaning::Conflict);
        }
    }

    fn untested_rules(&self) -> Option<String> {
        let terms = self.subject.terms();
        if self.clashes > 2 && !self.has_built_on_clash {
            return Some(format!(
                "Your program takes every such {} back at once. If it tests after choosing, print the line after the test.",
                terms.piece
            ));
        }
        let is_heeded = (1..8).any(|set| self.heeded >> set & 1 == 1 && set & !self.unheeded == 0);
        let rules: Vec<&str> =
            members(self.unheeded.into()).map(|rule| terms.rules[rule]).collect();
        (!is_heeded).then(|| {
            format!("Your program never rejects a {} {}.", terms.choice, rules.join(" or "))
        })
    }

    fn ghost(&self) -> Option<String> {
        let piece = self.subject.terms().piece;
        (self.wronged != 0 && self.haunted != [0; 2]).then(|| {
            format!("Whatever your program passes over clashes with a {piece} that it has taken back: it does not undo all of a choice.")
        })
    }

    fn early_return(&self) -> Option<String> {
        let failure = ["a choice that fails", "a conflict"];
        let kind = (0..2).find(|&kind| !self.went_on[kind] && !self.left_without[kind])?;
        Some(format!(
            "Your program never goes on after {}: look for a return inside the loop.",
            failure[kind]
        ))
    }

    fn short_loop(&self, values: &[String]) -> Option<String> {
        let (last, value) =
            (self.subject.constraints().size().1 - 1, self.wronged.trailing_zeros() as usize);
        let fault = if value == last { "stops one short" } else { "starts one late" };
        (self.wronged.is_power_of_two()
            && self.wronged & self.touched == 0
            && (value == last || value == 0))
            .then(|| {
                format!(
                    "Your program never tries {}: its loop {fault}.",
                    self.subject.value_name(value, values)
                )
            })
    }
}
