//! The layout for a tree that does not fit. On each level, families of siblings stand in
//! order, as near under their parents as the others allow. A level depends only on those above
//! it, so a conflict or a backtrack moves nothing.

use super::metrics;
use super::outline::Outline;
use super::sketch::{Detail, Room, Sketch, SketchMark};
use crate::search::Choice;

/// Old work is folded before a level is this full, so that families have room to stay near their
/// parents.
const FULLEST_LEVEL: f32 = 0.85;

struct Metrics {
    nodes: metrics::Metrics,
    is_tall: bool,
}

impl Metrics {
    fn new(room: &Room, is_roomy: bool) -> Self {
        let nodes = metrics::Metrics { is_roomy, label: room.label };
        Self { nodes, is_tall: room.is_tall }
    }

    fn extent(&self, mark: &SketchMark) -> (f32, f32) {
        mark.extent(&self.nodes, self.is_tall)
    }
}

/// Returns the placed marks, whether they are roomy, and the width that they take.
pub fn place(outline: &mut dyn Outline, path: &[Choice], room: &Room) -> (Sketch, bool, f32) {
    let mut sketch = Sketch::root(outline);
    let mut index = 0;
    while let Some(mark) = sketch.marks.get(index) {
        let own = &mark.branch.path;
        if mark.is_folded() && (path.starts_with(own) || room.unfolded.contains(own)) {
            sketch.open(index, outline, room);
        }
        index += 1;
    }

    let roomy = Metrics::new(room, true);
    let is_roomy = fit_details(&mut sketch, &roomy, room.width) <= room.width;
    let metrics = Metrics::new(room, is_roomy);
    let width = fit_details(&mut sketch, &metrics, room.width).max(room.width);
    if is_roomy {
        open_recent_work(&mut sketch, outline, room, &metrics);
    }

    sketch.marks[0].x = width / 2.0;
    let mut parents = vec![0];
    while !parents.is_empty() {
        place_level(&mut sketch, &parents, &metrics, width);
        parents = parents.iter().flat_map(|&parent| sketch.marks[parent].child_indices()).collect();
    }
    (sketch, is_roomy, width)
}

fn family_width(family: &[SketchMark], metrics: &Metrics) -> f32 {
    let widths = family.iter().map(|mark| metrics.extent(mark)).map(|(left, right)| left + right);
    widths.sum::<f32>() + metrics.nodes.family_gap()
}

fn level_width(sketch: &Sketch, depth: usize, metrics: &Metrics) -> f32 {
    let parents = sketch.marks.iter().filter(|mark| mark.branch.path.len() + 1 == depth);
    let families = parents.filter_map(|parent| parent.children.clone());
    families.map(|family| family_width(&sketch.marks[family], metrics)).sum()
}

/// Gives the folds of each level the most detail that fits, and returns the widest level.
fn fit_details(sketch: &mut Sketch, metrics: &Metrics, width: f32) -> f32 {
    let deepest = sketch.marks.iter().map(|mark| mark.branch.path.len()).max().unwrap_or(0);
    let mut widest = 0.0;
    for depth in 1..=deepest {
        let mut needed = 0.0;
        for detail in [Detail::SolutionsAndNodes, Detail::Solutions, Detail::Nothing] {
            let level = sketch.marks.iter_mut().filter(|mark| mark.branch.path.len() == depth);
            level.for_each(|mark| mark.detail = detail);
            needed = level_width(sketch, depth, metrics);
            if needed <= width {
                break;
            }
        }
        widest = needed.max(widest);
    }
    widest
}

/// Opens folds from the newest back, up to the first that does not fit. Stopping there means that
/// a subtree never opens again by itself as the search goes on.
fn open_recent_work(
    sketch: &mut Sketch,
    outline: &mut dyn Outline,
    room: &Room,
    metrics: &Metrics,
) {
    loop {
        let folds = sketch.marks.iter().enumerate().filter(|(_, mark)| mark.is_folded());
        let Some((newest, mark)) = folds.max_by_key(|(_, mark)| mark.branch.recency) else {
            return;
        };
        let depth = mark.branch.path.len();
        sketch.open(newest, outline, room);
        if level_width(sketch, depth + 1, metrics) > room.width * FULLEST_LEVEL
            || level_width(sketch, depth, metrics) > room.width
        {
            return sketch.close(newest);
        }
    }
}

/// Families that would overlap move as one block, to the mean of where each wants to be.
struct Block {
    families: usize,
    /// The sum, over its families, of where each would put the block's left edge.
    wishes: f32,
    width: f32,
}

fn place_level(sketch: &mut Sketch, parents: &[usize], metrics: &Metrics, width: f32) {
    let left_edge =
        |block: &Block| (block.wishes / block.families as f32).min(width - block.width).max(0.0);
    let mut blocks: Vec<Block> = Vec::new();
    let mut families = Vec::new();
    for parent in parents.iter().map(|&parent| &sketch.marks[parent]) {
        let Some(family) = parent.children.clone() else { continue };
        let own_width = family_width(&sketch.marks[family.clone()], metrics);
        let mut block = Block { families: 1, wishes: parent.x - own_width / 2.0, width: own_width };
        while let Some(before) = blocks.pop_if(|it| left_edge(it) + it.width > left_edge(&block)) {
            block = Block {
                families: before.families + block.families,
                wishes: before.wishes + block.wishes - before.width * block.families as f32,
                width: before.width + block.width,
            };
        }
        blocks.push(block);
        families.push(family);
    }

    let mut families = families.into_iter();
    for block in &blocks {
        let mut x = left_edge(block) + metrics.nodes.family_gap() / 2.0;
        for family in families.by_ref().take(block.families) {
            for mark in &mut sketch.marks[family] {
                let (left, right) = metrics.extent(mark);
                mark.x = x + left;
                x += left + right;
            }
            x += metrics.nodes.family_gap();
        }
    }
}
