//! Whether `New York` or `Anna-Ben` is one name or two, by how the rest of the text uses its words.

use super::entries::{Entry, Line};
use super::signs::Cell;
use crate::{Read, Text, characters, has_letter, is_among, is_number, is_wordlike, pieces, tokens};
use std::collections::HashSet;

/// Each is the first word of many places, and hardly ever a name by itself.
const QUALIFIERS: &str = "new north south east west northern southern eastern western central \
    upper lower great united saint st san santa los las el rhode sri costa puerto czech";

/// The longest name, in words, that is looked for in a list without commas.
const LONGEST_NAME: usize = 6;

type Names<'t> = HashSet<&'t str>;

pub struct Evidence<'t> {
    text: &'t Text,
    /// Each is one name for certain: it is quoted, declared, or stands before a colon or a link.
    sure: Names<'t>,
    /// Those, and all others that stand where one name should.
    known: Names<'t>,
    /// Cells of several words or with hyphens that come twice. An edge is seldom listed twice.
    repeated: Names<'t>,
    /// Some word ends one such cell and starts another, as the ends of edges do.
    is_chained: bool,
    has_comma_lists: bool,
}

/// How the cells of a row without links are meant.
pub enum Row {
    /// Each is a vertex.
    Names,
    /// Each is an edge, a path or a lone vertex.
    Edges,
}

fn is_conjunction(word: &str) -> bool {
    word == "and" || word == "&"
}

/// `New York` and `CS 101` could be a name. `A B` and `1-2` could not.
fn could_be_name(name: &str) -> bool {
    match tokens(name)[..] {
        [first, second] if first.len() > 1 && has_letter(first) && is_number(second) => true,
        ref words => {
            words.len() < 2 || words.iter().any(|it| is_wordlike(it) && !is_conjunction(it))
        }
    }
}

fn is_compound(name: &str) -> bool {
    name.contains([' ', '-'])
}

impl<'t> Evidence<'t> {
    pub fn new(text: &'t Text, declared: &[&'t str], lines: &[&Line<'t>]) -> Self {
        let (mut sure, mut known): (Names, Names) =
            (declared.iter().copied().collect(), Names::new());
        let (mut unsure, mut has_comma_lists) = (Vec::new(), false);
        for entry in lines.iter().flat_map(|line| &line.entries) {
            let (heads, items) = entry.heads_and_items();
            for cell in heads.iter().chain(items).filter(|cell| cell.is_quoted) {
                sure.extend(&cell.words);
            }
            sure.extend(heads.iter().map(Cell::name).filter(|it| could_be_name(it)));
            let is_row = matches!(entry, Entry::Row(_));
            has_comma_lists |= !is_row && items.len() > 1;
            for cell in items {
                if !is_compound(cell.name())
                    || !is_row && (items.len() > 1 || cell.words.len() == 1)
                {
                    known.insert(cell.name());
                } else if !is_row && !could_be_name(cell.name()) {
                    known.extend(&cell.words);
                } else if is_row {
                    unsure.push((cell, items.len()));
                }
            }
        }
        known.extend(&sure);
        let (mut seen, mut repeated) = (Names::new(), Names::new());
        let (mut firsts, mut lasts) = (Names::new(), Names::new());
        for (cell, cells) in unsure.into_iter().filter(|(cell, _)| !sure.contains(cell.name())) {
            let names = if cells == 1 { cell.words.clone() } else { vec![cell.name()] };
            for name in names {
                let parts = pieces(name, |it| it == ' ' || it == '-');
                match parts[..] {
                    [] => {}
                    [_] => _ = known.insert(name),
                    _ if !seen.insert(name) => _ = repeated.insert(name),
                    [first, .., last] => _ = (firsts.insert(first), lasts.insert(last)),
                }
            }
        }
        known.extend(repeated.iter().filter(|it| could_be_name(it)));
        known.retain(|name| !is_among(name, QUALIFIERS) || sure.contains(name));
        let is_chained = firsts.iter().any(|it| lasts.contains(it));
        Self { text, sure, known, repeated, is_chained, has_comma_lists }
    }

