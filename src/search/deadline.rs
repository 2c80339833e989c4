/// Answers whether the time is up.
pub type Deadline<'a> = &'a dyn Fn() -> bool;

/// A [`Deadline`] that never comes.
pub fn no_deadline() -> bool {
    false
}
