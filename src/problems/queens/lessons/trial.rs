use crate::lesson::Prediction;
use crate::problems::queens::{Attacker, Event, Position, Square};
use serde::Serialize;

/// The square that the next step tests, the queens that it is tested against, and its attackers.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Trial {
    pub square: Square,
    pub queens: Vec<Square>,
    pub attackers: Vec<Attacker>,
}

impl Trial {
    pub fn new(position: &Position) -> Option<Self> {
        let pick = Prediction::new(position)?.pick?;
        let mut after = position.clone();
        let attackers = match after.advance().and_then(|_| after.event())? {
            Event::Conflict { attackers, .. } => attackers,
            _ => Vec::new(),
        };
        let others = after.board().squares().filter(|queen| queen.row != pick.variable).collect();
        Some(Self {
            square: Square { row: pick.variable, col: pick.choice },
            queens: [others, after.ghosts()].concat(),
            attackers,
        })
    }
}
