//! Takes a text piece by piece, and keeps each different line once.

use super::line::{self, BLANK, Form, INDENTATION, KEYWORDS, STACK_TRACE};
use crate::{Meaning, is_among};
use std::collections::HashMap;
use std::rc::Rc;

pub const MOST_LINES: usize = 1_000_000;
const MOST_BYTES: usize = 100_000_000;

/// Enough for the deepest indentation. The rest of such a line is not looked at.
const LONGEST_LINE: usize = 20_000;

/// Past this many, lines that start with yet another word share one shape.
const MOST_SHAPES: usize = 200;
const OTHER_WORDS: &str = "(other words)";

#[derive(Clone, Copy)]
pub struct Line {
    pub shape: u32,
    /// Among `Reader::texts`.
    pub text: u32,
    /// Of its indentation, in characters.
    pub width: u32,
    pub has_tab: bool,
}

pub struct Shape {
    pub text: String,
    pub form: Form,
    pub meaning: Meaning,
    pub count: u32,
    /// The least and the greatest indentation of its lines.
    pub widths: (u32, u32),
}

#[derive(Default)]
pub struct Reader {
    pub(super) stated: Vec<(String, Meaning)>,
    pub(super) lines: Vec<Line>,
    pub(super) shapes: Vec<Shape>,
    /// Lines without their indentation, each with its shape.
    pub(super) texts: Vec<(Rc<str>, u32)>,
    pub(super) is_truncated: bool,
    pub(super) is_binary: bool,
    text_places: HashMap<Rc<str>, u32>,
    shape_places: HashMap<Rc<str>, u32>,
    bytes: usize,
    /// The start of a line whose end is still to come.
    unfinished: String,
    follows_return: bool,
    /// Python quotes a line of the program under each line of a stack trace.
    is_source_next: bool,
}

impl Reader {
    /// With the meanings that a person has given to shapes.
    pub fn new(stated: Vec<(String, Meaning)>) -> Self {
        Self { stated, ..Self::default() }
    }

    /// Returns whether it wants more.
    pub fn feed(&mut self, text: &str) -> bool {
        for piece in text.split_inclusive(['\n', '\r']) {
            // A carriage return and a line feed end one line.
            if std::mem::replace(&mut self.follows_return, piece.ends_with('\r')) && piece == "\n" {
                continue;
            }
            self.bytes += piece.len();
            self.is_binary |= piece.contains('\0');
            self.is_truncated |= self.lines.len() == MOST_LINES || self.bytes > MOST_BYTES;
            if self.is_truncated || self.is_binary {
                self.unfinished.clear();
                return false;
            }
            if self.unfinished.len() < LONGEST_LINE {
                self.unfinished.push_str(piece);
            }
            if piece.ends_with(['\n', '\r']) {
                self.end_line();
            }
        }
        true
    }

    pub(super) fn end_line(&mut self) {
        if self.unfinished.is_empty() {
            return;
        }
        let cleaned = line::clean(&self.unfinished);
        self.unfinished.clear();
        let (indentation, body) = line::split_indentation(&cleaned);
        let width = indentation.chars().count() as u32;
        let text = self.place_of_text(line::shortened(body).as_deref().unwrap_or(body));
        let is_frame = body.starts_with("File \"");
        let shape = if std::mem::replace(&mut self.is_source_next, is_frame) || is_frame {
            self.place_of_shape(STACK_TRACE, Form::Other)
        } else if !body.is_empty() {
            self.shape_of(text)
        } else if width > 0 {
            self.place_of_shape(INDENTATION, Form::Other)
        } else {
            self.place_of_shape(BLANK, Form::Other)
        };
        let Shape { count, widths, .. } = &mut self.shapes[shape as usize];
        (*count, *widths) = (*count + 1, (widths.0.min(width), widths.1.max(width)));
        self.lines.push(Line { shape, text, width, has_tab: indentation.contains('\t') });
    }

    fn place_of_text(&mut self, text: &str) -> u32 {
        self.text_places.get(text).copied().unwrap_or_else(|| {
            let (place, text) = (self.texts.len() as u32, Rc::<str>::from(text));
            self.text_places.insert(text.clone(), place);
            self.texts.push((text, u32::MAX));
            place
        })
    }

    fn shape_of(&mut self, text: u32) -> u32 {
        let (line, known) = &self.texts[text as usize];
        if *known != u32::MAX {
            return *known;
        }
        let (shape, form) = line::shape_of(line);
        let is_one_too_many = self.shapes.len() >= MOST_SHAPES
            && matches!(form, Form::Words | Form::Data)
            && !self.shape_places.contains_key(&*shape)
            && !is_among(line::first_word(line).0, KEYWORDS);
        let place = self.place_of_shape(if is_one_too_many { OTHER_WORDS } else { &shape }, form);
        self.texts[text as usize].1 = place;
        place
    }

    fn place_of_shape(&mut self, text: &str, form: Form) -> u32 {
        self.shape_places.get(text).copied().unwrap_or_else(|| {
            let (place, meaning) = (self.shapes.len() as u32, Meaning::Ignore);
            self.shape_places.insert(text.into(), place);
            let text = text.to_owned();
            self.shapes.push(Shape { text, form, meaning, count: 0, widths: (u32::MAX, 0) });
            place
        })
    }

    pub(super) fn shape(&self, line: &Line) -> &Shape {
        &self.shapes[line.shape as usize]
    }

    /// Each with its number, from 1.
    pub(super) fn numbered(&self) -> impl Iterator<Item = (u32, &Line)> {
        (1..).zip(&self.lines)
    }
}
