//! What each shape means, unless a person has said so.

use super::line::{BOARD, Form, INDENTATION, KEYWORDS, ONE_WORD, first_word};
use super::lines::{Reader, Shape};
use crate::{Meaning, is_among};

/// How the lines make a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A choice stays until a line takes it back.
    Paired,
    /// A choice stays until a line that is indented no further.
    Indented,
}

pub fn settle(reader: &mut Reader) -> Layout {
    let keywords: Vec<_> = reader.shapes.iter().map(|it| keyword(it, &reader.shapes)).collect();
    let has = |meaning| keywords.contains(&Some(meaning));
    // One line with a capital is more likely a prompt: "Choose a size".
    let has_keywords = reader.shapes.iter().zip(&keywords).any(|(shape, &meaning)| {
        meaning == Some(Meaning::Choose)
            && (has(Meaning::Backtrack) || shape.count > 1 || shape.text.starts_with('c'))
    });
    for (shape, meaning) in reader.shapes.iter_mut().zip(&keywords) {
        match meaning {
            Some(Meaning::Choose | Meaning::Backtrack) if !has_keywords => {
                shape.form = Form::Return
            }
            Some(meaning) => shape.meaning = *meaning,
            None => {}
        }
    }
    if !has_keywords {
        find_nodes(&mut reader.shapes);
        apply_stated(reader);
        find_answers(reader);
    }
    apply_stated(reader);

    let with = |meaning| reader.shapes.iter().filter(move |it| it.meaning == meaning);
    match with(Meaning::Backtrack).next().is_none() && varies(&mut with(Meaning::Choose)) {
        true => Layout::Indented,
        false => Layout::Paired,
    }
}

fn apply_stated(reader: &mut Reader) {
    for (text, meaning) in &reader.stated {
        // Three dots are easier to type.
        let text = text.trim().replace("...", "…");
        if let Some(shape) = reader.shapes.iter_mut().find(|it| it.text == text) {
            shape.meaning = *meaning;
        }
    }
}

fn keyword(shape: &Shape, all: &[Shape]) -> Option<Meaning> {
    let word = Some(first_word(&shape.text).0).filter(|it| is_among(it, KEYWORDS))?;
    let small = word.to_lowercase();
    let has = |text: &str| all.iter().any(|it| it.text == text);
    let is_meant = match shape.form {
        // Beside `solution`, a line such as "Solution count: 2" is something else.
        Form::Words => word == small || !has(&format!("{small} …")),
        // A recursive function is often named `backtrack` or `choose`.
        Form::Call => has("unchoose(…)") && small != "backtrack",
        _ => false,
    };
    is_meant
        .then_some(match &*small {
            "choose" => Meaning::Choose,
            "conflict" => Meaning::Conflict,
            "solution" => Meaning::Solution,
            _ => Meaning::Backtrack,
        })
        .filter(|_| small != "backtrack" || !has("unchoose …"))
}

/// Whether the lines of these shapes differ in their indentation.
fn varies(shapes: &mut dyn Iterator<Item = &Shape>) -> bool {
    let widths = shapes.map(|it| it.widths).reduce(|all, it| (all.0.min(it.0), all.1.max(it.1)));
    widths.is_some_and(|(least, greatest)| least < greatest)
}

/// In an indented text the calls are the nodes. If it has none, any line may be one.
fn find_nodes(shapes: &mut [Shape]) {
    let has_boards = shapes.iter().any(|it| it.text == BOARD);
    let is_call = |it: &Shape| it.form == Form::Call && it.meaning == Meaning::Ignore;
    let is_free = |it: &Shape| {
        it.meaning == Meaning::Ignore
            && !matches!(it.form, Form::Return | Form::Other)
            && !(has_boards && it.text == ONE_WORD)
    };
    let indented: Vec<_> = shapes.iter().filter(|it| is_free(it) && it.widths.1 > 0).collect();
    let is_all_data = indented.iter().all(|it| it.form == Form::Data);
    let reaches_margin = indented.iter().any(|it| it.widths.0 == 0);
    let has_calls = varies(&mut shapes.iter().filter(|it| is_call(it)));
    // Where every indented line starts alike, a title or a total is no part of the search.
    let is_uniform = indented.len() == 1 && reaches_margin && !is_all_data;
    let is_node = |it: &Shape| match it.form {
        _ if has_calls => is_call(it),
        // An empty choice, as the empty subset is.
        _ if it.text == INDENTATION => is_all_data,
        _ if it.widths.1 > 0 => is_free(it),
        Form::Data => is_free(it) && (is_all_data || !reaches_margin),
        _ => is_free(it) && !is_uniform,
    };
    if varies(&mut shapes.iter().filter(|it| is_node(it) && it.text != INDENTATION)) {
        shapes.iter_mut().filter(|it| is_node(it)).for_each(|it| it.meaning = Meaning::Choose);
    }
}

/// A program prints an answer at the margin, straight after the call that has it.
fn find_answers(reader: &mut Reader) {
    let is_plain = |it: &Shape| it.form == Form::Data && it.meaning == Meaning::Ignore;
    let mut are_answers: Vec<_> =
        reader.shapes.iter().map(|it| is_plain(it) && it.widths.1 == 0).collect();
    let mut follows_node = false;
    for line in &reader.lines {
        are_answers[line.shape as usize] &= follows_node;
        follows_node = reader.shape(line).meaning == Meaning::Choose;
    }
    // Where lines say which are the solutions, no others are taken for them.
    if reader.shapes.iter().all(|it| it.meaning != Meaning::Solution) {
        for (shape, _) in reader.shapes.iter_mut().zip(are_answers).filter(|it| it.1) {
            shape.meaning = Meaning::Solution;
        }
    }
}
