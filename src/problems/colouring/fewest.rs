//! The fewest colours that a graph needs, found a slice of time at a time.

use super::problem::Colouring;
use super::reader::MOST_COLOURS;
use crate::constraints::{Csp, Method};
use crate::search::{Step, Stepper};
use std::rc::Rc;

/// It tries one number of colours after another, from the size of a clique up.
pub struct Fewest {
    neighbours: Vec<Vec<usize>>,
    /// Its vertices all touch. Giving them their colours first spares trying each renaming.
    clique: Vec<usize>,
    /// Fewer are known not to do.
    pub colours: usize,
    stepper: Option<Stepper<Csp>>,
    pub is_found: bool,
}

impl Fewest {
    pub fn new(neighbours: Vec<Vec<usize>>) -> Self {
        let cliques = (0..neighbours.len()).map(|vertex| clique_around(vertex, &neighbours));
        let clique = cliques.max_by_key(Vec::len).unwrap_or_default();
        Self { neighbours, colours: clique.len(), clique, stepper: None, is_found: false }
    }

    /// Returns whether there is an answer, which may be that more than [`MOST_COLOURS`] are needed.
    pub fn advance(&mut self, steps: usize) -> bool {
        for _ in 0..steps {
            if self.is_found || self.colours > MOST_COLOURS {
                return true;
            }
            if self.stepper.is_none() {
                self.stepper = self.start();
            }
            match self.stepper.as_mut().and_then(Stepper::next) {
                Some(step) => self.is_found = step == Step::Solution,
                None => (self.colours, self.stepper) = (self.colours + 1, None),
            }
        }
        self.is_found
    }

    fn start(&self) -> Option<Stepper<Csp>> {
        let rules = Rc::new(Colouring::new(self.neighbours.clone(), self.colours));
        let givens = self.clique.iter().copied().zip(0..).collect();
        Some(Stepper::new(Csp::with_givens(rules, Method::new("mrv", &["degree"]).ok()?, givens)))
    }
}

/// Grown greedily, so it need not be the largest.
fn clique_around(vertex: usize, neighbours: &[Vec<usize>]) -> Vec<usize> {
    let (mut clique, mut candidates) = (vec![vertex], neighbours[vertex].clone());
    while let Some(&next) = candidates.iter().max_by_key(|&&it| neighbours[it].len()) {
        clique.push(next);
        candidates.retain(|it| neighbours[next].binary_search(it).is_ok());
    }
    clique
}
