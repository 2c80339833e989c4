//! Word search's part of the boundary.

use super::problem::WordSearch;
use super::reader::{self, Letters, MOST_WORDS};
use crate::search::Position;
use crate::view::node_path;
use crate::wasm::{Engine, Entry, Fallible, args, input, to_js};
use js_sys::RangeError;
use reading::{Note, lacks};
use serde::Serialize;
use wasm_bindgen::prelude::*;

const STRATEGIES: [&str; 1] = ["backtracking"];

pub const ENTRY: Entry = Entry {
    read: Some(|text, options| {
        let (Letters { cells, columns, words }, notes) =
            read(text, &input::option(options, "words"))?;
        input::with_notes(&LetterGrid { letters: cells.iter().collect(), columns, words }, &notes)
    }),
    deal: Some(super::deal::deal),
    ..Entry::new("word-search", || STRATEGIES.into(), start)
};

fn start(options: &JsValue) -> Fallible<Position> {
    let [_, input, words, moves, strategy] =
        args::fields("options", options, ["problem", "input", "words", "moves", "strategy"])?;
    args::one_of("strategy", &strategy, &STRATEGIES)?;
    let moves = if moves.is_undefined() { 4 } else { args::whole_number("moves", &moves, 4..=8)? };
    if moves != 4 && moves != 8 {
        return Err(RangeError::new(&format!("moves must be 4 or 8, not {moves}")).into());
    }
    let (letters, _) = read(input::text("input", &input)?, &words)?;
    Ok(WordSearch::start(letters, moves == 8))
}

fn read(text: String, words: &JsValue) -> Fallible<(Letters, Vec<Note>)> {
    let given =
        (!words.is_undefined()).then(|| args::items("words", words, 0..=MOST_WORDS, input::text));
    let (mut letters, notes) = reader::read(text, given.transpose()?)?;
    letters.words.retain(|word| !word.is_empty());
    if letters.words.is_empty() && words.is_undefined() {
        let advice = "The words must be given after the grid and a blank line.";
        return Err(lacks("word to find").with_advice(advice).into());
    }
    Ok((letters, notes))
}

#[derive(Serialize, tsify::Tsify)]
struct LetterGrid {
    /// In reading order.
    letters: String,
    columns: usize,
    words: Vec<String>,
}

/// A prefix on the path.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct TrieStop {
    is_word: bool,
    /// The letters that may follow it.
    next: String,
}

#[wasm_bindgen]
impl Engine {
    /// The way through the trie to the node with this id, from the empty prefix.
    #[wasm_bindgen(js_name = triePath, unchecked_return_type = "TrieStop[]")]
    pub fn trie_path(&self, id: &str) -> Fallible {
        let puzzle = self.search.position().puzzle_at(&node_path(id));
        let stops = puzzle.downcast::<WordSearch>().map(|search| {
            let trie = search.trie();
            let stop = |prefix: usize| TrieStop {
                is_word: trie.0[prefix].word.is_some(),
                next: trie.children(prefix).map(|child| trie.0[child].letter).collect(),
            };
            search.prefixes().map(stop).collect::<Vec<_>>()
        });
        to_js(&stops)
    }
}
