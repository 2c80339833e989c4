//! A sum of words, such as SEND + MORE = MONEY, and the model with carries that it stands for.

use super::labels::{is_title, marks_in};
use super::model::{SumColumn, WordSum};
use super::tokens::{self, Class, RULE, Token, fault, first_line, piece_of};
use crate::{Read, Text, has_title_word};

/// With these, a carry has at most 200 values.
const MOST_ADDENDS: usize = 200;
const LONGEST_WORD: usize = 40;

/// The addends, and then the total.
type Words = Vec<Vec<char>>;

/// The words, if the tokens are a sum on one line or in a column, and nothing else.
fn words_in(tokens: &[Token]) -> Option<Words> {
    let is_column = tokens.iter().any(|it| it.is(RULE));
    let (mut words, mut total_at, mut last) = (Words::new(), None, None::<&Token>);
    let has_stop = tokens.last()?.is_any(". ; ?");
    for token in &tokens[..tokens.len() - usize::from(has_stop)] {
        let is_after_word = last.is_some_and(|it| it.class == Class::Word);
        if token.class == Class::Word && token.piece.chars().all(char::is_alphabetic) {
            let is_letter = |it: &Token| it.piece.chars().count() == 1;
            if is_after_word && last?.place.line == token.place.line {
                // As in `S E N D`.
                (is_letter(token) && is_letter(last?)).then_some(())?;
            } else if !is_after_word || is_column {
                // In a column, only the last addend needs its plus.
                words.push(Vec::new());
            } else {
                return None;
            }
            words.last_mut()?.extend(token.piece.to_uppercase().chars());
        } else if token.is("=") || token.is(RULE) {
            (*total_at.get_or_insert(words.len()) == words.len()).then_some(())?;
        } else if !(token.is("+") && is_after_word) {
            return None;
        }
        last.filter(|it| it.is("+") && token.class != Class::Word).is_none().then_some(())?;
        last = Some(token);
    }
    if words.len() < 3 || last?.class != Class::Word || !tokens.iter().any(|it| it.is("+")) {
        return None;
    }
    match total_at? {
        1 => words.rotate_left(1),
        at if at == words.len() - 1 => {}
        _ => return None,
    }
    Some(words)
}

/// The sum that a text is, after any titles.
pub fn find(text: &Text, all: &[Token]) -> Read<Option<Words>> {
    let (mut rest, mut titles) = (all, Vec::new());
    while let line @ [first, ..] = first_line(rest) {
        let is_addend = line.len() == 1
            && (rest.get(1).is_some_and(|it| it.is("+"))
                || !first.piece.contains(char::is_lowercase) && !has_title_word(first.piece));
        if is_addend || !is_title(text, line, titles.is_empty()) {
            break;
        }
        titles.push(line);
        rest = &rest[line.len()..];
    }
    let Some(words) = words_in(&rest[marks_in(rest)..]) else { return Ok(None) };
    titles.iter().for_each(|it| text.pass_over(piece_of(text, it), "a title"));
    text.take(piece_of(text, rest));

    let why = if words.len() > MOST_ADDENDS + 1 || words.iter().any(|it| it.len() > LONGEST_WORD) {
        format!("is limited to {MOST_ADDENDS} words of {LONGEST_WORD} letters.")
    } else if let letters @ 11.. = letters_of(&words).len() {
        format!("has {letters} different letters, and there are only 10 digits.")
    } else {
        return Ok(Some(words));
    };
    Err(fault(text, rest, &why))
}

/// Refuses a sum that is one statement among others, and may offer to write out its model.
pub fn check_alone(text: &Text, statement: &[Token], may_write: bool) -> Read {
    let is_long = |words: &Words| words.iter().any(|it| it.len() > 1);
    if words_in(statement).filter(is_long).is_none() {
        return Ok(());
    }
    let mut fault = fault(text, statement, "is a sum of words, which must stand alone.");
    if may_write && let Some(words) = find(text, statement)? {
        let edit = (piece_of(text, statement), &*write(&words).0);
        fault = fault.offering(text.reading("It stands for its model", "write that out", &[edit]));
    }
    Err(fault)
}

fn letters_of(words: &Words) -> Vec<char> {
    let mut letters = Vec::new();
    for letter in words.iter().flatten() {
        letters.extend((!letters.contains(letter)).then_some(letter));
    }
    letters
}

/// The sum that a text was written from, if it has not been changed since.
pub fn recognise(model: &str) -> Option<WordSum> {
    let comment = Text::new(model.lines().next()?.strip_prefix("# ")?.to_owned(), 10_000).ok()?;
    let words = find(&comment, &tokens::split(&comment)).ok()??;
    let (written, sum) = write(&words);
    (crate::words(&written) == crate::words(model)).then_some(sum)
}

/// The variables are declared a column at a time from the units, so that even plain backtracking
/// tests each column as early as it can.
pub fn write(words: &Words) -> (String, WordSum) {
    let (addends, total) = (&words[..words.len() - 1], &words[words.len() - 1]);
    let letters: Vec<String> = letters_of(words).into_iter().map(String::from).collect();
    let spelt: Vec<String> = words.iter().map(String::from_iter).collect();
    let mut text = format!("# {} = {}\n", spelt[..addends.len()].join(" + "), spelt[addends.len()]);
    let mut declared: Vec<(String, usize, usize)> = Vec::new();
    let (mut equations, mut columns, mut most_carried) = (String::new(), Vec::new(), 0);
    let width = words.iter().map(Vec::len).max().unwrap_or(0);
    for place in 0..width {
        let at = |word: &Vec<char>| word.iter().rev().nth(place).copied();
        for letter in words.iter().filter_map(at) {
            let lowest = words.iter().any(|word| word[0] == letter).into();
            let entry = (letter.to_string(), lowest, 9);
            declared.extend((!declared.contains(&entry)).then_some(entry));
        }
        let mut terms: Vec<String> = addends.iter().filter_map(at).map(String::from).collect();
        let most = 9 * terms.len() + most_carried;
        terms.extend((most_carried > 0).then(|| format!("c{place}")));
        let left = if terms.is_empty() { "0".to_owned() } else { terms.join(" + ") };
        equations += &format!("{left} = {}", at(total).unwrap_or('0'));
        most_carried = if place + 1 < width { most / 10 } else { 0 };
        let carry = (most_carried > 0).then_some(declared.len());
        if carry.is_some() {
            declared.push((format!("c{}", place + 1), 0, most_carried));
            equations += &format!(" + 10 * c{}", place + 1);
        }
        equations.push('\n');
        columns
            .push(SumColumn { carry, constraint: letters.len() * (letters.len() - 1) / 2 + place });
    }
    for alike in declared.chunk_by(|one, next| (one.1, one.2) == (next.1, next.2)) {
        let names: Vec<String> = alike.iter().map(|it| it.0.clone()).collect();
        text += &format!("{} in {}..{}\n", names.join(", "), alike[0].1, alike[0].2);
    }
    if letters.len() > 1 {
        text += &format!("alldifferent({})\n", letters.join(", "));
    }
    let variable = |letter: &char| declared.iter().position(|it| it.0 == letter.to_string());
    let variables = |word: &Vec<char>| word.iter().filter_map(variable).collect();
    let addends = addends.iter().map(variables).collect();
    (text + &equations, WordSum { addends, total: variables(total), columns })
}
