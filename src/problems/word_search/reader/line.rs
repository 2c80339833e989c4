//! A line that may be a row of the grid, a title, or words.

use crate::{characters, has_letter, tokens};

/// What people call the grid, and the words.
pub const GRID: &str = "grid board letters matrix puzzle";
pub const WORDS: &str = "word words dictionary find wordlist";

/// The rows of the grid, and the stretches of text that list words.
pub type Parts<'t> = (Vec<Line<'t>>, Vec<&'t str>);

#[derive(Clone, Debug)]
pub struct Line<'t> {
    pub text: &'t str,
    /// Its runs of letters. There is at least one.
    pub tokens: Vec<&'t str>,
    /// The blank lines before it.
    pub gap: usize,
}

impl<'t> Line<'t> {
    pub fn new(text: &'t str, gap: usize) -> Option<Self> {
        Some(Self { text, tokens: tokens(text), gap }).filter(|line| !line.tokens.is_empty())
    }

    pub fn letters(&self) -> Vec<&'t str> {
        self.tokens.iter().flat_map(|token| characters(token)).collect()
    }

    pub fn width(&self) -> usize {
        self.tokens.iter().map(|token| token.chars().count()).sum()
    }

    /// Its letters stand apart, though a space may have been missed.
    pub fn is_spaced(&self) -> bool {
        // In `1 cat` the digit is no letter of a row.
        let is_numbered = self.tokens.iter().any(|it| it.chars().count() > 1);
        let is_single = |it: &&&str| it.chars().count() == 1 && (!is_numbered || has_letter(it));
        let singles = self.tokens.iter().filter(is_single).count();
        self.tokens.len() > 1
            && 2 * singles >= self.tokens.len()
            && self.width() <= self.tokens.len() + 2
    }

    /// It has several words, so it looks like no row.
    pub fn is_prose(&self) -> bool {
        self.tokens.len() > 1 && !self.is_spaced()
    }
}
