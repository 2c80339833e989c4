use crate::search::names::node_id;

/// Equal for solutions that differ only by a rotation or a reflection.
pub fn family(queens: &[usize]) -> String {
    node_id(&least_image(queens))
}

/// The first, in dictionary order, of a solution's eight rotations and reflections.
fn least_image(queens: &[usize]) -> Vec<usize> {
    let last = queens.len() - 1;
    let image = |symmetry: u8| {
        let mut image = queens.to_vec();
        for (row, &col) in queens.iter().enumerate() {
            let (row, col) = if symmetry & 1 == 0 { (row, col) } else { (col, row) };
            let row = if symmetry & 2 == 0 { row } else { last - row };
            image[row] = if symmetry & 4 == 0 { col } else { last - col };
        }
        image
    };
    (0..8).map(image).min().unwrap_or_default()
}
