//! Searches that nobody frees stay until a garbage collection, which a busy loop never allows.

use super::Fallible;
use core::arch::wasm32::memory_size;
use js_sys::RangeError;
use std::cell::Cell;

const PAGE: usize = 1 << 16;

/// The page itself never needs more than this, so it is left alone.
const SMALL: usize = 16 << 20;

/// Above this, a new search first makes sure of the most that one can need.
const LARGE: usize = 1 << 30;
const LARGEST_SEARCH: usize = 256 << 20;

thread_local! {
    static PAGES_SEEN: Cell<usize> = const { Cell::new(0) };
}

fn can_reserve(bytes: usize) -> bool {
    let mut block = Vec::<u8>::new();
    let is_there = block.try_reserve_exact(bytes).is_ok();
    std::hint::black_box(block);
    is_there
}

/// Refuses a new search while that is still possible: running out later would end the module.
pub fn make_room() -> Fallible<()> {
    let bytes = memory_size(0).saturating_mul(PAGE);
    if bytes > LARGE && !can_reserve(LARGEST_SEARCH) {
        let message = "memory is running out: call free() on each Search that is done with, or declare it with `using`";
        return Err(RangeError::new(message).into());
    }
    // The allocator grows by one page, and each growth costs the more the larger the memory is.
    if (SMALL..LARGE).contains(&bytes) && memory_size(0) > PAGES_SEEN.get() {
        can_reserve(bytes / 4);
        PAGES_SEEN.set(memory_size(0));
    }
    Ok(())
}
