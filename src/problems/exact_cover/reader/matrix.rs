//! What every text is read as.

use crate::{Read, Text, lacks, too_many};
use serde::Serialize;

const MOST_ITEMS: usize = 2000;
const MOST_OPTIONS: usize = 50_000;
/// Each is a node of 24 bytes.
const MOST_ONES: usize = 4_000_000;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CoverMatrix {
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(
            type = "\"knuth\" | \"matrix\" | \"sets\" | \"dominoes\" | \"pentominoes\" | \"pieces\" | \"langford\" | \"sudoku\" | \"queens\""
        )
    )]
    pub format: &'static str,
    pub items: Vec<String>,
    /// So many items, from the first, must be covered. The others may be.
    pub primary: usize,
    /// The items of each, ascending.
    pub options: Vec<Vec<usize>>,
    /// For each option, its own name or its number from 1.
    pub names: Vec<String>,
    pub is_named: bool,
    pub board: Option<CoverBoard>,
}

/// How to draw a puzzle. Its cells count in reading order.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CoverBoard {
    pub rows: usize,
    pub columns: usize,
    /// For each cell: it is a part of the board.
    pub shape: Vec<bool>,
    /// Of a Sudoku alone. A blank is 0.
    pub givens: Vec<u8>,
    pub box_height: usize,
    pub pieces: Vec<String>,
    /// For each option.
    pub placements: Vec<CoverPlacement>,
    /// For each item, the cells and the piece that it is about.
    pub item_cells: Vec<Vec<usize>>,
    pub item_pieces: Vec<Option<usize>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CoverPlacement {
    pub piece: usize,
    pub cells: Vec<usize>,
}

impl CoverMatrix {
    pub(super) fn new(format: &'static str) -> Self {
        Self { format, ..Self::default() }
    }

    /// The name may be empty.
    pub(super) fn add_option(&mut self, name: &str, items: &[usize]) {
        let mut ascending: Vec<usize> = Vec::with_capacity(items.len());
        for &item in items {
            ascending.insert(ascending.partition_point(|&it| it < item), item);
        }
        self.options.push(ascending);
        self.is_named |= !name.is_empty();
        let number = self.options.len().to_string();
        self.names.push(if name.is_empty() { number } else { name.to_owned() });
    }

    /// The same for one that stands in a text.
    pub(super) fn add_written(&mut self, text: &Text, whole: &str, name: &str, items: &[usize]) {
        if items.iter().all(|&item| item >= self.primary) {
            text.warn(whole, "has no item that must be covered, so it is never chosen.");
        }
        self.add_option(name, items);
    }

    pub(super) fn within_limits(self) -> Read<Self> {
        check_size(self.items.len(), self.options.len())?;
        if self.primary == 0 {
            return Err(lacks("item that must be covered"));
        }
        match self.options.iter().map(Vec::len).sum() {
            ..=MOST_ONES => Ok(self),
            ones => Err(too_many("ones in its matrix", ones, MOST_ONES)),
        }
    }
}

pub fn check_size(items: usize, options: usize) -> Read {
    match (items, options) {
        (..=MOST_ITEMS, ..=MOST_OPTIONS) => Ok(()),
        (..=MOST_ITEMS, _) => Err(too_many("options", options, MOST_OPTIONS)),
        _ => Err(too_many("items", items, MOST_ITEMS)),
    }
}

/// Names, numbered as they come.
#[derive(Default)]
pub struct Names {
    pub all: Vec<String>,
    /// Their numbers, in the order of the alphabet.
    sorted: Vec<usize>,
}

impl Names {
    fn place(&self, name: &str) -> Result<usize, usize> {
        self.sorted.binary_search_by(|&it| self.all[it].as_str().cmp(name))
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.place(name).ok().map(|place| self.sorted[place])
    }

    /// Returns whether it is new.
    pub fn add(&mut self, name: &str) -> bool {
        let Err(place) = self.place(name) else { return false };
        self.sorted.insert(place, self.all.len());
        self.all.push(name.to_owned());
        true
    }
}
