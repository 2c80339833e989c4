//! Bugs that a recording proves. Where a right program could leave the same record, there is no note.

mod not_reset;
mod not_undone;
mod same_object;
mod too_deep;
mod undoing;

use super::state::Named;
use super::{NodeId, Run, Time, Tree};

/// Only the first outermost calls are looked into.
const MOST_SEARCHES: usize = 20;

/// For one value in a sentence.
const ROOM: usize = 60;

/// Parts of the names that people give to a partial solution.
const PATH_NAMES: [&str; 14] = [
    "path", "cur", "perm", "chosen", "choice", "comb", "subs", "partial", "route", "tour", "temp",
    "tmp", "board", "queens",
];

#[derive(Clone, Debug)]
pub struct Note {
    pub kind: &'static str,
    pub line: u32,
    pub message: String,
    /// When it first shows.
    pub time: Time,
}

#[derive(Debug, Default)]
pub struct Notes {
    pub all: Vec<Note>,
    /// Facts that are a bug in one program and meant in another.
    pub remarks: Vec<Note>,
    /// About a recursion that was too deep for Python, and might have ended.
    pub advice: Option<String>,
}

impl Notes {
    pub fn new(run: &Run, tree: &Tree) -> Self {
        let lines: Vec<&str> = run.program.source.lines().collect();
        let search = Search { run, tree, lines };
        let roots = tree.children(0).into_iter().filter(|&it| tree.node(it).last_child > 0);
        let roots: Vec<NodeId> = roots.take(MOST_SEARCHES).collect();
        let mut all = Vec::new();
        all.extend(roots.iter().find_map(|&root| search.not_undone(root)));
        all.extend(roots.iter().find_map(|&root| search.same_object(root)));
        let mut remarks = Vec::new();
        match roots.iter().find_map(|&root| search.not_reset(root)) {
            Some(Ok(note)) => all.push(note),
            Some(Err(remark)) => remarks.push(remark),
            None => {}
        }
        let mut advice = None;
        match search.too_deep() {
            Some(Ok(note)) => all.push(note),
            Some(Err(sentence)) => advice = Some(sentence),
            None => {}
        }
        Self { all, remarks, advice }
    }
}

struct Search<'a> {
    run: &'a Run,
    tree: &'a Tree,
    lines: Vec<&'a str>,
}

impl Search<'_> {
    /// Without its comment.
    fn line(&self, number: u32) -> &str {
        let line = self.lines.get((number as usize).wrapping_sub(1)).unwrap_or(&"");
        line.rsplit_once(" # ").map_or(*line, |it| it.0).trim()
    }

    fn first_call(&self, id: NodeId) -> Option<NodeId> {
        self.tree.children(id).into_iter().find(|&it| !self.tree.node(it).is_conflict())
    }

    /// The variables whose objects an outermost call shares with the calls below it.
    fn shared(&self, root: NodeId) -> Vec<Named> {
        let descent = std::iter::successors(self.first_call(root), |&it| self.first_call(it));
        let times: Vec<Time> = descent.take(3).map(|it| self.tree.node(it).time).collect();
        let Some(&first) = times.first() else { return Vec::new() };
        let mut state = self.run.state_of_call(first, first);
        state.retain(|it| {
            let is_kept =
                |&time| self.run.named_at(&it.name, time).is_none_or(|own| own == it.value);
            !self.run.heap.shape(it.value).is_scalar() && times.iter().all(is_kept)
        });
        state
    }

    /// The innermost call that is open at a time.
    fn call_at(&self, time: Time) -> NodeId {
        let mut id = self.tree.nodes.partition_point(|it| it.time <= time) as NodeId - 1;
        while id > 0 && self.tree.node(id).end < time {
            id = self.tree.node(id).parent;
        }
        id
    }
}

/// Some word of it starts as such a name does. "paths" are answers, and "attempts" no "temp".
fn is_path_name(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    let starts_word = |at: usize| {
        !lower[..at].ends_with(char::is_alphabetic) || name.as_bytes()[at].is_ascii_uppercase()
    };
    let is_plural = lower.ends_with('s') && !has_part(name, &["queens", "choices", "cur"]);
    !is_plural && PATH_NAMES.iter().any(|it| lower.match_indices(it).any(|it| starts_word(it.0)))
}

fn has_part(name: &str, parts: &[&str]) -> bool {
    let name = name.to_ascii_lowercase();
    parts.iter().any(|it| name.contains(it))
}

/// What stands before and after each use of a name in a line.
fn uses<'a>(line: &'a str, name: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let is_letter = |it: char| it.is_alphanumeric() || it == '_';
    let sides = line.match_indices(name).map(|(at, _)| (&line[..at], &line[at + name.len()..]));
    sides.filter(move |(before, after)| {
        !before.ends_with(is_letter) && !after.starts_with(is_letter)
    })
}
