//! How a value at a call differs from what it was at the parent's call.

use super::heap::Change;
use super::repr::is_plain;
use super::{Contents, Heap, Shape, Time, Value, Verb};

/// Collections inside a variable are looked into only this deep, and only if it has this few.
const MOST_DEPTH: usize = 2;
const MOST_ENTRIES: usize = 200;

/// For one value in a label.
const ROOM: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Put,
    Added,
    Removed,
    /// It is now something else.
    Became,
}

#[derive(Clone, Debug)]
pub struct Difference {
    pub sort: Sort,
    /// The keys or indices that lead to it.
    pub keys: Vec<Value>,
    /// The value that is put, or the items that are added or removed. None for part of a string.
    pub values: Vec<Value>,
    pub text: String,
    /// Of what was added to, or became.
    pub shape: Shape,
    /// Where it was put, if that was done in place.
    pub site: Option<usize>,
}

pub struct Comparison<'a> {
    pub heap: &'a Heap,
    /// The parent's call.
    pub before: Time,
    /// The end of the previous sibling, or else the parent's call. Since then only the parent has run.
    pub resumed: Time,
    pub now: Time,
    pub found: Vec<Difference>,
    /// The parent has changed it in place since it resumed, if only to undo a choice.
    pub is_touched: bool,
}

