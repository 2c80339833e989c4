//! Forward checking and MRV in SIMD128, up to N = 16: one board at a time, a lane for each row.
//!
//! Each level lists the queens to place for a batch of boards, and then makes all those children.
//! Neither loop has a branch for each node, and every store has its address at once.

use super::types::NodeCounts;
use crate::problems::queens::board::{Board, bits};
use core::arch::wasm32::*;
use std::cell::RefCell;

pub const LARGEST: usize = 16;

/// The children that are made at once, and the most that their list can hold.
const BATCH: usize = 224;
const CAPACITY: usize = 256;

/// The free squares of rows 0 to 7, and of rows 8 to 15.
type Rows = [v128; 2];

struct Level {
    rows: [Rows; CAPACITY],
    /// For MRV, a byte for each row: its number while it is empty, and 255 after.
    ranks: [v128; CAPACITY],
    /// The row to fill next, over its free squares. A wipeout has none.
    forks: [u32; CAPACITY],
    /// Each is a board's index, a row and a column, in 8, 4 and 4 bits.
    queens: [u16; CAPACITY],
}

struct Scratch {
    /// By a queen's row and column.
    attacks: Box<[Rows; 256]>,
    levels: Vec<Level>,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::new(Scratch::new());
}

fn rows_of(lane: impl Fn(usize) -> u32) -> Rows {
    [0, 8].map(|first| {
        let [a, b, c, d, e, f, g, h] = std::array::from_fn(|row| lane(first + row) as u16);
        u16x8(a, b, c, d, e, f, g, h)
    })
}

impl Scratch {
    fn new() -> Self {
        let attacks = |square: usize| {
            let queen = 1 << (square % 16);
            rows_of(|row| {
                queen | queen << row.abs_diff(square / 16) | queen >> row.abs_diff(square / 16)
            })
        };
        let zero = u8x16_splat(0);
        let level = || Level {
            rows: [[zero; 2]; CAPACITY],
            ranks: [zero; CAPACITY],
            forks: [0; CAPACITY],
            queens: [0; CAPACITY],
        };
        Self {
            attacks: Box::new(std::array::from_fn(attacks)),
            levels: std::iter::repeat_with(level).take(LARGEST).collect(),
        }
    }
}

/// What lies below a board that is no wipeout and fills `row` next, with the wipeouts.
pub fn count(board: &Board, row: usize, picks_fewest: bool) -> (NodeCounts, u64) {
    SCRATCH.with_borrow_mut(|Scratch { attacks, levels }| {
        let is_empty = |row: usize| board.empty_rows() >> row & 1 == 1;
        let [low, high] = rows_of(|row| if is_empty(row) { row as u32 } else { 255 });
        levels[0].rows[0] = rows_of(|row| if is_empty(row) { board.free(row) } else { 0 });
        levels[0].ranks[0] = u8x16_narrow_i16x8(low, high);
        levels[0].forks[0] = (row as u32) << 16 | board.free(row);
        let mut walk = Walk { attacks, counts: NodeCounts::default(), wipeouts: 0 };
        let explore = if picks_fewest { Walk::explore::<true> } else { Walk::explore::<false> };
        explore(&mut walk, levels, 1, board.empty_rows());
        (walk.counts, walk.wipeouts)
    })
}

struct Walk<'a> {
    attacks: &'a [Rows; 256],
    counts: NodeCounts,
    wipeouts: u64,
}

impl Walk<'_> {
    /// Below the first `boards` of `levels[0]`. Under MRV only the count of `empty_rows` is right.
    fn explore<const MRV: bool>(&mut self, levels: &mut [Level], boards: usize, empty_rows: u32) {
        let Some((level, deeper)) = levels.split_first_mut() else { return };
        let later_rows = empty_rows & (empty_rows - 1);
        if later_rows == 0 {
            let solutions = level.forks[..boards]
                .iter()
                .map(|&fork| u64::from((fork as u16).count_ones()))
                .sum::<u64>();
            self.counts.by_rows_left[0] += solutions;
            self.counts.solutions += solutions;
            return;
        }
        let mut next = 0;
        while next < boards {
            let listed = level.list_queens(&mut next, boards);
            self.counts.by_rows_left[later_rows.count_ones() as usize] += listed as u64;
            let is_top_full = !MRV && later_rows.trailing_zeros() >= 8;
            let place = if is_top_full { Level::place_in_bottom_half } else { Level::place::<MRV> };
            self.wipeouts += place(level, listed, &mut deeper[0], self.attacks, later_rows);
            if listed > 0 {
                self.explore::<MRV>(deeper, listed, later_rows);
            }
        }
    }
}

