use crate::{Reading, Text};

/// What a line such as `format: lists` says of rows that could be read in several ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rows {
    Edges,
    Weighted,
    Lists,
    /// Each starts with its number, as pandas writes a table.
    Numbered,
}

impl Rows {
    pub const ALL: [(Self, &str, &str); 4] = [
        (Self::Edges, "edges", "They are edges"),
        (Self::Weighted, "weighted", "The third number is a weight"),
        (Self::Lists, "lists", "They are lists of neighbours"),
        (Self::Numbered, "numbered", "The first number counts the rows"),
    ];

    pub fn reading(self, text: &Text) -> Reading {
        let (_, word, label) = Self::ALL[self as usize];
        text.headed_by(&format!("format: {word}"), label)
    }
}