    pub fn is_known(&self, name: &str) -> bool {
        self.known.contains(name)
    }

    fn is_qualified(&self, name: &str) -> bool {
        let words = tokens(name);
        words.len() > 1 && is_among(words[0], QUALIFIERS) && !self.sure.contains(words[0])
    }

    /// The names among some words: the longest known ones, and otherwise each word.
    fn segments(&self, words: &[&'t str]) -> Vec<&'t str> {
        let (mut names, mut rest) = (Vec::new(), words);
        while let [first, ..] = rest {
            let name = |length: usize| self.text.span(first, rest[length - 1]);
            let mut length = (2..=rest.len().min(LONGEST_NAME))
                .rfind(|&it| {
                    self.known.contains(name(it))
                        && (it < words.len() || self.sure.contains(name(it)))
                })
                .unwrap_or(1);
            if length == 1 && rest.len() > 1 && self.is_qualified(name(2)) && is_wordlike(rest[1]) {
                length = 2 + usize::from(rest.len() > 2 && is_among(rest[1], QUALIFIERS));
            }
            if length > 1 || words.len() == 1 || !is_conjunction(first) {
                names.push(name(length));
            }
            rest = &rest[length..];
        }
        names
    }

    /// The names in a cell that is all of a row, as in `A B` or `New York Boston`.
    pub fn in_row(&self, cell: &Cell<'t>) -> Vec<&'t str> {
        if cell.is_quoted {
            return cell.words.clone();
        }
        let is_one = self.known.contains(cell.name()) && could_be_name(cell.name());
        if is_one { vec![cell.name()] } else { self.split(cell) }
    }

    /// The same in one of several cells. `A-B B-C` lacks a comma, and is no name.
    pub fn in_cell(&self, cell: &Cell<'t>, is_list: bool) -> Vec<&'t str> {
        let are_edges = cell.words.iter().all(|it| it.contains('-') || is_conjunction(it));
        let is_several = are_edges || is_list && !could_be_name(cell.name());
        if is_several && !cell.is_quoted { self.split(cell) } else { vec![cell.name()] }
    }

    fn split(&self, cell: &Cell<'t>) -> Vec<&'t str> {
        for word in cell.words.iter().filter(|it| is_conjunction(it)) {
            self.text.take(word);
        }
        self.segments(&cell.words)
    }

    /// The names in a cell after a colon or a link. With `is_parted`, signs part the names there.
    pub fn in_list(&self, cell: &Cell<'t>, is_parted: bool) -> Vec<&'t str> {
        let (text, whole) = (self.text, cell.name());
        let letters: Vec<&str> = characters(whole).collect();
        if letters.len() > 1
            && !self.sure.contains(whole)
            && has_letter(whole)
            && letters.iter().all(|it| self.sure.contains(it))
        {
            text.decide(whole, "is read as a vertex for each letter.", &|| self.as_one(whole));
            return letters;
        }
        if cell.is_quoted || cell.words.len() == 1 {
            return cell.words.clone();
        }
        let names = self.split(cell);
        let known = names.iter().filter(|it| self.known.contains(*it)).count();
        let has_conjunction = cell.words.iter().any(|it| is_conjunction(it));
        if names.len() == 1
            || known == names.len()
            || !could_be_name(whole)
            || has_conjunction && known > 0
        {
            if is_parted && names.len() > 1 && !has_conjunction {
                text.decide(cell.text, "is read as several vertices.", &|| self.as_one(whole));
            }
            return names;
        }
        let has_long_names = self.has_comma_lists || self.sure.iter().any(|it| it.contains(' '));
        if is_parted || has_long_names && known == 0 && names.len() == cell.words.len() {
            if !is_parted || has_conjunction || known > 0 && !self.is_qualified(whole) {
                let several =
                    || text.written_as(whole, &names.join(", "), "They are several vertices");
                text.decide(whole, "is read as one name.", &several);
            }
            return vec![whole];
        }
        let is_new = |name: &str| is_wordlike(name) && !self.known.contains(name);
        if let Some(pair) = names.windows(2).find(|pair| is_new(pair[0]) && is_new(pair[1])) {
            let both = text.span(pair[0], pair[1]);
            text.decide(both, "is read as two vertices.", &|| self.as_one(both));
        }
        names
    }

    fn as_one(&self, name: &str) -> crate::Reading {
        self.text.written_as(name, &format!("\"{name}\""), "It is one name")
    }

    /// The vertices along a name such as `A-B-C`, or `AB` where both are declared.
    pub fn path(&self, name: &'t str) -> Vec<&'t str> {
        if self.sure.contains(name) {
            return vec![name];
        }
        let (first, second) = name.split_at(name.chars().next().map_or(0, char::len_utf8));
        if self.sure.contains(first) && self.sure.contains(second) && second.chars().count() == 1 {
            return vec![first, second];
        }
        let words = pieces(name, char::is_whitespace);
        let parts = if words.len() > 1 { words } else { pieces(name, |it| it == '-') };
        match self.segments(&parts) {
            names if names.is_empty() => vec![name],
            names => names,
        }
    }

    /// A row of one name is an edge if it can be.
    pub fn is_lone(&self, name: &'t str) -> bool {
        let is_used_whole = self.known.contains(name) && !self.repeated.contains(name);
        is_used_whole && could_be_name(name) && is_compound(name) || self.path(name).len() == 1
    }

    /// `prefers_edges` if the signs between the cells mostly part edges, as semicolons do.
    pub fn judge(&self, names: &[&'t str], prefers_edges: bool) -> Read<Row> {
        let open: Vec<&str> = names.iter().copied().filter(|it| self.path(it).len() > 1).collect();
        let is_edge = |name: &&'t str| {
            !could_be_name(name) || self.path(name).iter().all(|it| self.known.contains(it))
        };
        if open.iter().any(is_edge) {
            return Ok(Row::Edges);
        }
        let is_name = |name: &&str| self.known.contains(name) || self.is_qualified(name);
        if open.len() < names.len() || open.iter().any(is_name) {
            return Ok(Row::Names);
        }
        if self.is_chained || names.len() > 2 {
            return Ok(Row::Edges);
        }
        if self.known.iter().any(|it| is_compound(it)) {
            return Ok(Row::Names);
        }
        let (text, row) = (self.text, self.text.span(names[0], names[1]));
        let as_names = || {
            text.written_as(
                row,
                &format!("\"{}\", \"{}\"", names[0], names[1]),
                "They are two names",
            )
        };
        let as_edges = || {
            let edges: Vec<String> = names.iter().map(|it| self.path(it).join(" -- ")).collect();
            text.written_as(row, &edges.join(", "), "They are two edges")
        };
        if prefers_edges {
            text.decide(row, "is read as two edges.", &as_names);
            Ok(Row::Edges)
        } else if names.iter().any(|it| it.contains(' ')) {
            text.decide(row, "is read as one edge, between two names.", &as_edges);
            Ok(Row::Names)
        } else {
            let why = "could be two edges, or one edge between two names with hyphens.";
            Err(text.fault(row, why).offering(as_edges()).offering(as_names()))
        }
    }

    /// Whether a name in a list is more likely an edge, as in `1: A-B`.
    pub fn is_stray_edge(&self, name: &str) -> bool {
        name.contains('-') && !could_be_name(name) && !self.sure.contains(name)
    }

    /// Whether a cell before a colon or a link is more likely several names, as in `A B - C`.
    pub fn is_several(&self, cell: &Cell) -> bool {
        cell.words.len() > 1 && (cell.is_quoted || !could_be_name(cell.name()))
    }
}

/// It starts as `New York` does.
pub fn is_qualified(name: &str) -> bool {
    matches!(tokens(name)[..], [first, _, ..] if is_among(first, QUALIFIERS))
}
