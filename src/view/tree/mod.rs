//! Which nodes of the state space tree are drawn, and how far from the left each one stands.

mod card;
pub mod close_up;
pub mod textbook;
pub mod whole;

#[cfg(test)]
mod tests;

pub use crate::search::names::{node_id, node_path};
pub use card::NodeCard;

use crate::search::{Choice, Climber, Fate, Twig};

/// A node, conflict or untried choice to draw. In a list of them, parents come before children.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub twig: Twig,
    /// Its index in the list.
    pub parent: Option<usize>,
    /// Of its centre.
    pub x: f64,
}

/// The root and the tried choices of each open node, in reading order and without places.
pub fn listing(climber: &mut dyn Climber, is_open: &dyn Fn(&[Choice]) -> bool) -> Vec<Mark> {
    fn add_children(
        climber: &mut dyn Climber,
        is_open: &dyn Fn(&[Choice]) -> bool,
        path: &mut Vec<Choice>,
        marks: &mut Vec<Mark>,
    ) {
        let parent = marks.len() - 1;
        if !marks[parent].twig.fate.is_chosen() || !is_open(path) {
            return;
        }
        for twig in climber.twigs(&marks[parent].twig).iter().filter(|it| it.fate != Fate::Untried)
        {
            marks.push(Mark { twig: *twig, parent: Some(parent), x: 0.0 });
            if twig.fate.is_chosen() {
                path.push(twig.choice);
                climber.at(twig, |climber| add_children(climber, is_open, path, marks));
                path.pop();
            }
        }
    }
    let mut marks = vec![Mark { twig: climber.root(), parent: None, x: 0.0 }];
    add_children(climber, is_open, &mut Vec::new(), &mut marks);
    marks
}
