//! A search that is 5,000 choices wide and one that is 1,000 deep, each live and as a recording
//! from outside, against the steps of the plain recursive function.

use super::{AnyEvent, NodeDetails, close_up, label_marks, timeline};
use crate::search::names::{MOST_CHOICES, node_id, node_path};
use crate::search::*;
use crate::view::close_up::{Conflicts, Request};
use crate::view::whole::{Overview, Spread, Viewport};
use crate::view::{Mark, NodeLabel, SpanKind, Window};
use serde_json::json;
use std::cell::Cell;
use std::rc::Rc;

/// One long path takes the middle choice each time. Beside it every `spacing`th choice is made too,
/// and leads to a subtree of two levels.
#[derive(Clone, Debug)]
struct Spine {
    path: Vec<Choice>,
    width: usize,
    depth: usize,
    spacing: usize,
}

const WIDE: Spine = Spine { path: Vec::new(), width: 5000, depth: 3, spacing: 7 };
const DEEP: Spine = Spine { path: Vec::new(), width: 3, depth: 1000, spacing: 2 };

impl Spine {
    /// How far the path has come since it left the long one.
    fn aside(&self) -> usize {
        self.path.iter().rev().take(3).rposition(|&it| it != self.width / 2).map_or(0, |it| it + 1)
    }

    fn longest_path(&self) -> Vec<Choice> {
        vec![self.width / 2; self.depth]
    }

    fn label_of(&self, choice: Choice) -> NodeLabel {
        let (variable, value) = (self.variable_of(choice), self.value(choice));
        NodeLabel { variable, value, text: self.label(choice) }
    }
}

impl Problem for Spine {
    fn status(&self) -> Status {
        let is_complete = self.aside() == 2 || self.path.len() == self.depth;
        if is_complete { Status::Solution } else { Status::Partial }
    }
    fn choices(&self) -> usize {
        if self.aside() == 0 { self.width } else { 3 }
    }
    fn check(&self, choice: Choice) -> Verdict {
        let is_long = self.aside() == 0 && choice == self.width / 2;
        if is_long || choice.is_multiple_of(self.spacing) {
            Verdict::Accept
        } else {
            Verdict::Reject
        }
    }
    fn choose(&mut self, choice: Choice) {
        self.path.push(choice);
    }
    fn unchoose(&mut self, _choice: Choice) {
        self.path.pop();
    }
    fn is_also_solution(&self) -> bool {
        self.status() == Status::Partial && self.aside() == 1 && self.path.last() == Some(&0)
    }
}

impl Measure for Spine {
    fn walk(&self, known: u64) -> Option<Walked> {
        walk(|| Plain::new(self.clone()), 3000, known)
    }
}

impl Labelled for Spine {
    fn variable(&self) -> usize {
        self.variable_of(0)
    }
}

impl Puzzle for Spine {
    fn values(&self) -> Values {
        Vec::new()
    }
    /// Siblings differ in their variables, and so do cousins.
    fn variable_of(&self, choice: Choice) -> usize {
        (self.path.len() + 3 * self.aside() + choice) % 400
    }
    fn value(&self, choice: Choice) -> u32 {
        70_000 + choice as u32
    }
    fn label(&self, choice: Choice) -> Option<String> {
        (choice > 0).then(|| format!("path[{}] ← {choice}", self.path.len()))
    }
    fn data(&self, _step: Step, _number: u64) -> Data {
        Data(vec![("level", Datum::Number(self.path.len() as i64))])
    }
}

#[derive(Debug)]
struct Unexplained;
impl Explain for Unexplained {}

/// What the recursive function does, told to a recorder.
struct Reference {
    /// With the depth after each.
    steps: Vec<(Step, usize)>,
    levels: Vec<u64>,
    recorder: Recorder,
}

impl Reference {
    fn explore(&mut self, problem: &mut Spine) -> Result<(), Reason> {
        let depth = problem.path.len();
        self.levels.resize(self.levels.len().max(depth + 1), 0);
        self.levels[depth] += 1;
        if problem.status() == Status::Solution || problem.is_also_solution() {
            self.steps.push((Step::Solution, depth));
            self.recorder.solution()?;
        }
        if problem.status() != Status::Partial {
            return Ok(());
        }
        for choice in 0..problem.choices() {
            let NodeLabel { variable, value, text } = problem.label_of(choice);
            if problem.check(choice) == Verdict::Reject {
                self.steps.push((Step::Conflict(choice), depth));
                self.recorder.conflict(variable, value, text.as_deref())?;
                continue;
            }
            self.steps.push((Step::Choose(choice), depth + 1));
            self.recorder.choose(variable, value, text.as_deref())?;
            problem.choose(choice);
            self.explore(problem)?;
            problem.unchoose(choice);
            self.steps.push((Step::Backtrack(choice), depth));
            self.recorder.backtrack()?;
        }
        Ok(())
    }
}

