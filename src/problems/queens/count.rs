//! All the solutions of an empty board, when the steps that lead to them do not matter.

use super::{Board, Refusal, Square, bits, kernel};

/// The largest N for [`count_solutions`], which takes seconds there.
pub const LARGEST_COUNT: usize = 18;

/// The largest N for [`list_solutions`]: 365,596 boards.
pub const LARGEST_LISTING: usize = 14;

/// How many solutions there are.
///
/// Every solution has one queen on each of the two middle rows and the two middle columns, which
/// on an odd board coincide. The eight rotations and reflections of those queens have equally many
/// completions, so only one of the eight is searched. Any such frame of lines would do; queens on
/// the middle one attack the most squares.
pub fn count_solutions(n: usize) -> Result<u64, Refusal> {
    let board = empty_board(n, LARGEST_COUNT, "counting")?;
    let last = n - 1;
    let near = last / 2;
    let far = last - near;
    let mut solutions = 0;
    for code in 0..n.pow(4) {
        let frame = [code / n.pow(3), code / n.pow(2) % n, code / n % n, code % n];
        let Some(copies) = copies_if_least(frame, last) else { continue };
        let [top, right, bottom, left] = frame;
        let queens = [(near, top), (right, far), (far, last - bottom), (last - left, near)];
        if let Some(board) = queens.into_iter().try_fold(board.clone(), with_frame_queen) {
            solutions += copies * completions(&board, n.saturating_sub(kernel::NARROW_LANES));
        }
    }
    Ok(solutions)
}

/// Fills the first `wide` columns by itself, so that the rest fits the kernel's narrow lanes.
fn completions(board: &Board, wide: usize) -> u64 {
    let Some(col) = wide.checked_sub(1) else {
        return kernel::count(&tight_end_up(board)).solutions;
    };
    if board.masks.columns >> col & 1 == 1 {
        return completions(board, col);
    }
    let squares =
        bits(board.empty_rows()).map(|row| Square { row, col }).filter(|&it| board.is_free(it));
    squares.map(|square| completions(&board.with(square), col)).sum()
}

/// The board or its reflection, whichever has its free squares lower down. The kernel works from
/// the top, and makes fewer nodes if the first rows have few choices.
fn tight_end_up(board: &Board) -> Board {
    let last = board.rows_left() as i32 - 1;
    let moment = |(row, place)| board.free(row).count_ones() as i32 * (2 * place - last);
    if bits(board.empty_rows()).zip(0..).map(moment).sum::<i32>() >= 0 {
        return board.clone();
    }
    let mut reflected = Board::empty(board.n());
    for Square { row, col } in board.squares() {
        reflected.place(Square { row: board.n() - 1 - row, col });
    }
    reflected
}

/// Every solution as the column of each row's queen, in the order that backtracking finds them.
pub fn list_solutions(n: usize, mut visit: impl FnMut(&[usize])) -> Result<(), Refusal> {
    fn extend(board: &Board, columns: &mut Vec<usize>, visit: &mut impl FnMut(&[usize])) {
        let row = columns.len();
        if row == board.n() {
            return visit(columns);
        }
        for col in bits(board.free(row)) {
            columns.push(col);
            extend(&board.with(Square { row, col }), columns, visit);
            columns.pop();
        }
    }
    extend(&empty_board(n, LARGEST_LISTING, "listing")?, &mut Vec::new(), &mut visit);
    Ok(())
}

fn empty_board(n: usize, largest: usize, work: &str) -> Result<Board, Refusal> {
    if n > largest {
        return Err(Refusal(format!("{work} solutions is limited to n = {largest}, not {n}")));
    }
    Board::new(n)
}

/// `frame` holds each queen's place along her line, going clockwise and starting with the upper
/// row. A quarter turn rotates that array; a reflection reverses it and measures from the other
/// end. Returns the number of distinct images, if `frame` is the least of them.
fn copies_if_least(frame: [usize; 4], last: usize) -> Option<u64> {
    let reflected = [3, 2, 1, 0].map(|side| last - frame[side]);
    let mut unchanged = 0;
    for mut image in [frame, reflected] {
        for _ in 0..4 {
            image = [image[1], image[2], image[3], image[0]];
            if image < frame {
                return None;
            }
            unchanged += u64::from(image == frame);
        }
    }
    Some(8 / unchanged)
}

/// A queen may stand on two of the lines, so she may be there already.
fn with_frame_queen(board: Board, (row, col): (usize, usize)) -> Option<Board> {
    let square = Square { row, col };
    let in_row = board.squares().find(|queen| queen.row == row);
    match in_row {
        Some(queen) => (queen == square).then_some(board),
        None => board.is_free(square).then(|| board.with(square)),
    }
}
