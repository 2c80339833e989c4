//! The stack, and the values of its variables, at any time.

use super::run::{Frame, pair};
use super::{Run, Time, Value};

impl Run {
    /// The frames at a time, from the top down to the module's.
    pub fn stack(&self, time: Time) -> impl Iterator<Item = Frame> {
        let latest = self.frames.partition_point(|it| it.start <= time) - 1;
        let callers = std::iter::successors(Some(latest), |&index| {
            (index > 0).then(|| self.frames[index].caller as usize)
        });
        callers.map(|index| self.frame(index)).filter(move |it| time < it.end)
    }

    /// The call whose variables a function's code uses at a time.
    pub fn call_of(&self, function: usize, time: Time) -> u32 {
        let open = || self.stack(time).find(|it| usize::from(it.function) == function);
        // A closure may outlive the function that made it.
        let last = self.last_calls.get(function).copied().unwrap_or(0);
        if self.calls.get(function).is_none_or(|&calls| calls <= 1) {
            return last;
        }
        open().map_or(last, |it| it.call)
    }

    /// What a call was given, by variable.
    pub fn arguments(&self, call: u32) -> Vec<(usize, Value)> {
        let event = self.heap.events.at(self.frames[call as usize].start);
        let parameters = self.site(&event).variables.iter().copied();
        parameters.zip(event.values).collect()
    }

    /// The latest store to a call's variable.
    pub fn last_store(&self, variable: usize, call: u32, time: Time) -> Option<Time> {
        let stores = self.stores.get(variable)?;
        let latest = *stores[..stores.partition_point(|&key| key <= pair(call, time))].last()?;
        (latest >> 32 == u64::from(call)).then_some(latest as Time)
    }

    /// `None` if it has no value yet, or if that is not kept.
    pub fn value_in(&self, variable: usize, call: u32, time: Time) -> Option<Value> {
        let stored = self.last_store(variable, call, time);
        let mut event = self.heap.events.at(stored.unwrap_or(self.frames[call as usize].start));
        let site = self.site(&event);
        let is_kept = time < self.brief_from
            || self.program.variables[variable].is_shared
            || stored.is_some_and(|it| it > self.brief_from)
            || !self.is_assigned[variable];
        let place = site.variables.iter().position(|&it| it == variable)?;
        event.values.nth(place).filter(|_| is_kept)
    }

    /// As the code that runs at a time would find it.
    pub fn value_of(&self, variable: usize, time: Time) -> Option<Value> {
        let function = self.program.variables.get(variable)?.function;
        self.value_in(variable, self.call_of(function, time), time)
    }
}
