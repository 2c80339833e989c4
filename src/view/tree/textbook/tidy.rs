//! The textbook layout, after Reingold and Tilford: each parent is centred over its children, and
//! subtrees slide together until their outlines touch.

use super::metrics::Metrics;
use super::sketch::Sketch;

/// Beyond this, a small tree is centred and not stretched.
const MOST_STRETCH: f32 = 2.5;

/// For each level of a subtree, its left and right edge, measured from the subtree's root.
type Contour = Vec<(f32, f32)>;

/// Sets every mark's `x`, and returns the width taken: `width`, or more if that is too little.
pub fn place(sketch: &mut Sketch, metrics: &Metrics, width: f32) -> f32 {
    let contour = place_subtree(sketch, 0, metrics);
    let left = contour.iter().map(|edges| edges.0).fold(0.0, f32::min);
    let needed = contour.iter().map(|edges| edges.1).fold(0.0, f32::max) - left;
    let stretch = (width / needed).clamp(1.0, MOST_STRETCH);
    let width = width.max(needed);

    sketch.marks[0].x = (width - needed * stretch) / 2.0 - left * stretch;
    for parent in 0..sketch.marks.len() {
        for child in sketch.marks[parent].child_indices() {
            sketch.marks[child].x = sketch.marks[parent].x + sketch.marks[child].x * stretch;
        }
    }
    width
}

/// Sets each child's `x` as an offset from its parent.
fn place_subtree(sketch: &mut Sketch, index: usize, metrics: &Metrics) -> Contour {
    let children = sketch.marks[index].child_indices();
    let mut family = Contour::new();
    let mut offset = 0.0;
    for child in children.clone() {
        let contour = place_subtree(sketch, child, metrics);
        let gaps = std::iter::once(0.0).chain(std::iter::repeat(metrics.family_gap()));
        let overlaps = family.iter().zip(&contour).zip(gaps);
        offset = overlaps.map(|((placed, next), gap)| placed.1 + gap - next.0).fold(0.0, f32::max);
        sketch.marks[child].x = offset;
        for (level, (left, right)) in contour.into_iter().enumerate() {
            match family.get_mut(level) {
                Some(edges) => edges.1 = right + offset,
                None => family.push((left + offset, right + offset)),
            }
        }
    }
    let centre = offset / 2.0;
    children.for_each(|child| sketch.marks[child].x -= centre);
    let (left, right) = metrics.extent(&sketch.marks[index]);
    let below = family.into_iter().map(|(left, right)| (left - centre, right - centre));
    std::iter::once((-left, right)).chain(below).collect()
}
