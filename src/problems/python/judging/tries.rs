//! A program's choices in the puzzle's terms, each with the rules that it breaks.

use super::vertices::Vertices;
use crate::lab::{Numbers, Subject};
use reading::python::{Gain, Holder, NodeId, Problem, Puzzle, Run, Tree, Value};

/// Beside the bits of a subject's own rules: it is off the board, or its place is taken.
const MISPLACED: u8 = 8;

/// Beside the bits of the rules for solutions: a call with no child returns something true.
pub const RETURNS_TRUTH: u32 = 1 << 31;

#[derive(Clone, Copy)]
pub struct Try {
    pub node: NodeId,
    pub numbers: Numbers,
    pub line: u32,
    /// How many choices stand, with it.
    pub depth: u16,
    pub broken: u8,
    /// The same, for it and all above it.
    pub broken_on_path: u8,
    /// A bit for each rule by which its call, or one below it with no choice, is a solution.
    pub marks: u32,
    pub has_children: bool,
}

pub struct Tries {
    /// In the order that they are made.
    pub all: Vec<Try>,
    /// The depth of a solution.
    pub total: usize,
    /// The program's names for its colours.
    pub values: Vec<String>,
    /// The program, or the reading, stopped before the search ended.
    pub is_cut: bool,
    /// Some node tries more than one variable.
    pub is_irregular: bool,
}

pub struct Reading<'a> {
    pub run: &'a Run,
    pub tree: &'a Tree,
    pub holder: &'a Holder,
    pub puzzle: &'a Puzzle,
    /// The number of the first row in the subject's sentences.
    pub from: i32,
    pub most_calls: usize,
}

/// A call whose choice is still to be read, with the try above it.
type Waiting = (NodeId, Option<usize>);

impl Reading<'_> {
    /// Or else why they cannot be read, to follow "because".
    pub fn tries(&self, subject: &dyn Subject) -> Result<Tries, String> {
        let (Self { run, tree, holder, .. }, constraints) = (self, subject.constraints());
        let mut assignment = vec![None; constraints.size().0];
        let givens = constraints.givens();
        givens.iter().for_each(|&(variable, value)| assignment[variable] = Some(value as u8));
        let (total, values) = (assignment.len() - givens.len(), Vec::new());
        let mut tries =
            Tries { all: Vec::new(), total, values, is_cut: false, is_irregular: false };
        // The variable that each standing try has filled, and the one that its children try.
        let (mut filled, mut tried) = (Vec::<Option<usize>>::new(), vec![None]);
        let mut waiting: Vec<Waiting> = vec![(self.puzzle.root, None)];
        let is_colouring = holder.problem == Problem::Colouring;
        let vertices = is_colouring.then(|| Vertices::new(run, tree, holder, self.puzzle, subject));
        let (vertices, mut calls) = (vertices.transpose()?, 0);
        while let Some((id, mut above)) = waiting.pop() {
            calls += 1;
            if calls > self.most_calls {
                tries.is_cut = true;
                break;
            }
            let depth = above.map_or(0, |it| usize::from(tries.all[it].depth));
            filled.drain(depth..).flatten().for_each(|it| assignment[it] = None);
            tried.truncate(depth + 1);
            let gains =
                if id == self.puzzle.root { Vec::new() } else { holder.choices(run, tree, id) };
            if gains.len() > 1 {
                return Err(format!("one call fills several places of {}", holder.variable));
            }
            for gain in &gains {
                let numbers = match &vertices {
                    Some(vertices) => {
                        vertices.numbers(&run.heap, gain, depth, &mut tries.values)?
                    }
                    None => self.square(gain, depth)?,
                };
                let (variable, value) = subject.locate(numbers);
                let choice = variable.zip(value);
                if choice.is_some_and(|it| givens.contains(&it)) {
                    continue;
                }
                let open = choice.filter(|it| assignment[it.0].is_none());
                let broken = open.map_or(MISPLACED, |it| broken_by(subject, &assignment, it));
                open.into_iter().for_each(|it| assignment[it.0] = Some(it.1 as u8));
                filled.push(open.map(|it| it.0));
                if let Some(variable) = variable {
                    tries.is_irregular |= *tried[depth].get_or_insert(variable) != variable;
                }
                tried.push(None);
                let parent = above.map(|it| &mut tries.all[it]);
                let broken_above = parent.map_or(0, |it| {
                    it.has_children = true;
                    it.broken_on_path
                });
                above = Some(tries.all.len());
                tries.all.push(Try {
                    node: id,
                    numbers,
                    line: gain.line,
                    depth: depth as u16 + 1,
                    broken,
                    broken_on_path: broken | broken_above,
                    marks: 0,
                    has_children: false,
                });
            }
            let (before, mut child) = (waiting.len(), tree.node(id).last_child);
            while child > 0 {
                waiting.extend((!tree.node(child).is_conflict()).then_some((child, above)));
                child = tree.node(child).previous;
            }
            if let Some(above) = above {
                tries.all[above].marks |= self.marks(id, waiting.len() == before);
            }
        }
        let last = if self.puzzle.root == 0 { tree.node(0).last_child } else { self.puzzle.root };
        tries.is_cut |=
            (run.stopped.is_some() || run.error.is_some()) && tree.node(last).end > run.last;
        tries.values.resize(tries.values.len().max(constraints.size().1), String::new());
        tries.values.retain(|_| is_colouring);
        Ok(tries)
    }

    fn marks(&self, id: NodeId, is_leaf: bool) -> u32 {
        let (node, rules) = (self.tree.node(id), 0..self.tree.solutions.rules.len());
        let is_true = is_leaf && (node.result == Value::TRUE || node.result.integer() > Some(0));
        let marked = rules.filter(|&it| self.tree.is_solution(id, it));
        marked.fold(if is_true { RETURNS_TRUTH } else { 0 }, |all, it| all | 1 << it)
    }

    fn square(&self, gain: &Gain, depth: usize) -> Result<Numbers, String> {
        let piece = self.holder.piece(&self.run.heap, self.puzzle, gain, depth);
        let piece = piece.ok_or_else(|| format!("line {} stores no square", gain.line))?;
        Ok([piece.row + self.from, piece.col + self.from, piece.digit])
    }
}

/// The rules that a variable's value would break.
pub fn broken_by(subject: &dyn Subject, assignment: &[Option<u8>], choice: (usize, usize)) -> u8 {
    let (constraints, (variable, value)) = (subject.constraints(), choice);
    let others = constraints.neighbours(variable).iter().filter_map(|&other| {
        let its = usize::from(assignment[other]?);
        (constraints.clashes(other, its, variable) >> value & 1 == 1).then_some((other, its))
    });
    others.fold(0, |all, it| all | subject.broken_rules(choice, it))
}
