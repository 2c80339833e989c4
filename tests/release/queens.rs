use serde::Serialize;
use std::error::Error;
use std::fmt::Debug;
use unchoose::queens::*;
use unchoose::search::{
    Choice, Counts, Deadline, Goal, Labelled, Measure, Outline, Playhead, Sizes, Step, Stepper,
    Verdict,
};

#[test]
fn the_constants_keep_their_values() {
    let strategies: &[Strategy; 6] = &STRATEGIES;
    assert_eq!(
        strategies.each_ref().map(|strategy| strategy.name).join(" "),
        "backtracking brute-force permutations forward-checking mrv branch-and-bound"
    );
    let sizes: [usize; 4] = [LARGEST_BOARD, LARGEST_COUNT, LARGEST_LISTING, MOST_RECORDED_STEPS];
    assert_eq!(sizes, [32, 18, 14, 1_000_000]);
    assert_eq!((HIGHEST_COST, LARGEST_SAFE_STEP), (99_u32, (1_u64 << 53) - 1));
}

#[test]
fn the_iterators_keep_their_items() -> Result<(), Refusal> {
    let queen = Square { row: 0, col: 1 };
    let board = Board::new(4)?.with(queen);
    assert_eq!(bits(0b101_u32).collect::<Vec<usize>>(), [0, 2]);
    assert_eq!(board.squares().collect::<Vec<Square>>(), [queen]);
    let blockers: Vec<Blocker> = board.blockers(Square { row: 2, col: 1 }).collect();
    assert_eq!(blockers, [Blocker { queen, line: Some(Line::Column) }]);
    assert_eq!(Queens::new(board).chosen().next_back(), None::<Square>);

    let mut solutions = Vec::new();
    list_solutions(4_usize, |queens: &[usize]| solutions.push(queens.to_vec()))?;
    assert_eq!(solutions, [[1, 3, 0, 2], [2, 0, 3, 1]]);
    Ok(())
}

#[test]
fn sizes_measured_in_parts_carry_over_to_another_search() -> Result<(), Refusal> {
    let [mut worker, mut main] = [Search::new(Options::new(9))?, Search::new(Options::new(9))?];
    for part in worker.parts() {
        assert!(worker.measure_part(&part, &|| false));
    }
    let sizes: Vec<(Vec<Choice>, Counts)> = worker.take_sizes().collect();
    assert!(!sizes.is_empty());
    sizes.into_iter().for_each(|(path, size)| main.add_size(path, size));
    assert_eq!(main.totals()?.solution, 352);
    Ok(())
}

