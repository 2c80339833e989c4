//! Reads a trace piece by piece, and keeps only its shapes and the numbers of its moves.

use super::exported::Exports;
use super::meaning::{Guess, guess, is_python_frame, is_stack_frame};
use super::slots::{self, Slot};
use super::tokens::{self, COLOUR_WORDS, SLOT, Token};
use super::{ABSENT, Meaning, Numbers, Subject};
use std::collections::HashMap;

pub const MOST_LINES: u32 = 1_000_000;

/// A hundred letters for each of those lines, for a program that never ends one.
const MOST_BYTES: usize = 100_000_000;

/// Printed boards have a shape for each row. Past this many, those that mean nothing are not listed.
const MOST_SHAPES: usize = 2000;

/// What a student says of a shape.
pub struct Override {
    pub shape: String,
    pub meaning: Meaning,
    /// The slots that name the choice, from 0. If there are none, they are guessed.
    pub picks: Vec<usize>,
}

pub struct Shape {
    pub text: String,
    pub meaning: Meaning,
    pub count: u32,
    pub first_line: u32,
    pub last_line: u32,
    /// `None` if the choice cannot be picked out. A backtrack or a conflict may have an empty list.
    pub picks: Option<Vec<usize>>,
    pub wording: String,
    pub is_stated: bool,
    pub objects: bool,
    pub slots: Vec<Slot>,
}

#[derive(Clone, Copy)]
pub struct Move {
    pub line: u32,
    pub shape: u32,
    pub numbers: Numbers,
}

impl Move {
    /// It names no choice, as "Backtracking..." does not.
    pub fn is_bare(&self) -> bool {
        self.numbers[0] == ABSENT
    }
}

pub struct Reader {
    pub subject: Box<dyn Subject>,
    overrides: Vec<Override>,
    pub shapes: Vec<Shape>,
    by_text: HashMap<String, usize>,
    pub moves: Vec<Move>,
    /// The program's name for each value, where it names them; "" for one that it has not used.
    pub values: Vec<String>,
    pub lines: u32,
    bytes: usize,
    pub is_truncated: bool,
    pub has_crashed: bool,
    exports: Exports,
    /// The start of a line whose end is still to come.
    unfinished: String,
    is_source_next: bool,
}

impl Reader {
    pub fn new(subject: Box<dyn Subject>, mut overrides: Vec<Override>) -> Self {
        for stated in &mut overrides {
            tokens::clean(&stated.shape.clone(), &mut stated.shape);
        }
        Self {
            values: vec![String::new(); subject.constraints().size().1],
            subject,
            overrides,
            shapes: Vec::new(),
            by_text: HashMap::new(),
            moves: Vec::new(),
            lines: 0,
            bytes: 0,
            is_truncated: false,
            has_crashed: false,
            exports: Exports::default(),
            unfinished: String::new(),
            is_source_next: false,
        }
    }

    /// Takes the next piece of the text, whose lines end in `\n`. Returns whether it wants more.
    pub fn feed(&mut self, text: &str) -> bool {
        let [mut cleaned, mut shape] = [String::new(), String::new()];
        for piece in text.split_inclusive('\n') {
            self.bytes += piece.len();
            self.is_truncated |= self.lines == MOST_LINES || self.bytes > MOST_BYTES;
            if self.is_truncated {
                return false;
            }
            if self.unfinished.len() < 4000 {
                self.unfinished.push_str(piece);
            }
            if piece.ends_with('\n') {
                tokens::clean(&self.unfinished, &mut cleaned);
                self.unfinished.clear();
                self.read_line(&cleaned, &mut shape);
            }
        }
        true
    }

