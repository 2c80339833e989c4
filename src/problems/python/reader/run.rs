//! One run of a program, as its recording tells it.

use super::program::{MODULE, Site};
use super::words::NEVER;
use super::{Event, Heap, Program, Time};
use serde::Serialize;

/// A stretch of time that a call is on the stack. A generator has one each time that it resumes.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub start: Time,
    pub end: Time,
    /// The frame that called or resumed it. The module's is its own.
    pub caller: u32,
    /// The line that its caller was on.
    pub from_line: u16,
    pub function: u16,
}

/// A stretch, and whose it is.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    stretch: Stretch,
    /// The first frame of the same call.
    pub call: u32,
}

impl std::ops::Deref for Frame {
    type Target = Stretch;

    fn deref(&self) -> &Stretch {
        &self.stretch
    }
}

impl Stretch {
    pub const OF_MODULE: Self =
        Self { start: 0, end: NEVER, caller: 0, from_line: 0, function: MODULE as u16 };
}

#[derive(Debug, Default)]
pub struct Run {
    pub program: Program,
    pub heap: Heap,
    /// In the order that they start. The first is the module's.
    pub frames: Vec<Stretch>,
    /// By frame, up to the last that resumes a generator: the first frame of its call.
    pub(super) first_frames: Vec<u32>,
    /// By variable: the call in the high half and the time in the low, ascending.
    pub(super) stores: Vec<Vec<u64>>,
    /// By variable: some statement stores to it.
    pub(super) is_assigned: Vec<bool>,
    /// By function: how often it was called, its last call, and the functions that called it.
    pub calls: Vec<u32>,
    pub(super) last_calls: Vec<u32>,
    pub(super) callers: Vec<Vec<usize>>,
    pub output: Vec<u8>,
    /// When it printed, and how many bytes it had printed by then.
    pub(super) printed: Vec<(Time, u32)>,
    /// From here on there are no lines, helpers, conflicts or local variables.
    pub brief_from: Time,
    pub most_lines: usize,
    /// The last event.
    pub last: Time,
    pub result: Option<String>,
    pub error: Option<Raised>,
    /// Why it did not run to its end.
    pub stopped: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Raised {
    /// `None` if it was in the call.
    pub line: Option<u32>,
    pub message: String,
}

/// A key of `stores`.
pub(super) fn pair(call: u32, time: Time) -> u64 {
    u64::from(call) << 32 | u64::from(time)
}

impl Run {
    pub fn frame(&self, index: usize) -> Frame {
        let call = self.first_frames.get(index).copied().unwrap_or(index as u32);
        Frame { stretch: self.frames[index], call }
    }

    #[inline(always)]
    pub fn site(&self, event: &Event) -> &Site {
        &self.program.sites[event.number]
    }

    pub fn event(&self, time: Time) -> Event<'_> {
        self.heap.events.at(time)
    }

    /// The event at a time, and all after it.
    pub fn events_from(&self, time: Time) -> impl Iterator<Item = Event<'_>> {
        self.heap.events.from(time)
    }

    /// The events after one time, up to and with another.
    pub fn events_between(&self, after: Time, until: Time) -> impl Iterator<Item = Event<'_>> {
        self.events_from(after).skip(1).take_while(move |it| it.time <= until)
    }

    /// How many bytes it has printed by a time.
    pub fn printed_by(&self, time: Time) -> usize {
        let earlier = &self.printed[..self.printed.partition_point(|it| it.0 <= time)];
        earlier.last().map_or(0, |it| (it.1 as usize).min(self.output.len()))
    }
}
