use super::Facts;
use std::fmt;

/// Why a request was turned down, in a sentence that names the cause or the limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// A refusal with its kind and its figures, from which the page words it for a student.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub kind: &'static str,
    pub facts: Facts,
    /// In the words of the API.
    pub message: String,
}

impl Reason {
    pub fn new(kind: &'static str, facts: &[(&'static str, u64)], message: String) -> Self {
        Self { kind, facts: Facts(facts.to_vec()), message }
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Self(reason.message)
    }
}

/// A fault in the arguments of a call, which the page never makes.
impl From<Refusal> for Reason {
    fn from(Refusal(message): Refusal) -> Self {
        Self::new("argument", &[], message)
    }
}
