//! Turns lines into the steps of a depth-first search.

use super::line::Form;
use super::lines::{Line, Reader};
use super::meanings::Layout;
use crate::Meaning;
use serde::Serialize;

/// Past either limit the program has most likely lost its way, and is drawn that far.
pub const DEEPEST: usize = 1000;
pub const WIDEST: u32 = 50_000;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PrintedStep {
    pub meaning: Meaning,
    /// A backtrack has that of the choice that it takes back.
    pub text: u32,
    pub line: u32,
    /// Its line says something else, from which it follows.
    pub is_implied: bool,
}

/// Why the lines from some line on make no steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    TooDeep,
    TooWide,
    /// It is indented less than the first choice, which is on this line.
    Outdented(u32),
    /// Its indentation is not that of its depth, which this line set.
    Misaligned(u32),
    /// One of it and this line is indented with tabs, and the other is not.
    MixedTabs(u32),
}

#[derive(Default)]
pub struct Tree {
    pub steps: Vec<PrintedStep>,
    /// The line of the outermost call, and its text, where one call holds all the rest.
    pub root: Option<(u32, u32)>,
    /// The first line that takes back a choice when none is made, and how many steps precede it.
    pub stray: Option<(u32, usize)>,
    pub halt: Option<(u32, Halt)>,
    /// How many choices are still made at the end.
    pub open: usize,
    /// The first solution that is drawn before its line, and the first that is drawn as a leaf.
    pub moved_solution: Option<u32>,
    pub extra_solution: Option<u32>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    text: u32,
    /// How many steps there are up to its choice.
    start: usize,
    tried: u32,
    is_solution: bool,
}

struct Builder {
    tree: Tree,
    /// From the root.
    path: Vec<Node>,
    /// Solutions that go straight after their node's choice, and how many steps come before that.
    moved: Vec<(usize, PrintedStep)>,
    /// For each level under the root, its indentation and the line that set it.
    levels: Vec<(u32, u32)>,
    /// The first indented choice: its line, and whether it has a tab.
    first_indented: Option<(u32, bool)>,
}

pub fn build(reader: &Reader, layout: Layout) -> Tree {
    let mut builder = Builder {
        tree: Tree::default(),
        path: vec![Node::default()],
        moved: Vec::new(),
        levels: Vec::new(),
        first_indented: None,
    };
    let is_indented = layout == Layout::Indented;
    builder.tree.root = root_of(reader).filter(|_| is_indented);
    let conflicts_are_children = conflicts_are_children(reader);
    for (number, line) in reader.numbered() {
        let (shape, text) = (reader.shape(line), line.text);
        let outcome = match shape.meaning {
            Meaning::Ignore => Ok(()),
            _ if builder.tree.root.is_some_and(|it| it.0 == number) => Ok(()),
            Meaning::Choose if is_indented => {
                builder.align(number, line).and_then(|()| builder.choose(number, text, false))
            }
            Meaning::Choose => builder.choose(number, text, false),
            Meaning::Conflict => {
                if is_indented && shape.widths.1 > 0 {
                    builder.leave(number, line.width + u32::from(!conflicts_are_children));
                }
                builder.attempt(Meaning::Conflict, number, text, false)
            }
            Meaning::Solution => {
                if is_indented && shape.widths.0 < shape.widths.1 {
                    builder.leave(number, line.width + 1);
                }
                builder.solution(number, text)
            }
            Meaning::Backtrack => {
                builder.backtrack(number, false);
                Ok(())
            }
        };
        if let Err(halt) = outcome {
            builder.tree.halt = Some((number, halt));
            break;
        }
    }
    if is_indented && builder.tree.halt.is_none() && !reader.is_truncated {
        builder.leave(reader.lines.len() as u32, 0);
    }
    builder.finish()
}

/// The first choice, if it is no line such as `choose a`, and all the others are indented further.
fn root_of(reader: &Reader) -> Option<(u32, u32)> {
    let mut choices = reader.numbered().filter(|it| reader.shape(it.1).meaning == Meaning::Choose);
    let (number, first) = choices.next()?;
    let is_root = !reader.shape(first).text.eq_ignore_ascii_case("choose …")
        && choices.all(|it| it.1.width > first.width);
    is_root.then_some((number, first.text))
}

