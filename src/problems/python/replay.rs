//! A program's calls as a recorded search. A choice's variable is its depth, and its value its node.

use super::judging::{Judged, Judgement};
use crate::search::{Data, Datum, Effort, Explain, Plan, Position, Recorder, Step, Tests};
use reading::python::{
    Holder, Labels, NodeId, Note, Notes, Problem, Run, Subjects, Time, Tree, Visit,
};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

pub const STRATEGY: &str = "program";

/// A picture asks for the same labels again at each step.
const LABELS_KEPT: usize = 2048;

/// A run, seen as the search of one function.
#[derive(Debug)]
pub struct Calls {
    pub run: Rc<Run>,
    pub tree: Tree,
    pub labels: Labels,
    /// If it is known or recognised to solve a puzzle.
    pub holder: Option<Holder>,
    pub judged: Option<Judged>,
    pub mistake: Option<Note>,
    pub notes: Notes,
    subjects: OnceCell<Subjects>,
}

#[derive(Debug)]
pub struct Replay {
    pub calls: Rc<Calls>,
    /// Which of the tree's rules says what a solution is.
    pub rule: usize,
    /// In the order of their steps.
    pub found: Vec<NodeId>,
    recent_labels: RefCell<Vec<(NodeId, String)>>,
}

impl Calls {
    pub fn new(
        run: Rc<Run>,
        function: Option<usize>,
        judge: &dyn Fn(&Run, &Tree) -> Judgement,
    ) -> Self {
        let tree = Tree::new(&run, function);
        let (labels, mut notes) = (Labels::new(&run, &tree), Notes::new(&run, &tree));
        let Judgement { holder, mut judged, mistake, note } = judge(&run, &tree);
        notes.all.extend(note);
        judged.iter_mut().for_each(|it| it.qualify(&run, &tree, &notes.all));
        Self { run, tree, labels, holder, judged, mistake, notes, subjects: OnceCell::new() }
    }

    /// What the picture can show.
    pub fn subjects(&self) -> &Subjects {
        let holder = self.holder.as_ref().filter(|it| it.problem != Problem::Colouring);
        let board = holder.map(|it| &it.variable[..]);
        self.subjects.get_or_init(|| Subjects::new(&self.run, &self.tree, &self.labels, board))
    }
}

impl Replay {
    /// Step 0. Its source is the replay.
    pub fn start(calls: Rc<Calls>, rule: usize) -> Position {
        let mut recorder = Recorder::new(Vec::new());
        let Tree { nodes, solutions, .. } = &calls.tree;
        let conflicts = nodes.iter().filter(|it| it.is_conflict()).count();
        recorder.reserve(nodes.len() - conflicts, conflicts, solutions.rules[rule].calls as usize);
        let (mut depth, mut deepest, mut choices) = (0, 0, 0);
        let mut found = Vec::with_capacity(solutions.rules[rule].calls as usize);
        calls.tree.walk(rule, &mut |visit| {
            deepest = deepest
                .max(depth + usize::from(matches!(visit, Visit::Choose(_) | Visit::Conflict(_))));
            choices = choices.max(recorder.choices());
            let told = match visit {
                Visit::Choose(id) => recorder.choose(depth, id, None).map(|()| depth += 1),
                Visit::Conflict(id) => recorder.conflict(depth, id, None),
                Visit::Solution(id) => recorder.solution().map(|()| found.push(id)),
                Visit::Backtrack(_) => recorder.backtrack().map(|()| depth -= 1),
            };
            told.is_ok()
        });
        let plan = Plan {
            strategy: STRATEGY,
            subject: "for this program".to_owned(),
            tests: Tests::Squares,
            is_best_first: false,
            picks_variables: false,
            variables: (0..deepest).collect(),
            choices: choices.max(recorder.choices()).max(1),
            fan_out: None,
            effort: Effort::Quick,
        };
        let recent_labels = RefCell::new(vec![(0, String::new()); LABELS_KEPT]);
        let replay = Rc::new(Self { calls, rule, found, recent_labels });
        let (root, stored) = recorder.finish(replay.clone());
        Position::start(root, plan, replay, Some(stored))
    }

    pub fn of(position: &Position) -> Option<&Self> {
        position.source::<Rc<Self>>().map(|it| &**it)
    }

    /// The node that a position stands on.
    pub fn node(&self, position: &Position) -> NodeId {
        let values = position.puzzle().values();
        values.into_iter().flatten().last().unwrap_or(self.calls.tree.root)
    }

    /// The latest step of a position.
    pub fn visit(&self, position: &Position) -> Option<Visit> {
        let child = |choice| position.puzzle().value(choice);
        Some(match position.latest()? {
            Step::Conflict(choice) => Visit::Conflict(child(choice)),
            Step::Backtrack(choice) => Visit::Backtrack(child(choice)),
            Step::Choose(_) => Visit::Choose(self.node(position)),
            _ => Visit::Solution(self.node(position)),
        })
    }

    /// Where the program is at a position.
    pub fn time(&self, position: &Position) -> Time {
        let Calls { run, tree, labels, .. } = &*self.calls;
        tree.time_of(run, labels, self.rule, self.visit(position))
    }

    /// Where it is at the next step, or just past its end if there is none.
    pub fn next_time(&self, position: &Position) -> Time {
        let mut next = position.clone();
        next.advance().map_or(self.calls.run.last + 1, |_| self.time(&next))
    }
}

impl Explain for Replay {
    fn variable(&self, _values: &crate::search::Values, depth: usize) -> usize {
        depth
    }

    fn label(&self, id: u32) -> Option<String> {
        let Calls { run, tree, labels, .. } = &*self.calls;
        let kept = &mut self.recent_labels.borrow_mut()[id as usize % LABELS_KEPT];
        if kept.0 != id {
            *kept = (id, labels.label(run, tree, id));
        }
        Some(kept.1.clone())
    }

    fn data(&self, id: u32) -> Data {
        Data(vec![("label", Datum::Text(self.label(id).unwrap_or_default()))])
    }
}
