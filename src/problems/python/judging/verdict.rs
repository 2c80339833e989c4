//! Tells the checker one search of a program, and puts what it finds into words.

use super::habits::Habits;
use super::tries::{Reading, Tries, Try};
use crate::lab::{Choices, Finding, Found, Leniency, Meaning, ONE_SHORT, Rules, Subject};
use reading::python::{NodeId, Note, Problem};
use reading::{count, grouped};
use std::cell::Cell;

const MOST_CONFLICTS: usize = 64;

pub struct Verdict {
    pub finding: Finding,
    pub habits: Habits,
    pub tries: Tries,
    /// It goes on from clashes, which a later test may be meant to catch.
    is_excused: bool,
}

impl Reading<'_> {
    /// Or else why it cannot be judged, to follow "because".
    pub fn verdict(&self, subject: Box<dyn Subject>, rules: Rules) -> Result<Verdict, String> {
        let tries = self.tries(&*subject)?;
        let variable = subject.terms().variable;
        let first = tries.all.first().ok_or("it stores none before a recursive call")?;
        if tries.is_irregular && self.holder.problem == Problem::Queens {
            return Err(format!("it does not fill one {variable} at a time"));
        }
        let is_at = |it: &Try, place| subject.locate(it.numbers).0 == Some(place);
        if self.holder.problem != Problem::Sudoku && subject.constraints().givens().is_empty() {
            if self.holder.starts_with_choices(self.run, self.tree, first.node, self.puzzle) {
                return Err("its first choice is made before the search begins".to_owned());
            }
            if is_at(first, 1) && !tries.all.iter().any(|it| is_at(it, 0)) {
                let skipped = subject.variable_name(0);
                return Err(format!("its search makes no choice for {skipped}"));
            }
        }
        let habits = self.habits(&tries, &*subject)?;
        let mut choices = Choices::new(subject, tries.values.clone());
        let skips_rejected = Cell::new(false);
        let is_rejected = |it: &Try| {
            let is_accepted =
                usize::from(it.depth) >= tries.total && it.marks & habits.accepted != 0;
            it.broken != 0 && !is_accepted && self.is_rejected(it)
        };
        let mut judge = |untested: u8, claims: bool, end: usize| {
            let is_told = |it: &Try| {
                it.broken_on_path & !untested == 0 && !(skips_rejected.get() && is_rejected(it))
            };
            tell(&mut choices, &tries, &habits, &is_told, claims, end);
            choices.judge(rules, tries.is_cut)
        };
        let (all, mut untested) = (tries.all.len(), habits.built_on);
        let mut finding = judge(untested, true, all);
        let is_doubtful = |finding: &Finding, kind: &str| {
            finding.mistake.as_ref().is_some_and(|it| it.kind == kind && it.bugs.is_empty())
        };
        // With no wrong answer to show for it, only a known bug or a lapse proves that a clash went unnoticed.
        let is_unexplained = is_doubtful(&finding, "illegal");
        let is_excused = is_unexplained && habits.wrongly_accepted == 0 && habits.lapse.is_none();
        if is_unexplained {
            // The mistake is then the first clash that its own call does not reject.
            skips_rejected.set(true);
            untested = if is_excused { 0 } else { untested };
            finding = judge(untested, true, all);
        }
        if !habits.is_one_short && is_doubtful(&finding, "false-solution") {
            finding = judge(untested, false, all);
        }
        // Once a flag says that it is done, a program may still make calls that return at once.
        let last = tries
            .all
            .iter()
            .rposition(|it| usize::from(it.depth) == tries.total && it.broken_on_path == 0);
        if let Some(last) = last.filter(|_| !rules.wants_all && finding.mistake.is_some())
            && tries.all[last + 1..].iter().all(|it| !it.has_children)
        {
            let stopped = judge(untested, false, last + 1);
            finding = if stopped.mistake.is_none() { stopped } else { finding };
        }
        Ok(Verdict { finding, habits, tries, is_excused })
    }

    pub fn note(&self, verdict: &Verdict, found: &Found) -> Note {
        let Try { node, line, .. } = try_of(&verdict.tries, found.mark);
        let left = match found.kind {
            "unfinished" => self.puzzle.root,
            _ if found.mark % 2 == 1 => node,
            _ => self.tree.node(node).parent,
        };
        let rejection = self.rejection(left, found).map(|it| self.tree.node(it).time);
        let ends_in_conflict = found.missed.is_some()
            && left > 0
            && self.tree.children(left).last().is_some_and(|&it| self.tree.node(it).is_conflict());
        let (node, root) = (self.tree.node(node), self.tree.node(self.puzzle.root));
        let time = match found.kind {
            // The board would mark that conflict's square, and not the one that is named.
            _ if ends_in_conflict => self.tree.node(left).time,
            "unfinished" => root.end.min(self.run.last),
            _ if found.mark % 2 == 1 => node.end - 1,
            "missed" => node.time - 1,
            "false-solution" => node.time + 1,
            _ => node.time,
        };
        let cause = match &found.bugs[..] {
            [only] => format!(" Your program {only}."),
            [one, other] => format!(" Your program {one}. Or else it {other}."),
            _ if verdict.habits.is_one_short => {
                " Its base case comes one choice too soon.".to_owned()
            }
            _ => String::new(),
        };
        let pruning =
            found.pruning.as_ref().map_or(String::new(), |words| match cause.is_empty() {
                true => format!(" It would be right {words}."),
                false => format!(" Or else it prunes on purpose, and would be right {words}."),
            });
        let test = rejection.map_or(String::new(), |it| {
            format!(" Line {} rules it out.", self.run.site(&self.run.event(it)).line)
        });
        let message = self
            .short_loop_from_one(verdict, found)
            .unwrap_or_else(|| format!("{}{test}{cause}{pruning}", found.sentence));
        Note { kind: found.kind, line, message, time: rejection.unwrap_or(time) }
    }

    /// `range(1, n)` loses its first turn if the program counts from 0, and its last if from 1.
    fn short_loop_from_one(&self, verdict: &Verdict, found: &Found) -> Option<String> {
        let is_by_column = self.holder.is_by_column;
        let is_first = |it: &Try| it.numbers[usize::from(!is_by_column)] == 0;
        let is_unclear = self.holder.problem == Problem::Queens
            && self.from == 0
            && found.pruning.is_none()
            && matches!(&found.bugs[..], [only] if only.ends_with(ONE_SHORT))
            && !verdict.tries.all.iter().any(is_first);
        let (side, line) = (verdict.tries.total, if is_by_column { "row" } else { "column" });
        is_unclear.then(|| {
            format!(
                "Your program tries only {} of the {side} {line}s: {ONE_SHORT}. It leaves out {line} 0, or {line} {side} if it counts from 1.",
                side - 1
            )
        })
    }

    /// The conflict in a call that rules out the choice which it misses.
    fn rejection(&self, call: NodeId, found: &Found) -> Option<NodeId> {
        let ([row, col, digit], problem) = (found.missed?, self.holder.problem);
        let is_missed = |&id: &NodeId| {
            let piece = self.holder.board(self.run, self.tree, id).and_then(|it| it.rejected);
            piece.is_some_and(|it| {
                [it.row + self.from, it.col + self.from] == [row, col]
                    && (problem == Problem::Queens || it.digit == digit)
            })
        };
        let children = self.tree.children(call).into_iter().take(MOST_CONFLICTS);
        children.filter(|_| problem != Problem::Colouring).find(is_missed)
    }
}

