//! A recording's words, kept in as few bytes as each needs.

/// An event's place in its stream. What holds at a time includes the event there.
pub type Time = u32;

/// The end of what has not ended.
pub const NEVER: Time = Time::MAX;

/// A small integer, or the number of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value(pub(super) i32);

impl Value {
    /// Every recording defines these first.
    pub const NONE: Self = Self(1);
    pub const FALSE: Self = Self(5);
    pub const TRUE: Self = Self(9);

    pub fn of_integer(integer: i32) -> Self {
        Self(integer << 2)
    }

    #[inline(always)]
    pub fn integer(self) -> Option<i32> {
        if self.0 & 3 == 0 { Some(self.0 >> 2) } else { None }
    }

    #[inline(always)]
    pub fn object(self) -> Option<u32> {
        if self.0 & 3 == 1 { Some((self.0 >> 2) as u32) } else { None }
    }

    pub fn is_bool(self) -> bool {
        self == Self::TRUE || self == Self::FALSE
    }
}

/// Events or definitions, one after another. Each is a word that starts it, and then values.
#[derive(Debug, Default)]
pub struct Words(pub(super) Vec<u8>);

impl Words {
    pub fn end(&self) -> Time {
        self.0.len() as Time
    }

    /// Seven bits to a byte. The word's two lowest bits stay the lowest, and an integer's sign comes next.
    #[inline(always)]
    pub fn push(&mut self, word: i32) {
        let number = word >> 2;
        let mut rest =
            if word & 3 == 0 { ((number << 1) ^ (number >> 31)) << 2 } else { word } as u32;
        while rest >= 0x80 {
            self.0.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }

    pub fn shrink_to_fit(&mut self) {
        self.0.shrink_to_fit();
    }

    #[inline(always)]
    pub fn at(&self, time: Time) -> Event<'_> {
        let mut values = Operands { bytes: &self.0, at: time as usize };
        let first = if values.at < self.0.len() { values.word() } else { 0 };
        Event { time, number: (first >> 2) as usize, starts_line: first & 3 == 3, values }
    }

    /// The event at a time, and all after it.
    pub fn from(&self, time: Time) -> Events<'_> {
        Events { words: self, time }
    }
}

/// An event or a definition.
#[derive(Clone, Debug)]
pub struct Event<'a> {
    pub time: Time,
    /// Its site, or its shape.
    pub number: usize,
    pub starts_line: bool,
    pub values: Operands<'a>,
}

#[derive(Clone, Debug)]
pub struct Operands<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Operands<'_> {
    #[inline(always)]
    fn word(&mut self) -> i32 {
        let (mut bits, mut shift) = (0_u32, 0);
        loop {
            let byte = self.bytes[self.at];
            self.at += 1;
            bits |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                let number = (bits >> 3) as i32 ^ -((bits >> 2 & 1) as i32);
                return if bits & 3 == 0 { number << 2 } else { bits as i32 };
            }
            shift += 7;
        }
    }

    #[inline(always)]
    fn has_more(&self) -> bool {
        self.at < self.bytes.len() && self.bytes[self.at] & 2 == 0
    }

    /// A value that is missing reads as `None`.
    #[inline(always)]
    pub fn value(&mut self) -> Value {
        if self.has_more() { Value(self.word()) } else { Value::NONE }
    }

    /// Anything but a whole number reads as 0.
    pub fn whole(&mut self) -> usize {
        self.value().integer().unwrap_or(0).max(0) as usize
    }
}

impl Iterator for Operands<'_> {
    type Item = Value;

    #[inline(always)]
    fn next(&mut self) -> Option<Value> {
        if self.has_more() { Some(Value(self.word())) } else { None }
    }
}

pub struct Events<'a> {
    words: &'a Words,
    time: Time,
}

impl<'a> Iterator for Events<'a> {
    type Item = Event<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Event<'a>> {
        if self.time as usize >= self.words.0.len() {
            return None;
        }
        let event = self.words.at(self.time);
        let mut rest = Operands { bytes: event.values.bytes, at: event.values.at };
        while rest.has_more() {
            rest.word();
        }
        self.time = rest.at as Time;
        Some(event)
    }
}
