use serde::Serialize;
use std::fmt::Debug;
use std::ops::{Add, Range, Sub};
use unchoose::search::*;

/// A user's own problem, with only the methods that the release required.
#[derive(Clone, Debug)]
pub struct Bits(pub Vec<Choice>);

impl Problem for Bits {
    fn status(&self) -> Status {
        if self.0.len() == 3 { Status::Solution } else { Status::Partial }
    }
    fn choices(&self) -> usize {
        2
    }
    fn check(&self, _: Choice) -> Verdict {
        Verdict::Accept
    }
    fn choose(&mut self, bit: Choice) {
        self.0.push(bit);
    }
    fn unchoose(&mut self, _: Choice) {
        self.0.pop();
    }
}

impl Measure for Bits {}

impl Labelled for Bits {
    fn variable(&self) -> usize {
        self.0.len()
    }
}

impl Bounded for Bits {
    fn bound(&self) -> u32 {
        self.0.iter().sum::<usize>() as u32
    }
}

struct Stump;

impl Outline for Stump {
    fn root(&mut self) -> Branch {
        Branch::default()
    }
    fn children(&mut self, _: &Branch) -> Vec<Branch> {
        Vec::new()
    }
}

#[test]
fn a_users_own_problem_steps_measures_and_is_recorded() {
    let size = subtree_size(Stepper::new(Bits(Vec::new())), &mut Sizes::default(), &no_deadline);
    assert_eq!(size.unwrap().to_array(), [14, 0, 14, 8, 0, 0, 0]);
    let recording: Recording = Recording::depth_first(Bits(Vec::new()));
    assert_eq!(recording.nodes.len(), 15);
    let cheapest: Option<Recording> = Recording::best_first(Bits(Vec::new()), 100_usize);
    let frontier: Vec<NodeId> = Playhead::new(cheapest.unwrap()).frontier().collect();
    assert_eq!(frontier, [0]);
    let drained: Vec<(Vec<Choice>, Counts)> = Sizes::default().drain().collect();
    assert_eq!(drained, []);
    let outline: &mut dyn Outline = &mut Stump;
    assert!(outline.find(&[0]).is_none());
}

