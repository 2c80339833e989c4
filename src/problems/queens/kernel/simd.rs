//! The kernel in SIMD128: eight boards at a time within 16 columns, and four above.
//!
//! Recursion loses its time to mispredicted branches, so this has none per node. Each row has a
//! stack of boards that still have a free square there. A pass places one queen on each board of a
//! batch, then packs the parents that have another square and the children that have any.
//!
//! The inner loops are written out, since a build for size neither unrolls nor inlines an array's `map`.
#![expect(unsafe_code, reason = "bounds checks on the loads and stores of the inner loop")]

use super::types::{NodeCounts, Row};
use core::arch::wasm32::*;
use std::cell::RefCell;

/// The bytes of one mask array that a pass works on. Larger batches fall out of the cache.
const BATCH: usize = 1024;

/// A stack is below `BATCH` before a pass adds at most `BATCH`, and a pass reads one vector
/// beyond the one that holds the end.
const CAPACITY: usize = 2 * BATCH + 2 * VECTOR;

const VECTOR: usize = size_of::<v128>();

/// The boards that wait at one row, as four parallel arrays of lanes.
#[repr(C, align(16))]
struct Stack {
    /// Columns, diagonals running right, diagonals running left, and squares not yet tried.
    masks: [[u8; CAPACITY]; 4],
    /// The bytes in use in each array.
    len: usize,
}

impl Stack {
    /// The start of the first array. The pointer may reach all four.
    fn base(&mut self) -> *mut u8 {
        self.masks.as_mut_ptr().cast()
    }
}

thread_local! {
    static STACKS: RefCell<Vec<Stack>> = const { RefCell::new(Vec::new()) };
}

/// See [`super::count`]. There are at least three `rows`, whose squares lie in `width` columns.
pub fn count(width: u32, rows: &[Row]) -> NodeCounts {
    STACKS.with_borrow_mut(|stacks| {
        if stacks.len() < rows.len() {
            stacks.resize_with(rows.len(), || Stack { masks: [[0; CAPACITY]; 4], len: 0 });
        }
        if width <= 16 { Lanes::<2>::count(rows, stacks) } else { Lanes::<4>::count(rows, stacks) }
    })
}

/// Vector operations on lanes of `BYTES` bytes.
struct Lanes<const BYTES: usize>;

impl<const BYTES: usize> Lanes<BYTES> {
    const COUNT: usize = VECTOR / BYTES;

    /// For each set of lanes to drop, the shuffle that moves the others to the front.
    const SHUFFLES: &[[u8; VECTOR]; 256] = &{
        let mut table = [[0; VECTOR]; 256];
        let mut dropped = 0;
        while dropped < 1 << Self::COUNT {
            let (mut from, mut to) = (0, 0);
            while from < VECTOR {
                if dropped & (1 << (from / BYTES)) == 0 {
                    table[dropped][to] = from as u8;
                    to += 1;
                }
                from += 1;
            }
            dropped += 1;
        }
        table
    };

    fn count(rows: &[Row], stacks: &mut [Stack]) -> NodeCounts {
        let root = &mut stacks[0];
        for (array, mask) in root.masks.iter_mut().zip([0, 0, 0, rows[0].free]) {
            array[..4].copy_from_slice(&mask.to_le_bytes());
        }
        root.len = if rows[0].free == 0 { 0 } else { BYTES };
        let mut counts = NodeCounts::default();
        for depth in 0..rows.len() - 1 {
            Self::drain(&rows[depth + 1..], &mut stacks[depth..], 1, &mut counts);
        }
        counts
    }

    /// Works on `stacks[0]` until it holds less than `floor`. `below` are the rows under it.
    fn drain(below: &[Row], stacks: &mut [Stack], floor: usize, counts: &mut NodeCounts) {
        let Some((parents, deeper)) = stacks.split_first_mut() else { return };
        while parents.len >= floor {
            if let [last] = below {
                Self::finish(parents, *last, counts);
            } else {
                let pass = if below[0].gap == 1 { Self::pass::<true> } else { Self::pass::<false> };
                counts.by_rows_left[below.len()] += pass(parents, &mut deeper[0], below[0]);
                Self::drain(&below[1..], deeper, BATCH, counts);
            }
        }
    }

    /// Places a queen on each of the top boards of `parents`, and returns how many there were.
    /// `ADJACENT` makes the usual gap a constant shift.
    #[inline(never)]
    fn pass<const ADJACENT: bool>(parents: &mut Stack, children: &mut Stack, row: Row) -> u64 {
        let (start, end) = (parents.len.saturating_sub(BATCH), Self::pad(parents));
        assert!(end <= 2 * BATCH && children.len < BATCH);
        let row_free = Self::splat(row.free);
        let gap = if ADJACENT { 1 } else { row.gap };
        let (parent_base, child_base) = (parents.base(), children.base());
        // SAFETY: `kept <= next < end + VECTOR`, which leaves room for a vector by the assertion.
        // `added` starts below BATCH and grows by at most a vector for each of BATCH / VECTOR loads.
        unsafe {
            let (mut next, end) = (parent_base.add(start), parent_base.add(end));
            let (mut kept, mut added) = (next, child_base.add(children.len));
            let mut boards = load(next);
            while next < end {
                let [columns, right, left, free] = boards;
                let queen = v128_and(free, Self::negate(free));
                let parent = [columns, right, left, v128_xor(free, queen)];
                let child = Self::child([columns, right, left], queen, row_free, gap);
                // Every load comes before the stores: where speculation past a store is switched
                // off, as in most sandboxes, a load waits for the address of each store before it.
                let [spent, blocked] = Self::zero_lanes(parent[3], child[3]);
                let packings = [Self::packing(spent), Self::packing(blocked)];
                next = next.add(VECTOR);
                boards = load(next);
                kept = pack(kept, parent, packings[0]);
                added = pack(added, child, packings[1]);
            }
            parents.len = kept.offset_from_unsigned(parent_base);
            children.len = added.offset_from_unsigned(child_base);
        }
        ((end - start) / BYTES) as u64
    }

