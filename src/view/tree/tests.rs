//! The layouts on trees of random shape, some hundreds of levels deep and some 144 choices wide.

use super::close_up::{CloseUp, Conflicts, Place, Shot};
use super::whole::{Lens, Spread, Survey};
use super::{Mark, node_id};
use crate::search::*;
use crate::view::{SpanKind, Timeline, Window};
use std::collections::HashMap;

/// A node accepts `growth` choices on average, by a hash of its path, and always `spine`.
#[derive(Clone)]
struct Thicket {
    hashes: Vec<u64>,
    depth: usize,
    width: usize,
    growth: f64,
    spine: Option<Choice>,
}

impl Thicket {
    fn hash(&self, choice: Choice) -> u64 {
        let seed = self.hashes[self.hashes.len() - 1] ^ ((choice as u64 + 1) << 40);
        Random(seed).below(1 << 30) as u64 + 1
    }

    fn is_spine(&self, choice: Choice) -> bool {
        self.spine == Some(choice) && self.hashes[self.hashes.len() - 1] == 0
    }
}

impl Problem for Thicket {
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

impl Measure for Thicket {}
impl Census for Thicket {}
impl Labelled for Thicket {
    fn variable(&self) -> usize {
        self.hashes.len() - 1
    }
}

fn thickets() -> [Thicket; 3] {
    [(10, 5, 2.4, None), (300, 3, 0.8, Some(1)), (4, 144, 5.0, Some(143))].map(
        |(depth, width, growth, spine)| Thicket { hashes: vec![0], depth, width, growth, spine },
    )
}

struct Viewer {
    stepper: Stepper<Thicket>,
    sizes: Sizes,
    levels: LevelTable,
    place: Option<Place>,
}

impl Viewer {
    fn new(thicket: Thicket) -> Self {
        let (sizes, levels, place) = Default::default();
        Self { stepper: Stepper::new(thicket), sizes, levels, place }
    }

    fn climber(&mut self) -> LiveClimber<'_, Thicket> {
        LiveClimber::new(&self.stepper, &mut self.sizes, &mut self.levels, &no_deadline)
    }

    fn close_up(&mut self, slots: f64, shows_all: bool) -> CloseUp {
        let mut target = self.stepper.path().to_vec();
        if let Some(Step::Conflict(choice)) = self.stepper.latest() {
            target.push(choice);
        }
        let conflicts = if shows_all { Conflicts::All } else { Conflicts::One(target.clone()) };
        let shot = Shot { slots, place: self.place.take(), target, follows: true, conflicts };
        let close_up = CloseUp::new(&mut self.climber(), &shot).unwrap();
        self.place = Some(close_up.place.clone());
        close_up
    }
}

fn ids(marks: &[Mark]) -> Vec<String> {
    marks.iter().fold(Vec::new(), |mut ids: Vec<String>, mark| {
        let id = mark.parent.map(|parent| ids[parent].clone() + &node_id(&[mark.twig.choice]));
        ids.push(id.unwrap_or_default());
        ids
    })
}

