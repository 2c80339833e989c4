//! Tells a puzzle that nobody has stated. A search that keeps all of its rules and finds a solution
//! proves it. One that does not may be about other rules, so it must also go by the puzzle's name.

use super::judged::{Judged, Judgement, Statement, Subjects, id_of, in_words};
use super::tries::Reading;
use super::verdict::Verdict;
use crate::lab::{Convention, PRUNINGS, Rules};
use reading::python::{Graph, Hint, Holder, NodeId, Problem, Run, Tree};

/// Nobody has asked, so nobody should wait.
const MOST_CALLS: usize = 60_000;
const MOST_SEARCHES: usize = 10;

/// No Sudoku of 9 × 9 has one solution with fewer, and chance does not keep so many out of each other's boxes.
const FEWEST_GIVENS: usize = 17;

const RULES: Rules =
    Rules { pruning: PRUNINGS[0], wants_all: false, states_from: false, states_levels: false };

pub fn recognise(run: &Run, tree: &Tree, subjects: Subjects) -> Judgement {
    let mut problems = [Problem::Sudoku, Problem::Colouring, Problem::Queens].into_iter();
    problems.find_map(|it| recognise_as(run, tree, it, subjects)).unwrap_or_default()
}

fn recognise_as(run: &Run, tree: &Tree, problem: Problem, subjects: Subjects) -> Option<Judgement> {
    let hint = problem.hint(run, tree);
    (problem != Problem::Colouring || hint == Hint::Names).then_some(())?;
    let holder = Holder::find(run, tree, problem)?;
    let hint = if holder.has_letter() && hint > Hint::Against { Hint::Names } else { hint };
    let mut most_calls = if hint == Hint::Names { MOST_CALLS } else { MOST_CALLS / 6 };
    let mut best = None::<Judgement>;
    for puzzle in holder.puzzles.iter().take(MOST_SEARCHES) {
        let reading =
            Reading { run, tree, holder: &holder, puzzle, from: puzzle.from[1], most_calls };
        most_calls = MOST_CALLS / MOST_SEARCHES;
        let Some(own) = reading.recognised(hint, subjects) else { continue };
        // A mistake matters most, and then the last search that is right, as it is mostly the largest.
        let rank = |it: &Judgement| it.judged.as_ref().and_then(|it| it.ok).map(|it| !it);
        if best.as_ref().is_none_or(|it| it.mistake.is_none() && rank(&own) >= rank(it)) {
            best = Some(own);
        }
    }
    Some(Judgement { holder: Some(holder), ..best? })
}