impl Comparison<'_> {
    pub fn compare(&mut self, old: Value, new: Value, keys: &[Value]) {
        let (heap, shape) = (self.heap, self.heap.shape(new));
        if old == new && !shape.is_scalar() {
            return self.in_place(new, keys);
        }
        if heap.is_equal(old, new) {
            return;
        }
        let count = self.found.len();
        let is_told = match shape {
            _ if shape != heap.shape(old) || keys.len() > MOST_DEPTH => false,
            Shape::Text => keys.is_empty() && self.strings(heap.string(old), heap.string(new)),
            Shape::Atom | Shape::Integer | Shape::Instance => false,
            _ => self.copied(&heap.contents(old, self.before), &heap.contents(new, self.now), keys),
        };
        if !is_told {
            self.found.truncate(count);
            self.add(
                if keys.is_empty() { Sort::Became } else { Sort::Put },
                keys,
                vec![new],
                shape,
            );
        }
    }

    fn add(&mut self, sort: Sort, keys: &[Value], values: Vec<Value>, shape: Shape) {
        if !values.is_empty() {
            let texts: Vec<_> =
                values.iter().take(6).map(|&it| self.heap.plain(it, self.now, ROOM)).collect();
            let text = texts.join(", ") + if values.len() > 6 { ", …" } else { "" };
            self.found.push(Difference {
                sort,
                keys: keys.to_vec(),
                values,
                text,
                shape,
                site: None,
            });
        }
    }

    fn strings(&mut self, old: &str, new: &str) -> bool {
        let (sort, short, long) =
            if old.len() < new.len() { (Sort::Added, old, new) } else { (Sort::Removed, new, old) };
        let shared = short.chars().zip(long.chars()).take_while(|(one, other)| one == other);
        let head: usize = shared.map(|it| it.0.len_utf8()).sum();
        let middle = long[head..].strip_suffix(&short[head..]).unwrap_or_default();
        // Of "aab" to "ab", the first letter went, though the second is the same.
        let part = long.strip_prefix(short).or(long.strip_suffix(short)).unwrap_or(middle);
        // A separator that comes with each piece is no part of the choice.
        let text = if is_plain(part.trim()) { part.trim().to_owned() } else { format!("'{part}'") };
        let (keys, values, shape) = (Vec::new(), Vec::new(), Shape::Text);
        self.found.push(Difference { sort, keys, values, text, shape, site: None });
        !part.is_empty() && !part.contains(char::is_control)
    }

    /// A new collection takes the place of the old. Says whether its differences tell it well.
    fn copied(&mut self, old: &Contents, new: &Contents, keys: &[Value]) -> bool {
        let (heap, count) = (self.heap, self.found.len());
        if !old.is_whole() || !new.is_whole() || new.length > MOST_ENTRIES {
            return false;
        }
        if new.shape == Shape::Dict || (new.shape != Shape::Set && old.length == new.length) {
            let is_position = new.shape == Shape::Tuple && new.length <= 3;
            for (key, value) in new.entries() {
                let path = [keys, &[key]].concat();
                match old.get(key, heap) {
                    Some(was) => self.compare(was, value, &path),
                    None => self.add(Sort::Put, &path, vec![value], new.shape),
                }
            }
            let gone =
                old.entries().into_iter().map(|it| it.0).filter(|&it| new.get(it, heap).is_none());
            self.add(Sort::Removed, keys, gone.collect(), new.shape);
            return !is_position && (self.found.len() - count <= 2 || new.shape == Shape::Dict);
        }
        let (added, removed) =
            (self.beyond(&new.items, &old.items), self.beyond(&old.items, &new.items));
        let is_one_way = added.is_empty() || removed.is_empty();
        self.add(Sort::Added, keys, added, new.shape);
        self.add(Sort::Removed, keys, removed, new.shape);
        is_one_way
    }

    /// The items of `more` that are left when one is struck out for each item of `fewer`.
    fn beyond(&self, more: &[Value], fewer: &[Value]) -> Vec<Value> {
        let shared = more.iter().zip(fewer).take_while(|(one, other)| one == other).count();
        let mut left = more[shared..].to_vec();
        for &item in &fewer[shared..] {
            if let Some(place) = left.iter().position(|&it| self.is_alike(it, item)) {
                left.remove(place);
            }
        }
        left
    }

    /// A copy of a list of lists holds new lists that are like the old.
    fn is_alike(&self, one: Value, other: Value) -> bool {
        let heap = self.heap;
        let written = |value| heap.repr(value, self.now, 200);
        heap.is_equal(one, other)
            || (heap.shape(one) == Shape::List && written(one) == written(other))
    }

    /// Only what the parent itself did counts. The rest was left by the calls before this one.
    fn in_place(&mut self, object: Value, keys: &[Value]) {
        let heap = self.heap;
        let changes: Vec<Change> =
            heap.changes(object, self.resumed, self.now).rev().take(MOST_ENTRIES).collect();
        self.is_touched |= !changes.is_empty();
        let is_small = heap.length(object, self.now).is_some_and(|it| it <= MOST_ENTRIES);
        if changes.is_empty() && !(is_small && keys.len() < MOST_DEPTH) {
            return;
        }
        let new = heap.contents(object, self.now);
        let count = self.found.len();
        for mut put in changes.iter().filter(|it| it.verb == Verb::Put).cloned() {
            let (key, value) = (put.values.value(), put.values.value());
            let is_overwritten =
                self.found[count..].iter().any(|it| heap.is_equal(it.keys[keys.len()], key));
            if !is_overwritten && (new.get(key, heap).is_some() || !new.is_whole()) {
                self.add(Sort::Put, &[keys, &[key]].concat(), vec![value], new.shape);
                self.found.last_mut().into_iter().for_each(|it| it.site = Some(put.site));
            }
        }
        self.found[count..].reverse();
        // Of a swap, the item that comes to the front is the choice.
        if let [one, other] = &self.found[count..]
            && let (Some(one), Some(other)) = (one.keys.last(), other.keys.last())
            && let old = heap.contents(object, self.before)
            && new.shape == Shape::List
            && old.get(*one, heap) == new.get(*other, heap)
            && old.get(*other, heap) == new.get(*one, heap)
            && old.get(*one, heap) != new.get(*one, heap)
        {
            self.found.remove(count + usize::from(one.integer() < other.integer()));
        }
        if changes.iter().any(|it| it.verb != Verb::Put) && self.found.len() == count {
            self.resized(object, &new, &changes, keys);
        }
        if is_small && keys.len() < MOST_DEPTH && new.shape != Shape::Set {
            for (key, value) in new.entries() {
                if matches!(heap.shape(value), Shape::List | Shape::Set | Shape::Dict) {
                    self.in_place(value, &[keys, &[key]].concat());
                }
            }
        }
    }

    /// `changes` has the latest first.
    fn resized(&mut self, object: Value, new: &Contents, changes: &[Change], keys: &[Value]) {
        let heap = self.heap;
        let (old, resumed) =
            (heap.contents(object, self.before), heap.contents(object, self.resumed));
        let appended = changes
            .iter()
            .take_while(|it| it.verb == Verb::Add)
            .map(|it| it.values.clone().value());
        let mut appended: Vec<Value> = appended.collect();
        appended.reverse();
        if !(old.is_whole() && new.is_whole() && resumed.is_whole()) {
            return self.add(Sort::Added, keys, appended, new.shape);
        }
        if new.shape == Shape::Dict
            || (appended.is_empty() && resumed.length == new.length && old.length == new.length)
        {
            self.copied(&old, new, keys);
            return;
        }
        let mut gained = self.beyond(&new.items, &old.items);
        let own =
            if appended.is_empty() { self.beyond(&new.items, &resumed.items) } else { appended };
        // To put back what the last choice took is no choice.
        let is_gained = |&item: &Value| {
            let place = gained.iter().position(|&it| heap.is_equal(it, item));
            place.map(|it| gained.remove(it)).is_some()
        };
        let added: Vec<Value> = own.into_iter().filter(is_gained).collect();
        if added.is_empty() {
            self.add(Sort::Removed, keys, self.beyond(&old.items, &new.items), new.shape);
        }
        self.add(Sort::Added, keys, added, new.shape);
    }
}