#[test]
fn a_close_up_holds_the_path_and_every_node_and_finished_work_only_slides() {
    for (thicket, slots, shows_all) in
        thickets().into_iter().flat_map(|it| [(it.clone(), 20.3, false), (it, 7.0, true)])
    {
        let mut viewer = Viewer::new(thicket);
        let mut finished: HashMap<String, f64> = HashMap::new();
        let mut jumps = 0;
        for _ in 0..2500 {
            viewer.stepper.next();
            let close_up = viewer.close_up(slots, shows_all);
            let (path, counts) = (node_id(viewer.stepper.path()), viewer.stepper.counts());
            let marks: Vec<_> = ids(&close_up.marks).into_iter().zip(&close_up.marks).collect();
            let nodes: Vec<_> = marks.iter().filter(|it| it.1.twig.fate.is_chosen()).collect();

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
fn a_twig_has_the_step_and_the_order_of_its_choice() {
    for thicket in thickets() {
        let (mut end, mut walker) = (Viewer::new(thicket.clone()), Stepper::new(thicket));
        end.stepper.by_ref().count();
        while let Some(step) = walker.next() {
            if matches!(step, Step::Choose(_)) && walker.counts().choose % 7 == 0 {
                let climber: &mut dyn Climber = &mut end.climber();
                let mut choices = walker.path().iter();
                let lineage = climber.follow(|twigs| {
                    choices
                        .next()
                        .and_then(|&it| twigs.iter().find(|twig| twig.choice == it))
                        .copied()
                });
                let twig = lineage[walker.path().len()];
                assert_eq!(
                    (twig.step, twig.order),
                    (walker.counts().steps(), walker.counts().choose)
                );
            }
        }
    }
}

#[test]
fn a_survey_counts_each_node_once_at_its_level_however_often_it_is_interrupted() {
    for (thicket, stop) in
        thickets().into_iter().flat_map(|it| [(it.clone(), usize::MAX), (it, 60_000)])
    {
        let mut viewer = Viewer::new(Thicket { growth: thicket.growth * 1.2, ..thicket });
        let (mut expected, mut found) = (vec![0.0; 302], vec![0.0; 302]);
        expected[0] = 1.0;
        for _ in 0..stop {
            let Some(step) = viewer.stepper.next() else { break };
            expected[viewer.stepper.path().len()] += f64::from(matches!(step, Step::Choose(_)));
        }
        let mut lens = Lens {
            spread: Spread::ByNodes,
            shown: 0.0..1.0,
            pixels: 200.0,
            columns: 50,
            resume: 0.0,
        };
        let mut listed = std::collections::HashSet::new();
        loop {
            let survey = Survey::new(&mut viewer.climber(), &lens, &|| true);
            listed.extend(ids(&survey.marks));
            for (depth, row) in survey.cells.iter().enumerate() {
                found[depth] += row.iter().sum::<f64>();
            }
            let Some(resume) = survey.stopped else { break };
            lens.resume = resume;
        }
        listed.iter().for_each(|id| found[id.chars().count()] += 1.0);
        assert_eq!(found.iter().map(|nodes| nodes.round()).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_place_of_a_node_in_the_whole_tree_leads_back_to_it() {
    let [thicket, _, wide] = thickets();
    for (thicket, spread) in [(thicket, Spread::ByNodes), (wide, Spread::ByChoice(144))] {
        let (mut end, mut walker) = (Viewer::new(thicket.clone()), Stepper::new(thicket));
        end.stepper.by_ref().count();
        while walker.nth(36).is_some() {
            let (path, climber) = (walker.path(), &mut end.climber());
            let x = spread.trail(climber, path, 0)[path.len()];
            assert_eq!(spread.locate(climber, x, path.len()), path);
        }
    }
}

#[test]
fn the_timeline_of_a_recording_has_a_band_at_every_depth() {
    let [_, deep, _] = thickets();
    let recording = Recording::depth_first(deep);
    let window = Window { from: 1, to: recording.visits.len() as u64, steps_per_pixel: 50.0 };
    let spans = Timeline::recorded(&recording, window).spans;
    let nodes = || spans.iter().filter(|span| span.kind == SpanKind::Node);
    assert!((1..=300).all(|depth| nodes().any(|span| span.depth == depth)));
}

#[test]
fn a_late_climber_says_so_and_gets_further_each_time() {
    let [thicket, ..] = thickets();
    let mut viewer = Viewer::new(thicket);
    viewer.stepper.by_ref().count();
    let nodes = |viewer: &mut Viewer| {
        let mut climber =
            LiveClimber::new(&viewer.stepper, &mut viewer.sizes, &mut viewer.levels, &|| true);
        let root = climber.root();
        let below: u64 = climber.twigs(&root).iter().map(|twig| twig.nodes).sum();
        (!climber.is_late).then_some(below)
    };
    assert_eq!(nodes(&mut viewer), None);
    let found = (0..10_000).find_map(|_| nodes(&mut viewer));
    assert_eq!(found, Some(viewer.stepper.counts().choose));
}

#[test]
fn a_depth_first_recording_stops_at_its_limit() {
    let [thicket, ..] = thickets();
    let steps = Stepper::new(thicket.clone()).count();
    assert!(Recording::depth_first_within(thicket.clone(), steps).is_some());
    assert!(Recording::depth_first_within(thicket, steps - 1).is_none());
}
