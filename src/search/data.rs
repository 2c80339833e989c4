//! What an event carries beyond its variable and value, such as a clause or a line of a program.

use serde::{Serialize, Serializer};

/// One item of [`Data`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Datum {
    Null,
    Number(i64),
    Text(String),
    List(Vec<Datum>),
    Record(Data),
}

impl From<usize> for Datum {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

/// Items by name. Each becomes a field of its event.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Data(pub Vec<(&'static str, Datum)>);

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, datum)| (name, datum)))
    }
}