impl Verdict {
    /// Whether the puzzle has the size that it was judged for, be the search right or wrong.
    pub fn proves_size(&self) -> bool {
        let Self { finding, habits, tries, .. } = self;
        let beyond = |depth| tries.all.iter().filter(move |it| usize::from(it.depth) >= depth);
        let is_right = finding.mistake.is_none() && (finding.solutions > 0 || finding.is_complete);
        is_right
            || beyond(tries.total).any(|it| it.marks & habits.accepted != 0)
                && beyond(tries.total + 1).next().is_none()
    }

    /// A loop that stops one short also searches a smaller board, but takes none for a solution.
    pub fn accepts_only_full_boards(&self) -> bool {
        let Self { habits, tries, .. } = self;
        let full = tries.total - usize::from(habits.ends_without_call);
        let mut accepted = tries.all.iter().filter(|it| it.marks & habits.accepted != 0).peekable();
        accepted.peek().is_some() && accepted.all(|it| usize::from(it.depth) == full)
    }

    /// The checker stops counting at a choice that was pruned.
    pub fn solutions(&self) -> usize {
        let is_solution =
            |it: &&Try| usize::from(it.depth) == self.tries.total && it.broken_on_path == 0;
        self.finding.solutions.max(self.tries.all.iter().filter(is_solution).count())
    }

