//! The tree and the timeline, as numbers.

use std::collections::HashMap;
use unchoose::queens::{Costs, Options, Position, STRATEGIES, Search};
use unchoose::search::{Fate, Sizes, Step, no_deadline};
use unchoose::view::{Label, NodeCard, Room, SpanKind, Timeline, Tree, Window, node_id};

fn room(width: f32) -> Room {
    Room {
        width,
        is_tall: true,
        label: Label::Choice,
        shows_conflicts: true,
        shows_untried: true,
        unfolded: Vec::new(),
    }
}

fn search_at(options: Options, step: u64) -> Search {
    let mut search = Search::new(options).unwrap();
    search.seek(step).unwrap();
    search
}

fn follow(search: &mut Search, width: f32) -> Tree {
    let (position, sizes) = search.position_and_sizes();
    Tree::follow(&mut *position.outline(sizes), &position.path(), &room(width))
}

fn places(tree: &Tree) -> HashMap<String, f32> {
    tree.nodes.iter().map(|node| (node.id.clone(), node.x)).collect()
}

/// Each level runs left to right in the order of the search, with room for each mark.
fn assert_no_overlap(tree: &Tree) {
    let mut nodes: Vec<_> = tree.nodes.iter().collect();
    nodes.sort_by_key(|node| (node.id.len(), &node.id));
    for pair in nodes.windows(2).filter(|pair| pair[0].id.len() == pair[1].id.len()) {
        assert!(pair[1].x - pair[0].x > 11.0, "{} and {} touch", pair[0].id, pair[1].id);
    }
    assert!(nodes.iter().all(|node| (0.0..=tree.width).contains(&node.x)));
}

#[test]
fn nodes_of_the_whole_tree_never_move() {
    for width in [340.0, 840.0] {
        let mut sizes = Sizes::default();
        let end = search_at(Options::new(4), 78).position().clone();
        let fixed = Tree::places(&mut *end.outline(&mut sizes), &room(width)).unwrap();
        let mut tree_at = |position: &Position| {
            Tree::whole(&mut *position.outline(&mut sizes), &fixed, &room(width)).unwrap()
        };
        let last = tree_at(&end);
        assert_eq!(last.nodes.len(), 61);
        assert_no_overlap(&last);
        for step in 0..78 {
            let tree = tree_at(search_at(Options::new(4), step).position());
            assert!(tree.nodes.iter().all(|node| node.x == places(&last)[&node.id]));
        }
    }
}

#[test]
fn a_following_tree_holds_the_current_node_and_nothing_overlaps() {
    let mut random = fastrand::Rng::with_seed(7);
    for strategy in &STRATEGIES {
        for _ in 0..40 {
            let n = random.usize(1..=if strategy.rules.is_some() { 32 } else { 9 });
            let costs = Costs::new(unchoose::lesson::seeded_costs(n, 1)).ok();
            let options = Options { strategy, costs, ..Options::new(n) };
            let mut search = search_at(options, random.u64(0..20_000));
            let tree = follow(&mut search, random.u32(300..1200) as f32);
            assert_no_overlap(&tree);
            assert!(places(&tree).contains_key(&node_id(&search.position().path())));
        }
    }
}

#[test]
fn a_conflict_moves_nothing_in_a_following_tree() {
    let mut search = search_at(Options::new(8), 7000);
    for _ in 0..300 {
        let before = places(&follow(&mut search, 840.0));
        search.step().unwrap();
        if let Some(Step::Conflict(_)) = search.position().stepper().unwrap().latest() {
            assert_eq!(places(&follow(&mut search, 840.0)), before);
        }
    }
}

#[test]
fn a_nodes_card_has_the_step_that_chose_it_and_its_childrens_solutions() {
    let mut search = search_at(Options::new(8), u32::MAX.into());
    let (end, sizes) = search.position_and_sizes();
    let outline = &mut *end.outline(sizes);
    let root = NodeCard::new(outline, &[]).unwrap();
    assert_eq!((root.nodes, root.child_solutions), (2057, vec![4, 8, 16, 18, 18, 16, 8, 4]));

    let mut position = Position::new(Options::new(8)).unwrap();
    while let Some(step) = position.advance() {
        let (path, fates) = match step {
            Step::Choose(_) => (position.path(), [Fate::Explored, Fate::Solution]),
            Step::Conflict(col) => ([position.path(), vec![col]].concat(), [Fate::Conflict; 2]),
            _ => continue,
        };
        let card = NodeCard::new(outline, &path).unwrap();
        assert_eq!(card.step, position.step());
        assert!(fates.contains(&card.fate));
    }
}

#[test]
fn the_timeline_shows_each_solution_once_at_every_zoom() {
    let start = Position::new(Options::new(10)).unwrap();
    let mut walker = start.clone();
    let steps = std::iter::from_fn(|| walker.advance().map(|step| (step, walker.step())));
    let solutions: Vec<u64> = steps.filter(|it| it.0 == Step::Solution).map(|it| it.1).collect();
    for steps_per_pixel in [0.1, 7.0, 400.0] {
        let window = Window { from: 1, to: 384_412, steps_per_pixel };
        let timeline =
            Timeline::live(start.stepper().unwrap(), window, &mut Sizes::default(), &no_deadline);
        let in_window = solutions.iter().filter(|&&step| step <= window.to).count() as u64;
        assert_eq!(timeline.spans.iter().map(|span| span.solutions).sum::<u64>(), in_window);
        for span in timeline.spans.iter().filter(|span| span.kind != SpanKind::Node) {
            let inside = solutions.iter().filter(|step| (span.from..=span.to).contains(step));
            assert_eq!(inside.count() as u64, span.solutions);
        }
    }
}
