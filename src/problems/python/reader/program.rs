//! What a recording says of the program's text: its functions, variables and sites.

use super::Value;

/// The events that are no site of the program. The sites are numbered after them.
pub const PROGRAM: usize = 0;
pub const FUNCTION: usize = 1;
pub const VARIABLE: usize = 2;
pub const SITE: usize = 3;
pub const OUTPUT: usize = 4;
pub const BRIEF: usize = 5;
pub const FIRST_SITE: usize = 7;

/// The module counts as a function.
pub const MODULE: usize = 0;

#[derive(Debug, Default)]
pub struct Program {
    pub source: String,
    pub call: Option<String>,
    pub input: String,
    /// A call to offer.
    pub proposal: Option<String>,
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
    /// By the number of their events, so the first few stand for no place.
    pub sites: Vec<Site>,
}

#[derive(Debug)]
pub struct Function {
    pub name: String,
    pub line: u32,
    /// The variables of other functions that it uses.
    pub outer: Vec<usize>,
    /// Its text names a function that leads back to it.
    pub is_in_circle: bool,
    /// It leads to no recursion, so its calls are not kept past the limit on lines.
    pub is_helper: bool,
    pub is_generator: bool,
    pub parameters: Vec<usize>,
}

#[derive(Debug)]
pub struct Variable {
    pub name: String,
    pub function: usize,
    /// Another function uses it, so its stores are kept past the limit on lines.
    pub is_shared: bool,
}

/// A place in the program where something is recorded.
#[derive(Debug)]
pub struct Site {
    pub kind: Kind,
    pub line: u32,
    pub function: usize,
    /// Those that its event has values for, or the one through which it changes an object.
    pub variables: Vec<usize>,
    /// It depends on the kind.
    pub detail: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Line,
    /// A line with a recursive call.
    Recursion,
    Store,
    /// A turn of a loop.
    Loop,
    Call,
    Return,
    Leave,
    Yield,
    Resume,
    Change,
    /// A test has ruled out a recursive call.
    Reject,
    /// A test has picked a branch with no recursive call, such as a base case.
    Case,
    /// One of the events that are no site.
    Fixed,
}

impl Kind {
    pub const OF_SITES: [Self; 12] = {
        use Kind::*;
        [Line, Recursion, Store, Loop, Call, Return, Leave, Yield, Resume, Change, Reject, Case]
    };
}
