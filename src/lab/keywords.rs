//! The English words that programs print. A word matches an entry that it starts with, unless the
//! entry ends in a dot: then it must be all of it.

pub const CHOOSES: &str = "plac put choos chose assign set. sets. setting add insert fill writ wrote colori colouri colored. coloured. paint pick select push gets.";
/// More often a noun than a verb.
pub const COLOUR: &str = "color. colour.";
pub const CONFLICTS: &str = "conflict cannot cant. unsafe attack invalid illegal reject clash skip threat block violat fail prun collid collision";
pub const BACKTRACKS: &str = "back remov undo unchoos unplac unassign unset uncolo unput unmark pop eras clear reset retract lift revert withdraw delet off.";
pub const SOLUTIONS: &str = "solution. solved.";
pub const TRIES: &str = "try tri. tries. tried. attempt guess";
pub const TESTS: &str = "test check consider explor examin visit can. whether if.";
pub const DONE: &str = "placed. placing. assigned. assigning. chosen.";
pub const NEGATIONS: &str = "no. not. none. without. isnt. doesnt. wont. never. false.";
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

/// In a line about a named variable, these are not the name of its value.
const PLAIN: &str = "a. an. the. to. with. for. as. on. of. in. at. is. be. by. from. and. now. not. gets. vertex. node. region. state. variable. var. value. depth. level. step. debug. info. next. colo";

pub fn is_in(word: &str, entries: &str) -> bool {
    entries.split(' ').any(|entry| match entry.strip_suffix('.') {
        Some(whole) => word.eq_ignore_ascii_case(whole),
        None => word.get(..entry.len()).is_some_and(|start| start.eq_ignore_ascii_case(entry)),
    })
}

pub fn may_name_value(word: &str) -> bool {
    ![PLAIN, CHOOSES, CONFLICTS, BACKTRACKS, SOLUTIONS, TRIES, TESTS, ALLOWED]
        .iter()
        .any(|entries| is_in(word, entries))
}