impl Level {
    /// Lists the queens of the boards from `next` on until it has a batch, and returns how many.
    #[inline(never)]
    fn list_queens(&mut self, next: &mut usize, boards: usize) -> usize {
        let (mut board, mut listed) = (*next, 0);
        while board < boards && listed < BATCH {
            let fork = self.forks[board % CAPACITY];
            let (head, mut free) = ((board << 8) as u32 | fork >> 16 << 4, fork & 0xffff);
            let count = free.count_ones() as usize;
            // Few rows have more than three squares. What is written past the count is overwritten.
            for offset in 0..3 {
                self.queens[(listed + offset) % CAPACITY] = (head + free.trailing_zeros()) as u16;
                free &= free.wrapping_sub(1);
            }
            for (offset, col) in (3..).zip(bits(free)) {
                self.queens[(listed + offset) % CAPACITY] = (head + col as u32) as u16;
            }
            (board, listed) = (board + 1, listed + count);
        }
        *next = board;
        listed
    }

    /// Makes a child for each listed queen, and returns how many are wipeouts.
    #[inline(never)]
    fn place<const MRV: bool>(
        &self,
        listed: usize,
        children: &mut Self,
        attacks: &[Rows; 256],
        empty_rows: u32,
    ) -> u64 {
        let mut wipeouts = 0;
        for (child, &queen) in self.queens[..listed].iter().enumerate() {
            let (parent, square) = (usize::from(queen >> 8), queen as u8);
            let ([low, high], attack) = (self.rows[parent], attacks[usize::from(square)]);
            let rows = [v128_andnot(low, attack[0]), v128_andnot(high, attack[1])];
            let (row, is_wiped_out) = if MRV {
                let numbers = u8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
                let ranks =
                    v128_or(self.ranks[parent], u8x16_eq(numbers, u8x16_splat(square >> 4)));
                children.ranks[child] = ranks;
                let least = tightest(rows, ranks);
                (least & 15, least < 16)
            } else {
                let zero = u16x8_splat(0);
                let full = u8x16_bitmask(i8x16_narrow_i16x8(
                    u16x8_eq(rows[0], zero),
                    u16x8_eq(rows[1], zero),
                ));
                (empty_rows.trailing_zeros(), u32::from(full) & empty_rows != 0)
            };
            children.rows[child] = rows;
            children.forks[child] =
                row << 16 | lane(rows, row) & u32::from(is_wiped_out).wrapping_sub(1);
            wipeouts += u32::from(is_wiped_out);
        }
        wipeouts.into()
    }

    /// The same with one vector for a board. Forward checking makes most of its nodes here.
    #[inline(never)]
    fn place_in_bottom_half(
        &self,
        listed: usize,
        children: &mut Self,
        attacks: &[Rows; 256],
        empty_rows: u32,
    ) -> u64 {
        let (row, mut wipeouts) = (empty_rows.trailing_zeros(), 0);
        let [_, filled] = rows_of(|row| !empty_rows >> row & 1);
        let next_row = u16x8_splat((0x100 + 0x202 * (row - 8)) as u16);
        for (child, &queen) in self.queens[..listed].iter().enumerate() {
            let (parent, square) = (usize::from(queen >> 8), usize::from(queen as u8));
            let rows = v128_andnot(self.rows[parent][1], attacks[square][1]);
            let is_alive = u32::from(u16x8_all_true(v128_or(rows, filled)));
            let free = u32::from(u16x8_extract_lane::<0>(u8x16_swizzle(rows, next_row)));
            children.rows[child][1] = rows;
            children.forks[child] = row << 16 | free & is_alive.wrapping_neg();
            wipeouts += is_alive ^ 1;
        }
        wipeouts.into()
    }
}

/// The fewest free squares of an empty row, times 16, plus the topmost row that has so few.
/// A queen stands on the board, so no row has 16.
#[inline(always)]
fn tightest([low, high]: Rows, ranks: v128) -> u32 {
    let even =
        i8x16_shuffle::<0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30>(low, high);
    let odd = i8x16_shuffle::<1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31>(low, high);
    let counts = v128_and(u8x16_add(u8x16_popcnt(even), u8x16_popcnt(odd)), u8x16_splat(15));
    let keys = v128_or(u16x8_shl(counts, 4), ranks);
    let keys = u8x16_min(keys, i64x2_shuffle::<1, 0>(keys, keys));
    let keys = u8x16_min(keys, u64x2_shr(keys, 32));
    let keys = u8x16_min(keys, u64x2_shr(keys, 16));
    u8x16_extract_lane::<0>(u8x16_min(keys, u64x2_shr(keys, 8))).into()
}

#[inline(always)]
fn lane([low, high]: Rows, row: u32) -> u32 {
    let bytes = u16x8_splat((0x100 + 0x202 * row) as u16);
    let picked =
        v128_or(u8x16_swizzle(low, bytes), u8x16_swizzle(high, u8x16_sub(bytes, u8x16_splat(16))));
    u16x8_extract_lane::<0>(picked).into()
}
