//! A trace that prints only whole boards. What changes from one to the next is a step.

use super::line::{Line, Meaning};
use super::subject::{ABSENT, Numbers, Subject};
use reading::pieces;

/// The name under which the report lists such boards.
pub const BOARD_SHAPE: &str = "(a whole board)";

/// The symbols that are a piece on a board of squares. The first that a trace has counts.
const PIECES: &str = "Qq♛♕👑1■Xx*#";
const EMPTIES: &str = ".0_-·□⬜⬛ ?";

struct Row {
    line: u32,
    /// A number above 9 is the letter of that digit in base 36.
    cells: Vec<char>,
}

struct Board {
    first_line: u32,
    /// Each with the line that shows it.
    pieces: Vec<(Numbers, u32)>,
}

#[derive(Default)]
pub struct Boards {
    rows: Vec<Row>,
    /// Lists such as `[0, 2]`, which give the column for each row so far.
    lists: Vec<Board>,
}

fn cell_of(word: &str) -> Option<char> {
    let mut letters = word.chars().filter(|it| !('\u{fe00}'..='\u{fe0f}').contains(it));
    match (word, letters.next(), letters.next()) {
        ("True" | "true", ..) => Some('1'),
        ("False" | "false" | "None" | "null" | "-1", ..) | (_, None, _) => Some('.'),
        (_, letter, None) => letter,
        _ => char::from_digit(
            word.parse().ok().filter(|it| word.len() == 2 && (10..=32).contains(it))?,
            36,
        ),
    }
}

/// The cells of a line, whether bars, commas, spaces or nothing stands between them.
fn cells_of(line: &str) -> Option<Vec<char>> {
    let line = line.rsplit(':').next()?;
    let fields: Vec<&str> = line.split(['|', '│']).map(str::trim).collect();
    let between_bars = match &fields[..] {
        ["", inner @ .., ""] => inner.iter().map(|it| cell_of(it)).collect(),
        _ => None,
    };
    let words = || pieces(line, |it| " |│,[](){}'\"".contains(it));
    between_bars.or_else(|| words().into_iter().map(cell_of).collect()).or_else(|| {
        let cells: Vec<char> = words().concat().chars().collect();
        let is_cell =
            |&it: &char| it.is_ascii_digit() || PIECES.contains(it) || EMPTIES.contains(it);
        cells.iter().all(is_cell).then_some(cells)
    })
}

fn list_of(number: u32, line: &str) -> Option<Board> {
    let (_, entries) = line.trim_end_matches(')').strip_suffix(']')?.split_once("[")?;
    let mut board = Board { first_line: number, pieces: Vec::new() };
    for (row, entry) in (0..).zip(pieces(entries, |it| it == ',' || it == ' ')) {
        if !matches!(entry, "-1" | "None") {
            board.pieces.push(([row, entry.parse::<u8>().ok()?.into(), ABSENT], number));
        }
    }
    Some(board)
}

impl Boards {
    /// Keeps a line that could be a row of a board, or a whole one.
    pub fn read(&mut self, number: u32, line: &str) {
        self.lists.extend(list_of(number, line));
        let Some(cells) = cells_of(line).filter(|it| it.len() > 1) else { return };
        let side = cells.len().isqrt();
        let is_whole = side * side == cells.len() && line.matches(['[', '\'', '"']).count() > side;
        let width =
            if is_whole && line.contains(['[', ',']) && side > 3 { side } else { cells.len() };
        self.rows.extend(cells.chunks(width).map(|it| Row { line: number, cells: it.into() }));
    }

    /// Borders and labels are left out.
    fn boards(&self, subject: &dyn Subject) -> Option<Vec<Board>> {
        let (is_square, from) = (subject.terms().is_square(), subject.numbers_of(0, 0)[0]);
        let has_empty = |row: &&Row| row.cells.iter().any(|&it| EMPTIES.contains(it));
        // A row of labels may have a 1, but it also has a 2.
        let is_plain = |row: &&Row| row.cells[1..].iter().all(|it| !('2'..='9').contains(it));
        let shows = |piece: &char| {
            self.rows.iter().filter(is_plain).any(|row| row.cells[1..].contains(piece))
        };
        let piece = if is_square { Some(PIECES.chars().find(shows)?) } else { None };
        let value_of = |cell: char| match piece {
            Some(piece) => (cell == piece).then_some(ABSENT),
            None => cell.to_digit(36).filter(|&it| it > 0).map(|it| it as i32),
        };
        let side = subject.constraints().size().1;
        let is_sample = |row: &&Row| {
            row.cells[1..].iter().chain(row.cells.first()).any(|&it| value_of(it).is_some())
                && if is_square { is_plain(row) } else { row.cells.len() == side && has_empty(row) }
        };
        let sample = &self.rows.iter().find(is_sample)?.cells;
        let labels = usize::from(
            is_square
                && sample[0].is_ascii_digit()
                && !sample[1..].iter().any(char::is_ascii_digit),
        );
        // A row of dashes is a border, unless dashes are this program's empty squares.
        let is_cell = |cell: &char| {
            value_of(*cell).is_some() || sample[labels..].contains(cell) || "⬜⬛".contains(*cell)
        };
        let is_row =
            |row: &&Row| row.cells.len() == sample.len() && row.cells[labels..].iter().all(is_cell);
        let rows: Vec<&Row> = self.rows.iter().filter(is_row).collect();
        let board = |rows: &[&Row]| {
            let mut pieces = Vec::new();
            for (index, row) in (from..).zip(rows) {
                for (col, &cell) in (from..).zip(&row.cells[labels..]) {
                    pieces.extend(value_of(cell).map(|value| ([index, col, value], row.line)));
                }
            }
            Board { first_line: rows[0].line, pieces }
        };
        Some(rows.chunks_exact(sample.len() - labels).map(board).collect())
    }

    /// The lines that a program would print for these boards, if it printed one after each choice.
    pub fn lines(self, subject: &dyn Subject, shape: u32) -> Option<Vec<Line>> {
        let constraints = subject.constraints();
        let givens = constraints.givens().into_iter().map(|it| subject.numbers_of(it.0, it.1));
        let givens: Vec<Numbers> = givens.collect();
        let (mut lines, mut path) = (Vec::new(), Vec::<Numbers>::new());
        let first_list = self.lists.iter().find(|it| !it.pieces.is_empty());
        let has_lists = subject.terms().is_square()
            && first_list.is_some_and(|it| it.pieces.len() == givens.len() + 1);
        let boards = if has_lists { self.lists } else { self.boards(subject)? };
        for Board { first_line, mut pieces } in boards {
            let is_full = pieces.len() == constraints.size().0;
            pieces.retain(|(piece, _)| !givens.iter().any(|it| it[..2] == piece[..2]));
            let added: Vec<_> = pieces.iter().filter(|it| !path.contains(&it.0)).collect();
            match added.len() {
                0 | 1 => {}
                // A solution may be shown again once the search has moved on.
                _ if is_full => continue,
                _ => return None,
            }
            let is_kept = |numbers: &Numbers| pieces.iter().any(|it| it.0 == *numbers);
            for &numbers in path.iter().rev().filter(|it| !is_kept(it)) {
                lines.push(Line {
                    number: first_line,
                    shape,
                    meaning: Meaning::Backtrack,
                    numbers,
                });
            }
            path.retain(is_kept);
            for &(numbers, number) in added {
                lines.push(Line { number, shape, meaning: Meaning::Choose, numbers });
                path.push(numbers);
            }
        }
        (!lines.is_empty()).then_some(lines)
    }
}
