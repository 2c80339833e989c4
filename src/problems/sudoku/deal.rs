//! A grid for a class set: a full one with some cells blank.

use super::reader::units_of;
use crate::lesson::sheets::Dice;
use crate::search::{Data, Datum, Plan, Random, Tests};

/// A random digit for each cell in turn. `None` if one has no digit left.
fn full_grid(side: usize, random: &mut Random) -> Option<Vec<u8>> {
    let (mut used, mut cells) = ([0_u16; 256], Vec::new());
    for cell in 0..side * side {
        let units = units_of(cell, side, 2).map(usize::from);
        let is_free = |digit: &u8| units.iter().all(|&unit| used[unit] >> digit & 1 == 0);
        let free: Vec<u8> = (1..=side as u8).filter(is_free).collect();
        let digit = *free.get(random.below(free.len().max(1)))?;
        units.iter().for_each(|&unit| used[unit] |= 1 << digit);
        cells.push(digit);
    }
    Some(cells)
}

pub fn deal(dice: &mut Dice, plan: &Plan) -> Option<Data> {
    // Looking ahead, a 4 × 4 hardly ever needs a backtrack.
    let side = if plan.tests == Tests::PartialBoards { 6 } else { 4 };
    let mut random = dice.seed();
    let cells = std::iter::repeat_with(|| full_grid(side, &mut random)).find_map(|it| it)?;
    let mut text = String::new();
    for row in cells.chunks(side) {
        text.extend(row.iter().map(|it| if dice.below(2) == 0 { '.' } else { (b'0' + it).into() }));
        text.push('\n');
    }
    Some(Data(vec![("input", Datum::Text(text))]))
}
