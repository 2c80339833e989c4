//! The board of queens, or the grid of a Sudoku.

use super::super::holder::{Board, Piece, digit, loop_choice};
use super::super::{NodeId, Run, Tree};
use super::parts::{Cell, Form, Part, State};

/// `before` is what stood there a moment ago.
pub fn board_part(board: &Board, before: &[Piece]) -> Part {
    let (side, is_sudoku) = (board.side, !board.givens.is_empty());
    let box_height = (1..=side).rfind(|it| it * it <= side && side % it == 0).unwrap_or(1);
    let blank =
        |at| Cell { row: at / side, col: at % side, state: State::Blank, ..Cell::default() };
    let mut cells: Vec<Cell> = (0..side * side).map(blank).collect();
    let place = |it: &Piece| {
        let is_on = |line| (0..side as i32).contains(&line);
        (is_on(it.row) && is_on(it.col)).then(|| it.row as usize * side + it.col as usize)
    };
    let text = |it: &Piece| if is_sudoku { it.digit.to_string() } else { "queen".to_owned() };
    let is_in = |pieces: &[Piece], piece: &Piece| pieces.iter().any(|it| it.node == piece.node);

    for (cell, given) in cells.iter_mut().zip(&board.givens).filter(|it| *it.1 > 0) {
        (cell.text, cell.state) = (given.to_string(), State::Given);
    }
    for piece in before.iter().filter(|it| !is_in(&board.pieces, it)) {
        place(piece).into_iter().for_each(|at| cells[at].was = Some(text(piece)));
    }
    let mut suspects = Vec::new();
    let placed = board.pieces.iter().map(|it| (it, State::Chosen));
    for (piece, state) in placed.chain(board.rejected.iter().map(|it| (it, State::Rejected))) {
        let Some(at) = place(piece) else { continue };
        let is_new = state == State::Chosen && !is_in(before, piece);
        cells[at] = Cell { text: text(piece), state, is_new, ..blank(at) };
        suspects.push(at);
    }

    // A program with a bug may also have placed two that rule each other out.
    let mut attacks = Vec::new();
    let box_of = |it: &Cell| (it.row / box_height, it.col / (side / box_height));
    for (count, &at) in suspects.iter().enumerate() {
        let own = &cells[at];
        for (other, it) in cells.iter().enumerate().filter(|it| it.1.text == own.text) {
            let (down, across) = (it.row.abs_diff(own.row), it.col.abs_diff(own.col));
            let is_near = if is_sudoku { box_of(it) == box_of(own) } else { down == across };
            if (down == 0 || across == 0 || is_near) && !suspects[count..].contains(&other) {
                attacks.push([it.row, it.col, own.row, own.col]);
            }
        }
    }
    let numbers: Vec<String> = (0..side as i32).map(|it| (it + board.from).to_string()).collect();
    Part {
        form: if is_sudoku { Form::Sudoku } else { Form::Queens },
        cells,
        rows: numbers.clone(),
        columns: numbers,
        size: [side; 2],
        room: [side; 2],
        attacks,
        box_height,
        ..Part::default()
    }
}

/// At a Sudoku's dead end no call shows which cell is being filled. If every choice so far went to the
/// first blank, and the digit does clash there, then so did this one.
pub fn tried_in_first_blank(run: &Run, tree: &Tree, board: &Board, id: NodeId) -> Option<Piece> {
    let side = board.side as i32;
    let blanks = (0..).zip(&board.givens).filter(|it| *it.1 == 0);
    let mut blanks = blanks.map(|(at, _)| (at / side, at % side));
    let is_in_order = board.pieces.iter().all(|it| blanks.next() == Some((it.row, it.col)));
    let (row, col) = blanks.next().filter(|_| is_in_order)?;
    let digit = digit(&run.heap, loop_choice(run, tree, id)?.1.value)?;
    let piece = Piece { row, col, digit, node: id, ..*board.pieces.last()? };
    let (givens, pieces) = (board.givens.clone(), board.pieces.clone());
    let tried = board_part(&Board { givens, pieces, rejected: Some(piece), ..*board }, &[]);
    tried.attacks.iter().any(|it| it[2..] == [row as usize, col as usize]).then_some(piece)
}
