use serde::Serialize;
use serde_json::json;
use std::fmt::Debug;
use unchoose::lesson::*;
use unchoose::queens::{
    Attacker, Board, Event, EventCounts, Line, Options, Placement, Position, Refusal, Search,
    Square, Tests,
};
use unchoose::search::{Choice, Deadline, Outline, Sizes};
use unchoose::view::{Label, NodeCard, Room, Timeline, Tree, Window};

#[test]
fn a_tree_that_does_not_fit_still_folds_and_unfolds() {
    let mut search = Search::new(Options::new(8)).unwrap();
    search.seek(7300).unwrap();
    let mut first_subtree = |unfolded| {
        let room = Room {
            width: 840.0,
            is_tall: true,
            label: Label::Choice,
            shows_conflicts: true,
            shows_untried: true,
            unfolded,
        };
        let nodes = tree(&mut search, room, true).nodes;
        nodes.into_iter().filter(|node| node.id.starts_with('0')).collect::<Vec<_>>()
    };
    let folded = first_subtree(Vec::new());
    assert_eq!(folded.len(), 1);
    assert_eq!(json!(folded[0].chosen)["fold"], json!(["4", "227"]));
    assert_eq!(first_subtree(vec![vec![0]]).len(), 9);
}

const _: fn() = || {
    let _: u64 = LONGEST_SCAN;

    fields!(Work = Work { steps: u64, nodes: u64, tests: u64 });
    fields!(Tally = Tally { unit: Tests, now: Work, whole: Option<Work> });
    fields!(Formula = Formula { nodes: String, tests: String });
    fields!(Figures = Figures {
        unit: Tests, first: Option<Work>, whole: Option<Work>, unsolvable: bool,
        formula: Option<Formula>, peak: Option<u64>,
    });
    fields!(Prospect = Prospect { queens: Placement, bound: u32 });
    fields!(Frontier = Frontier { front: Vec<Prospect>, len: usize, best: Option<Prospect> });
    fields!(Mask = Mask {
        line: Line, bits: Vec<bool>, ends: Vec<[Square; 2]>, picked: Option<usize>,
    });
    fields!(Scan = Scan { tests: u64, comparisons: u64 });
    fields!(State = State {
        n: usize, step: u64, done: bool, queens: Placement, counts: EventCounts,
        event: Option<Event>,
    });
    fields!(Child = Child { square: Square, node: String });
    fields!(Scene = Scene {
        state: State, node: String, child: Option<Child>, path: Vec<Square>, row: Option<usize>,
        rejected: Vec<usize>, tried: Vec<usize>, free: Vec<u32>, ghosts: Vec<Square>,
        cause: Option<Cause>,
    });
    fields!(TraceRow = TraceRow { event: Event, queens: Placement });
    fields!(Found = Found {
        number: u64, step: u64, queens: Vec<usize>, cost: Option<u32>, family: String,
    });

    variants!(Move: Move::Deeper, Move::Across, Move::Backtrack, Move::Solution, Move::DeadEnd,
        Move::Expand, Move::Cut);
    variants!(Cause: Cause::Exhausted { row: 0_usize.. }, Cause::Solution, Cause::DeadEnd);
    variants!(Question: Question::Safe { .. }, Question::Next { .. });
    let square = Square { row: 0, col: 0 };
    let _ = [
        Question::Safe { square, queens: vec![square], attackers: Vec::<Attacker>::new() },
        Question::Next { moves: vec![Move::Cut], answer: Move::Cut },
    ];

    implements!(Work, Tally, Formula, Figures, Prospect, Frontier, Mask, Scan, Move, Question,
        State, Cause, Child, Scene, TraceRow, Found: Debug | Serialize);
    implements!(Work, Formula, Scan, Move, Question, Cause: Eq);
    implements!(Move, Cause: Copy);
    implements!(Scan: Default);

    signatures! {
        Tally::new => fn(&Search) -> Tally;
        Figures::new => fn(&mut Search, Deadline) -> Option<Figures>;
        Frontier::new => fn(&Position, usize) -> Option<Frontier>;
        masks => fn(&Position, Option<Square>) -> [Mask; 3];
        tree => fn(&mut Search, Room, bool) -> Tree;
        card => fn(&mut Search, &[Choice], bool) -> Option<NodeCard>;
        timeline => fn(&mut Search, Window, Deadline) -> Timeline;
        Scan::up_to => fn(Board, u64) -> Option<Scan>;
        Scan::one => fn(&Board, Square) -> u64;
        first_difference => fn(Position, Position) -> Option<u64>;
        Question::new => fn(&Position) -> Option<Question>;
        State::new => fn(&Position) -> State;
        Scene::new => fn(&Position, &mut dyn Outline) -> Scene;
        seeded_costs => fn(usize, u32) -> Vec<Vec<u32>>;
        homework => fn(usize, u32) -> Result<Vec<Square>, Refusal>;
        trace => fn(Position, u64, u64, &mut Sizes) -> Vec<TraceRow>;
        solutions => fn(Position, u64, u64, &mut Sizes) -> Vec<Found>;
    }
};
