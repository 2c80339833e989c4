//! Where the window stands on a strip, and where the nodes stand in the window.

use super::strip::{Piece, Strip};

/// The share of the window that is empty before a narrow tree, so that a search starts near the middle.
const LEAD: f64 = 0.4;

/// Where the newest leaf stands, as shares of the window: after the window has made room ahead of
/// it, after any other move, and at the least.
const AFTER_PAN: f64 = 0.62;
const AFTER_JUMP: f64 = 0.86;
const EMPTIEST: f64 = 0.45;

/// The slots that are in view.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub from: f64,
    pub slots: f64,
}

impl Camera {
    pub fn to(self) -> f64 {
        self.from + self.slots
    }

    /// How far a node may stand from the right edge of its subtree. It is less than [`EMPTIEST`]
    /// leaves room for, so the whole path is in view whenever the newest leaf is.
    pub fn most_inset(self) -> f64 {
        (0.35 * self.slots).clamp(1.0, 8.0)
    }

    /// The centre of each piece. A node stands over its children unless that is too far left, so a
    /// subtree's shape depends on nothing outside it. A large one that runs on past the window
    /// keeps its root in view.
    pub fn centres(self, Strip(pieces): &Strip) -> Vec<f64> {
        let most_inset = self.most_inset();
        let mut centres = Vec::with_capacity(pieces.len());
        for &Piece { left, right, ref children, .. } in pieces {
            let mut lasting = children.iter().filter(|&&child| !pieces[child].is_passing);
            centres.push(match (lasting.next(), lasting.next_back()) {
                (None, _) => (left + right) / 2.0,
                // Sums of fractional widths differ in their last bits with the anchor.
                (Some(&first), last) if right - left <= 2.0 * most_inset + 1e-6 => {
                    let middle: f64 = (centres[first] + centres[*last.unwrap_or(&first)]) / 2.0;
                    middle.max(right - most_inset)
                }
                _ => (right.min(self.to()) - most_inset).max(left + 0.5),
            });
        }
        centres
    }

    /// Stays where it is if the last of `lineage` is well in view, and otherwise moves far enough
    /// to stay for a while.
    pub fn showing(self, strip: &Strip, lineage: &[usize], is_jump: bool) -> Self {
        let (centres, target) = (self.centres(strip), lineage[lineage.len() - 1]);
        let Piece { left, right, .. } = strip.0[target];
        let is_newest = right >= strip.0[strip.root()].right;
        let inside = self.from + 0.5 - 1e-6..=self.to() - 0.5 + 1e-6;
        let is_well_in_view = lineage.iter().all(|&piece| inside.contains(&centres[piece]))
            && (!is_newest || (self.from + EMPTIEST * self.slots..=self.to()).contains(&right));
        let from = match () {
            _ if is_well_in_view && !is_jump => self.from,
            _ if !is_newest && right - left <= 2.0 * self.most_inset() => {
                centres[target] - self.slots / 2.0
            }
            _ if right > self.to() && !is_jump => right - AFTER_PAN * self.slots,
            _ => right - AFTER_JUMP * self.slots,
        };
        Self { from, ..self }.confined(strip)
    }

    /// Keeps the window on the tree.
    pub fn confined(self, strip: &Strip) -> Self {
        let root = &strip.0[strip.root()];
        let is_narrow = root.right - root.left <= (1.0 - LEAD) * self.slots;
        let lead = if is_narrow { LEAD * self.slots } else { 1.0 };
        let from = self.from.min(root.right - EMPTIEST * self.slots).max(root.left - lead);
        Self { from, ..self }
    }
}
