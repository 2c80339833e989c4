//! Numbers for a class set: small ones in rising order, and the sum of some of them.

use crate::lesson::sheets::Dice;
use crate::search::{Data, Datum, Plan, Tests};

pub fn deal(dice: &mut Dice, plan: &Plan) -> Option<Data> {
    let (mut numbers, mut number, mut target) = (Vec::new(), 1, 0);
    for _ in 0..if plan.tests == Tests::FullBoards { 4 } else { 6 } {
        number += 1 + dice.below(4);
        target += number * dice.below(2);
        numbers.push(number.to_string());
    }
    Some(Data(vec![("input", Datum::Text(numbers.join(" "))), ("target", target.into())]))
}
