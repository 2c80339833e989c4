//! A model for a class set: one-letter variables, and constraints that are quick to test by hand.

use crate::lesson::sheets::Dice;
use crate::search::{Data, Datum, Plan, Tests};

/// `x`, `y` and `z` stand for different variables. Those that are listed twice come up more often.
const FORMS: [&str; 8] =
    ["x != y", "x != y", "x != y", "x < y", "x <= y", "x + y != 4", "x + y = z", "x + y > z"];

pub fn deal(dice: &mut Dice, plan: &Plan) -> Option<Data> {
    // A cleverer search needs a larger model to go wrong in.
    let (variables, constraints) = match plan.tests {
        Tests::PartialBoards => (7, 9),
        _ => (5, 6),
    };
    let names = &['A', 'B', 'C', 'D', 'E', 'F', 'G'][..variables];
    let mut text = String::new();
    for &name in names {
        text.extend([name, ',', ' ']);
    }
    text.replace_range(text.len() - 2.., " in 1..3");
    let mut scopes: Vec<Vec<char>> = Vec::new();
    for _ in 0..constraints {
        let (form, mut unused) = (FORMS[dice.below(FORMS.len())], names.to_vec());
        let drawn = [(); 3].map(|()| dice.draw(&mut unused));
        let named = |letter| "xyz".find(letter).map_or(letter, |place| drawn[place]);
        let line: String = form.chars().map(named).collect();
        let scope: Vec<_> = names.iter().copied().filter(|&it| line.contains(it)).collect();
        if scopes.contains(&scope) {
            return None;
        }
        scopes.push(scope);
        text.extend(["\n", &line]);
    }
    let is_fit = names.iter().all(|name| scopes.iter().any(|scope| scope.contains(name)));
    is_fit.then(|| Data(vec![("input", Datum::Text(text))]))
}
