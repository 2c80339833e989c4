//! A limit on steps is not enough where one step can be long. Such problems count their work, in
//! units of about a nanosecond. No clock is read, so a call ends in the same way on every machine.

use std::cell::Cell;

/// A little over a minute.
pub const MOST_WORK: u64 = 75_000_000_000;

thread_local! {
    static DONE: Cell<u64> = const { Cell::new(0) };
}

#[inline(always)]
pub fn spend(units: u64) {
    DONE.with(|done| done.set(done.get() + units));
}

/// An allowance for the work from now on.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    start: u64,
    units: u64,
}

impl Budget {
    pub fn of(units: u64) -> Self {
        Self { start: DONE.get(), units }
    }

    pub fn used(self) -> u64 {
        DONE.get() - self.start
    }

    pub fn left(self) -> u64 {
        self.units.saturating_sub(self.used())
    }

    pub fn is_spent(self) -> bool {
        self.left() == 0
    }
}
