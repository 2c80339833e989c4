//! Someone's text, and the account of what became of each word of it.

use super::fault::{Fault, Note, Reading, excerpt, quoted};
use super::{Read, comments};
use std::cell::RefCell;
use std::ops::Range;

/// More kinds of note than these would not be read.
const MOST_NOTES: usize = 40;

/// A piece is any slice of [`Text::raw`] or [`Text::code`]. Its address says where it stands.
pub struct Text {
    raw: String,
    code: String,
    line_starts: Vec<usize>,
    /// For each byte.
    is_accounted: RefCell<Vec<bool>>,
    notes: RefCell<Vec<Note>>,
}

impl Text {
    pub fn new(raw: String, most_bytes: usize) -> Read<Self> {
        Self::with_comments(raw, most_bytes, "//")
    }

    /// Where `sign` starts a comment, as `#` and `/*` do.
    pub fn with_comments(raw: String, most_bytes: usize, sign: &str) -> Read<Self> {
        Self::of(raw, most_bytes, Some(sign))
    }

    /// For a reader that finds the comments itself.
    pub fn without_comments(raw: String, most_bytes: usize) -> Read<Self> {
        Self::of(raw, most_bytes, None)
    }

    fn of(raw: String, most_bytes: usize, sign: Option<&str>) -> Read<Self> {
        if raw.len() > most_bytes {
            return Err(Fault::of_whole(format!("is limited to {most_bytes} bytes.")));
        }
        if raw.contains('\0') {
            let why = "is not plain text. Save it as text or as CSV, in UTF-8, and try again.";
            return Err(Fault::of_whole(why.to_owned()));
        }
        let code = comments::with_plain_signs(&raw);
        let mut line_starts = vec![0];
        line_starts.extend(code.match_indices('\n').map(|(at, _)| at + 1));
        let is_accounted = RefCell::new(vec![false; raw.len()]);
        let mut text = Self { raw, code, line_starts, is_accounted, notes: RefCell::default() };
        for (range, is_comment) in comments::find(&text.code, sign.unwrap_or("#")) {
            if is_comment && sign.is_none() {
                continue;
            } else if is_comment {
                text.pass_over(&text.raw[range.clone()], "a comment");
            }
            let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
            let blanks: String = text.code[range.clone()].bytes().map(blank).collect();
            text.code.replace_range(range, &blanks);
        }
        Ok(text)
    }

    /// As it was typed.
    pub fn raw(&self) -> &str {
        &self.raw
    }

    /// The same with spaces for its comments, and with `\n` at the end of each line.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// Those that are not blank, without the space around them.
    pub fn lines(&self) -> Vec<&str> {
        self.code.split('\n').map(str::trim).filter(|line| !line.is_empty()).collect()
    }

    pub fn range(&self, piece: &str) -> Range<usize> {
        let offset_in = |whole: &str| piece.as_ptr().addr().wrapping_sub(whole.as_ptr().addr());
        let start = offset_in(&self.code).min(offset_in(&self.raw)).min(self.raw.len());
        start..start + piece.len()
    }

    /// From the start of one piece to the end of another.
    pub fn span(&self, first: &str, last: &str) -> &str {
        &self.code[self.range(first).start..self.range(last).end]
    }