    /// Empties a stack at the last row but one. Two columns are left, so each board has at most
    /// two children, and each child with a free square has exactly one: a solution.
    fn finish(parents: &mut Stack, last: Row, counts: &mut NodeCounts) {
        let end = Self::pad(parents);
        let row_free = Self::splat(last.free);
        let others = |lanes: u8| Self::COUNT as u32 - lanes.count_ones();
        let (mut second_children, mut solutions) = (0, 0);
        for offset in (0..end).step_by(VECTOR) {
            // SAFETY: `pad` checked that a vector fits at `end`, and `offset < end`.
            let [columns, right, left, free] = unsafe { load(parents.base().add(offset)) };
            let first = v128_and(free, Self::negate(free));
            let second = v128_xor(free, first);
            let last_square =
                |queen| Self::child([columns, right, left], queen, row_free, last.gap)[3];
            let [no_second, _] = Self::zero_lanes(second, second);
            let [first_fails, second_fails] =
                Self::zero_lanes(last_square(first), last_square(second));
            second_children += others(no_second);
            solutions += others(first_fails) + others(no_second | second_fails);
        }
        parents.len = 0;
        counts.by_rows_left[1] += (end / BYTES) as u64 + u64::from(second_children);
        counts.by_rows_left[0] += u64::from(solutions);
        counts.solutions += u64::from(solutions);
    }

    /// Fills the lanes past the end with boards that have no square and no child; returns the end.
    fn pad(stack: &mut Stack) -> usize {
        let end = stack.len;
        stack.masks[0][end..end + VECTOR].fill(u8::MAX);
        stack.masks[3][end..end + VECTOR].fill(0);
        end
    }

    #[inline(always)]
    fn child(
        [columns, right, left]: [v128; 3],
        queen: v128,
        row_free: v128,
        gap: u32,
    ) -> [v128; 4] {
        let (right, left) = (v128_or(right, queen), v128_or(left, queen));
        let (right, left) = match BYTES {
            2 => (u16x8_shl(right, gap), u16x8_shr(left, gap)),
            _ => (u32x4_shl(right, gap), u32x4_shr(left, gap)),
        };
        let columns = v128_or(columns, queen);
        [columns, right, left, v128_andnot(row_free, v128_or(columns, v128_or(right, left)))]
    }

    /// The shuffle that moves all but these lanes to the front, and the bytes that they take.
    #[inline(always)]
    fn packing(dropped: u8) -> (v128, usize) {
        // SAFETY: an entry is one vector long.
        let shuffle = unsafe { v128_load(Self::SHUFFLES[usize::from(dropped)].as_ptr().cast()) };
        (shuffle, VECTOR - BYTES * dropped.count_ones() as usize)
    }

    /// For each of two vectors, a bit for each lane that is zero. V8 on x86 compiles the 16-bit
    /// bitmask with a false dependency on the latest swizzle, so both are narrowed to bytes first.
    #[inline(always)]
    fn zero_lanes(one: v128, other: v128) -> [u8; 2] {
        let zero = u16x8_splat(0);
        if BYTES == 2 {
            let bytes = i8x16_narrow_i16x8(u16x8_eq(one, zero), u16x8_eq(other, zero));
            u8x16_bitmask(bytes).to_le_bytes()
        } else {
            [u32x4_bitmask(u32x4_eq(one, zero)), u32x4_bitmask(u32x4_eq(other, zero))]
        }
    }

    #[inline(always)]
    fn negate(lanes: v128) -> v128 {
        if BYTES == 2 { i16x8_neg(lanes) } else { i32x4_neg(lanes) }
    }

    fn splat(mask: u32) -> v128 {
        if BYTES == 2 { u16x8_splat(mask as u16) } else { u32x4_splat(mask) }
    }
}

/// Reads one vector from each array of a stack. Wasm loads and stores need no alignment.
///
/// # Safety
/// `place` is at most `CAPACITY - VECTOR` past a [`Stack::base`].
#[inline(always)]
unsafe fn load(place: *const u8) -> [v128; 4] {
    // SAFETY: the four arrays are adjacent, so each of these lies inside one of them.
    unsafe {
        [
            v128_load(place.cast()),
            v128_load(place.add(CAPACITY).cast()),
            v128_load(place.add(2 * CAPACITY).cast()),
            v128_load(place.add(3 * CAPACITY).cast()),
        ]
    }
}

/// Writes one shuffled vector to each array of a stack, and returns the place `bytes` further on.
///
/// # Safety
/// As for [`load`], and `bytes <= VECTOR`.
#[inline(always)]
unsafe fn pack(place: *mut u8, boards: [v128; 4], (shuffle, bytes): (v128, usize)) -> *mut u8 {
    // SAFETY: as in `load`.
    unsafe {
        v128_store(place.cast(), u8x16_swizzle(boards[0], shuffle));
        v128_store(place.add(CAPACITY).cast(), u8x16_swizzle(boards[1], shuffle));
        v128_store(place.add(2 * CAPACITY).cast(), u8x16_swizzle(boards[2], shuffle));
        v128_store(place.add(3 * CAPACITY).cast(), u8x16_swizzle(boards[3], shuffle));
        place.add(bytes)
    }
}
