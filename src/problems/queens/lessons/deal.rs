//! A board for a class set: part of a solution, or costs. Smaller boards have too few good ones.

use super::seeded::add_queen;
use crate::lesson::sheets::Dice;
use crate::problems::queens::{Board, Square};
use crate::search::{Data, Datum, Plan, Tests};

pub fn deal(dice: &mut Dice, plan: &Plan) -> Option<Data> {
    if plan.is_best_first {
        let mut row = || Datum::List((0..4).map(|_| (1 + dice.below(9)).into()).collect());
        let costs = Datum::List(vec![row(), row(), row(), row()]);
        return Some(Data(vec![("n", 4.into()), ("costs", costs)]));
    }
    let (mut random, mut board) = (dice.seed(), Board::empty(8));
    while board.rows_left() > 0 {
        board = add_queen(&mut random, &board).unwrap_or(Board::empty(8));
    }
    let quarters_given = if plan.tests == Tests::PartialBoards { 1 } else { 2 };
    let given = board.squares().filter(|_| dice.below(4) < quarters_given);
    let square =
        |it: Square| Datum::Record(Data(vec![("row", it.row.into()), ("col", it.col.into())]));
    Some(Data(vec![("n", 8.into()), ("given", Datum::List(given.map(square).collect()))]))
}
