//! Edges as people type them: `A B`, `A-B, B-C`, `A -> B, C`, `A != B` and `A: B C`.

use super::builder::Builder;
use super::entries::{Entry, Line, is_link};
use super::names::{Evidence, Row};
use super::rows::Rows;
use super::signs::{Cell, Sign};
use crate::{Fault, Read, Text, has_any, is_among, is_number, is_wordlike};

/// Programs print `0 -> 1 -> 2` for the neighbours of 0. Then each edge is there from both ends.
pub fn refuse_linked_lists(text: &Text, lines: &[&Line]) -> Read {
    let mut lists = Vec::new();
    for line in lines {
        match &line.entries[..] {
            [Entry::Linked(cells)]
                if cells.iter().all(|it| is_link(it) || it.after == Sign::End) =>
            {
                lists.push(cells)
            }
            [Entry::Row(cells) | Entry::List(cells)] if cells.len() == 1 => {}
            _ => return Ok(()),
        }
    }
    let Some(long) = lists.iter().find(|cells| cells.len() > 2) else { return Ok(()) };
    let lists_back = |head: &Cell, other: &Cell| {
        let list = lists.iter().find(|cells| cells[0].text == other.text);
        list.is_some_and(|cells| cells[1..].iter().any(|it| it.text == head.text))
    };
    if lists.len() > crate::MOST_VARIABLES
        || !lists.iter().all(|cells| cells[1..].iter().all(|it| lists_back(&cells[0], it)))
    {
        return Ok(());
    }
    let line = text.span(long[0].text, long[long.len() - 1].text);
    Err(text
        .fault(line, "could be a vertex and its neighbours, or a path.")
        .offering(Rows::Lists.reading(text))
        .offering(Rows::Edges.reading(text)))
}

pub fn read<'t>(builder: &mut Builder<'t>, evidence: &Evidence<'t>, line: &Line<'t>) -> Read {
    let mut reader = Reader { builder, evidence, line };
    line.entries.iter().try_for_each(|entry| match entry {
        Entry::List(cells) => reader.list(&cells[0], &cells[1..], cells.len() > 2),
        Entry::Linked(cells) => reader.linked(cells),
        Entry::Row(cells) => reader.row(cells),
    })
}

struct Reader<'a, 't> {
    builder: &'a mut Builder<'t>,
    evidence: &'a Evidence<'t>,
    line: &'a Line<'t>,
}

