//! What only the whole trace shows of its numbers: their order, and where each starts counting.

use super::line::{Line, Meaning};
use super::reader::Reader;
use super::shape::Shape;
use super::subject::{ABSENT, Numbers};
use reading::is_one_of;

/// Once all of the trace is read, makes its numbers and names those of the puzzle.
pub fn settle(reader: &mut Reader, states_from: bool) {
    let values = reader.subject.constraints().size().1;
    match reader.subject.names() {
        [] if reader.subject.terms().is_square() => recount(reader, states_from),
        [] => reorder(reader),
        names => reader.names.resolve(&mut reader.lines, names, values),
    }
}

/// A program may count its rows from 0 and its columns from 1, or the reverse.
fn recount(reader: &mut Reader, states_from: bool) {
    let (piece, side) =
        (reader.subject.terms().piece, reader.subject.constraints().size().1 as i32);
    let has = |at: usize, number| reader.lines.iter().any(|it| it.numbers[at] == number);
    let Some(at) = (0..2).find(|&at| has(1 - at, 0) && !has(at, 0)) else { return };
    // "Piece 1 in column 0" numbers the pieces, whatever the board is counted from.
    let is_ordinal = |line: &Line| {
        let Shape { picks, slots, .. } = reader.shape_of(line);
        let slot = picks.as_ref().and_then(|it| it.get(at)).map(|&it| &slots[it]);
        slot.is_some_and(|it| it.group == 0 && it.label.eq_ignore_ascii_case(piece))
    };
    if !reader.choices().any(is_ordinal) {
        if states_from || side < 2 || has(1 - at, side) || !(1..=side).all(|it| has(at, it)) {
            return;
        }
        let kind = reader.subject.terms().labels[at][0];
        reader.notes.push(format!("Your {kind} 1 was read as {kind} 0, and so on."));
    }
    reader.lines.iter_mut().filter(|it| !it.is_bare()).for_each(|it| it.numbers[at] -= 1);
}

/// Numbers with no label may give the digit first, or the column before the row. The givens tell.
fn reorder(reader: &mut Reader) {
    const ORDERS: [&str; 4] =
        ["", "column, row, digit", "digit, row, column", "digit, column, row"];
    let (subject, constraints) = (&*reader.subject, reader.subject.constraints());
    let in_order = |order: usize, line: &Line| -> Numbers {
        let (shape, mut numbers) = (reader.shape_of(line), line.numbers);
        let picks = shape.picks.as_deref().unwrap_or_default();
        let is_labelled =
            |&it: &usize| is_one_of(&shape.slots[it].label, subject.terms().labels[0]);
        if !shape.has_stated_picks && !picks.is_empty() && !picks.iter().any(is_labelled) {
            if order > 1 && numbers[2] != ABSENT && picks.is_sorted() {
                numbers.rotate_left(1);
            }
            numbers.swap(0, order % 2);
        }
        numbers
    };
    let mut givens = vec![None; constraints.size().0];
    constraints.givens().into_iter().for_each(|(cell, digit)| givens[cell] = Some(digit as u8));
    // How many choices are on no empty cell, and how many clash with a given.
    let misfits = |order: usize, shift: i32| {
        let (mut strays, mut clashes) = (0, 0);
        for (index, line) in reader.choices().take(500).enumerate() {
            let [row, col, digit] = in_order(order, line);
            match subject.locate([row + shift, col + shift, digit]) {
                (Some(cell), Some(value)) if givens[cell].is_none() => {
                    clashes += usize::from(!constraints.culprits(&givens, cell, value).is_empty())
                }
                (Some(cell), None) if givens[cell].is_none() && digit == 0 && index > 0 => {}
                _ => strays += 1,
            }
        }
        (strays, clashes)
    };
    let other_count = 2 * subject.numbers_of(0, 0)[0] - 1;
    let fewest = |order| misfits(order, 0).min(misfits(order, other_count));
    // One odd line is a mistake, and a few lines may fit another order by luck.
    let (strays, clashes) = fewest(0);
    let is_clearly_better = |&order: &usize| {
        let own = fewest(order);
        own.0 == 0 && 3 * own.1 + 9 <= 8 * strays + clashes && reader.choices().nth(2).is_some()
    };
    let order = (1..ORDERS.len()).find(is_clearly_better).unwrap_or(0);
    let read = |line: &Line| {
        let numbers = in_order(order, line);
        let is_emptied = line.meaning == Meaning::Choose && numbers[2] == 0;
        Line {
            numbers,
            meaning: if is_emptied { Meaning::Backtrack } else { line.meaning },
            ..*line
        }
    };
    reader.lines = reader.lines.iter().map(read).collect();
    reader
        .notes
        .extend((order > 0).then(|| format!("Its numbers were read as {}.", ORDERS[order])));
}
