//! The English words that programs print. A word matches an entry that it starts with, unless the
//! entry ends in a dot: then it must be all of it.

pub const CHOOSES: &str = "plac put choos chose assign set. sets. setting add insert fill writ wrote colori colouri colored. coloured. paint pick select push gets.";
/// More often a noun than a verb.
pub const COLOUR: &str = "color. colour.";
pub const CONFLICTS: &str = "conflict cannot cant. unsafe attack invalid illegal reject clash skip threat block violat fail prun collid collision";
pub const BACKTRACKS: &str = "back remov undo unchoos unplac unassign unset uncolo unput unmark unpick unselect deselect unpaint unschedul pop eras clear reset retract lift revert withdraw delet off.";
pub const SOLUTIONS: &str = "solution. solved.";
pub const TRIES: &str = "try tri. tries. tried. attempt guess";
pub const TESTS: &str = "test check consider explor examin visit can. whether if.";
pub const DONE: &str = "placed. placing. assigned. assigning. chosen.";
pub const NEGATIONS: &str = "no. not. none. without. isnt. doesnt. wont. never. false.";
/// With a negation after a choice, these tell how it turned out.
pub const OUTCOMES: &str = "solution. lead led. succe help";
pub const ALLOWED: &str = "safe valid ok. allow possible legal free. fit. fits. work consistent";
pub const NOT_YET: &str = "partial current search check look find. finding. try count total number";
pub const TITLES: &str = "done. finish complete start using solver algorithm problem demo";
pub const TALLIES: &str = "colours. colors. vertices. cells. solutions. backtracks. placements. steps. nodes. calls. total times.";

/// Brackets after one of these hold the state of the search, and not one choice.
pub const LISTS: &str = "colors. colours. colori colouri assignment board. grid. state. placements. positions. path. solution far. domain candidates. values. cols. columns. rows. list. array. stack. partial. current. options. result neighbo";

/// What a program writes in a place that it empties.
pub const BLANKS: &str = "none. null. nil. false. undefined. empty.";

pub const COLOUR_WORDS: [&str; 16] = [
    "red", "green", "blue", "yellow", "purple", "orange", "black", "white", "pink", "brown",
    "cyan", "magenta", "grey", "gray", "violet", "teal",
];

/// Such a number is about the search, and not about the board.
pub const ASIDES: &str = "depth. level. step. call. attempt. iteration. move. time. try.";

/// A slot with one of these after it holds the value, as in "5 at 0 2".
pub const PREPOSITIONS: &str = "at. in. into. on. to. for. from.";

/// These tell nothing of what a line means, and are no part of a value's name.
pub const PLAIN: &str = "a. an. the. with. as. of. is. be. by. and. now. gets. has. was. so. because. since. already. successfully. vertex. node. region. state. variable. var. value. depth. level. step. debug. info. next. colo";

/// After "a", these show that it is the article and no colour's name.
pub const NOUNS: &str = "colo new valid conflict. solution dead var vertex node region value";

pub const VERBS: [&str; 6] = [CHOOSES, COLOUR, CONFLICTS, BACKTRACKS, TRIES, TESTS];

pub fn is_in(word: &str, entries: &str) -> bool {
    let word = word.as_bytes();
    let Some(initial) = word.first().map(u8::to_ascii_lowercase) else { return false };
    let mut alike = entries.as_bytes().split(|&it| it == b' ').filter(|it| it[0] == initial);
    alike.any(|entry| match entry.strip_suffix(b".") {
        Some(whole) => word.eq_ignore_ascii_case(whole),
        None => word.get(..entry.len()).is_some_and(|start| start.eq_ignore_ascii_case(entry)),
    })
}

pub fn is_in_any(word: &str, lists: &[&str]) -> bool {
    lists.iter().any(|entries| is_in(word, entries))
}