const _: fn() = || {
    let _: (Choice, NodeId, Visit, Goal) = (0_usize, 0_usize, (Step::Solution, 0_usize), Goal::END);
    let _: &dyn Fn() -> bool = &no_deadline as Deadline;
    let _: Option<&dyn Problem> = None;

    fields!(Node = Node { parent: NodeId, choice: Choice, depth: usize, bound: Option<u32> });
    fields!(
        Counts = Counts {
            choose: u64,
            conflict: u64,
            backtrack: u64,
            solution: u64,
            dead_end: u64,
            expand: u64,
            cut: u64,
        }
    );
    fields!(Goal = Goal { step: u64, solution: u64, depth: usize });
    fields!(Branch = Branch {
        path: Vec<Choice>, variable: usize, fate: Fate, step: u64, order: u64,
        earlier_solutions: u64, recency: u64, has_children: bool, nodes: u64, solutions: u64,
        bound: Option<u32>,
    });
    fields!(LiveOutline<'static, Bits> = LiveOutline { now: Stepper<Bits>, sizes: &mut Sizes });
    fields!(Life = Life { born: usize, start: usize, end: usize });
    fields!(Recording = Recording { visits: Vec<Visit>, nodes: Vec<Node>, lives: Vec<Life> });

    variants!(Step: Step::Choose(0_usize..), Step::Conflict(0_usize..), Step::Backtrack(0_usize..),
        Step::Solution, Step::DeadEnd, Step::Expand, Step::Cut);
    variants!(Fate: Fate::Untried, Fate::Conflict, Fate::Waiting, Fate::Explored, Fate::Solution,
        Fate::DeadEnd, Fate::Cut);
    variants!(Status: Status::Partial, Status::Solution, Status::DeadEnd);
    variants!(Verdict: Verdict::Accept, Verdict::Reject, Verdict::Skip);

    implements!(Step, Counts, Fate, Status, Verdict: Copy | Debug | Eq);
    implements!(Node, Goal, Life: Copy | Debug);
    implements!(Node, Counts, Fate, Branch, Life, Sizes: Default);
    implements!(BestFirst<Bits>, Branch, Playhead, Sizes, Stepper<Bits>: Clone | Debug);
    implements!(BestFirst<Bits>, Branch, Recording, Sizes, Stepper<Bits>: Debug | Send | Sync);
    implements!(Counts: Add<Output = Counts> | Sub<Output = Counts>);
    implements!(Fate: Serialize);
    implements!(Stepper<Bits>: Iterator<Item = Step>);
    implements!(BestFirst<Bits>, Playhead: Iterator<Item = Visit>);
    implements!(LiveOutline<Bits>, RecordedOutline: Outline);

    signatures! {
        BestFirst::new => fn(Bits) -> BestFirst<Bits>;
        BestFirst::nodes => fn(&BestFirst<Bits>) -> &[Node];
        Node::path => fn(&[Node], NodeId) -> Vec<Choice>;
        Counts::steps => fn(&Counts) -> u64;
        Counts::of => fn(&mut Counts, Step) -> &mut u64;
        Counts::to_array => fn(Counts) -> [u64; 7];
        Counts::from_array => fn([u64; 7]) -> Counts;
        Goal::is_met => fn(&Goal, Counts, usize) -> bool;
        travel => fn(&mut Stepper<Bits>, Goal, &mut Sizes, Deadline) -> bool;
        subtree_size => fn(Stepper<Bits>, &mut Sizes, Deadline) -> Option<Counts>;
        Fate::is_chosen => fn(Fate) -> bool;
        Stump::branches => fn(&mut Stump, &Branch) -> Vec<Branch>;
        Stump::find => fn(&mut Stump, &[Choice]) -> Option<Branch>;
        Bits::measure => fn(&Bits) -> Option<Counts>;
        Bits::mirror => fn(&Bits, Choice) -> Option<Choice>;
        RecordedOutline::new => fn(Playhead, Vec<usize>, usize) -> RecordedOutline;
        Recording::path => fn(&Recording, NodeId) -> Vec<Choice>;
        Playhead::new => fn(Recording) -> Playhead;
        Playhead::latest => fn(&Playhead) -> Option<Visit>;
        Playhead::step_back => fn(&mut Playhead) -> Option<Visit>;
        Playhead::node => fn(&Playhead) -> NodeId;
        Playhead::born => fn(&Playhead) -> Range<NodeId>;
        Playhead::step => fn(&Playhead) -> usize;
        Playhead::counts => fn(&Playhead) -> Counts;
        Playhead::recording => fn(&Playhead) -> &Recording;
        Sizes::key => fn(&Bits, &[Choice]) -> Vec<Choice>;
        Sizes::quick => fn(&mut Sizes, &Stepper<Bits>) -> Option<Counts>;
        Sizes::insert => fn(&mut Sizes, Vec<Choice>, Counts);
        Sizes::insertions => fn(&Sizes) -> u64;
        Stepper::new => fn(Bits) -> Stepper<Bits>;
        Stepper::peek => fn(&Stepper<Bits>) -> Option<Step>;
        Stepper::latest => fn(&Stepper<Bits>) -> Option<Step>;
        Stepper::step_back => fn(&mut Stepper<Bits>) -> Option<Step>;
        Stepper::skip_subtree => fn(&mut Stepper<Bits>, Counts);
        Stepper::rewind => fn(&mut Stepper<Bits>);
        Stepper::at_node => fn(&Stepper<Bits>, &[Choice]) -> Stepper<Bits>;
        Stepper::just_arrived => fn(&Stepper<Bits>) -> bool;
        Stepper::problem => fn(&Stepper<Bits>) -> &Bits;
        Stepper::path => fn(&Stepper<Bits>) -> &[Choice];
        Stepper::cursor => fn(&Stepper<Bits>) -> Choice;
        Stepper::counts => fn(&Stepper<Bits>) -> Counts;
    }
};
