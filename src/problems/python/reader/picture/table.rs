//! A value at a time, as texts in rows and columns.

use super::super::{Heap, Shape, Time, Value};
use super::parts::Form;

/// A grid shows this many rows and columns.
pub const MOST_LINES: usize = 32;
const MOST_ITEMS: usize = 1000;

/// For the text of one box.
pub const ROOM: usize = 16;

#[derive(Clone, Debug)]
pub struct Slot {
    pub row: usize,
    pub col: usize,
    /// It names the same slot at another time.
    pub key: String,
    pub text: String,
    /// The collection that holds it, and its key there.
    pub place: (Value, Value),
}

#[derive(Debug, Default)]
pub struct Table {
    pub slots: Vec<Slot>,
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    pub size: [usize; 2],
}

/// Each key with its text. A string's are its letters.
fn entries(heap: &Heap, value: Value, time: Time, skipped: usize, most: usize) -> Vec<Slot> {
    let slot = |col, key: Value, text| Slot {
        row: 0,
        col,
        key: heap.plain(key, time, ROOM),
        text,
        place: (value, key),
    };
    if heap.shape(value) == Shape::Text {
        let letters = heap.string(value).chars().enumerate().skip(skipped).take(most);
        let text =
            |it: char| if it.is_control() { it.escape_debug().to_string() } else { it.into() };
        return letters.map(|(at, it)| slot(at, Value::of_integer(at as i32), text(it))).collect();
    }
    let contents = heap.contents(value, time);
    let entries = contents.entries().into_iter().enumerate().skip(skipped).take(most);
    let is_set = contents.shape == Shape::Set;
    entries
        .map(|(at, (key, it))| slot(at, if is_set { it } else { key }, heap.plain(it, time, ROOM)))
        .collect()
}

impl Table {
    /// `corner` is the first row and column of a grid that are wanted.
    pub fn new(heap: &Heap, value: Value, time: Time, form: Form, corner: [usize; 2]) -> Self {
        let Some(length) = heap.length(value, time) else {
            // A variable may be `None` until it holds a collection.
            let (key, text) = (String::new(), heap.plain(value, time, ROOM));
            let slots = vec![Slot { row: 0, col: 0, key, text, place: (value, value) }];
            return Self {
                slots,
                rows: vec![String::new()],
                columns: vec![String::new()],
                size: [1, 1],
            };
        };
        if form != Form::Grid {
            let slots = entries(heap, value, time, 0, MOST_ITEMS);
            return Self { slots, size: [1, length], ..Self::default() };
        }
        let mut table = Self { size: [length, 0], ..Self::default() };
        let lines = heap.contents(value, time).entries();
        for (row, (key, line)) in lines.into_iter().skip(corner[0]).take(MOST_LINES).enumerate() {
            table.rows.push(heap.plain(key, time, ROOM));
            table.size[1] = table.size[1].max(heap.length(line, time).unwrap_or(0));
            for slot in entries(heap, line, time, corner[1], MOST_LINES) {
                let known = table.columns.iter().position(|it| *it == slot.key);
                let col = known.unwrap_or(table.columns.len());
                if known.is_none() && col < MOST_LINES {
                    table.columns.push(slot.key.clone());
                }
                if col < MOST_LINES {
                    let key = format!("{}, {}", table.rows[row], slot.key);
                    table.slots.push(Slot { row, col, key, ..slot });
                }
            }
        }
        table.size[1] = table.size[1].max(table.columns.len());
        table
    }

    /// The text of the slot with a key. It is mostly at the place where another table has it.
    pub fn text_of(&self, key: &str, likely: usize) -> Option<&str> {
        let is_it = |it: &&Slot| it.key == key;
        let slot = self.slots.get(likely).filter(is_it).or_else(|| self.slots.iter().find(is_it));
        slot.map(|it| &it.text[..])
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let is_there = |(at, it): (usize, &Slot)| other.text_of(&it.key, at) == Some(&it.text);
        self.size == other.size && self.slots.iter().enumerate().all(is_there)
    }
}
