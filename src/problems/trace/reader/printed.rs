//! A text once it has been read, and why it makes no tree or only part of one.

use super::line::{Form, KEYWORDS, arguments, first_word};
use super::lines::{MOST_LINES, Reader};
use super::meanings::{self, Layout};
use super::tree::{self, Halt, Tree};
use crate::fault::excerpt;
use crate::{Fault, Meaning, Read, grouped, is_among};

pub const STRAY: &str = "takes back a choice, but nothing is chosen. Print one unchoose for each \
    choose, after its recursive call.";

pub struct Printed {
    pub(super) reader: Reader,
    pub(super) layout: Layout,
    pub tree: Tree,
    pub(super) refusal: Option<Fault>,
    /// Every choice is a call of one function, so its name tells nothing.
    has_one_function: bool,
}

impl Reader {
    pub fn finish(mut self) -> Printed {
        self.end_line();
        let layout = meanings::settle(&mut self);
        let tree = tree::build(&self, layout);
        let mut choices = self.shapes.iter().filter(|it| it.meaning == Meaning::Choose);
        let has_one_function =
            choices.next().is_some_and(|it| it.form == Form::Call) && choices.next().is_none();
        let mut printed = Printed { reader: self, layout, tree, refusal: None, has_one_function };
        printed.refusal = printed.why_no_tree();
        if printed.refusal.is_some() {
            printed.tree = Tree::default();
        }
        printed
    }
}

impl Printed {
    /// A line, without its indentation and any word such as `choose`.
    pub fn text(&self, text: u32) -> &str {
        let Some((line, shape)) = self.reader.texts.get(text as usize) else { return "" };
        let (word, rest) = first_word(line);
        let is_call =
            self.reader.shapes.get(*shape as usize).is_some_and(|it| it.form == Form::Call);
        match is_among(word, KEYWORDS) && !is_call {
            true => rest.strip_prefix([':', '!']).unwrap_or(rest).trim_start(),
            false => line,
        }
    }

    /// The same for the tree, where room is short.
    pub fn label(&self, text: u32) -> &str {
        let text = self.text(text);
        match arguments(first_word(text).1) {
            Some((inside, "")) if self.has_one_function && !inside.is_empty() => inside,
            _ => text,
        }
    }

    /// Refuses it unless every line has its place in the tree, or means nothing.
    pub fn if_whole(mut self) -> Read<Self> {
        let stray = self.tree.stray.map(|(line, _)| self.fault(line, STRAY));
        match self.refusal.take().or(stray).or_else(|| self.limit()) {
            Some(fault) => Err(fault),
            None => Ok(self),
        }
    }

    pub(super) fn limit(&self) -> Option<Fault> {
        match self.tree.halt {
            Some((line, Halt::TooDeep)) => Some(self.fault(line, &format!(
                "passes the limit of {} levels. The recursion may never end, or no line takes a choice back.",
                grouped(tree::DEEPEST)
            ))),
            Some((line, _)) => Some(self.fault(line, &format!(
                "passes the limit of {} choices at one node.",
                grouped(tree::WIDEST as usize)
            ))),
            None => self.reader.is_truncated.then(|| {
                let is_by_lines = self.reader.lines.len() == MOST_LINES;
                let limit = if is_by_lines { "1,000,000 lines" } else { "100 MB" };
                Fault::of_whole(format!("goes on past the limit of {limit}."))
            }),
        }
    }

    fn why_no_tree(&self) -> Option<Fault> {
        let whole = |why: &str| Some(Fault::of_whole(why.to_owned()));
        if self.reader.is_binary {
            let line = grouped(self.reader.lines.len() + 1);
            return whole(&format!(
                "has a NUL character on line {line}, so it is no plain text. Save it as UTF-8."
            ));
        }
        let is_attempt = |it| matches!(it, Meaning::Choose | Meaning::Conflict);
        if !self.reader.shapes.iter().any(|it| is_attempt(it.meaning)) && self.tree.stray.is_none()
        {
            return whole(
                "has no line that starts with “choose”, and no calls that are indented by depth. Print “choose” and the choice before each recursive call, and “unchoose” after it. Or say which of your own lines means choose, and which backtrack.",
            );
        }
        let (line, halt) = self.tree.halt?;
        let why = match halt {
            Halt::TooDeep | Halt::TooWide => return None,
            Halt::Outdented(first) => format!(
                "is indented less than the first choice, on line {first}. Print a line when its call starts, and give all of the output."
            ),
            Halt::Misaligned(first) => format!(
                "does not line up with line {first}, which would be at the same depth. Indent each level by the same amount, or have such lines ignored."
            ),
            Halt::MixedTabs(first) => format!(
                "and line {first} mix tabs with other indentation, so their depths cannot be compared. Use one kind."
            ),
        };
        Some(self.fault(line, &why))
    }

    pub(super) fn excerpt(&self, line: u32) -> String {
        excerpt(&self.reader.texts[self.reader.lines[line as usize - 1].text as usize].0)
    }

    pub(super) fn fault(&self, line: u32, why: &str) -> Fault {
        Fault {
            line: Some(line as usize),
            excerpt: self.excerpt(line),
            ..Fault::of_whole(why.to_owned())
        }
    }
}

pub fn counted(number: usize, thing: &str) -> String {
    format!("{} {thing}{}", grouped(number), if number == 1 { "" } else { "s" })
}
