//! Values as Python writes them. What does not fit ends in an ellipsis.

use super::{Heap, Shape, Time, Value};
use crate::grouped;

struct Writer<'a> {
    heap: &'a Heap,
    time: Time,
    text: String,
    /// In bytes. No further item is begun after this many.
    room: usize,
    /// The collections that the one being written is inside.
    inside: Vec<Value>,
}

impl Heap {
    pub fn repr(&self, value: Value, time: Time, room: usize) -> String {
        let mut writer = Writer { heap: self, time, text: String::new(), room, inside: Vec::new() };
        writer.value(value);
        writer.text
    }

    /// The same, but with a plain string as `print` writes it.
    pub fn plain(&self, value: Value, time: Time, room: usize) -> String {
        match self.text(value) {
            Some((text, _)) if text.len() <= room && is_plain(text) => text.to_owned(),
            _ => self.repr(value, time, room),
        }
    }
}

/// Without its quotes, it can still be seen where it begins and ends.
pub fn is_plain(text: &str) -> bool {
    !text.is_empty() && text.trim() == text && !text.contains(char::is_control)
}

impl Writer<'_> {
    fn value(&mut self, value: Value) {
        match self.heap.shape(value) {
            Shape::Integer => self.text += &value.integer().unwrap_or(0).to_string(),
            Shape::Atom => self.text += self.heap.name(value),
            Shape::Text => self.string(value),
            _ => self.collection(value),
        }
    }

    fn string(&mut self, value: Value) {
        let (text, length) = self.heap.text(value).unwrap_or_default();
        let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
        let most = self.room.saturating_sub(self.text.len()).max(12);
        self.text.push(quote);
        for letter in text.chars().take(most) {
            match letter {
                '\n' => self.text += "\\n",
                '\t' => self.text += "\\t",
                _ if letter.is_control() => self.text += &format!("\\x{:02x}", letter as u32),
                _ if letter == quote || letter == '\\' => self.text.extend(['\\', letter]),
                _ => self.text.push(letter),
            }
        }
        if text.chars().count().min(most) < length {
            self.text.push('…');
        }
        self.text.push(quote);
    }

    fn collection(&mut self, value: Value) {
        let (contents, name) = (self.heap.contents(value, self.time), self.heap.name(value));
        let is_built_in = matches!(name, "tuple" | "list" | "set" | "dict");
        let (open, close) = match contents.shape {
            Shape::Set if contents.length == 0 => return self.text += &format!("{name}()"),
            Shape::Tuple if contents.length == 1 && is_built_in => ("(", ",)"),
            Shape::Tuple | Shape::Instance => ("(", ")"),
            Shape::List => ("[", "]"),
            _ => ("{", "}"),
        };
        let is_wrapped = !is_built_in && open != "(";
        self.text.extend([
            if is_built_in { "" } else { name },
            if is_wrapped { "(" } else { "" },
            open,
        ]);
        if self.inside.contains(&value) || self.inside.len() > 5 {
            self.text.push('…');
        } else {
            self.inside.push(value);
            self.items(&contents);
            self.inside.pop();
        }
        self.text.extend([close, if is_wrapped { ")" } else { "" }]);
    }

    fn items(&mut self, contents: &super::Contents) {
        let mut written = 0;
        for (key, item) in contents.entries() {
            if self.text.len() >= self.room {
                break;
            }
            self.text += if written > 0 { ", " } else { "" };
            if contents.shape == Shape::Instance {
                self.text.extend([self.heap.string(key), "="]);
            } else if contents.shape == Shape::Dict {
                self.value(key);
                self.text += ": ";
            }
            self.value(item);
            written += 1;
        }
        if written < contents.length {
            self.text += if written > 0 { ", …" } else { "…" };
            if self.inside.len() == 1 && contents.shape != Shape::Instance {
                self.text += &format!(" {} more", grouped(contents.length - written));
            }
        }
    }
}
