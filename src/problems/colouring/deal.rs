//! A graph for a class set. Its vertices have three hidden colours, so it has a solution.

use crate::lesson::sheets::Dice;
use crate::search::{Data, Datum, Plan, Tests};

/// More would be hard to read in a picture.
const MOST_EDGES: u32 = 16;

pub fn deal(dice: &mut Dice, plan: &Plan) -> Option<Data> {
    // A cleverer search needs a larger graph to go wrong in.
    let vertices = match plan.tests {
        Tests::PartialBoards => 9,
        _ if plan.strategy == "backjumping" => 7,
        _ => 6,
    };
    let (mut text, mut degrees) = (String::new(), vec![0; vertices]);
    let name = |vertex: usize| char::from(b'A' + vertex as u8);
    let colours: Vec<_> = (0..vertices).map(|_| dice.below(3)).collect();
    for one in 0..vertices {
        text.extend([name(one), ':']);
        for other in (0..one).filter(|&it| dice.below(vertices) < 5 && colours[it] != colours[one])
        {
            text.extend([' ', name(other)]);
            degrees[one] += 1;
            degrees[other] += 1;
        }
        text.push('\n');
    }
    let is_fit = degrees.iter().all(|&it| it > 1) && degrees.iter().sum::<u32>() <= 2 * MOST_EDGES;
    is_fit.then(|| Data(vec![("input", Datum::Text(text)), ("colours", 3.into())]))
}