fn plan(problem: &Spine) -> Plan {
    Plan {
        strategy: "backtracking",
        subject: String::new(),
        tests: Tests::Squares,
        is_best_first: false,
        picks_variables: true,
        variables: Vec::new(),
        choices: problem.width,
        fan_out: None,
        effort: Effort::Quick,
    }
}

fn play(recorder: Recorder) -> Position {
    let (root, stored) = recorder.finish(Rc::new(Unexplained));
    Position::start(root, plan(&WIDE), (), Some(stored))
}

struct Case {
    problem: Spine,
    search: Search,
    steps: Vec<(Step, usize)>,
    levels: Vec<u64>,
}

fn cases() -> impl Iterator<Item = Case> {
    [WIDE, DEEP].into_iter().flat_map(|problem| {
        let recorder = Recorder::new(Vec::new());
        let mut reference = Reference { steps: Vec::new(), levels: Vec::new(), recorder };
        reference.explore(&mut problem.clone()).unwrap();
        let Reference { steps, levels, recorder } = reference;
        assert_eq!(levels.len(), problem.depth + 1);
        [Position::start(problem.clone(), plan(&problem), (), None), play(recorder)].map(|start| {
            let (problem, steps, levels) = (problem.clone(), steps.clone(), levels.clone());
            Case { problem, search: Search::at(start), steps, levels }
        })
    })
}

fn solutions(steps: &[(Step, usize)]) -> u64 {
    steps.iter().filter(|(step, _)| *step == Step::Solution).count() as u64
}

fn paths(marks: &[Mark]) -> Vec<Vec<Choice>> {
    marks.iter().fold(Vec::new(), |mut paths: Vec<Vec<Choice>>, mark| {
        let path = mark.parent.map(|parent| [&paths[parent][..], &[mark.node.choice]].concat());
        paths.push(path.unwrap_or_default());
        paths
    })
}

#[test]
fn it_steps_both_ways() {
    for Case { search, steps, .. } in cases() {
        let mut position = search.position().clone();
        for &(step, depth) in &steps {
            assert_eq!((position.advance(), position.depth()), (Some(step), depth));
        }
        assert!(position.is_done());
        assert!(steps.iter().rev().all(|&(step, _)| position.retreat() == Some(step)));
        assert_eq!(position.retreat(), None);
    }
}

#[test]
fn it_seeks_to_any_step() {
    let mut random = Random(1);
    for Case { mut search, steps, .. } in cases() {
        for goal in (0..40).map(|_| 1 + random.below(steps.len())) {
            search.go_to_step(goal as u64).unwrap();
            let position = search.position();
            assert_eq!((position.latest().unwrap(), position.depth()), steps[goal - 1]);
            assert_eq!(position.counts().solution, solutions(&steps[..goal]));
        }
    }
}

#[test]
fn it_is_measured_whole_and_in_parts() {
    for (Case { mut search, steps, levels, .. }, mut worker) in cases().zip(cases()) {
        for part in search.parts() {
            while !worker.search.measure_part(&node_path(&node_id(&part)), &|| true) {}
            worker.search.take_measured().for_each(|(path, it)| search.add_measured(path, it));
        }
        for search in [&mut search, &mut worker.search] {
            let size = search.size("totals").unwrap();
            assert_eq!((size.steps(), size.solution), (steps.len() as u64, solutions(&steps)));
            assert_eq!(search.levels().unwrap().0, levels);
        }
    }
}

#[test]
fn one_walk_counts_a_node_of_thousands_of_choices() {
    let problem = Spine { depth: 1, ..WIDE };
    let (size, levels) = problem.walk(0).unwrap().whole.unwrap();
    let mut stepper = Stepper::new(problem);
    stepper.by_ref().count();
    assert_eq!((size, levels.0), (stepper.counts(), vec![1, 716]));
}

#[test]
fn an_id_has_one_javascript_character_for_each_choice() {
    let path: Vec<Choice> = (0..MOST_CHOICES).collect();
    assert_eq!(node_id(&path).encode_utf16().count(), path.len());
    assert_eq!(node_path(&node_id(&path)), path);
}

#[test]
fn a_close_up_holds_every_node_and_each_mark_has_its_own_variable_and_label() {
    for Case { problem, mut search, steps, levels } in cases() {
        search.go_to_step(steps.len() as u64).unwrap();
        let target = problem.longest_path();
        let request = Request {
            slots: 30.0,
            place: None,
            target: target.clone(),
            follows: true,
            conflicts: Conflicts::All,
        };
        // Each attempt has time for a few subtrees, so it ends only if the table keeps them all.
        let attempt = |_| {
            let calls = Cell::new(0);
            let deadline = || calls.replace(calls.get() + 1) > 200;
            search.with_tree(TreeAt::Now, &deadline, |tree| close_up(tree, request.clone()))
        };
        let mut shown = (0..50).find_map(attempt).unwrap();
        let folded: u64 = shown.earlier.iter().chain(&shown.later).map(|fold| fold.nodes).sum();
        let nodes = shown.marks.iter().filter(|mark| mark.node.state.is_chosen()).count();
        assert_eq!(folded + nodes as u64, levels.iter().sum::<u64>());

        label_marks(search.position(), &mut shown.marks);
        let paths = paths(&shown.marks);
        assert!(paths.contains(&target));
        for (mut path, mark) in paths.into_iter().zip(&shown.marks).skip(1) {
            let choice = path.pop().unwrap();
            assert_eq!(mark.label, Spine { path, ..problem }.label_of(choice));
        }
    }
}

