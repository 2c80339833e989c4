//! What a backjumping search keeps beside its recording.

use super::NodeId;

/// For each node, the depths of the choices that are blamed for all that happened below it.
#[derive(Debug, Default)]
pub struct Blame {
    /// A node has this many words, and the bit `depth - 1` for each such depth.
    words: usize,
    bits: Vec<u64>,
}

impl Blame {
    /// For a tree of this depth.
    pub fn new(depth: usize) -> Self {
        Self { words: depth.div_ceil(64).max(1), bits: Vec::new() }
    }

    pub fn set(&mut self, id: NodeId, bits: &[u64]) {
        self.bits.resize(self.bits.len().max((id + 1) * self.words), 0);
        self.bits[id * self.words..][..self.words].copy_from_slice(&bits[..self.words]);
    }

    /// Ascending. `None` if the search does not jump.
    pub fn depths(&self, id: NodeId) -> Option<impl DoubleEndedIterator<Item = usize>> {
        let bits =
            self.bits.get(id * self.words..(id + 1) * self.words).filter(|_| self.words > 0)?;
        let is_set = |&bit: &usize| bits[bit / 64] >> (bit % 64) & 1 == 1;
        Some((0..64 * self.words).filter(is_set).map(|bit| bit + 1))
    }
}
