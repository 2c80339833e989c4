//! What a program's own words say about its puzzle.

use super::Run;
use super::holder::{Holder, Problem};

/// These have boards of the same look, and other rules.
const OTHER_PIECES: [&str; 6] = ["rook", "knight", "bishop", "super", "amazon", "toroid"];
const OTHER_GRIDS: [&str; 6] = ["latin", "jigsaw", "magic", "kenken", "futoshiki", "irregular"];

impl Holder {
    /// Whether the program calls its puzzle by name, and no other.
    pub fn is_named(&self, run: &Run) -> bool {
        let program = &run.program;
        let source = program.source.to_ascii_lowercase();
        let functions = program.functions.iter().map(|it| &it.name);
        let names: Vec<String> = (functions.chain(program.variables.iter().map(|it| &it.name)))
            .map(|it| it.to_ascii_lowercase())
            .collect();
        let has_name = |word: &str| names.iter().any(|it| it.contains(word));
        match self.problem {
            Problem::Queens => {
                let is_said = source.contains("queens") || source.contains("n-queen");
                (self.has_letter || has_name("queen") || is_said)
                    && !OTHER_PIECES.into_iter().any(has_name)
            }
            Problem::Sudoku => source.contains("sudoku") && !OTHER_GRIDS.into_iter().any(has_name),
            Problem::Colouring => has_name("colo"),
        }
    }
}