    /// Ends the last line, and settles the meanings that only the whole trace can.
    pub fn finish(&mut self) {
        if !self.unfinished.is_empty() {
            self.bytes -= 1;
            self.feed("\n");
        }
        let choices = || self.shapes.iter().filter(|it| it.meaning == Meaning::Choose);
        let first = choices().map(|it| it.first_line).min().unwrap_or(0);
        let last = choices().map(|it| it.last_line).max().unwrap_or(0);
        let is_bare = |shape: &Shape| shape.picks.as_ref().is_some_and(Vec::is_empty);
        let names_backtracks =
            self.shapes.iter().any(|it| it.meaning == Meaning::Backtrack && !is_bare(it));
        for shape in self.shapes.iter_mut().filter(|shape| !shape.is_stated) {
            // A title, a last word, or the announcement of a backtrack that another line then makes.
            let is_idle = names_backtracks
                || shape.last_line < first
                || (shape.count == 1 && shape.first_line > last);
            let is_title =
                shape.last_line < first && last > 0 && shape.text.len() > "solution".len();
            if (shape.meaning == Meaning::Backtrack && is_bare(shape) && is_idle)
                || (shape.meaning == Meaning::Solution && is_title)
            {
                shape.meaning = Meaning::Ignore;
            }
        }
        self.recount_pieces();
    }

    /// A program that says "piece 1 in column 0" counts its pieces from 1 and its columns from 0.
    fn recount_pieces(&mut self) {
        let piece = self.subject.terms().piece;
        let ordinal = |it: &Move| {
            let Shape { picks, slots, .. } = &self.shapes[it.shape as usize];
            let picks = picks.as_ref().filter(|picks| picks.len() == 2)?;
            picks.iter().position(|&slot| slots[slot].label.eq_ignore_ascii_case(piece))
        };
        let has_zero = |offset: usize| {
            self.moves.iter().any(|it| ordinal(it).is_some_and(|at| it.numbers[at ^ offset] == 0))
        };
        if self.subject.names().is_empty() && has_zero(1) && !has_zero(0) {
            for it in &mut self.moves {
                ordinal(it).into_iter().for_each(|at| it.numbers[at] -= 1);
            }
        }
    }

    fn read_line(&mut self, line: &str, text: &mut String) {
        self.lines += 1;
        if line.is_empty() {
            return;
        }
        let reprinted = self.exports.reprint(line, &*self.subject);
        let tokens =
            tokens::split(reprinted.as_deref().unwrap_or(line), self.subject.names(), text);
        let is_source = std::mem::replace(&mut self.is_source_next, is_python_frame(text));
        let Some(index) =
            self.by_text.get(text).copied().or_else(|| self.add_shape(text, is_source))
        else {
            return;
        };
        let shape = &mut self.shapes[index];
        (shape.count, shape.last_line) = (shape.count + 1, self.lines);
        if shape.meaning != Meaning::Ignore
            && let Some(numbers) = self.numbers(index, &tokens)
        {
            self.moves.push(Move { line: self.lines, shape: index as u32, numbers });
        }
    }

