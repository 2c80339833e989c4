//! Reads variables and constraints as they are written in class, a sum of words, or MiniZinc.

mod constraints;
mod cursor;
mod declarations;
mod expression;
mod labels;
mod lines;
mod minizinc;
mod model;
mod parser;
mod sets;
mod sum;
mod tokens;
mod typing;
mod writers;

pub use expression::{Expression, Operator};
pub use model::{Constraint, Model, Value};
pub use writers::{SchemeLine, as_minizinc, as_scheme, why_broken};

use crate::{Note, Read, Text};

const LONGEST_TEXT: usize = 1_000_000;

pub fn read(input: String) -> Read<(Model, Vec<Note>)> {
    let is_minizinc = minizinc::is_minizinc(&input);
    // `//` divides.
    let text = Text::with_comments(input, LONGEST_TEXT, if is_minizinc { "%" } else { "#" })?;
    let tokens = tokens::split(&text);
    let model = if is_minizinc {
        minizinc::read(&text, &tokens)?
    } else if let Some(words) = sum::find(&text, &tokens)? {
        let generated = sum::write(&words).0;
        Model { generated: Some(generated.clone()), ..read(generated)?.0 }
    } else {
        Model { sum: sum::recognise(text.raw()), ..lines::read(&text, &tokens)? }
    };
    Ok((model, text.finish("model")?))
}
