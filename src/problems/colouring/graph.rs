use crate::reading::{refuse, too_many};
use crate::search::{MOST_LEVELS, Reason};
use serde::Serialize;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Graph {
    pub names: Vec<String>,
    /// Ascending.
    pub neighbours: Vec<Vec<usize>>,
    /// From a line such as `colours = 3`.
    pub colours: Option<usize>,
    /// The edges that a header promised, if the file has another number of them.
    pub promised_edges: Option<usize>,
}

impl Graph {
    /// The vertex of this name, which is added if it is new.
    pub fn vertex(&mut self, name: &str) -> Result<usize, Reason> {
        if let Some(known) = self.names.iter().position(|it| it == name) {
            return Ok(known);
        }
        if self.names.len() == MOST_LEVELS {
            return Err(too_many("vertices", MOST_LEVELS + 1, MOST_LEVELS));
        }
        self.names.push(name.to_owned());
        self.neighbours.push(Vec::new());
        Ok(self.names.len() - 1)
    }

    pub fn join(&mut self, line: u64, one: &str, other: &str) -> Result<(), Reason> {
        refuse_loop(line, one, other)?;
        let (one, other) = (self.vertex(one)?, self.vertex(other)?);
        for (from, to) in [(one, other), (other, one)] {
            if let Err(place) = self.neighbours[from].binary_search(&to) {
                self.neighbours[from].insert(place, to);
            }
        }
        Ok(())
    }

    pub fn edges(&self) -> usize {
        self.neighbours.iter().map(Vec::len).sum::<usize>() / 2
    }
}

pub fn refuse_loop(line: u64, one: &str, other: &str) -> Result<(), Reason> {
    if one == other { Err(refuse("loop", (line, one), &[], "is joined to itself")) } else { Ok(()) }
}