    /// For a search whose only fault is to look ahead.
    pub fn praise_of_pruning(&self) -> Option<String> {
        let found = self.finding.mistake.as_ref().filter(|it| it.bugs.is_empty())?;
        Some(format!("The search is right {}.", found.pruning.as_ref()?))
    }

    /// For a search with no mistake.
    pub fn praise(&self) -> String {
        let Finding { solutions, is_complete, leniency, .. } = self.finding;
        let found = count(solutions, "solution");
        let mut text = match () {
            () if is_complete => format!("The search is right, and complete with {found}."),
            () if self.tries.is_cut => {
                let choices = grouped(self.tries.all.len());
                format!("The search is right in its first {choices} choices, with {found}.")
            }
            () => format!("The search is right, and stops after {found}."),
        };
        if leniency == Leniency::Symmetry {
            text += " It leaves out choices that are the same by symmetry.";
        }
        if self.is_excused {
            text += " It also goes on from choices that clash, and what it does below them was not judged.";
        }
        if self.habits.ends_without_call {
            text += " Its last choice makes no call, so that one was not judged.";
        }
        text
    }
}

/// A mark is twice the index of a try, and one more for its backtrack.
fn try_of(tries: &Tries, mark: u32) -> Try {
    *tries.all.get(mark as usize / 2).unwrap_or(&tries.all[0])
}

/// A try that is not told was rejected.
fn tell(
    choices: &mut Choices,
    tries: &Tries,
    habits: &Habits,
    is_told: &dyn Fn(&Try) -> bool,
    claims: bool,
    end: usize,
) {
    choices.clear();
    let mut path: Vec<usize> = Vec::new();
    let unwind = |choices: &mut Choices, path: &mut Vec<usize>, depth: usize| {
        for index in path.drain(depth..).rev() {
            choices.tell(Meaning::Backtrack, [0; 3], 2 * index as u32 + 1);
        }
    };
    for (index, it) in tries.all[..end].iter().enumerate() {
        let (depth, mark) = (usize::from(it.depth), 2 * index as u32);
        if !is_told(it) {
            continue;
        }
        unwind(choices, &mut path, depth - 1);
        path.push(index);
        choices.tell(Meaning::Choose, it.numbers, mark);
        if habits.ends_without_call && depth + 1 == tries.total {
            for numbers in last_choices(choices.subject(), path.iter().map(|&it| &tries.all[it])) {
                choices.tell(Meaning::Choose, numbers, mark);
                choices.tell(Meaning::Backtrack, numbers, mark);
            }
        } else if claims && !it.has_children && it.marks & habits.accepted != 0 {
            choices.tell(Meaning::Solution, it.numbers, mark);
        }
    }
    if !tries.is_cut {
        unwind(choices, &mut path, 0);
    }
}

/// The ways to fill the one variable that a path leaves open.
fn last_choices<'a>(subject: &dyn Subject, path: impl Iterator<Item = &'a Try>) -> Vec<[i32; 3]> {
    let constraints = subject.constraints();
    let mut assignment = vec![None; constraints.size().0];
    let placed = path.map(|it| subject.locate(it.numbers)).filter_map(|it| it.0.zip(it.1));
    placed.chain(constraints.givens()).for_each(|it| assignment[it.0] = Some(it.1 as u8));
    let Some(open) = assignment.iter().position(Option::is_none) else { return Vec::new() };
    let is_free = |&value: &usize| constraints.culprits(&assignment, open, value).is_empty();
    (0..constraints.size().1).filter(is_free).map(|it| subject.numbers_of(open, it)).collect()
}
