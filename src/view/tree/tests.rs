//! The layouts on trees of random shape, some hundreds of levels deep and some 144 choices wide.

use super::close_up::{CloseUp, Conflicts, Place, Request};
use super::whole::{Overview, Spread, Viewport};
use super::{Mark, node_id};
use crate::search::*;
use crate::view::{SpanKind, Timeline, Window};
use std::collections::HashMap;

/// A node accepts `growth` choices on average, by a hash of its path, and always `spine`.
#[derive(Clone)]
struct RandomTree {
    hashes: Vec<u64>,
    depth: usize,
    width: usize,
    growth: f64,
    spine: Option<Choice>,
}

impl RandomTree {
    fn hash(&self, choice: Choice) -> u64 {
        let seed = self.hashes[self.hashes.len() - 1] ^ ((choice as u64 + 1) << 40);
        Random(seed).below(1 << 30) as u64 + 1
    }

    fn is_spine(&self, choice: Choice) -> bool {
        self.spine == Some(choice) && self.hashes[self.hashes.len() - 1] == 0
    }
}

impl Problem for RandomTree {
    fn status(&self) -> Status {
        if self.hashes.len() > self.depth { Status::Solution } else { Status::Partial }
    }
    fn choices(&self) -> usize {
        self.width
    }
    fn check(&self, choice: Choice) -> Verdict {
        let roll = self.hash(choice) as f64 / f64::from(1 << 30);
        match roll {
            _ if self.is_spine(choice) || roll < self.growth / self.width as f64 => Verdict::Accept,
            0.9.. => Verdict::Skip,
            _ => Verdict::Reject,
        }
    }
    fn choose(&mut self, choice: Choice) {
        self.hashes.push(if self.is_spine(choice) { 0 } else { self.hash(choice) });
    }
    fn unchoose(&mut self, _choice: Choice) {
        self.hashes.pop();
    }
}

impl Measure for RandomTree {}

fn random_trees() -> [RandomTree; 3] {
    [(10, 5, 2.4, None), (300, 3, 0.8, Some(1)), (4, 144, 5.0, Some(143))].map(
        |(depth, width, growth, spine)| RandomTree { hashes: vec![0], depth, width, growth, spine },
    )
}

struct Viewer {
    stepper: Stepper<RandomTree>,
    sizes: Sizes,
    place: Option<Place>,
}

impl Viewer {
    fn new(problem: RandomTree) -> Self {
        let (sizes, place) = Default::default();
        Self { stepper: Stepper::new(problem), sizes, place }
    }

    fn tree(&mut self) -> LiveCursor<'_, RandomTree> {
        LiveCursor::new(&self.stepper, &mut self.sizes, &no_deadline)
    }

    fn close_up(&mut self, slots: f64, shows_all: bool) -> CloseUp {
        let mut target = self.stepper.path().to_vec();
        if let Some(Step::Conflict(choice)) = self.stepper.latest() {
            target.push(choice);
        }
        let conflicts = if shows_all { Conflicts::All } else { Conflicts::One(target.clone()) };
        let request = Request { slots, place: self.place.take(), target, follows: true, conflicts };
        let close_up = CloseUp::new(&mut self.tree(), &request).unwrap();
        self.place = Some(close_up.place.clone());
        close_up
    }
}

fn ids(marks: &[Mark]) -> Vec<String> {
    marks.iter().fold(Vec::new(), |mut ids: Vec<String>, mark| {
        let id = mark.parent.map(|parent| ids[parent].clone() + &node_id(&[mark.node.choice]));
        ids.push(id.unwrap_or_default());
        ids
    })
}

#[test]
fn a_close_up_holds_the_path_and_every_node_and_finished_work_only_slides() {
    for (problem, slots, shows_all) in
        random_trees().into_iter().flat_map(|it| [(it.clone(), 20.3, false), (it, 7.0, true)])
    {
        let mut viewer = Viewer::new(problem);
        let mut finished: HashMap<String, f64> = HashMap::new();
        let mut jumps = 0;
        for _ in 0..2500 {
            viewer.stepper.next();
            let close_up = viewer.close_up(slots, shows_all);
            let (path, counts) = (node_id(viewer.stepper.path()), viewer.stepper.counts());
            let marks: Vec<_> = ids(&close_up.marks).into_iter().zip(&close_up.marks).collect();
            let nodes: Vec<_> = marks.iter().filter(|it| it.1.node.state.is_chosen()).collect();

            let folded: u64 = close_up.earlier.iter().map(|fold| fold.nodes).sum();
            assert_eq!(folded + nodes.len() as u64, counts.choose + 1);
            let in_view = |x: f64| (0.49..slots - 0.49).contains(&x);
            let shown = nodes.iter().filter(|(id, mark)| path.starts_with(id) && in_view(mark.x));
            assert_eq!(shown.count(), path.chars().count() + 1);

            let mut last_at_depth = HashMap::new();
            for (id, mark) in &nodes {
                let before = last_at_depth.insert(id.chars().count(), mark.x);
                assert!(before.is_none_or(|x| mark.x - x > 0.99), "{id} touches its neighbour");
                if let (Some(x), Some(panned)) = (finished.get(id), close_up.panned) {
                    assert!((x - panned - mark.x).abs() < 1e-6, "{id} moved");
                }
            }
            if folded > 0 {
                let reach = marks.iter().map(|(_, mark)| mark.x).fold(0.0, f64::max);
                assert!(reach > 0.35 * slots, "the picture emptied");
            }
            jumps += u32::from(close_up.panned.is_none());
            let left = nodes.iter().filter(|(id, _)| !path.starts_with(id));
            finished = left.map(|(id, mark)| (id.clone(), mark.x)).collect();
        }
        assert_eq!(jumps, 1);
        assert!(viewer.stepper.counts().choose > 15);
    }
}

