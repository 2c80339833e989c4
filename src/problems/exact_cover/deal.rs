//! Sets for a class set: nine different ones, each with two or three of seven items.

use crate::lesson::sheets::Dice;
use crate::search::{Data, Datum, Plan};

const ITEMS: u8 = 7;
const SETS: usize = 9;

pub fn deal(dice: &mut Dice, _plan: &Plan) -> Option<Data> {
    let mut sets = vec![(1_u32 << ITEMS) - 1];
    for _ in 0..SETS {
        let (length, mut unused) = (2 + dice.below(2), Vec::from_iter(0..ITEMS));
        let items = [(); 3].map(|()| dice.draw(&mut unused));
        let set = items[..length].iter().map(|item| 1 << item).sum();
        if sets.contains(&set) {
            return None;
        }
        sets.push(set);
    }
    let mut text = String::new();
    for (name, set) in "UABCDEFGHI".chars().zip(sets) {
        text.push(name);
        let mut joint = " = {";
        for item in (0..ITEMS).filter(|item| set >> item & 1 == 1) {
            text += joint;
            text.push(char::from(b'1' + item));
            joint = ", ";
        }
        text += "}\n";
    }
    Some(Data(vec![("input", Datum::Text(text))]))
}
