//! Knuth's Algorithm X: pick an item that is still to cover, and try each option that covers it.

use super::links::{Links, Pointer};
use crate::search::{Choice, Problem, Status, Verdict};

#[derive(Clone, Debug)]
pub struct AlgorithmX {
    pub links: Links,
    /// It picks the item with the fewest options, and not just the first.
    pub picks_fewest: bool,
    /// The item whose options are tried next, unless all are covered.
    pub item: Option<usize>,
    /// For each option chosen, its node in the column of the item that was picked.
    pub chosen: Vec<Pointer>,
}

impl Problem for AlgorithmX {
    fn status(&self) -> Status {
        match self.item {
            None => Status::Solution,
            Some(item) if self.links.counts[item] == 0 => Status::DeadEnd,
            Some(_) => Status::Partial,
        }
    }

    fn choices(&self) -> usize {
        self.item.map_or(0, |item| self.links.counts[item])
    }

    /// An option that clashes with a chosen one has already left the column.
    fn check(&self, _choice: Choice) -> Verdict {
        Verdict::Accept
    }

    fn choose(&mut self, choice: Choice) {
        let node = self.node_of(choice);
        self.links.choose(node);
        self.chosen.push(node);
        self.item = self.pick();
    }

    fn unchoose(&mut self, _choice: Choice) {
        let node = self.chosen.pop().expect("a choice was made");
        self.links.unchoose(node);
        self.item = Some(self.links.nodes[node].item);
    }
}

impl AlgorithmX {
    pub fn new(links: Links, picks_fewest: bool) -> Self {
        let mut search = Self { links, picks_fewest, item: None, chosen: Vec::new() };
        search.item = search.pick();
        search
    }

    /// A tie goes to the first.
    fn pick(&self) -> Option<usize> {
        let mut items = self.links.items_left();
        if self.picks_fewest { items.min_by_key(|&it| self.links.counts[it]) } else { items.next() }
    }

    /// A choice is a place in the column of the item that is picked.
    pub fn node_of(&self, choice: Choice) -> Pointer {
        self.item.and_then(|item| self.links.column(item).nth(choice)).expect("it is a choice")
    }

    /// The options chosen, in order.
    pub fn options(&self) -> impl Iterator<Item = usize> {
        self.chosen.iter().map(|&node| self.links.nodes[node].option)
    }
}
