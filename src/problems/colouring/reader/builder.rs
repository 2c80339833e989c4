//! The graph so far, and where in the text each part of it is said.

use super::graph::Graph;
use super::names::is_qualified;
use super::rows::Rows;
use super::signs::IS_NO_EDGE;
use crate::MOST_VARIABLES;
use crate::{
    Read, Text, count, has_any, is_number, is_wordlike, lacks, loosely, quoted, small_number,
    too_many, words,
};

/// Replacing `piece` takes this mention of an edge out of the text.
pub struct Mention<'t> {
    pub ends: [usize; 2],
    pub piece: &'t str,
    pub replacement: &'static str,
}

/// Where a new edge is best written.
#[derive(Default)]
pub enum Format<'t> {
    #[default]
    Lines,
    /// With the closing brace, and the sign of an edge.
    Dot(&'t str, &'static str),
    Dimacs,
    Matrix(Vec<Vec<&'t str>>),
}

/// A number of vertices that the text states.
pub struct Count<'t> {
    pub piece: &'t str,
    pub vertices: usize,
    /// The vertices are taken by number, even if each of them has an edge.
    pub orders: bool,
}

pub struct Builder<'t> {
    pub text: &'t Text,
    pub graph: Graph,
    pub format: Format<'t>,
    /// What each row is, if the text says so.
    pub rows: Option<Rows>,
    pub mentions: Vec<Mention<'t>>,
    /// Where each vertex first appears.
    first_pieces: Vec<&'t str>,
    /// From a list such as `vertices: A, B`.
    pub declared: Vec<&'t str>,
    /// Names that stand alone on a line.
    pub lone: Vec<&'t str>,
    pub vertex_count: Option<Count<'t>>,
    pub edge_count: Option<&'t str>,
    /// Counts such as `4 5` at the top, and the same with their names.
    pub bare_counts: Option<(&'t str, String)>,
    /// Lines such as `without: A - B`, each with its two names.
    pub removals: Vec<(&'t str, [&'t str; 2])>,
    /// Statements such as `seed = 3`, each with its name, which must be no vertex.
    pub others: Vec<(&'t str, &'t str)>,
}

impl<'t> Builder<'t> {
    pub fn new(text: &'t Text) -> Self {
        Self {
            text,
            graph: Graph::default(),
            format: Format::default(),
            rows: None,
            mentions: Vec::new(),
            first_pieces: Vec::new(),
            declared: Vec::new(),
            lone: Vec::new(),
            vertex_count: None,
            edge_count: None,
            bare_counts: None,
            removals: Vec::new(),
            others: Vec::new(),
        }
    }

    /// The vertex that this piece names, which is added if it is new.
    pub fn vertex(&mut self, piece: &'t str) -> Read<usize> {
        match self.graph.find(self.text.take(piece)) {
            Some(known) => Ok(known),
            None => self.vertex_named(&name_of(piece), piece),
        }
    }

    pub fn vertex_named(&mut self, name: &str, piece: &'t str) -> Read<usize> {
        if let Some(known) = self.graph.find(name) {
            return Ok(known);
        }
        if name.is_empty() {
            return self.text.refuse(piece, "is an empty name.");
        }
        self.text.check_decoded(name, piece)?;
        if self.graph.names.len() == MOST_VARIABLES {
            return Err(too_many("vertices", MOST_VARIABLES + 1, MOST_VARIABLES));
        }
        self.first_pieces.push(piece);
        Ok(self.graph.add_vertex(name.to_owned()))
    }

    /// Deleting `mention` from the text would take the edge out.
    pub fn join(&mut self, one: &'t str, other: &'t str, mention: &'t str) -> Read {
        let ends = [self.vertex(one)?, self.vertex(other)?];
        self.join_vertices(ends, other, Mention { ends, piece: mention, replacement: "" })
    }

    /// `piece` is blamed if the two are one.
    pub fn join_vertices(&mut self, ends: [usize; 2], piece: &str, mention: Mention<'t>) -> Read {
        if ends[0] == ends[1] {
            return self.text.refuse(piece, "is joined to itself, so no colour would do for it.");
        }
        self.graph.set_edge(ends, true);
        self.mentions.push(mention);
        Ok(())
    }

    /// Whether the third of three in a row is known to be no vertex.
    pub fn is_weight(&self, second: &str, third: &str) -> bool {
        let is_unlike = !is_number(second) || third.contains(['.', ',']);
        is_number(third) && (is_unlike || self.rows == Some(Rows::Weighted))
    }

