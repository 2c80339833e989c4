//! The links as the page shows them: at a node, across a step, and after each move of a step.

use super::links::{Links, Pointer, header};
use super::problem::ExactCover;
use crate::search::{Position, Problem, Puzzle, Step};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CoverNode {
    /// The one that is picked, unless this is a solution.
    item: Option<usize>,
    chosen: Vec<usize>,
    /// For each item. One that is covered keeps the count that it had.
    covered: Vec<bool>,
    counts: Vec<usize>,
    /// For each option: it shares no item with one that is chosen.
    live: Vec<bool>,
}

impl CoverNode {
    pub fn new(puzzle: &ExactCover) -> Self {
        let covered: Vec<bool> = puzzle.values().iter().map(Option::is_some).collect();
        let is_live = |items: &Vec<usize>| !items.iter().any(|&item| covered[item]);
        let search = puzzle.here();
        Self {
            item: search.item,
            chosen: search.options().collect(),
            counts: search.links.counts.clone(),
            live: puzzle.matrix.options.iter().map(is_live).collect(),
            covered,
        }
    }
}

/// A choose or a backtrack, made again on a copy of the links.
struct Replay {
    /// With the option chosen.
    links: Links,
    node: Pointer,
    is_choose: bool,
    /// The nodes that the step unlinks or relinks, in order.
    moves: Vec<Pointer>,
}

impl Replay {
    fn new(position: &Position) -> Option<Self> {
        let (mut path, latest) = (position.path(), position.latest()?);
        match latest {
            Step::Choose(_) => {}
            Step::Backtrack(choice) => path.push(choice),
            _ => return None,
        }
        let puzzle = position.puzzle_at(&path);
        let mut search = puzzle.downcast::<ExactCover>()?.here().clone();
        let (node, choice) = (*search.chosen.last()?, *path.last()?);
        search.links.log = Some(Vec::new());
        search.unchoose(choice);
        let relinked = search.links.log.replace(Vec::new())?;
        search.choose(choice);
        let (unlinked, is_choose) = (search.links.log.take()?, latest == Step::Choose(choice));
        let moves = if is_choose { unlinked } else { relinked };
        Some(Self { links: search.links, node, is_choose, moves })
    }
}

fn is_header(links: &Links, node: Pointer) -> bool {
    node == header(links.nodes[node].item)
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CoverStep {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "\"choose\" | \"backtrack\""))]
    r#type: &'static str,
    item: usize,
    option: usize,
    /// Those that it covers or uncovers, and those that it removes or restores, in order.
    items: Vec<usize>,
    options: Vec<usize>,
    /// How many nodes it unlinks or relinks.
    moves: usize,
}

impl CoverStep {
    pub fn new(position: &Position) -> Option<Self> {
        let Replay { links, node, is_choose, moves } = Replay::new(position)?;
        let headers = moves.iter().filter(|&&it| is_header(&links, it));
        let items: Vec<usize> = headers.map(|&it| links.nodes[it].item).collect();
        let mut options = Vec::new();
        for &item in &items {
            let start = options.len();
            options.extend(links.column(item).map(|it| links.nodes[it].option));
            if !is_choose {
                options[start..].reverse();
            }
        }
        Some(Self {
            r#type: if is_choose { "choose" } else { "backtrack" },
            item: links.nodes[node].item,
            option: links.nodes[node].option,
            items,
            options,
            moves: moves.len(),
        })
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CoverLinks {
    /// The root, each item's header, and then each option's nodes.
    nodes: Vec<CoverLinkNode>,
    counts: Vec<usize>,
    /// The one just made.
    r#move: Option<CoverMove>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct CoverLinkNode {
    left: usize,
    right: usize,
    up: usize,
    down: usize,
    item: Option<usize>,
    option: Option<usize>,
    /// A header has left the row of headers, or another node its column.
    is_out: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct CoverMove {
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "\"unlinkItem\" | \"unlinkNode\" | \"relinkNode\" | \"relinkItem\"")
    )]
    line: &'static str,
    node: usize,
    /// The neighbours whose pointers it changes.
    between: (usize, usize),
    /// The item that is being covered or uncovered.
    covering: usize,
}

impl CoverLinks {
    /// Once so many of the latest step's moves are made.
    pub fn new(position: &Position, made: usize) -> Option<Self> {
        let puzzle = position.puzzle();
        let puzzle: &ExactCover = puzzle.downcast()?;
        let mut is_covered: Vec<bool> = puzzle.values().iter().map(Option::is_some).collect();
        let mut links = puzzle.here().links.clone();
        let (moves, is_choose) =
            Replay::new(position).map_or((Vec::new(), true), |it| (it.moves, it.is_choose));
        let made = made.min(moves.len());
        for &node in moves[made..].iter().rev() {
            match (is_header(&links, node), is_choose) {
                (true, true) => links.relink_item(node),
                (true, false) => links.unlink_item(node),
                (false, true) => links.relink_node(node),
                (false, false) => links.unlink_node(node),
            }
            is_covered[links.nodes[node].item] ^= is_header(&links, node);
        }

        let mut nodes = Vec::new();
        for (at, it) in links.nodes.iter().enumerate() {
            let is_in_row = at > is_covered.len();
            nodes.push(CoverLinkNode {
                left: it.left,
                right: it.right,
                up: it.up,
                down: it.down,
                item: (at > 0).then_some(it.item),
                option: is_in_row.then_some(it.option),
                is_out: is_in_row || (at > 0 && is_covered[it.item]),
            });
        }
        for node in (0..is_covered.len()).flat_map(|item| links.column(item)) {
            nodes[node].is_out = false;
        }
        let latest =
            made.checked_sub(1).and_then(|at| CoverMove::new(&links, &moves, at, is_choose));
        Some(Self { nodes, counts: links.counts, r#move: latest })
    }
}

impl CoverMove {
    fn new(links: &Links, moves: &[Pointer], at: usize, is_choose: bool) -> Option<Self> {
        let (node, it) = (moves[at], links.nodes[moves[at]]);
        let (lines, between) = match is_header(links, node) {
            true => (["relinkItem", "unlinkItem"], (it.left, it.right)),
            false => (["relinkNode", "unlinkNode"], (it.up, it.down)),
        };
        // A cover begins with its header, and an uncover ends with it.
        let is_own = |node: &&Pointer| is_header(links, **node);
        let own = if is_choose {
            moves[..=at].iter().rfind(is_own)
        } else {
            moves[at..].iter().find(is_own)
        };
        let covering = links.nodes[*own?].item;
        Some(Self { line: lines[usize::from(is_choose)], node, between, covering })
    }
}