#[test]
fn a_node_has_the_step_and_the_order_of_its_choice() {
    for problem in random_trees() {
        let (mut end, mut stepper) = (Viewer::new(problem.clone()), Stepper::new(problem));
        end.stepper.by_ref().count();
        while let Some(step) = stepper.next() {
            if matches!(step, Step::Choose(_)) && stepper.counts().choose % 7 == 0 {
                let tree: &mut dyn TreeCursor = &mut end.tree();
                let mut choices = stepper.path().iter();
                let lineage = tree.follow(|children| {
                    choices
                        .next()
                        .and_then(|&it| children.iter().find(|node| node.choice == it))
                        .copied()
                });
                let node = lineage[stepper.path().len()];
                assert_eq!(
                    (node.step, node.order),
                    (stepper.counts().steps(), stepper.counts().choose)
                );
            }
        }
    }
}

#[test]
fn an_overview_counts_each_node_once_at_its_level_however_often_it_is_interrupted() {
    for (problem, stop) in
        random_trees().into_iter().flat_map(|it| [(it.clone(), usize::MAX), (it, 60_000)])
    {
        let mut viewer = Viewer::new(RandomTree { growth: problem.growth * 1.2, ..problem });
        let (mut expected, mut found) = (vec![0.0; 302], vec![0.0; 302]);
        expected[0] = 1.0;
        for _ in 0..stop {
            let Some(step) = viewer.stepper.next() else { break };
            expected[viewer.stepper.path().len()] += f64::from(matches!(step, Step::Choose(_)));
        }
        let mut viewport = Viewport {
            spread: Spread::ByNodes,
            shown: 0.0..1.0,
            pixels: 200.0,
            columns: 50,
            resume: 0.0,
        };
        let mut listed = std::collections::HashSet::new();
        loop {
            let overview = Overview::new(&mut viewer.tree(), &viewport, &|| true);
            listed.extend(ids(&overview.marks));
            for (depth, row) in overview.cells.iter().enumerate() {
                found[depth] += row.iter().sum::<f64>();
            }
            let Some(resume) = overview.stopped else { break };
            viewport.resume = resume;
        }
        listed.iter().for_each(|id| found[id.chars().count()] += 1.0);
        assert_eq!(found.iter().map(|nodes| nodes.round()).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_place_of_a_node_in_the_whole_tree_leads_back_to_it() {
    let [problem, _, wide] = random_trees();
    for (problem, spread) in [(problem, Spread::ByNodes), (wide, Spread::ByChoice(144))] {
        let (mut end, mut stepper) = (Viewer::new(problem.clone()), Stepper::new(problem));
        end.stepper.by_ref().count();
        while stepper.nth(36).is_some() {
            let (path, tree) = (stepper.path(), &mut end.tree());
            let x = spread.places_along(tree, path, 0)[path.len()];
            assert_eq!(spread.locate(tree, x, path.len()), path);
        }
    }
}

#[test]
fn the_timeline_of_a_recording_has_a_band_at_every_depth() {
    let [_, deep, _] = random_trees();
    let recording = Recording::depth_first(deep);
    let window = Window { from: 1, to: recording.visits.len() as u64, steps_per_pixel: 50.0 };
    let spans = Timeline::recorded(&recording, window).spans;
    let nodes = || spans.iter().filter(|span| span.kind == SpanKind::Node);
    assert!((1..=300).all(|depth| nodes().any(|span| span.depth == depth)));
}

#[test]
fn a_late_cursor_says_so_and_gets_further_each_time() {
    let [problem, ..] = random_trees();
    let mut viewer = Viewer::new(problem);
    viewer.stepper.by_ref().count();
    let nodes = |viewer: &mut Viewer| {
        let mut tree = LiveCursor::new(&viewer.stepper, &mut viewer.sizes, &|| true);
        let root = tree.root();
        let below: u64 = tree.children(&root).iter().map(|node| node.nodes).sum();
        (!tree.is_late).then_some(below)
    };
    assert_eq!(nodes(&mut viewer), None);
    let found = (0..10_000).find_map(|_| nodes(&mut viewer));
    assert_eq!(found, Some(viewer.stepper.counts().choose));
}

#[test]
fn a_depth_first_recording_stops_at_its_limit() {
    let [problem, ..] = random_trees();
    let steps = Stepper::new(problem.clone()).count();
    assert!(Recording::depth_first_within(problem.clone(), steps).is_some());
    assert!(Recording::depth_first_within(problem, steps - 1).is_none());
}