    /// Checks what could not be checked before all was read.
    pub fn finish(&mut self) -> Read {
        let text = self.text;
        for &(whole, name) in &self.others {
            if self.graph.find(name).is_some() {
                return text.refuse(whole, IS_NO_EDGE);
            }
        }
        self.warn_of_odd_names();
        if let Some(stated) = self.vertex_count.take() {
            self.number_vertices(&stated)?;
        }
        if self.graph.names.is_empty() {
            return Err(lacks("vertex").with_advice("Type an edge, such as A B."));
        }
        if let Some(piece) = self.edge_count {
            let (stated, edges) = (small_number(piece), self.graph.edges());
            if stated != Some(edges) && stated != Some(self.mentions.len()) {
                let found = count(edges, "edge");
                text.warn(
                    piece,
                    &format!("is given as the number of edges, but the text has {found}."),
                );
            }
        }
        for &(whole, names) in &self.removals {
            match names.map(|name| self.graph.find(&name_of(name))) {
                [Some(one), Some(other)] => self.graph.set_edge([one, other], false),
                _ => return Err(text.stray(whole, "names a vertex that the graph does not have.")),
            }
        }
        Ok(())
    }

    fn warn_of_odd_names(&self) {
        let Graph { names, neighbours, .. } = &self.graph;
        let text = self.text;
        let plain: Vec<String> = names.iter().map(|it| loosely(it)).collect();
        for (vertex, &piece) in self.first_pieces.iter().enumerate() {
            if let Some(twin) = plain[..vertex].iter().position(|it| *it == plain[vertex]) {
                text.warn(piece, &format!("and {} are two vertices.", quoted(&names[twin])));
            } else if has_any(piece, "=<>+*&?!([") {
                text.warn(piece, "is read as a name, signs and all.");
            } else if let Some(part) = words(piece)
                .into_iter()
                .find(|it| names.contains(&(*it).to_owned()) && *it != piece)
                && neighbours[vertex].len() <= 1
                && !is_qualified(piece)
            {
                text.warn(piece, &format!("is one vertex, and {} is another.", quoted(part)));
            }
            if !self.declared.is_empty()
                && !self.declared.iter().any(|it| name_of(it) == names[vertex])
            {
                text.warn(piece, "is a vertex, though it is not in the list of vertices.");
            }
        }
        // Such as a remark of two words under the edges.
        let long: Vec<usize> = (0..names.len()).filter(|&it| is_wordlike(&names[it])).collect();
        if let [vertex] | [vertex, _] = long[..]
            && let [other] = neighbours[vertex][..]
            && neighbours[other].len() == 1
            && names.len() > 4
        {
            let line = text.line_at(self.first_pieces[vertex]).trim();
            let as_remark = || text.without(line, "It is no part of the puzzle");
            text.decide(line, "is read as an edge, though it is unlike the others.", &as_remark);
        }
        for &piece in &self.lone {
            match self.graph.find(&name_of(piece)) {
                Some(vertex) if neighbours[vertex].is_empty() => {
                    text.note(piece, "is a vertex with no edge.");
                }
                _ => text.note(piece, "stands alone, so it names a vertex and adds no edge."),
            }
        }
    }

    /// Adds the vertices that have no edge, and puts all in order.
    fn number_vertices(&mut self, &Count { piece, vertices, orders }: &Count<'t>) -> Read {
        if vertices > MOST_VARIABLES {
            return Err(too_many("vertices", vertices, MOST_VARIABLES));
        }
        let numbers: Option<Vec<usize>> =
            self.graph.names.iter().map(|it| it.parse().ok()).collect();
        let first = usize::from(!numbers.as_ref().is_some_and(|it| it.contains(&0)));
        let range = first..first + vertices;
        let is_whole = self.graph.names.len() == vertices;
        let Some(numbers) = numbers.filter(|all| all.iter().all(|it| range.contains(it))) else {
            if !is_whole {
                let found = self.graph.names.len();
                let what =
                    format!("is given as the number of vertices, but the text names {found}.");
                self.text.warn(piece, &what);
            }
            return Ok(());
        };
        if is_whole && !orders {
            return Ok(());
        }
        if !is_whole {
            let last = range.end.saturating_sub(1);
            self.text.note(piece, &format!("makes the vertices {first} to {last}."));
        }
        let old = std::mem::take(&mut self.graph);
        self.graph.colours = old.colours;
        for number in range {
            self.graph.add_vertex(number.to_string());
        }
        for mention in &mut self.mentions {
            mention.ends = mention.ends.map(|end| numbers[end] - first);
            if mention.ends[0] != mention.ends[1] {
                self.graph.set_edge(mention.ends, true);
            }
        }
        Ok(())
    }
}

/// With one space between its words, and without the escapes of a string.
pub fn name_of(piece: &str) -> String {
    words(piece).join(" ").replace("\\\"", "\"").replace("\\'", "'")
}
