//! Word search's part of the boundary.

use super::problem::WordSearch;
use super::reader::{self, MOST_WORDS};
use crate::search::{Position, Reason};
use crate::view::node_path;
use crate::wasm::{Engine, Entry, Fallible, args, to_js};
use js_sys::RangeError;
use serde::Serialize;
use wasm_bindgen::prelude::*;

const STRATEGIES: [&str; 1] = ["backtracking"];

pub const ENTRY: Entry = Entry::new("word-search", || STRATEGIES.into(), start);

fn start(options: &JsValue) -> Fallible<Position> {
    let [_, input, words, moves, strategy] =
        args::fields("options", options, ["problem", "input", "words", "moves", "strategy"])?;
    args::one_of("strategy", &strategy, &STRATEGIES)?;
    let moves = if moves.is_undefined() { 4 } else { args::whole_number("moves", &moves, 4..=8)? };
    if moves != 4 && moves != 8 {
        return Err(RangeError::new(&format!("moves must be 4 or 8, not {moves}")).into());
    }
    let given =
        (!words.is_undefined()).then(|| args::items("words", &words, 0..=MOST_WORDS, args::text));
    let has_given = given.is_some();
    let mut letters = reader::read(&args::text("input", &input)?, given.transpose()?)?;
    letters.words.retain(|word| !word.is_empty());
    if letters.words.is_empty() && !has_given {
        let message = "words must be given, or follow the grid after a blank line".to_owned();
        return Err(Reason::new("wordless", &[], message).into());
    }
    Ok(WordSearch::start(letters, moves == 8))
}

#[derive(Serialize, tsify::Tsify)]
struct LetterGrid {
    letters: String,
    columns: usize,
    /// Those in the text, parted by commas.
    words: String,
}

#[wasm_bindgen(js_name = readLetters, unchecked_return_type = "LetterGrid")]
pub fn read_letters(text: &str, has_words: bool) -> Fallible {
    let grid = reader::read(text, has_words.then(Vec::new))?;
    to_js(&LetterGrid {
        letters: grid.cells.iter().collect(),
        columns: grid.columns,
        words: grid.words.join(","),
    })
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
