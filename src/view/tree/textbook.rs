//! The textbook layout, after Reingold and Tilford: each parent is centred over its children, and
//! subtrees slide together until their outlines touch.

/// A tree of this many marks fits no screen.
pub const NEVER_FITS: usize = 400;

/// Whether a search of this many steps may be small enough for this layout.
pub fn may_fit(steps: u64) -> bool {
    steps <= 3 * NEVER_FITS as u64
}

/// The space that a mark needs. A list of them has each parent before its children.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub parent: Option<usize>,
    pub width: f32,
    /// It is a leaf whose text hangs into the next level, so nothing may slide under it.
    pub hangs: bool,
}

/// For each level of a subtree, its left and right edge, measured from the subtree's root.
type Contour = Vec<(f32, f32)>;

/// The centre of each mark from the left edge, and the width that they take. `family_gap` is the
/// extra space between one family of siblings and the next.
pub fn tidy(marks: &[Footprint], family_gap: f32) -> (Vec<f32>, f32) {
    let mut children = vec![Vec::new(); marks.len()];
    for (index, mark) in marks.iter().enumerate() {
        mark.parent.into_iter().for_each(|parent| children[parent].push(index));
    }
    let mut xs = vec![0.0; marks.len()];
    let contour = place_subtree(marks, &children, 0, family_gap, &mut xs);
    let left = contour.iter().map(|edges| edges.0).fold(0.0, f32::min);
    let right = contour.iter().map(|edges| edges.1).fold(0.0, f32::max);
    for (index, mark) in marks.iter().enumerate() {
        xs[index] += mark.parent.map_or(-left, |parent| xs[parent]);
    }
    (xs, right - left)
}

/// Sets the offset of each mark below `index` from its parent.
fn place_subtree(
    marks: &[Footprint],
    children: &[Vec<usize>],
    index: usize,
    family_gap: f32,
    offsets: &mut [f32],
) -> Contour {
    let half = marks[index].width / 2.0;
    if marks[index].hangs && children[index].is_empty() {
        return vec![(-half, half), (family_gap / 2.0 - half, half - family_gap / 2.0)];
    }
    let mut family = Contour::new();
    let mut offset = 0.0;
    for &child in &children[index] {
        let contour = place_subtree(marks, children, child, family_gap, offsets);
        let gaps = std::iter::once(0.0).chain(std::iter::repeat(family_gap));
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
    let below = family.into_iter().map(|(left, right)| (left - centre, right - centre));
    std::iter::once((-half, half)).chain(below).collect()
}
