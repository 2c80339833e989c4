//! The crate as a native library. The JavaScript tests cover the wasm build and its kernel.

use serde_json::Value;
use unchoose::queens::{Costs, Options, Position, STRATEGIES, Search, Strategy, count_solutions};
use unchoose::search::{Goal, Sizes, no_deadline};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn options(n: usize, strategy: &'static Strategy) -> Options {
    let costs = Costs::new(unchoose::lesson::seeded_costs(n, 0)).unwrap();
    Options { strategy, costs: strategy.rules.is_none().then_some(costs), ..Options::new(n) }
}

#[test]
fn four_queens_gives_the_fixtures_events() {
    for (strategy, name) in [
        ("backtracking", "four-queens.jsonl"),
        ("branch-and-bound", "four-queens-branch-and-bound.jsonl"),
    ] {
        let position = Position::new(options(4, Strategy::named(strategy).unwrap())).unwrap();
        let events: Vec<Value> =
            position.map(|event| serde_json::to_value(event).unwrap()).collect();
        let expected: Vec<Value> =
            fixture(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(events, expected);
    }
}

#[test]
fn counts_match_the_published_figures() {
    let published: Value = serde_json::from_str(&fixture("published.json")).unwrap();
    for n in 1..=13 {
        let figure = |name: &str| published[name]["byN"][n.to_string()].as_u64().unwrap();
        let totals = Search::new(Options::new(n)).unwrap().totals().unwrap();
        assert_eq!((totals.solution, totals.choose + 1), (figure("solutions"), figure("nodes")));
        assert_eq!(count_solutions(n), Ok(figure("solutions")));
    }
}

#[test]
fn running_backwards_undoes_every_step() {
    for strategy in &STRATEGIES {
        let mut search = Search::new(options(5, strategy)).unwrap();
        let mut events: Vec<_> = std::iter::from_fn(|| search.step().unwrap()).collect();
        assert!(events.len() > 20);
        while let Some(undone) = search.step_back() {
            assert_eq!(Some(undone), events.pop());
        }
        assert_eq!(events, []);
    }
}

#[test]
fn a_seek_that_is_always_out_of_time_still_arrives() {
    let mut random = fastrand::Rng::with_seed(1);
    for (n, strategy) in [(14, "backtracking"), (24, "backtracking"), (13, "mrv")] {
        let options = options(n, Strategy::named(strategy).unwrap());
        let goal = Goal { step: random.u64(2_000_000..4_000_000) * n as u64 / 14, ..Goal::END };
        let mut hurried = Search::new(options.clone()).unwrap();
        let slices = (0..).find(|_| hurried.go(goal, &|| true).unwrap().is_none()).unwrap();
        assert!(slices > 0, "{strategy} at {n} never ran out of time");

        let mut walked = Position::new(options).unwrap();
        (0..goal.step).for_each(|_| _ = walked.advance());
        assert_eq!(hurried.position().counts(), walked.counts());
        assert_eq!(hurried.position().event(), walked.event());
    }
}

#[test]
fn sizes_measured_in_parts_spare_the_search_that_work() {
    let (mut main, mut worker) =
        (Search::new(Options::new(14)).unwrap(), Search::new(Options::new(14)).unwrap());
    for part in main.parts() {
        assert!(worker.measure_part(&part, &no_deadline));
        worker.take_sizes().for_each(|(path, size)| main.add_size(path, size));
    }
    let before = main.position_and_sizes().1.insertions();
    assert_eq!(main.totals().unwrap().steps(), 405_625_546);
    // Only the nodes above the parts are left to add up.
    let parts = main.parts();
    let above: std::collections::BTreeSet<_> =
        parts.iter().flat_map(|part| (0..part.len()).map(|depth| &part[..depth])).collect();
    assert_eq!(main.position_and_sizes().1.insertions() - before, above.len() as u64);
}

#[test]
fn the_table_of_sizes_stays_bounded_and_keeps_the_largest() {
    let mut sizes = Sizes::default();
    for nodes in 0..100_000 {
        sizes.insert(
            vec![nodes as usize],
            unchoose::search::Counts { choose: nodes, ..Default::default() },
        );
    }
    let kept: Vec<u64> = sizes.drain().map(|(_, size)| size.choose).collect();
    assert!((8_000..=16_384).contains(&kept.len()));
    assert!(kept.iter().all(|&nodes| nodes > 80_000));
}