impl Reading<'_> {
    fn recognised(&self, hint: Hint, subjects: Subjects) -> Option<Judgement> {
        let (problem, side) = (self.holder.problem, self.puzzle.side);
        let convention = Convention { from: self.from, by_column: self.holder.is_by_column };
        let subject = subjects(&self.statement()?, convention)?;
        let (words, givens) = (in_words(problem, &*subject), subject.constraints().givens().len());
        let verdict = self.verdict(subject, RULES);
        let is_grid = hint > Hint::Against
            && problem == Problem::Sudoku
            && side >= 9
            && givens >= FEWEST_GIVENS;
        let hint = if is_grid && hint == Hint::Suggests { Hint::Names } else { hint };
        let solutions = verdict.as_ref().ok().map(Verdict::solutions);
        let told = |ok, complete, text: String, mistake| {
            let (id, subject) = (id_of(problem), words.clone());
            let message = match ok {
                None => format!("This looks like {subject}, and was not judged, because {text}."),
                _ => format!("This was recognised as {subject}. {text}"),
            };
            let solutions = solutions.filter(|_| ok == Some(true));
            let judged =
                Judged { problem: id, subject, is_given: false, ok, complete, solutions, message };
            Some(Judgement { judged: Some(judged), mistake, ..Judgement::default() })
        };
        let is_shown = is_grid || (hint == Hint::Names && problem != Problem::Colouring);
        let verdict = match verdict {
            Ok(verdict) => verdict,
            Err(reason) => return told(None, false, reason, None).filter(|_| is_shown),
        };
        let Verdict { finding, habits, tries, .. } = &verdict;
        let found = finding.mistake.as_ref();
        // Luck can take a short search of other rules to a solution.
        let is_long = tries.all.len() >= 8 || (tries.all.len() >= 5 && hint > Hint::None);
        let is_proved = problem == Problem::Colouring || (side >= 4 && is_long);
        let Some(found) = found else {
            let is_known = is_shown || is_proved && (finding.solutions > 0 || hint > Hint::None);
            return told(Some(true), finding.is_complete, verdict.praise(), None)
                .filter(|_| is_known);
        };
        if let Some(text) = verdict.praise_of_pruning() {
            return told(Some(true), false, text, None)
                .filter(|_| is_shown || hint > Hint::None && side >= 6);
        }
        let is_explained = !found.bugs.is_empty();
        let is_sure = match problem {
            _ if hint < Hint::Names || found.pruning.is_some() => false,
            Problem::Colouring => {
                is_explained && self.holder.is_looped(self.run, self.tree, tries.all[0].node)
            }
            _ => {
                is_explained
                    || habits.is_one_short
                    || habits.wrongly_accepted != 0 && found.kind == "illegal"
            }
        };
        if is_sure {
            let note = self.note(&verdict, found);
            return told(Some(false), false, note.message.clone(), Some(note));
        }
        // Permutations are queens that test no diagonal, and combinations keep off one by nature.
        let rises_and_falls = [true, false].into_iter().all(|way| {
            let mut pairs = tries.all.windows(2).filter(|it| it[0].depth < it[1].depth);
            pairs.any(|it| (it[0].numbers[1] < it[1].numbers[1]) == way)
        });
        let is_like = problem == Problem::Queens
            && hint == Hint::Suggests
            && is_explained
            && is_proved
            && rises_and_falls
            && habits.built_on & 6 != 6;
        let text = "it differs from a plain search of that, and may have other rules".to_owned();
        told(None, false, text, None).filter(|_| is_shown || is_like)
    }

    fn statement(&self) -> Option<Statement> {
        let mut statement =
            Statement { problem: id_of(self.holder.problem), ..Statement::default() };
        match self.holder.problem {
            Problem::Queens => statement.n = Some(self.puzzle.side),
            Problem::Sudoku => {
                let rows = self.puzzle.givens.chunks(self.puzzle.side).map(|it| format!("{it:?}"));
                statement.input = Some(format!("[{}]", rows.collect::<Vec<_>>().join(",\n")));
            }
            Problem::Colouring => {
                let graph = self.run.graph_at(self.tree.node(self.puzzle.root.max(1)).time)?;
                statement.input = Some(as_dict(&graph));
                statement.colours = Some(self.colours_used()).filter(|&it| it > 1);
            }
        }
        Some(statement)
    }

    /// The program may have more, and never need them.
    fn colours_used(&self) -> usize {
        let (run, tree, root) = (self.run, self.tree, self.puzzle.root);
        let ids = (root + 1..tree.nodes.len() as NodeId)
            .take_while(|&it| root == 0 || tree.node(it).parent > 0);
        let calls = ids.filter(|&it| !tree.node(it).is_conflict()).take(self.most_calls);
        let mut colours = Vec::new();
        for gain in calls.flat_map(|it| self.holder.choices(run, tree, it)) {
            if colours.len() < 64 && !colours.iter().any(|&it| run.heap.is_equal(it, gain.value)) {
                colours.push(gain.value);
            }
        }
        colours.len()
    }
}

fn as_dict(graph: &Graph) -> String {
    let entry = |(name, neighbours): &(String, Vec<usize>)| {
        let names: Vec<&str> = neighbours.iter().map(|&it| &graph[it].0[..]).collect();
        format!("{name:?}: {names:?}")
    };
    format!("{{{}}}", graph.iter().map(entry).collect::<Vec<_>>().join(",\n"))
}
