//! What each object held at any time: its definition, and then its changes.

use super::words::{Event, Operands, Words};
use super::{Time, Value};

/// Of a collection with more, only the first few are kept.
const MOST_ITEMS: usize = 1000;
const FIRST_ITEMS: usize = 50;

/// A copy is kept after this many changes to an object, so none needs more of them replayed.
const CHANGES_PER_COPY: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Text,
    /// It is shown as its name: `None`, `2.5`, `<generator>`.
    Atom,
    Tuple,
    List,
    Set,
    Dict,
    Instance,
    Integer,
}

impl Shape {
    const DEFINED: [Self; 7] =
        [Self::Text, Self::Atom, Self::Tuple, Self::List, Self::Set, Self::Dict, Self::Instance];

    pub fn is_scalar(self) -> bool {
        matches!(self, Self::Text | Self::Atom | Self::Integer)
    }

    pub fn has_keys(self) -> bool {
        matches!(self, Self::Dict | Self::Instance)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// A key or an index, and its value.
    Put,
    Add,
    /// A key or an index.
    Remove,
    /// All its items.
    Replace,
}

/// The event of a change.
#[derive(Clone, Debug)]
pub struct Change<'a> {
    pub time: Time,
    pub site: usize,
    pub object: Value,
    pub verb: Verb,
    /// Afterwards.
    pub length: usize,
    pub values: Operands<'a>,
}

impl<'a> Change<'a> {
    pub fn of(Event { time, number, mut values, .. }: Event<'a>) -> Self {
        let object = values.value();
        let verb = [Verb::Put, Verb::Add, Verb::Remove, Verb::Replace][values.whole() % 4];
        Self { time, site: number, object, verb, length: values.whole(), values }
    }
}

#[derive(Clone, Debug)]
pub struct Contents {
    pub shape: Shape,
    pub length: usize,
    /// Perhaps only the first few. Where it has keys, each stands before its value.
    pub items: Vec<Value>,
}

impl Contents {
    fn width(&self) -> usize {
        1 + usize::from(self.shape.has_keys())
    }

    pub fn is_whole(&self) -> bool {
        self.items.len() == self.length * self.width()
    }

    /// Each key or index with its value.
    pub fn entries(&self) -> Vec<(Value, Value)> {
        let entry = |(index, item): (i32, &[Value])| match *item {
            [key, value] => (key, value),
            _ => (Value::of_integer(index), item[0]),
        };
        (0..).zip(self.items.chunks_exact(self.width())).map(entry).collect()
    }

    fn place_of(&self, key: Value, heap: &Heap) -> Option<usize> {
        if matches!(self.shape, Shape::List | Shape::Tuple) {
            let index = key.integer()?;
            let index = if index < 0 { index + self.length as i32 } else { index } as usize;
            return (index < self.items.len()).then_some(index);
        }
        let width = self.width();
        Some(self.items.chunks_exact(width).rposition(|it| heap.is_equal(it[0], key))? * width)
    }

    pub fn get(&self, key: Value, heap: &Heap) -> Option<Value> {
        Some(self.items[self.place_of(key, heap)? + self.width() - 1])
    }

    pub fn apply(&mut self, Change { verb, length, mut values, .. }: Change, heap: &Heap) {
        let width = self.width();
        match verb {
            Verb::Replace => self.items = values.collect(),
            Verb::Put | Verb::Add if length > self.length => {
                if self.is_whole() {
                    self.items.extend(values);
                }
            }
            Verb::Put => {
                if let Some(place) = self.place_of(values.value(), heap) {
                    self.items[place + width - 1] = values.value();
                }
            }
            Verb::Remove if length < self.length => {
                if let Some(place) = self.place_of(values.value(), heap) {
                    self.items.drain(place..place + width);
                }
            }
            Verb::Add | Verb::Remove => {}
        }
        self.length = length;
        if length > MOST_ITEMS {
            self.items.truncate(FIRST_ITEMS * width);
        }
    }
}

#[derive(Debug, Default)]
pub struct Heap {
    pub(super) events: Words,
    pub(super) definitions: Words,
    /// By object, where its definition is.
    pub(super) defined_at: Vec<u32>,
    pub(super) characters: String,
    /// Their times. Once all is read, each object's lie together, from its entry in `starts` to the next.
    pub(super) changes: Vec<Time>,
    starts: Vec<u32>,
    /// Each with the index in `changes` of the last change that it includes.
    copies: Vec<(usize, Contents)>,
}

impl Heap {
    /// Readies the changes for questions.
    pub(super) fn finish(&mut self) {
        self.events.shrink_to_fit();
        self.definitions.shrink_to_fit();
        self.defined_at.shrink_to_fit();
        self.sort_changes();
        let mut copies = Vec::new();
        for range in self.starts.windows(2) {
            let (first, own) =
                (range[0] as usize, &self.changes[range[0] as usize..range[1] as usize]);
            if own.len() > CHANGES_PER_COPY {
                let (mut contents, mut last) = (self.as_defined(self.change(own[0]).object), 0);
                for (index, &time) in own.iter().enumerate() {
                    contents.apply(self.change(time), self);
                    if index - last >= CHANGES_PER_COPY.max(contents.items.len()) {
                        copies.push((first + index, contents.clone()));
                        last = index;
                    }
                }
            }
        }
        self.copies = copies;
    }