    fn add_shape(&mut self, key: &str, is_source: bool) -> Option<usize> {
        let (terms, text, slots) =
            (self.subject.terms(), key.replace(SLOT, "#"), slots::slots_of(key));
        let needed = terms.labels.len();
        let Guess { meaning: guessed, first, objects } =
            if is_source { Guess::NOTHING } else { guess(key, &slots, terms) };
        self.has_crashed |= is_stack_frame(key);
        let stated = self.overrides.iter().find(|it| it.shape == text);
        let meaning = stated.map_or(guessed, |it| it.meaning);
        if meaning == Meaning::Ignore && self.shapes.len() >= MOST_SHAPES {
            return None;
        }
        let pick = |wanted| match self.subject.names() {
            [] => slots::pick(&slots, first, terms, wanted),
            // Each line decides for itself, by what stands in its slots.
            _ => (slots.len() >= wanted).then(|| (0..wanted).collect()),
        };
        let picks = match (meaning, stated.filter(|it| !it.picks.is_empty())) {
            (Meaning::Solution | Meaning::Ignore, _) => Some(Vec::new()),
            (_, Some(Override { picks, .. })) => {
                let fewest = if meaning == Meaning::Backtrack { terms.place } else { needed };
                Some(picks.clone()).filter(|it| {
                    (fewest..=needed).contains(&it.len())
                        && it.iter().all(|&slot| slot < slots.len())
                })
            }
            (Meaning::Backtrack, _) => {
                pick(needed).or_else(|| pick(terms.place)).or(Some(Vec::new()))
            }
            (Meaning::Conflict, _) if slots.is_empty() => Some(Vec::new()),
            _ => pick(needed),
        };
        self.by_text.insert(key.to_owned(), self.shapes.len());
        let (wording, is_stated) = (slots::wording(key), stated.is_some());
        self.shapes.push(Shape {
            text,
            meaning,
            count: 0,
            first_line: self.lines,
            last_line: 0,
            picks,
            wording,
            is_stated,
            objects: objects || meaning == Meaning::Conflict,
            slots,
        });
        Some(self.shapes.len() - 1)
    }

    /// `None` for a line that turns out to say nothing of the board.
    fn numbers(&mut self, index: usize, tokens: &[Token]) -> Option<Numbers> {
        let Shape { picks, slots, meaning, text, .. } = &self.shapes[index];
        let (picks, names) = (picks.as_ref()?, self.subject.names());
        let text_of = |slot: usize| match tokens[slot] {
            Token::Number(text) | Token::Word(text) => text,
            Token::Name(index) => &names[index],
        };
        let mut numbers = [ABSENT; 3];
        if names.is_empty() || picks.is_empty() {
            for (number, &slot) in numbers.iter_mut().zip(picks) {
                *number = text_of(slot)
                    .parse::<i32>()
                    .map_or(1_000_000_000, |it| it.clamp(-1_000_000_000, 1_000_000_000));
            }
            return Some(numbers);
        }

        let is_picked = self.overrides.iter().any(|it| it.shape == *text && !it.picks.is_empty());
        let (variable, value) = if is_picked {
            (picks[0], picks.get(1).copied())
        } else {
            slots::pick_named(slots, tokens, self.subject.terms())?
        };
        numbers[0] =
            names.iter().position(|name| name == text_of(variable)).map_or(-1, |it| it as i32);
        if let Some(slot) = value {
            let word = text_of(slot);
            // Any word could be a value, so only a choice can bring in a strange one.
            let is_plain = matches!(tokens[slot], Token::Number(_))
                || crate::reading::is_one_of(word, &COLOUR_WORDS);
            let is_new_allowed =
                *meaning == Meaning::Choose || (*meaning == Meaning::Conflict && is_plain);
            numbers[1] =
                value_called(&mut self.values, word, is_new_allowed).map_or(ABSENT, |it| it as i32);
        }
        (numbers[1] != ABSENT || *meaning == Meaning::Backtrack).then_some(numbers)
    }
}

/// A new name takes the value that the page draws in that colour, or else the first unused. When
/// none is left it gets a number beyond them all.
fn value_called(values: &mut Vec<String>, word: &str, is_new_allowed: bool) -> Option<usize> {
    /// Names past this many are all the same mistake.
    const MOST_NAMES: usize = 64;
    let known = values.iter().position(|it| it.eq_ignore_ascii_case(word));
    if known.is_some() || !is_new_allowed {
        return known;
    }
    let drawn = COLOUR_WORDS.iter().position(|it| it.eq_ignore_ascii_case(word));
    let mut unused = drawn
        .into_iter()
        .chain(0..values.len())
        .filter(|&it| values.get(it).is_some_and(String::is_empty));
    let index = unused.next().unwrap_or(values.len().min(MOST_NAMES));
    values.resize(values.len().max(index + 1), String::new());
    values[index] = word.chars().take(40).collect();
    Some(index)
}
