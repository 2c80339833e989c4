use crate::search::Bits;
use serde::Serialize;
use std::fmt::Debug;
use unchoose::search::{Choice, Deadline, Fate, Outline, Recording, Sizes, Stepper};
use unchoose::view::*;

#[test]
fn a_node_keeps_its_name() {
    assert_eq!(node_id(&[1, 3, 10, 31]), "13:O");
    assert_eq!(node_path("13:O"), [1, 3, 10, 31]);
}

const _: fn() = || {
    fields!(Window = Window { from: u64, to: u64, steps_per_pixel: f64 });
    fields!(Span = Span { kind: SpanKind, depth: usize, from: u64, to: u64, solutions: u64 });
    fields!(Timeline = Timeline { spans: Vec<Span>, loading: bool });
    fields!(NodeCard = NodeCard {
        fate: Fate, step: u64, nodes: u64, solutions: u64, child_solutions: Vec<u64>,
        bound: Option<u32>,
    });
    fields!(Room = Room {
        width: f32, is_tall: bool, label: Label, shows_conflicts: bool, shows_untried: bool,
        unfolded: Vec<Vec<Choice>>,
    });
    fields!(TreeNode = TreeNode { id: String, x: f32, fate: Fate, chosen: Option<Chosen> });
    fields!(Tree = Tree { nodes: Vec<TreeNode>, width: f32, is_whole: bool, is_roomy: bool });

    variants!(SpanKind: SpanKind::Node, SpanKind::Block, SpanKind::Failure, SpanKind::Solution);
    variants!(Label: Label::Choice, Label::Pair, Label::Order, Label::Bound, Label::Picture);

    implements!(Window, Span, SpanKind, Label: Copy | Debug);
    implements!(SpanKind, Label: Eq);
    implements!(Span, SpanKind, Timeline, NodeCard, TreeNode, Chosen, Tree: Debug | Serialize);
    implements!(Timeline: Default);
    implements!(Room: Clone | Debug);

    signatures! {
        Timeline::live => fn(&Stepper<Bits>, Window, &mut Sizes, Deadline) -> Timeline;
        Timeline::recorded => fn(&Recording, Window) -> Timeline;
        NodeCard::new => fn(&mut dyn Outline, &[Choice]) -> Option<NodeCard>;
        Tree::may_be_whole => fn(u64) -> bool;
        Tree::places => fn(&mut dyn Outline, &Room) -> Option<Places>;
        Tree::whole => fn(&mut dyn Outline, &Places, &Room) -> Option<Tree>;
        Tree::follow => fn(&mut dyn Outline, &[Choice], &Room) -> Tree;
        node_id => fn(&[Choice]) -> String;
        node_path => fn(&str) -> Vec<Choice>;
    }
};