#[test]
fn the_whole_tree_counts_each_node_at_its_level_and_finds_the_deepest() {
    for Case { problem, mut search, steps, levels } in cases() {
        search.size("totals").unwrap();
        let (spread, position) = (Spread::ByNodes, search.position().clone());
        let viewport =
            Viewport { spread, shown: 0.0..1.0, pixels: 100.0, columns: 50, resume: 0.0 };
        let check = |tree: &mut dyn TreeCursor| {
            let overview = Overview::new(tree, &viewport, &no_deadline);
            let mut found: Vec<f64> = overview.cells.iter().map(|row| row.iter().sum()).collect();
            found.resize(levels.len(), 0.0);
            paths(&overview.marks).iter().for_each(|path| found[path.len()] += 1.0);
            assert_eq!(found.iter().map(|nodes| nodes.round() as u64).collect::<Vec<_>>(), levels);

            let path = problem.longest_path();
            let x = spread.places_along(tree, &path, 0)[path.len()];
            assert_eq!(spread.locate(tree, x, path.len()), path);
            let (_, details) = NodeDetails::new(tree, &position, &path).unwrap();
            let step = json!(details)["triedAt"].as_u64().unwrap() as usize;
            assert_eq!(steps[step - 1], (Step::Choose(problem.width / 2), problem.depth));
        };
        search.with_tree(TreeAt::End, &no_deadline, check).unwrap();
    }
}

#[test]
fn the_timeline_has_every_solution_and_a_band_at_every_depth() {
    for Case { problem, mut search, steps, .. } in cases() {
        for steps_per_pixel in [0.5, 40.0] {
            let window = Window { from: 1, to: steps.len() as u64, steps_per_pixel };
            let spans = timeline(&mut search, window, &no_deadline).spans;
            assert_eq!(spans.iter().map(|span| span.solutions).sum::<u64>(), solutions(&steps));
            let bands = spans.iter().filter(|span| span.kind == SpanKind::Node);
            assert!(steps_per_pixel > 1.0 || bands.map(|it| it.depth).max() == Some(problem.depth));
        }
    }
}

#[test]
fn a_live_event_carries_the_data_of_its_node() {
    let mut position = Position::start(DEEP, plan(&DEEP), (), None);
    while position.depth() < 700 {
        position.advance();
    }
    let event = json!(AnyEvent::with_data(&position));
    assert_eq!((&event["type"], &event["level"]), (&json!("choose"), &json!(699)));
}

#[test]
fn a_recorded_event_carries_the_data_of_its_step() -> Result<(), Reason> {
    let mut recorder = Recorder::new(Vec::new());
    recorder.choose(1, 1, None)?;
    recorder.attach("reason", Datum::Null);
    recorder.attach("line", Datum::Text("path.append(x)".to_owned()));
    recorder.conflict(0, 5, None)?;
    recorder.attach("clause", Datum::List([1, -3].map(Datum::Number).into()));
    recorder.backtrack()?;
    let mut position = play(recorder);
    let events = [
        json!({ "type": "choose", "step": 1, "variable": 1, "value": 1, "reason": null, "line": "path.append(x)" }),
        json!({ "type": "conflict", "step": 2, "variable": 0, "value": 5, "clause": [1, -3] }),
        json!({ "type": "backtrack", "step": 3, "variable": 1, "value": 1 }),
    ];
    for event in events {
        position.advance();
        assert_eq!(json!(AnyEvent::with_data(&position)), event);
    }
    Ok(())
}

#[test]
fn a_variable_that_is_chosen_twice_gets_its_first_value_back() -> Result<(), Reason> {
    let mut recorder = Recorder::new(vec![Some(9)]);
    recorder.choose(0, 4, None)?;
    let mut puzzle = play(recorder).puzzle_at(&[0]);
    assert_eq!(puzzle.values(), [Some(4)]);
    puzzle.unchoose(0);
    assert_eq!(puzzle.values(), [Some(9)]);
    Ok(())
}

#[test]
fn a_recorder_names_the_step_that_fits_no_search() {
    let mut recorder = Recorder::new(Vec::new());
    let message = |result: Result<(), Reason>| result.unwrap_err().message;
    assert_eq!(message(recorder.backtrack()), "step 1 takes back a choice, and none is made");
    (0..MOST_CHOICES).for_each(|_| recorder.conflict(0, 0, None).unwrap());
    assert_eq!(
        message(recorder.choose(0, 0, None)),
        "step 55249 passes the limit of 55248 choices at one node"
    );
    assert_eq!(
        message(recorder.solution()),
        "step 55249 reports a solution, and is not the first step at its node"
    );
}
