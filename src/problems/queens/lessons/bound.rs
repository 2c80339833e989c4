use crate::problems::queens::Costs;
use serde::Serialize;

/// A node's bound as a sum, with one term for each row.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BoundSum {
    /// The cost of each queen, and their total.
    queens: Vec<u32>,
    spent: u32,
    /// The cheapest square of each empty row, and their total.
    cheapest: Vec<u32>,
    ahead: u32,
    total: u32,
}

impl BoundSum {
    /// With queens in these columns of the first rows. `None` if one is off the board.
    pub fn new(costs: &Costs, columns: &[u32]) -> Option<Self> {
        let (filled, empty) = costs.rows().split_at_checked(columns.len())?;
        let queens = filled.iter().zip(columns).map(|(row, &col)| row.get(col as usize).copied());
        let queens: Vec<u32> = queens.collect::<Option<_>>()?;
        let cheapest: Vec<u32> = empty.iter().filter_map(|row| row.iter().copied().min()).collect();
        let (spent, ahead) = (queens.iter().sum(), cheapest.iter().sum());
        Some(Self { queens, spent, cheapest, ahead, total: spent + ahead })
    }
}
