//! The figures and questions of the panels.

use std::collections::HashSet;
use unchoose::lesson::{self, Figures, Move, Question, Scan};
use unchoose::queens::{Board, Costs, Event, Options, Pitfall, Position, Search, Strategy};
use unchoose::search::{Sizes, no_deadline};

fn figures(n: usize, strategy: &str) -> Figures {
    let costs = Costs::new(lesson::seeded_costs(n, 0)).ok();
    let options =
        Options { strategy: Strategy::named(strategy).unwrap(), costs, ..Options::new(n) };
    Figures::new(&mut Search::new(options).unwrap(), &no_deadline).unwrap()
}

#[test]
fn a_linear_scan_compares_the_expected_queens() {
    let whole = |n| Scan::up_to(Board::new(n).unwrap(), u64::MAX);
    assert_eq!(whole(4), Some(Scan { tests: 60, comparisons: 84 }));
    assert_eq!(whole(8), Some(Scan { tests: 15_720, comparisons: 46_752 }));
    assert_eq!(whole(11), None);
}

#[test]
fn the_missing_unchoose_first_shows_at_step_12() {
    let broken = Options { pitfall: Some(Pitfall::MissingUnchoose), ..Options::new(4) };
    let [broken, correct] = [broken, Options::new(4)].map(|it| Position::new(it).unwrap());
    assert_eq!(lesson::first_difference(broken, correct.clone()), Some(12));
    assert_eq!(lesson::first_difference(correct.clone(), correct), None);
}

#[test]
fn families_of_solutions_match_oeis_a002562() {
    for (n, distinct) in [(1, 1), (4, 1), (5, 2), (6, 1), (7, 6), (8, 12), (9, 46), (10, 92)] {
        let start = Position::new(Options::new(n)).unwrap();
        let found = lesson::solutions(start, 1, u64::MAX, &mut Sizes::default());
        assert_eq!(found.iter().map(|it| &it.family).collect::<HashSet<_>>().len(), distinct);
    }
}

#[test]
fn the_comparison_counts_tests_and_memory() {
    let tests = |n, strategy| figures(n, strategy).whole.unwrap().tests;
    assert_eq!((tests(4, "branch-and-bound"), tests(4, "backtracking")), (24, 60));
    assert_eq!(tests(4, "brute-force"), 256);
    assert_eq!(figures(8, "backtracking").first.unwrap().tests, 876);
    // After step 13, five nodes wait while a sixth is expanded.
    assert_eq!(figures(4, "branch-and-bound").peak, Some(6));
    assert_eq!((figures(3, "backtracking").peak, figures(8, "mrv").peak), (Some(3), Some(9)));
}

#[test]
fn the_formulas_agree_with_the_runs_and_go_beyond_them() {
    for strategy in ["brute-force", "permutations"] {
        let Figures { whole: Some(whole), formula: Some(formula), .. } = figures(7, strategy)
        else {
            panic!("{strategy} lacks a figure");
        };
        assert_eq!(
            [formula.nodes, formula.tests],
            [whole.nodes, whole.tests].map(|it| it.to_string())
        );
    }
    let two_to_the_160 = "1461501637330902918203684832716283019655932542976";
    assert_eq!(figures(32, "brute-force").formula.unwrap().tests, two_to_the_160);
}

#[test]
fn each_answer_is_what_happens_next() {
    let mut position = Position::new(Options::new(5)).unwrap();
    let mut answers = HashSet::new();
    while let Some(question) = Question::new(&position) {
        match (question, position.next().unwrap()) {
            (Question::Safe { square, attackers, .. }, Event::Choose { row, col, .. }) => {
                assert_eq!((square.row, square.col, attackers.len()), (row, col, 0));
            }
            (Question::Safe { attackers: expected, .. }, Event::Conflict { attackers, .. }) => {
                assert_eq!(attackers, expected);
            }
            (Question::Next { answer: answer @ Move::Backtrack, .. }, Event::Backtrack { .. })
            | (Question::Next { answer: answer @ Move::Solution, .. }, Event::Solution { .. })
            | (
                Question::Next { answer: answer @ (Move::Deeper | Move::Across), .. },
                Event::Choose { .. } | Event::Conflict { .. },
            ) => _ = answers.insert(answer as u8),
            mismatch => panic!("{mismatch:?}"),
        }
    }
    assert_eq!(answers.len(), 4);
}

#[test]
fn homework_differs_by_seed_and_has_about_one_length() {
    for n in [4, 5, 6, 8, 12, 32] {
        let mut problems = HashSet::new();
        for seed in 1..=20 {
            let given = lesson::homework(n, seed).unwrap();
            problems.insert(format!("{given:?}"));
            let mut search = Search::new(Options { given, ..Options::new(n) }).unwrap();
            search.next_solution().unwrap();
            let steps = search.position().step();
            assert!((16..=30).contains(&steps), "n {n}, seed {seed}: {steps} steps");
        }
        assert!(problems.len() >= if n < 6 { 5 } else { 17 }, "n {n}: {}", problems.len());
    }
}

/// A link names only the seed, so these must never change.
#[test]
fn a_seed_keeps_its_costs() {
    assert_eq!(lesson::seeded_costs(3, 7), [[4, 7, 1], [7, 8, 4], [8, 4, 9]]);
}
