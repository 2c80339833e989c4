//! What a reader has to say about a text.

use serde::Serialize;

/// One way to read a text that has several.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Reading {
    /// For a button, such as "It is an edge".
    pub label: String,
    /// What to write to choose it, such as "write 4 - 5".
    pub how: String,
    /// The whole text with that change made.
    pub input: String,
}

/// Why a text is refused.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    /// From 1. Without one, the fault is of the whole text.
    pub line: Option<usize>,
    /// From 1, in UTF-16 units, if the reader knows them. The end is just past the last letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end_column: Option<usize>,
    pub excerpt: String,
    /// The rest of a sentence that starts with the excerpt, or with "The text".
    pub why: String,
    pub readings: Vec<Reading>,
}

impl Fault {
    pub fn of_whole(why: String) -> Self {
        Self { why, ..Self::default() }
    }

    pub fn with_advice(mut self, advice: &str) -> Self {
        self.why = format!("{} {advice}", self.why);
        self
    }

    pub fn offering(mut self, reading: Reading) -> Self {
        self.readings.push(reading);
        self
    }

    /// For someone who has no buttons to press.
    pub fn message(&self) -> String {
        let column = self.column.map(|it| format!(", column {it}")).unwrap_or_default();
        let mut message = match self.line {
            Some(line) => format!("input, line {line}{column}: \"{}\" {}", self.excerpt, self.why),
            None => format!("input {}", self.why),
        };
        for Reading { label, how, .. } in &self.readings {
            message += &format!(" {label}? Then {how}.");
        }
        message
    }
}

/// A `RangeError` that also has the fault's fields.
#[cfg(target_arch = "wasm32")]
impl From<Fault> for wasm_bindgen::JsValue {
    fn from(fault: Fault) -> Self {
        let details = fault.serialize(&serde_wasm_bindgen::Serializer::json_compatible());
        let error = js_sys::RangeError::new(&fault.message());
        js_sys::Object::assign(&error, &details.unwrap_or_default().into()).into()
    }
}

/// Something that was passed over, or decided by evidence.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Note {
    /// Every line of which the same is said, from 1. The excerpt is from the first.
    pub lines: Vec<usize>,
    pub excerpt: String,
    /// The rest of a sentence that starts with the excerpt.
    pub what: String,
    /// It may well be a slip.
    pub is_warning: bool,
    pub alternative: Option<Reading>,
}

/// A refusal of an input that has `found` of something, where `limit` is the most.
pub fn too_many(things: &str, found: usize, limit: usize) -> Fault {
    Fault::of_whole(format!("has {found} {things}, and is limited to {limit}."))
}

/// A refusal of an input in which there is no `thing`.
pub fn lacks(thing: &str) -> Fault {
    Fault::of_whole(format!("has no {thing}."))
}

/// Such as "1 row" or "2 rows".
pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// The start of a piece of someone's text, on one line.
pub(super) fn excerpt(piece: &str) -> String {
    const LONGEST: usize = 40;
    let mut excerpt = String::new();
    for (index, letter) in piece.trim().chars().enumerate() {
        if index == LONGEST {
            excerpt.push('…');
            break;
        }
        excerpt.push(if letter.is_control() { ' ' } else { letter });
    }
    excerpt
}

pub fn quoted(piece: &str) -> String {
    format!("“{}”", excerpt(piece))
}

/// As in 1,000,000.
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