    /// From 1.
    pub fn line_of(&self, piece: &str) -> usize {
        let offset = self.range(piece).start;
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// All of the line on which a piece starts.
    pub fn line_at(&self, piece: &str) -> &str {
        let line = &self.code[self.line_starts[self.line_of(piece) - 1]..];
        line.split('\n').next().unwrap_or(line).trim_end()
    }

    /// How many lines with nothing on them stand between two pieces.
    pub fn gap(&self, before: &str, after: &str) -> usize {
        let lines = self.line_of(&before[before.len()..])..self.line_of(after) - 1;
        let typed = |line: usize| &self.raw[self.line_starts[line]..self.line_starts[line + 1]];
        lines.filter(|&line| !typed(line).contains(char::is_alphanumeric)).count()
    }

    /// Accounts for a piece as a part of the puzzle, or of the grammar that it is written in.
    pub fn take<'a>(&self, piece: &'a str) -> &'a str {
        self.is_accounted.borrow_mut()[self.range(piece)].fill(true);
        piece
    }

    /// Accounts for a piece as `what`, such as "a title".
    pub fn pass_over(&self, piece: &str, what: &str) {
        self.note(self.take(piece), &format!("is passed over as {what}."));
    }

    pub fn note(&self, piece: &str, what: &str) {
        self.add_note(piece, what, false, None);
    }

    /// Of something that may well be a slip.
    pub fn warn(&self, piece: &str, what: &str) {
        self.add_note(piece, what, true, None);
    }

    /// Of a reading that the evidence favours, where another is possible.
    pub fn decide(&self, piece: &str, what: &str, other: &dyn Fn() -> Reading) {
        self.add_note(piece, what, true, Some(other));
    }

    fn add_note(
        &self,
        piece: &str,
        what: &str,
        is_warning: bool,
        other: Option<&dyn Fn() -> Reading>,
    ) {
        let mut notes = self.notes.borrow_mut();
        let first = self.line_of(piece);
        let lines = first..=self.line_of(&piece[piece.len()..]);
        let what = if notes.len() < MOST_NOTES { what } else { "has more that is odd." };
        match notes.iter_mut().find(|note| note.what == what) {
            Some(note) => note.lines.extend(lines),
            None => notes.push(Note {
                lines: lines.collect(),
                excerpt: excerpt(piece),
                what: what.to_owned(),
                is_warning,
                alternative: other.map(|other| other()),
            }),
        }
    }

    /// The first line of which something has been said so far.
    pub fn first_noted_line(&self) -> Option<usize> {
        self.notes.borrow().iter().map(|note| note.lines[0]).min()
    }

    pub fn fault(&self, piece: &str, why: &str) -> Fault {
        let typed = self.raw.get(self.range(piece)).unwrap_or(piece);
        Fault {
            line: Some(self.line_of(piece)),
            excerpt: excerpt(typed),
            ..Fault::of_whole(why.to_owned())
        }
    }

    pub fn refuse<T>(&self, piece: &str, why: &str) -> Read<T> {
        Err(self.fault(piece, why))
    }

    /// Refuses `piece` if decoding the file has lost a letter of the word that it gives.
    pub fn check_decoded(&self, word: &str, piece: &str) -> Read {
        let why = "has a letter that could not be read. Save the file in UTF-8, and try again.";
        if word.contains('\u{fffd}') { self.refuse(piece, why) } else { Ok(()) }
    }

    /// A fault of a piece that the puzzle may well do without.
    pub fn stray(&self, piece: &str, why: &str) -> Fault {
        self.fault(piece, why).offering(self.without(piece, "It is no part of the puzzle"))
    }

    /// The text with some pieces replaced. They come in the order in which they stand.
    pub fn edited(&self, edits: &[(&str, &str)]) -> String {
        // A piece may begin or end inside a sign that `code` writes with spaces.
        let boundary = |at: usize| (at..).find(|&at| self.raw.is_char_boundary(at)).unwrap_or(at);
        let (mut edited, mut done) = (String::new(), 0);
        for &(piece, replacement) in edits {
            let Range { start, end } = self.range(piece);
            edited += &self.raw[done..boundary(start).max(done)];
            edited += replacement;
            done = boundary(end).max(done);
        }
        edited + &self.raw[done..]
    }

    pub fn reading(&self, label: &str, how: &str, edits: &[(&str, &str)]) -> Reading {
        Reading { label: label.to_owned(), how: how.to_owned(), input: self.edited(edits) }
    }

    /// The reading in which one piece is written another way.
    pub fn written_as(&self, piece: &str, replacement: &str, label: &str) -> Reading {
        self.reading(label, &format!("write {}", quoted(replacement)), &[(piece, replacement)])
    }

    /// The reading that a new first line chooses.
    pub fn headed_by(&self, line: &str, label: &str) -> Reading {
        let how = format!("add the line {}", quoted(line));
        self.reading(label, &how, &[(&self.raw[..0], &format!("{line}\n"))])
    }

    /// The reading in which a piece is a comment.
    pub fn without(&self, piece: &str, label: &str) -> Reading {
        let rest_of_line = self.code[self.range(piece).end..].split('\n').next();
        if rest_of_line.unwrap_or_default().trim().is_empty() && !piece.contains('\n') {
            self.reading(label, "put # before it", &[(&piece[..0], "# ")])
        } else {
            let edits = [(&piece[..0], "/* "), (&piece[piece.len()..], " */")];
            self.reading(label, "put it between /* and */", &edits)
        }
    }

    /// The notes by line, unless a word has not been accounted for. `puzzle` names what was read.
    pub fn finish(&self, puzzle: &str) -> Read<Vec<Note>> {
        let is_accounted = self.is_accounted.borrow();
        let is_left = |&(at, it): &(usize, char)| it.is_alphanumeric() && !is_accounted[at];
        if let Some((at, _)) = self.code.char_indices().find(is_left) {
            let word = self.code[at..].split(char::is_whitespace).next().unwrap_or_default();
            return Err(self.stray(word, &format!("has no place in the {puzzle}.")));
        }
        let mut by_line: Vec<Note> = Vec::new();
        for mut note in self.notes.take() {
            note.lines.dedup();
            by_line.insert(by_line.partition_point(|it| it.lines[0] <= note.lines[0]), note);
        }
        Ok(by_line)
    }
}