/// A conflict is indented as the choice would have been. Among calls, it may instead be indented as
/// the call that prints it, and then is never deeper than the latest call.
fn conflicts_are_children(reader: &Reader) -> bool {
    let mut latest = u32::MAX;
    reader.lines.iter().any(|line| match reader.shape(line).meaning {
        Meaning::Choose => {
            latest = line.width;
            reader.shape(line).form != Form::Call
        }
        meaning => meaning == Meaning::Conflict && line.width > latest,
    })
}

impl Builder {
    fn push(&mut self, meaning: Meaning, line: u32, text: u32, is_implied: bool) {
        self.tree.steps.push(PrintedStep { meaning, text, line, is_implied });
    }

    fn node(&mut self) -> &mut Node {
        let depth = self.path.len() - 1;
        &mut self.path[depth]
    }

    fn attempt(&mut self, meaning: Meaning, line: u32, text: u32, is_implied: bool) -> Halted {
        if self.node().tried == WIDEST {
            return Err(Halt::TooWide);
        }
        self.node().tried += 1;
        self.push(meaning, line, text, is_implied);
        Ok(())
    }

    fn choose(&mut self, line: u32, text: u32, is_implied: bool) -> Halted {
        if self.path.len() > DEEPEST {
            return Err(Halt::TooDeep);
        }
        self.attempt(Meaning::Choose, line, text, is_implied)?;
        self.path.push(Node { text, start: self.tree.steps.len(), ..Node::default() });
        Ok(())
    }

    fn backtrack(&mut self, line: u32, is_implied: bool) {
        if self.path.len() > 1 {
            let text = self.node().text;
            self.path.pop();
            self.push(Meaning::Backtrack, line, text, is_implied);
        } else {
            self.tree.stray.get_or_insert((line, self.tree.steps.len() + self.moved.len()));
        }
    }

    /// A node is a solution once, and that is its first step.
    fn solution(&mut self, line: u32, text: u32) -> Halted {
        let Node { start, tried, is_solution, .. } = *self.node();
        if is_solution || (tried > 0 && self.path.len() == 1) {
            self.tree.extra_solution.get_or_insert(line);
            self.choose(line, text, true)?;
            self.push(Meaning::Solution, line, text, false);
            self.backtrack(line, true);
            return Ok(());
        }
        self.node().is_solution = true;
        self.push(Meaning::Solution, line, text, false);
        if tried > 0 {
            self.tree.moved_solution.get_or_insert(line);
            self.moved.extend(self.tree.steps.pop().map(|step| (start, step)));
        }
        Ok(())
    }

    /// Takes back each choice that is indented this far or further.
    fn leave(&mut self, line: u32, width: u32) {
        while self.path.len() > 1 && self.levels[self.path.len() - 2].0 >= width {
            self.backtrack(line, true);
        }
    }

    /// Goes back to the parent of an indented choice. Each depth has one indentation.
    fn align(&mut self, number: u32, line: &Line) -> Halted {
        if line.width > 0 {
            let (first, has_tab) = *self.first_indented.get_or_insert((number, line.has_tab));
            if has_tab != line.has_tab {
                return Err(Halt::MixedTabs(first));
            }
        }
        self.leave(number, line.width);
        match self.levels.get(self.path.len() - 1) {
            None => self.levels.push((line.width, number)),
            Some(&(width, first)) if line.width < width && first == self.first_choice() => {
                return Err(Halt::Outdented(first));
            }
            Some(&(width, first)) if line.width != width => return Err(Halt::Misaligned(first)),
            Some(_) => {}
        }
        Ok(())
    }

    fn first_choice(&self) -> u32 {
        self.tree.root.map_or(self.levels[0].1, |it| it.0)
    }

    fn finish(mut self) -> Tree {
        self.tree.open = self.path.len() - 1;
        self.moved.sort_unstable_by_key(|it| it.0);
        let mut moved = self.moved.into_iter().peekable();
        for (count, step) in (1..).zip(std::mem::take(&mut self.tree.steps)) {
            self.tree.steps.push(step);
            self.tree.steps.extend(moved.next_if(|it| it.0 == count).map(|it| it.1));
        }
        self.tree
    }
}

type Halted = Result<(), Halt>;
