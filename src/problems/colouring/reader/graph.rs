use serde::Serialize;

pub const MOST_COLOURS: usize = 32;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Graph {
    pub names: Vec<String>,
    /// Ascending.
    pub neighbours: Vec<Vec<usize>>,
    /// From a line such as `colours = 3`.
    pub colours: Option<usize>,
}

impl Graph {
    pub fn find(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|it| it == name)
    }

    pub fn add_vertex(&mut self, name: String) -> usize {
        self.names.push(name);
        self.neighbours.push(Vec::new());
        self.names.len() - 1
    }

    pub fn has_edge(&self, [one, other]: [usize; 2]) -> bool {
        self.neighbours[one].binary_search(&other).is_ok()
    }

    pub fn set_edge(&mut self, [one, other]: [usize; 2], is_there: bool) {
        for (from, to) in [(one, other), (other, one)] {
            match (self.neighbours[from].binary_search(&to), is_there) {
                (Err(place), true) => self.neighbours[from].insert(place, to),
                (Ok(place), false) => _ = self.neighbours[from].remove(place),
                _ => {}
            }
        }
    }

    pub fn edges(&self) -> usize {
        self.neighbours.iter().map(Vec::len).sum::<usize>() / 2
    }
}
