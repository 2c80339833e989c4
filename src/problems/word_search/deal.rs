//! Nine letters for a class set, among which one of four words is laid.

use crate::lesson::sheets::Dice;
use crate::search::{Data, Datum, Plan};

/// The words of a list start alike, so that a path can go some way before it fails.
const LISTS: [&str; 8] = [
    "bead, bean, bend, nest",
    "made, mare, mile, real",
    "lamp, lane, leap, plan",
    "team, tear, tram, meat",
    "mole, more, mule, rule",
    "held, help, heel, peel",
    "vase, vest, veal, last",
    "wave, wear, ward, draw",
];

pub fn deal(dice: &mut Dice, _plan: &Plan) -> Option<Data> {
    let list = LISTS[dice.below(LISTS.len())];
    let letter = |word: usize, place: usize| char::from(list.as_bytes()[6 * word + place]);
    let mut cells = [' '; 9];
    cells.fill_with(|| letter(dice.below(4), dice.below(4)));
    let (word, mut next, mut path) = (dice.below(4), Vec::from_iter(0..9_usize), Vec::new());
    for place in 0..4 {
        let cell = dice.draw(&mut next);
        cells[cell] = letter(word, place);
        path.push(cell);
        let touches = |it: &usize| (it / 3).abs_diff(cell / 3) + (it % 3).abs_diff(cell % 3) == 1;
        next = (0..9).filter(|it| touches(it) && !path.contains(it)).collect();
    }
    let mut text: String = cells.chunks(3).flat_map(|row| row.iter().chain(&['\n'])).collect();
    text.extend(["\nwords: ", list]);
    Some(Data(vec![("input", Datum::Text(text))]))
}
