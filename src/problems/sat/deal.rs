//! A formula for a class set, with clauses of two or three literals.

use crate::lesson::sheets::Dice;
use crate::search::{Data, Datum, Plan};

const VARIABLES: u8 = 6;
const CLAUSES: usize = 9;

pub fn deal(dice: &mut Dice, _plan: &Plan) -> Option<Data> {
    // The reader orders the variables as they first appear, so they are named in that order.
    let (mut text, mut named, mut scopes) = (String::new(), Vec::new(), Vec::new());
    for _ in 0..CLAUSES {
        let (length, mut unused) = (2 + dice.below(2), Vec::from_iter(0..VARIABLES));
        let mut signs = [None; VARIABLES as usize];
        for place in 0..3 {
            let (variable, is_negated) = (dice.draw(&mut unused), dice.below(2) == 0);
            if place < length {
                named.extend((!named.contains(&variable)).then_some(variable));
                signs[named.iter().position(|&it| it == variable)?] = Some(is_negated);
            }
        }
        if scopes.contains(&signs) {
            return None;
        }
        scopes.push(signs);
        let mut joint = "";
        for (name, is_negated) in ('a'..).zip(signs).filter_map(|(name, it)| Some((name, it?))) {
            text.extend([joint, if is_negated { "not " } else { "" }]);
            text.push(name);
            joint = " or ";
        }
        text.push('\n');
    }
    (named.len() == usize::from(VARIABLES)).then(|| Data(vec![("input", Datum::Text(text))]))
}
