//! Dancing links, after Knuth's paper of that name (2000).
//!
//! A matrix of 0 and 1 has a column for each item and a row for each option. Each 1 is a node in
//! two circular lists: its row, and its column. A column's list starts at a header, and the headers
//! of the items that are still to cover form a row of their own, which starts at the root.
//!
//! ```text
//! root ─ A ─ B ─ C
//!        │   │   │
//!        1 ──│── 1      the option {A, C}
//!        │   │
//!        1 ─ 1          the option {A, B}
//! ```
//!
//! A node leaves a list when its two neighbours point past it. Its own pointers stay as they were,
//! so it remembers its place, and putting it back needs no copy of anything. That works as long as
//! those neighbours are side by side again, so everything is put back in exactly the reverse order.

/// A node's place in [`Links::nodes`]. The root is first, then the headers, then each row in turn.
pub type Pointer = usize;

const ROOT: Pointer = 0;

pub fn header(item: usize) -> Pointer {
    item + 1
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub left: Pointer,
    pub right: Pointer,
    pub up: Pointer,
    pub down: Pointer,
    /// Its column and its row. A header has no row, and the root has neither.
    pub item: usize,
    pub option: usize,
}

#[derive(Clone, Debug)]
pub struct Links {
    pub nodes: Vec<Node>,
    /// For each item, how many options are in its column.
    pub counts: Vec<usize>,
    /// How many nodes have been unlinked or relinked: Knuth's measure of work.
    pub updates: u64,
    /// Those nodes, in order, while someone wants to show them.
    pub log: Option<Vec<Pointer>>,
}

impl Links {
    /// Takes the option that has this node, by covering each of its items.
    pub fn choose(&mut self, first: Pointer) {
        self.cover(self.nodes[first].item);
        let mut node = self.nodes[first].right;
        while node != first {
            self.cover(self.nodes[node].item);
            node = self.nodes[node].right;
        }
    }

    /// [`choose`](Self::choose), read from the bottom up, with left for right.
    pub fn unchoose(&mut self, first: Pointer) {
        let mut node = self.nodes[first].left;
        while node != first {
            self.uncover(self.nodes[node].item);
            node = self.nodes[node].left;
        }
        self.uncover(self.nodes[first].item);
    }

    /// An item may be covered only once, so every option that has it leaves all other columns.
    /// The item's own column stays whole: it is the list of what to put back.
    fn cover(&mut self, item: usize) {
        self.unlink_item(header(item));
        let mut row = self.nodes[header(item)].down;
        while row != header(item) {
            let mut node = self.nodes[row].right;
            while node != row {
                self.unlink_node(node);
                node = self.nodes[node].right;
            }
            row = self.nodes[row].down;
        }
    }

    /// [`cover`](Self::cover) in reverse: up for down, left for right, and the header last.
    fn uncover(&mut self, item: usize) {
        let mut row = self.nodes[header(item)].up;
        while row != header(item) {
            let mut node = self.nodes[row].left;
            while node != row {
                self.relink_node(node);
                node = self.nodes[node].left;
            }
            row = self.nodes[row].up;
        }
        self.relink_item(header(item));
    }

    pub fn unlink_item(&mut self, header: Pointer) {
        let Node { left, right, .. } = self.nodes[header];
        self.nodes[left].right = right;
        self.nodes[right].left = left;
        self.note(header);
    }

    pub fn relink_item(&mut self, header: Pointer) {
        let Node { left, right, .. } = self.nodes[header];
        self.nodes[left].right = header;
        self.nodes[right].left = header;
        self.note(header);
    }

    pub fn unlink_node(&mut self, node: Pointer) {
        let Node { up, down, item, .. } = self.nodes[node];
        self.nodes[up].down = down;
        self.nodes[down].up = up;
        self.counts[item] -= 1;
        self.note(node);
    }

    pub fn relink_node(&mut self, node: Pointer) {
        let Node { up, down, item, .. } = self.nodes[node];
        self.nodes[up].down = node;
        self.nodes[down].up = node;
        self.counts[item] += 1;
        self.note(node);
    }

    fn note(&mut self, node: Pointer) {
        self.updates += 1;
        if let Some(log) = &mut self.log {
            log.push(node);
        }
    }

    /// The items that are still to cover, from left to right.
    pub fn items_left(&self) -> impl Iterator<Item = usize> {
        self.around(ROOT, |node| node.right).map(|header| self.nodes[header].item)
    }

    /// The nodes in an item's column, from the top.
    pub fn column(&self, item: usize) -> impl Iterator<Item = Pointer> {
        self.around(header(item), |node| node.down)
    }

    /// The rest of a circular list.
    fn around(
        &self,
        start: Pointer,
        next: impl Fn(&Node) -> Pointer,
    ) -> impl Iterator<Item = Pointer> {
        let mut node = start;
        std::iter::from_fn(move || {
            node = next(&self.nodes[node]);
            (node != start).then_some(node)
        })
    }

    /// Only the first `primary` items must be covered. Each other header is a row by itself, so
    /// the search never picks it.
    pub fn new(items: usize, primary: usize, options: &[Vec<usize>]) -> Self {
        let mut links = Self { nodes: Vec::new(), counts: vec![0; items], updates: 0, log: None };
        links.add_to_row(ROOT, 0, 0);
        for item in 0..items {
            links.add_to_row(if item < primary { ROOT } else { header(item) }, item, 0);
        }
        for (option, its_items) in options.iter().enumerate() {
            let first = links.nodes.len();
            for &item in its_items {
                // A node that knows its place at the foot of the column can be relinked there.
                let node = links.add_to_row(first, item, option);
                links.nodes[node].up = links.nodes[header(item)].up;
                links.nodes[node].down = header(item);
                links.relink_node(node);
            }
        }
        links
    }

    /// Makes a node at the end of the row that starts at `first`, which may be the new node itself.
    fn add_to_row(&mut self, first: Pointer, item: usize, option: usize) -> Pointer {
        let node = self.nodes.len();
        let last = self.nodes.get(first).map_or(node, |first| first.left);
        self.nodes.push(Node { left: last, right: first, up: node, down: node, item, option });
        self.nodes[last].right = node;
        self.nodes[first].left = node;
        node
    }
}
