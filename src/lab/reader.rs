//! Reads a trace piece by piece, and keeps only its shapes and the numbers of its lines.

use super::boards::{BOARD_SHAPE, Boards};
use super::exported::Exports;
use super::line::{Line, Meaning};
use super::meaning::{Fallback, is_python_frame, is_stack_frame};
use super::names::Names;
use super::shape::{Override, Shape};
use super::slots;
use super::subject::{ABSENT, Numbers, Subject};
use super::tokens::{self, Token};
use std::collections::HashMap;

pub const MOST_LINES: u32 = 1_000_000;

/// A hundred letters for each of those lines, for a program that never ends one.
const MOST_BYTES: usize = 100_000_000;

/// Printed boards have a shape for each row. Past this many, those that mean nothing are not listed.
const MOST_SHAPES: usize = 2000;

/// Any number is cut down to this, so that sums with it cannot overflow.
const HUGE: i32 = 1_000_000_000;

pub struct Reader {
    pub subject: Box<dyn Subject>,
    overrides: Vec<Override>,
    pub shapes: Vec<Shape>,
    /// Each shape by its text, and the first of each wording by that after a NUL.
    by_text: HashMap<String, usize>,
    /// Those that mean something.
    pub lines: Vec<Line>,
    pub names: Names,
    /// Sentences on how its numbers were read.
    pub notes: Vec<String>,
    pub line_count: u32,
    bytes: usize,
    pub is_truncated: bool,
    pub has_crashed: bool,
    /// The first line with a NUL in it, which no text has.
    pub binary_line: Option<u32>,
    pub has_chess_names: bool,
    /// Its choices are only said to be tried, so some may have been rejected without a word.
    pub has_only_tries: bool,
    exports: Exports,
    /// Dropped once a line plainly makes a choice.
    boards: Option<Boards>,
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
            boards: subject.names().is_empty().then(Boards::default),
            subject,
            overrides,
            shapes: Vec::new(),
            by_text: HashMap::new(),
            lines: Vec::new(),
            names: Names::default(),
            notes: Vec::new(),
            line_count: 0,
            bytes: 0,
            is_truncated: false,
            has_crashed: false,
            binary_line: None,
            has_chess_names: false,
            has_only_tries: false,
            exports: Exports::default(),
            unfinished: String::new(),
            is_source_next: false,
        }
    }

    /// Takes the next piece of the text, whose lines end in `\n`. Returns whether it wants more.
    pub fn feed(&mut self, text: &str) -> bool {
        if let Some((before, _)) = text.split_once('\0') {
            self.binary_line = Some(self.line_count + 1 + before.matches('\n').count() as u32);
            return false;
        }
        let [mut cleaned, mut shape] = [String::new(), String::new()];
        for piece in text.split_inclusive('\n') {
            self.bytes += piece.len();
            self.is_truncated |= self.line_count == MOST_LINES || self.bytes > MOST_BYTES;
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
        self.ignore_lists();
        self.ignore_selections();
        self.settle_fallbacks();
        self.ignore_announcements();
        self.lines.retain(|line| self.shapes[line.shape as usize].meaning != Meaning::Ignore);
        if !self.shapes.iter().any(|it| it.meaning == Meaning::Choose) {
            self.read_boards();
        }
    }

    pub fn shape_of(&self, line: &Line) -> &Shape {
        &self.shapes[line.shape as usize]
    }

    pub fn choices(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.lines.iter().filter(|line| line.meaning == Meaning::Choose)
    }

    /// Brackets that hold now more and now less, after the same words, are a list.
    fn ignore_lists(&mut self) {
        let mut varies = vec![false; self.shapes.len()];
        for shape in self.shapes.iter().filter(|it| it.is_all_bracketed()) {
            let first = &self.shapes[shape.family];
            varies[shape.family] |=
                first.is_all_bracketed() && first.slots.len() != shape.slots.len();
        }
        for shape in self.shapes.iter_mut().filter(|it| it.is_all_bracketed() && !it.is_stated) {
            if shape.meaning == Meaning::Choose && varies[shape.family] {
                shape.ignore();
            }
        }
    }

    /// "Selecting best vertex P" seems to give a colour, but always one that no other line knows.
    fn ignore_selections(&mut self) {
        let Some(first) = self.choices().next().copied() else { return };
        let family = self.shape_of(&first).family;
        let is_its = |line: &Line| self.shape_of(line).family == family;
        let fills_it = |it: &Line| {
            !is_its(it) && self.shape_of(it).is_plain_choice() && it.numbers[0] == first.numbers[0]
        };
        if !self.subject.names().is_empty()
            && self.choices().all(|it| is_its(it) == (it.numbers[1] == first.numbers[1]))
            && self.choices().nth(1).is_some_and(fills_it)
        {
            let own = self.shapes.iter_mut().filter(|it| it.family == family && !it.is_stated);
            own.for_each(Shape::ignore);
        }
    }

    /// Whether the plain choices only list what other lines have searched for before the first.
    fn is_searched_before(&self, first: &Line) -> bool {
        let (constraints, place) = (self.subject.constraints(), self.subject.terms().place);
        let open = (constraints.size().0 - constraints.givens().len()).max(2);
        let (mut places, mut last) = (Vec::new(), first);
        for line in self.choices().take_while(|it| it.number < first.number) {
            let is_new = places.len() < open && !places.contains(&&line.numbers[..place]);
            places.extend(is_new.then_some(&line.numbers[..place]));
            last = line;
        }
        places.len() == open && last.numbers != first.numbers
    }

    /// Keeps the likeliest of the fallbacks, if one is needed, and ignores the rest.
    fn settle_fallbacks(&mut self) {
        let plain = self.choices().find(|it| self.shape_of(it).is_plain_choice());
        let has_backtracks =
            self.lines.iter().any(|it| it.meaning == Meaning::Backtrack && !it.is_bare());
        let likeliest = (self.shapes.iter())
            .filter(|it| it.meaning == Meaning::Choose && it.picks.is_some())
            .filter_map(|it| Some((it.fallback?, u32::MAX - it.count, it.family)))
            .min()
            .filter(|it| it.0 < Fallback::Mentioned || has_backtracks)
            .filter(|it| {
                plain.is_none_or(|first| it.0 < Fallback::Paired && self.is_searched_before(first))
            })
            .map(|(fallback, _, family)| (fallback, self.shapes[family].wording.clone()));
        self.has_only_tries = matches!(likeliest, Some((Fallback::Tried | Fallback::Tested, ..)));
        for shape in self.shapes.iter_mut().filter(|it| it.fallback.is_some()) {
            // A prompt for input may stand before the first line.
            let is_kept = likeliest.as_ref().is_some_and(|(fallback, wording)| {
                shape.fallback == Some(*fallback)
                    && (shape.wording == *wording
                        || shape.count == 1 && shape.wording.ends_with(wording))
            });
            if !is_kept {
                shape.ignore();
            }
        }
    }

    /// A title, a last word, or the announcement of a backtrack that another line then makes.
    fn ignore_announcements(&mut self) {
        let choices = || self.shapes.iter().filter(|it| it.meaning == Meaning::Choose);
        let first = choices().map(|it| it.first_line).min().unwrap_or(0);
        let last = choices().map(|it| it.last_line).max().unwrap_or(0);
        let names_backtracks = self.lines.iter().any(|line| {
            line.meaning == Meaning::Backtrack
                && !line.is_bare()
                && self.shape_of(line).meaning != Meaning::Ignore
        });
        for shape in self.shapes.iter_mut().filter(|shape| !shape.is_stated) {
            let is_idle = names_backtracks
                || shape.last_line < first
                || (shape.count == 1 && shape.first_line > last);
            let is_title = shape.last_line < first && shape.text.len() > "solution".len();
            if (shape.meaning == Meaning::Backtrack && shape.is_bare() && is_idle)
                || (shape.meaning == Meaning::Solution && is_title)
            {
                shape.ignore();
            }
        }
    }

    fn read_boards(&mut self) {
        let index = self.shapes.len() as u32;
        let Some(lines) = self.boards.take().and_then(|it| it.lines(&*self.subject, index)) else {
            return;
        };
        let mut shape = Shape::new(BOARD_SHAPE, &*self.subject, &self.overrides, false);
        shape.count = lines.iter().filter(|it| it.meaning == Meaning::Choose).count() as u32;
        if !shape.is_stated || shape.meaning == Meaning::Choose {
            // The boards tell all, and other lines may come before or after the board that they mean.
            self.shapes.iter_mut().for_each(Shape::ignore);
            (shape.meaning, shape.picks) = (Meaning::Choose, Some(Vec::new()));
            (self.lines, self.has_only_tries) = (lines, true);
        }
        self.shapes.push(shape);
    }

    fn read_line(&mut self, line: &str, key: &mut String) {
        self.line_count += 1;
        if line.is_empty() {
            return;
        }
        if let Some(boards) = &mut self.boards {
            boards.read(self.line_count, line);
        }
        let reprinted = self.exports.reprint(line, &*self.subject);
        let (line, subject) = (reprinted.as_deref().unwrap_or(line), &*self.subject);
        let mut tokens = tokens::split(line, subject, self.overrides.is_empty(), key);
        // A stated shape holds as it is, even if it has a piece of a value's name in it.
        let is_stated = |it: &Override| it.shape == key.replace(tokens::SLOT, "#");
        if !self.overrides.is_empty() && !self.overrides.iter().any(is_stated) {
            tokens = tokens::split(line, subject, true, key);
        }
        self.names.is_met |= tokens.iter().any(|it| matches!(it, Token::Name(_)));
        let is_source = std::mem::replace(&mut self.is_source_next, is_python_frame(key));
        let Some(index) = self.by_text.get(key).copied().or_else(|| self.add_shape(key, is_source))
        else {
            return;
        };
        let shape = &mut self.shapes[index];
        (shape.count, shape.last_line) = (shape.count + 1, self.line_count);
        let (mut meaning, flag) = (shape.meaning, shape.flag);
        if meaning != Meaning::Ignore
            && let Some(mut numbers) = self.numbers(index, &tokens)
        {
            let empties_entry =
                numbers[1] == -1 && self.shapes[index].text.replace(' ', "").ends_with("]=#");
            let writes_zero = flag.is_some_and(|it| number_in(tokens[it]) <= 0);
            if meaning == Meaning::Choose && (empties_entry || writes_zero) {
                meaning = Meaning::Backtrack;
                numbers = if empties_entry { [ABSENT; 3] } else { numbers };
            }
            self.lines.push(Line {
                number: self.line_count,
                shape: index as u32,
                meaning,
                numbers,
            });
        }
    }

    fn add_shape(&mut self, key: &str, is_source: bool) -> Option<usize> {
        let shape = Shape::new(key, &*self.subject, &self.overrides, is_source);
        self.has_crashed |= is_stack_frame(key);
        let is_idle = || {
            shape.meaning == Meaning::Ignore
                || (shape.fallback.is_some() && self.shapes.iter().any(Shape::is_plain_choice))
        };
        if self.shapes.len() >= MOST_SHAPES && is_idle() {
            return None;
        }
        if shape.is_plain_choice() && !shape.is_all_bracketed() {
            self.boards = None;
        }
        let (index, wording) = (self.shapes.len(), format!("\0{}", shape.wording));
        let family = self.by_text.get(&wording).copied().unwrap_or(index);
        self.by_text.insert(wording, family);
        self.by_text.insert(key.to_owned(), index);
        self.shapes.push(Shape { first_line: self.line_count, family, ..shape });
        Some(index)
    }

    /// `None` for a line that turns out to say nothing of the board.
    fn numbers(&mut self, index: usize, tokens: &[Token]) -> Option<Numbers> {
        let (shape, names) = (&self.shapes[index], self.subject.names());
        let (picks, mut numbers) = (shape.picks.as_ref()?, [ABSENT; 3]);
        if names.is_empty() || picks.is_empty() {
            for (number, &slot) in numbers.iter_mut().zip(picks) {
                *number = number_in(tokens[slot]);
                self.has_chess_names |= matches!(tokens[slot], Token::File(_));
            }
            return Some(numbers);
        }
        let text_of = |slot: usize| match tokens[slot] {
            Token::Number(text) | Token::Word(text) => text,
            Token::Name(index) => &names[index],
            Token::File(_) => "",
        };
        let (variable, value) = if shape.has_stated_picks {
            (picks[0], picks.get(1).copied())
        } else {
            slots::pick_named(&shape.slots, tokens, shape.first, self.subject.terms())?
        };
        numbers[0] = self.names.variable(text_of(variable), names);
        numbers[1] = value.map_or(ABSENT, |slot| self.names.word(text_of(slot)));
        Some(numbers)
    }
}

fn number_in(token: Token) -> i32 {
    match token {
        Token::Number(text) => text.parse::<i32>().map_or(HUGE, |it| it.clamp(-HUGE, HUGE)),
        Token::File(number) => number.into(),
        _ => HUGE,
    }
}