    /// A counting sort by object, which keeps each object's changes in order.
    fn sort_changes(&mut self) {
        let object = |time| self.events.at(time).values.value().object().unwrap_or(0) as usize;
        let mut ends = vec![0; self.defined_at.len() + 1];
        self.changes.iter().for_each(|&time| ends[object(time)] += 1);
        (1..ends.len()).for_each(|index| ends[index] += ends[index - 1]);
        let mut sorted = vec![0; self.changes.len()];
        for &time in self.changes.iter().rev() {
            let end = &mut ends[object(time)];
            *end -= 1;
            sorted[*end as usize] = time;
        }
        (self.changes, self.starts) = (sorted, ends);
    }

    fn definition(&self, value: Value) -> Option<Event<'_>> {
        Some(self.definitions.at(*self.defined_at.get(value.object()? as usize)?))
    }

    pub fn shape(&self, value: Value) -> Shape {
        let number = self.definition(value).map(|it| it.number);
        number.map_or(Shape::Integer, |it| *Shape::DEFINED.get(it).unwrap_or(&Shape::Atom))
    }

    /// What is kept of a string, and its full length.
    pub fn text(&self, value: Value) -> Option<(&str, usize)> {
        let mut values = self.definition(value).filter(|it| it.number == 0)?.values;
        let (length, bytes, start) = (values.whole(), values.whole(), values.whole());
        Some((self.characters.get(start..start + bytes)?, length))
    }

    pub fn string(&self, value: Value) -> &str {
        self.text(value).map_or("", |it| it.0)
    }

    /// An atom's text, or the name of a collection's type.
    pub fn name(&self, value: Value) -> &str {
        self.definition(value).map_or("", |mut it| self.string(it.values.value()))
    }

    /// As it was when first seen, which for a tuple is always. A scalar has no items.
    pub fn as_defined(&self, value: Value) -> Contents {
        let shape = self.shape(value);
        match self.definition(value) {
            Some(Event { mut values, .. }) if !shape.is_scalar() => {
                values.value();
                Contents { shape, length: values.whole(), items: values.collect() }
            }
            _ => Contents { shape, length: 0, items: Vec::new() },
        }
    }

    /// Of a tuple.
    pub fn item(&self, tuple: Value, index: usize) -> Option<Value> {
        self.definition(tuple)?.values.nth(2 + index)
    }

    /// As keys are: strings and tuples by what they hold, and all else by which object it is.
    pub fn is_equal(&self, one: Value, other: Value) -> bool {
        self.is_equal_within(one, other, 8)
    }

    fn is_equal_within(&self, one: Value, other: Value, depth: u8) -> bool {
        if one == other {
            return true;
        }
        let (Some(first), Some(second)) = (self.definition(one), self.definition(other)) else {
            return false;
        };
        match Shape::DEFINED.get(first.number) {
            _ if first.number != second.number || depth == 0 => false,
            Some(Shape::Text) => self.text(one) == self.text(other),
            Some(Shape::Atom) => self.name(one) == self.name(other),
            Some(Shape::Tuple) => (first.values.zip(second.values).skip(1))
                .all(|(one, other)| self.is_equal_within(one, other, depth - 1)),
            _ => false,
        }
    }

    fn change(&self, time: Time) -> Change<'_> {
        Change::of(self.events.at(time))
    }

    /// The indices of an object's changes after one time and up to another.
    fn range(&self, value: Value, after: Time, until: Time) -> std::ops::Range<usize> {
        let Some(&[first, end]) =
            value.object().and_then(|it| self.starts.get(it as usize..it as usize + 2))
        else {
            return 0..0;
        };
        let own = &self.changes[first as usize..end as usize];
        let count = |time| first as usize + own.partition_point(|&it| it <= time);
        count(after.min(until))..count(until)
    }

    pub fn changes(
        &self,
        value: Value,
        after: Time,
        until: Time,
    ) -> impl DoubleEndedIterator<Item = Change<'_>> + ExactSizeIterator {
        self.changes[self.range(value, after, until)].iter().map(|&it| self.change(it))
    }

    pub fn contents(&self, value: Value, time: Time) -> Contents {
        let range = self.range(value, 0, time);
        let earlier = &self.copies[..self.copies.partition_point(|it| it.0 < range.end)];
        let (mut contents, first) = match earlier.last() {
            Some((index, copy)) if range.contains(index) => (copy.clone(), index + 1),
            _ => (self.as_defined(value), range.start),
        };
        for &it in &self.changes[first..range.end] {
            contents.apply(self.change(it), self);
        }
        contents
    }

    /// Of a string or a collection.
    pub fn length(&self, value: Value, time: Time) -> Option<usize> {
        match self.shape(value) {
            Shape::Text => Some(self.text(value)?.1),
            Shape::Atom | Shape::Integer | Shape::Instance => None,
            _ => match self.changes(value, 0, time).next_back() {
                Some(change) => Some(change.length),
                None => Some(self.definition(value)?.values.nth(1)?.integer()? as usize),
            },
        }
    }
}