const _: fn() = || {
    let _: Placement = Vec::<Option<usize>>::new();
    let Refusal(_): Refusal = Refusal(String::new());

    fields!(Square = Square { row: usize, col: usize });
    fields!(Attacker = Attacker { row: usize, col: usize, line: Line, removed: bool });
    fields!(Blocker = Blocker { queen: Square, line: Option<Line> });
    fields!(
        EventCounts = EventCounts {
            choose: u64,
            conflict: u64,
            backtrack: u64,
            solution: u64,
            wipeout: u64,
            expand: u64,
            cut: u64,
        }
    );
    fields!(Options = Options {
        n: usize, strategy: &'static Strategy, given: Vec<Square>, costs: Option<Costs>,
        pitfall: Option<Pitfall>,
    });
    fields!(Strategy = Strategy { name: &'static str, tests: Tests, rules: Option<Rules> });
    fields!(Rules = Rules {
        next_row: fn(&Board) -> usize,
        check: fn(&Board, Square) -> Verdict,
        measure: fn(&Board, &Rules) -> Option<Counts>,
        fan_out: Option<fn(usize, usize) -> usize>,
        quick_rows: usize, most_rows: usize, reach: u64,
    });

    variants!(Line: Line::Column, Line::Diagonal, Line::Antidiagonal);
    variants!(Pitfall: Pitfall::MissingUnchoose);
    variants!(Measuring: Measuring::Quick, Measuring::Slow, Measuring::OutOfReach);
    variants!(Tests: Tests::Squares, Tests::FullBoards, Tests::PartialBoards);
    variants!(Event: Event::Choose { .. }, Event::Conflict { .. }, Event::Solution { .. },
        Event::Backtrack { .. }, Event::Wipeout { .. }, Event::Expand { .. }, Event::Cut { .. });
    let (step, row, col, bound) = (1_u64, 0_usize, 0_usize, 0_u32);
    let _ = [
        Event::Choose { step, row, col, bound: Some(bound) },
        Event::Conflict { step, row, col, attackers: Vec::<Attacker>::new() },
        Event::Solution { step, number: step, queens: vec![col], cost: Some(bound) },
        Event::Backtrack { step, row, col },
        Event::Wipeout { step, row },
        Event::Expand { step, queens: vec![Some(col)], bound },
        Event::Cut { step, queens: vec![Some(col)], bound },
    ];

    implements!(Square, Line, Attacker, Blocker, EventCounts, Measuring, Tests:
        Copy | Debug | Eq | Serialize);
    implements!(Square: Ord);
    implements!(Pitfall: Copy | Debug | Eq);
    implements!(Event: Clone | Debug | Eq | Serialize);
    implements!(Costs, Refusal: Clone | Debug | Eq | Send | Sync);
    implements!(Board, Options, Queens: Clone | Debug | Send | Sync);
    implements!(Search, Strategy, Rules: Debug);
    implements!(Refusal: Error);
    implements!(Position: Clone | Debug | Iterator<Item = Event>);
    implements!(Queens: Measure | Labelled);

    signatures! {
        Square::attack_on => fn(Square, Square) -> Option<Attacker>;
        Board::new => fn(usize) -> Result<Board, Refusal>;
        Board::n => fn(&Board) -> usize;
        Board::all_columns => fn(&Board) -> u32;
        Board::empty_rows => fn(&Board) -> u32;
        Board::rows_left => fn(&Board) -> usize;
        Board::free => fn(&Board, usize) -> u32;
        Board::is_free => fn(&Board, Square) -> bool;
        Board::place => fn(&mut Board, Square);
        Board::with => fn(&Board, Square) -> Board;
        Board::queens => fn(&Board) -> Placement;
        Board::attackers => fn(&Board, Square) -> Vec<Attacker>;
        Costs::new => fn(Vec<Vec<u32>>) -> Result<Costs, Refusal>;
        Costs::rows => fn(&Costs) -> &[Vec<u32>];
        Costs::of => fn(&Costs, &Board) -> u32;
        count_solutions => fn(usize) -> Result<u64, Refusal>;
        EventCounts::new => fn(Counts, &Strategy) -> EventCounts;
        Options::new => fn(usize) -> Options;
        Options::board => fn(&Options) -> Result<Board, Refusal>;
        Strategy::named => fn(&str) -> Result<&'static Strategy, Refusal>;
        Queens::new => fn(Board) -> Queens;
        Queens::with_strategy => fn(Board, &'static Strategy) -> Queens;
        Queens::board => fn(&Queens) -> &Board;

        Position::new => fn(Options) -> Result<Position, Refusal>;
        Position::options => fn(&Position) -> &Options;
        Position::first_board => fn(&Position) -> &Board;
        Position::advance => fn(&mut Position) -> Option<Step>;
        Position::retreat => fn(&mut Position) -> Option<Step>;
        Position::travel => fn(&mut Position, Goal, &mut Sizes, Deadline) -> bool;
        Position::counts => fn(&Position) -> Counts;
        Position::step => fn(&Position) -> u64;
        Position::is_done => fn(&Position) -> bool;
        Position::path => fn(&Position) -> Vec<Choice>;
        Position::depth => fn(&Position) -> usize;
        Position::problem_at => fn(&Position, &[Choice]) -> Queens;
        Position::board => fn(&Position) -> Board;
        Position::outline => for<'a> fn(&Position, &'a mut Sizes) -> Box<dyn Outline + 'a>;
        Position::stepper => fn(&Position) -> Option<&Stepper<Queens>>;
        Position::playhead => fn(&Position) -> Option<&Playhead>;
        Position::event => fn(&Position) -> Option<Event>;
        Position::ghosts => fn(&Position) -> Vec<Square>;
        Position::free_squares => fn(&Position) -> Vec<u32>;

        Search::new => fn(Options) -> Result<Search, Refusal>;
        Search::position => fn(&Search) -> &Position;
        Search::position_and_sizes => fn(&mut Search) -> (&Position, &mut Sizes);
        Search::end => fn(&Search) -> Option<&Position>;
        Search::measuring => fn(&Search) -> Measuring;
        Search::reach => fn(&Search) -> u64;
        Search::step => fn(&mut Search) -> Result<Option<Event>, Refusal>;
        Search::step_back => fn(&mut Search) -> Option<Event>;
        Search::seek => fn(&mut Search, u64) -> Result<(), Refusal>;
        Search::next_solution => fn(&mut Search) -> Result<Option<Event>, Refusal>;
        Search::totals => fn(&mut Search) -> Result<Counts, Refusal>;
        Search::measure => fn(&mut Search, Deadline) -> Option<Counts>;
        Search::go => fn(&mut Search, Goal, Deadline) -> Result<Option<Position>, Refusal>;
        Search::jump_to => fn(&mut Search, Position);
        Search::check_reach => fn(&Search, u64) -> Result<(), Refusal>;
        Search::parts => fn(&Search) -> Vec<Vec<Choice>>;
        Search::measure_part => fn(&mut Search, &[Choice], Deadline) -> bool;
        Search::add_size => fn(&mut Search, Vec<Choice>, Counts);
    }
};