impl<'t> Reader<'_, 't> {
    /// What to delete to take out the one edge of some cells.
    fn mention(&self, first: &Cell<'t>, last: &Cell<'t>, is_all: bool) -> &'t str {
        let is_line = is_all && self.line.entries.len() == 1;
        if is_line { self.line.whole } else { self.builder.text.span(first.text, last.text) }
    }

    fn one_name(&self, cell: &Cell<'t>) -> Read<&'t str> {
        // As a program prints `Vertex 0: 1 2`.
        if let [.., label, name] = cell.words[..]
            && is_among(label, "vertex node")
            && self.evidence.is_known(name)
        {
            self.builder.text.take(cell.text);
            return Ok(name);
        }
        if self.evidence.is_several(cell) {
            let why = "stands where one vertex should. If it is one name, put it in quotes.";
            return self.builder.text.refuse(cell.text, why);
        }
        Ok(cell.name())
    }

    fn list(&mut self, head: &Cell<'t>, items: &[Cell<'t>], is_parted: bool) -> Read {
        let (text, head) = (self.builder.text, self.one_name(head)?);
        self.builder.vertex(head)?;
        for cell in items {
            for name in self.evidence.in_list(cell, is_parted) {
                if self.evidence.is_stray_edge(name) && !cell.is_quoted {
                    let why = "stands in a list of neighbours, and looks like an edge. If it is a name, put it in quotes.";
                    return text.refuse(name, why);
                }
                let mention = if name == cell.name() { cell.text } else { name };
                self.builder.join(head, name, mention)?;
            }
        }
        Ok(())
    }

    fn linked(&mut self, cells: &[Cell<'t>]) -> Read {
        let text = self.builder.text;
        let last = &cells[cells.len() - 1];
        let links = cells.iter().filter(|it| is_link(it)).count();
        let is_arrow = |cell: &Cell| matches!(cell.after, Sign::Link(it) if has_any(it, ">→⟶⇒"));
        if is_link(last) && !(cells.len() == 1 && is_arrow(last)) {
            return text.refuse(self.line.whole, "needs a vertex after its last sign.");
        }
        if let [one, other] = cells
            && let [name, weight] = other.words[..]
            && is_number(weight)
            && !is_number(name)
            && !is_number(one.text)
            && !one.text.contains(' ')
        {
            text.pass_over(weight, "a weight");
            return self.builder.join(self.one_name(one)?, name, self.mention(one, other, true));
        }
        if let [one, other] = cells
            && other.words.len() == 1
        {
            return self.builder.join(
                self.one_name(one)?,
                other.name(),
                self.mention(one, other, true),
            );
        }
        if self.builder.rows == Some(Rows::Lists) {
            return self.list(&cells[0], &cells[1..], cells.len() > 2);
        }
        if links == 1 {
            // As in `A -> B, C` and `A, B -> C`.
            let (heads, items) =
                cells.split_at(cells.iter().position(is_link).map_or(0, |it| it + 1));
            let is_parted = items.len() > 1 || !is_arrow(&heads[heads.len() - 1]);
            return heads.iter().try_for_each(|head| self.list(head, items, is_parted));
        }
        for path in cells.split_inclusive(|cell| !is_link(cell)) {
            let names = path.iter().map(|cell| self.one_name(cell)).collect::<Read<Vec<_>>>()?;
            self.path(&names, self.mention(&path[0], &path[path.len() - 1], false))?;
        }
        Ok(())
    }

    fn path(&mut self, names: &[&'t str], mention: &'t str) -> Read {
        if let [name] = names {
            self.builder.lone.push(name);
            self.builder.vertex(name)?;
        }
        names.windows(2).try_for_each(|ends| self.builder.join(ends[0], ends[1], mention))
    }

    fn row(&mut self, cells: &[Cell<'t>]) -> Read {
        let (text, evidence) = (self.builder.text, self.evidence);
        let mention = self.mention(&cells[0], &cells[cells.len() - 1], true);
        let mut names = match cells {
            [only] => evidence.in_row(only),
            _ => cells
                .iter()
                .flat_map(|it| evidence.in_cell(it, self.builder.rows == Some(Rows::Lists)))
                .collect(),
        };
        if self.builder.rows == Some(Rows::Numbered) && names.len() > 1 && is_number(names[0]) {
            text.pass_over(names.remove(0), "the number of a row");
        }
        if self.builder.rows == Some(Rows::Lists) {
            self.builder.vertex(names[0])?;
            return names[1..].iter().try_for_each(|name| self.builder.join(names[0], name, name));
        }
        if self.builder.rows == Some(Rows::Weighted) && cells.len() > 2 {
            text.pass_over(
                text.span(cells[2].text, cells[cells.len() - 1].text),
                "a weight, or other columns",
            );
            names.truncate(2);
        }
        if let [edge, weight] = names[..]
            && is_number(weight)
            && edge.contains('-')
            && !evidence.is_lone(edge)
        {
            text.pass_over(weight, "a weight");
            names.pop();
        }
        if let [name] = names[..] {
            let path = if evidence.is_lone(name) { names } else { evidence.path(name) };
            return self.path(&path, mention);
        }
        let prefers_edges = cells.len() == 1 || cells[0].after == Sign::Semicolon;
        match (evidence.judge(&names, prefers_edges)?, &names[..]) {
            // As in `A | B C`.
            (Row::Edges, &[head, list]) if evidence.is_lone(head) && list.contains(' ') => {
                Err(self.too_long(cells, &names))
            }
            (Row::Edges, _) => self.edges(&names),
            (Row::Names, &[one, other]) => self.builder.join(one, other, mention),
            (Row::Names, &[one, other, weight]) if self.builder.is_weight(other, weight) => {
                text.pass_over(weight, "a weight");
                self.builder.join(one, other, mention)
            }
            (Row::Names, _) => Err(self.too_long(cells, &names)),
        }
    }

    fn edges(&mut self, names: &[&'t str]) -> Read {
        let text = self.builder.text;
        let paths: Vec<Vec<&str>> = names.iter().map(|name| self.evidence.path(name)).collect();
        if let Some(at) =
            (0..names.len()).find(|&at| paths[at].len() > 2 && names[at].contains(' '))
        {
            return text.refuse(names[at], "is not an edge: it has more than two names.");
        }
        if let [first, rest @ ..] = &paths[..]
            && first.len() == 2
            && names[0].contains('-')
            && rest.iter().all(|path| path.len() == 1)
        {
            let row = text.span(names[0], names[names.len() - 1]);
            let (head, others) = (first[0], names[1..].join(", "));
            let as_list = format!("{head}: {}, {others}", first[1]);
            let apart = format!("{}\n{}", names[0], names[1..].join("\n"));
            return Err(text
                .fault(
                    row,
                    &format!("could join {head} to all the others, or only to {}.", first[1]),
                )
                .offering(text.written_as(row, &as_list, "It is joined to all"))
                .offering(text.reading(
                    "It is one edge",
                    "put the others on lines of their own",
                    &[(row, &apart)],
                )));
        }
        names.iter().zip(&paths).try_for_each(|(name, path)| self.path(path, name))
    }

    fn too_long(&self, cells: &[Cell<'t>], names: &[&'t str]) -> Fault {
        let text = self.builder.text;
        let row = text.span(cells[0].text, cells[cells.len() - 1].text);
        let why = "is not an edge: it has more than two names. A name with a space needs quotes.";
        let mut fault = text.fault(row, why);
        if names.iter().all(|it| it.len() == 2 && it.bytes().all(|it| it.is_ascii_alphabetic())) {
            let edges: Vec<String> =
                names.iter().map(|it| format!("{}-{}", &it[..1], &it[1..])).collect();
            fault = fault.offering(text.written_as(
                row,
                &edges.join(", "),
                "Each two letters are an edge",
            ));
        } else if names.iter().any(|it| is_wordlike(it) && it.starts_with(char::is_lowercase)) {
            fault = fault.offering(text.without(self.line.whole, "It is no part of the puzzle"));
        } else if names.len() == 3 && is_number(names[2]) {
            fault = fault.offering(Rows::Weighted.reading(text));
        }
        fault.offering(Rows::Lists.reading(text))
    }
}
