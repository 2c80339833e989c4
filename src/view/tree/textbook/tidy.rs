//! The textbook layout, after Reingold and Tilford: each parent is centred over its children, and
//! subtrees slide together until their outlines touch.

use super::metrics::Metrics;
use crate::view::Mark;

/// Beyond this, a small tree is centred and not stretched.
const MOST_STRETCH: f32 = 2.5;

/// For each level of a subtree, its left and right edge, measured from the subtree's root.
type Contour = Vec<(f32, f32)>;

/// Sets every mark's `x`, and returns the width taken: `width`, or more if that is too little.
pub fn place(marks: &mut [Mark], children: &[Vec<usize>], metrics: &Metrics, width: f32) -> f32 {
    let mut offsets = vec![0.0; marks.len()];
    let contour = place_subtree(marks, children, 0, metrics, &mut offsets);
    let left = contour.iter().map(|edges| edges.0).fold(0.0, f32::min);
    let needed = contour.iter().map(|edges| edges.1).fold(0.0, f32::max) - left;
    let stretch = (width / needed).clamp(1.0, MOST_STRETCH);
    let width = width.max(needed);

    let root = (width - needed * stretch) / 2.0 - left * stretch;
    for index in 0..marks.len() {
        let above = marks[index].parent.map_or(root, |parent| marks[parent].x as f32);
        marks[index].x = f64::from(above + offsets[index] * stretch);
    }
    width
}

/// Sets the offset of each mark below `index` from its parent.
fn place_subtree(
    marks: &[Mark],
    children: &[Vec<usize>],
    index: usize,
    metrics: &Metrics,
    offsets: &mut [f32],
) -> Contour {
    let mut family = Contour::new();
    let mut offset = 0.0;
    for &child in &children[index] {
        let contour = place_subtree(marks, children, child, metrics, offsets);
        let gaps = std::iter::once(0.0).chain(std::iter::repeat(metrics.family_gap()));
        let overlaps = family.iter().zip(&contour).zip(gaps);
        offset = overlaps.map(|((placed, next), gap)| placed.1 + gap - next.0).fold(0.0, f32::max);
        offsets[child] = offset;
        for (level, (left, right)) in contour.into_iter().enumerate() {
            match family.get_mut(level) {
                Some(edges) => edges.1 = right + offset,
                None => family.push((left + offset, right + offset)),
            }
        }
    }
    let centre = offset / 2.0;
    children[index].iter().for_each(|&child| offsets[child] -= centre);
    let half = metrics.width(&marks[index]) / 2.0;
    let below = family.into_iter().map(|(left, right)| (left - centre, right - centre));
    std::iter::once((-half, half)).chain(below).collect()
}
