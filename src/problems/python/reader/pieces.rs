//! Takes in a recording piece by piece. Its bytes may be anything, so every number is checked.

use super::program::*;
use super::run::{Raised, Stretch, pair};
use super::words::{NEVER, Words};
use super::{Event, Heap, Run, Time, Value};
use crate::grouped;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const NAME: &[u8] = b"unchoose recording ";
const VERSION: &[u8] = b"1\n";

/// Both are above what the recorder writes.
const LARGEST_PIECE: usize = 100 << 20;
const LARGEST_RECORDING: usize = 700 << 20;

/// About what the tree and its steps will take.
const TREE_BYTES_PER_CALL: usize = 100;

const STOPPED_BY_PERSON: &str = "The program was stopped before it ended.";

/// Gives up to so many bytes from a place. The whole recording need not be copied.
pub type Source<'a> = &'a dyn Fn(usize, usize) -> Vec<u8>;

#[derive(Debug, Default)]
pub struct Reader {
    run: Run,
    /// How many bytes it has taken, and how many they held.
    taken: usize,
    unpacked: usize,
    /// The open frames, each with the line that it is on.
    stack: Vec<(u32, u16)>,
    /// By function, its open calls.
    open: Vec<Vec<u32>>,
    /// By number, each generator's call and whether it is on the stack.
    generators: Vec<(u32, bool)>,
    has_ended: bool,
    last_before_leaving: Time,
}

impl Reader {
    /// No bytes at all are a recording of nothing.
    pub fn new(source: Source) -> Result<Self, &'static str> {
        let bytes = source(0, NAME.len() + VERSION.len());
        match bytes.strip_prefix(NAME) {
            None if !bytes.is_empty() => return Err("This is not a recording of a program."),
            Some(rest) if !rest.starts_with(VERSION) => {
                return Err("This recording needs a newer version of Unchoose.");
            }
            _ => {}
        }
        let mut run = Run { brief_from: NEVER, frames: vec![Stretch::OF_MODULE], ..Run::default() };
        let (kind, detail) = (Kind::Fixed, Value::NONE);
        let fixed = |_| Site { kind, line: 0, function: MODULE, variables: Vec::new(), detail };
        run.program.sites = (0..FIRST_SITE).map(fixed).collect();
        let (taken, has_ended) = (NAME.len() + VERSION.len(), bytes.is_empty());
        Ok(Self { run, taken, has_ended, stack: vec![(0, 0)], ..Self::default() })
    }

    pub fn taken(&self) -> usize {
        self.taken
    }

    /// Takes the next piece of `total` bytes, or says that there is no whole one.
    pub fn read_piece(&mut self, source: Source, total: usize) -> Result<bool, &'static str> {
        let head = length(&mut &source(self.taken, 4)[..]);
        let Some(size) = head.filter(|&size| size <= total - self.taken - 4) else {
            return Ok(false);
        };
        let data =
            decompress_to_vec_zlib_with_limit(&source(self.taken + 4, size), LARGEST_PIECE).ok();
        self.taken += 4 + size;
        data.and_then(|it| self.add_piece(&it)).ok_or("This recording is damaged.")?;
        self.make_room(total);
        Ok(true)
    }

    /// Room for all that is likely to come. To grow by doubling would take twice the memory.
    fn make_room(&mut self, total: usize) {
        fn reserve<T>(items: &mut Vec<T>, growth: f64) {
            if items.len() > 100_000 && items.capacity() - items.len() < 100_000 {
                items.reserve_exact((items.len() as f64 * growth) as usize + 150_000);
            }
        }
        let growth = (total as f64 / self.taken as f64 - 1.0).min(20.0);
        let Run { heap, frames, .. } = &mut self.run;
        reserve(&mut heap.events.0, growth);
        reserve(&mut heap.definitions.0, growth);
        reserve(&mut heap.changes, growth);
        reserve(frames, growth);
    }

    pub fn finish(self) -> Run {
        let mut run = self.run;
        if run.frames.len() * TREE_BYTES_PER_CALL > run.heap.events.0.len() * 3 {
            close_gaps(&mut run);
        }
        run.heap.finish();
        run.frames.shrink_to_fit();
        run.first_frames.shrink_to_fit();
        for stores in &mut run.stores {
            stores.sort_unstable();
            stores.shrink_to_fit();
        }
        // An error ends every call. The run is better left where the error was raised.
        if run.error.is_some() {
            run.last = self.last_before_leaving;
        }
        if !self.has_ended {
            run.stopped = Some(STOPPED_BY_PERSON.to_owned());
        }
        run
    }

    fn add_piece(&mut self, mut data: &[u8]) -> Option<()> {
        self.unpacked += data.len();
        (self.unpacked <= LARGEST_RECORDING).then_some(())?;
        let lengths = [(); 4].map(|()| length(&mut data));
        let [definitions, characters, events, output] = lengths.map(|it| data.split_off(..it?));
        self.add_definitions(definitions?, str::from_utf8(characters?).ok()?)?;
        self.run.output.extend_from_slice(output?);

        let mut words = std::mem::take(&mut self.run.heap.events);
        let (first, events) = (words.end(), events?);
        (events.first().is_none_or(|byte| byte & 2 != 0)).then_some(())?;
        for word in events.as_chunks().0 {
            words.push(i32::from_le_bytes(*word));
        }
        self.add_events(&words, first)?;
        self.run.heap.events = words;
        Some(())
    }

    fn add_definitions(&mut self, data: &[u8], characters: &str) -> Option<()> {
        let heap = &mut self.run.heap;
        let (mut start, mut words_of_text) = (heap.characters.len(), 0);
        heap.characters.push_str(characters);
        for word in data.as_chunks().0 {
            let word = i32::from_le_bytes(*word);
            if word & 2 != 0 {
                heap.defined_at.push(heap.definitions.end());
                words_of_text = if word >> 2 == 0 { 3 } else { 0 };
            }
            heap.definitions.push(word);
            words_of_text -= 1;
            // A text's definition gains the place of its characters.
            if words_of_text == 0 {
                heap.definitions.push((start as i32) << 2);
                start += usize::try_from(word >> 2).ok()?;
                (start <= heap.characters.len()).then_some(())?;
            }
        }
        Some(())
    }

    fn add_events(&mut self, words: &Words, first: Time) -> Option<()> {
        for mut event in words.from(first) {
            let (run, time) = (&mut self.run, event.time);
            let site = run.program.sites.get(event.number)?;
            let (kind, function) = (site.kind, site.function);
            if kind == Kind::Fixed {
                self.add_fixed(event)?;
                continue;
            }
            run.last = time;
            if !matches!(kind, Kind::Leave | Kind::Resume) {
                self.last_before_leaving = time;
            }
            match kind {
                Kind::Line | Kind::Recursion | Kind::Loop | Kind::Store => {
                    if kind != Kind::Store {
                        let top = self.stack.len() - 1;
                        self.stack[top].1 = site.line as u16;
                    }
                    // Before the limit on lines, its loop has just stored the same values.
                    if kind != Kind::Recursion || time > run.brief_from {
                        for &variable in &site.variables {
                            let owner = run.program.variables[variable].function;
                            let call = *self.open[owner].last().unwrap_or(&run.last_calls[owner]);
                            run.stores[variable].push(pair(call, time));
                        }
                    }
                }
                Kind::Change => {
                    if let Some(object) = event.values.next().and_then(Value::object) {
                        run.heap.defined_at.get(object as usize)?;
                        run.heap.changes.push(time);
                    }
                }
                // A hook that was under way at the limit on lines may still report.
                _ if time > run.brief_from && run.program.functions[function].is_helper => {}
                Kind::Call => self.call(function, event)?,
                Kind::Resume => self.resume(function, event)?,
                Kind::Leave => self.leave(function, time),
                // A generator is still on the stack as it yields.
                Kind::Yield => self.leave(function, time + 1),
                _ => {}
            }
        }
        Some(())
    }

    fn call(&mut self, function: usize, event: Event) -> Option<()> {
        let (call, run) = (self.run.frames.len() as u32, &mut self.run);
        run.calls[function] += 1;
        run.last_calls[function] = call;
        if run.program.functions[function].is_generator {
            let number = usize::try_from(event.values.last()?.integer()?).ok()?;
            // The numbers of helpers that are not recorded are missing.
            (number <= self.generators.len() + 1).then_some(())?;
            self.generators.resize(self.generators.len().max(number + 1), (0, true));
            self.generators[number] = (call, true);
        }
        self.push(function, call, event.time);
        Some(())
    }

    fn resume(&mut self, function: usize, mut event: Event) -> Option<()> {
        // A generator that began while the file was loading has no number here.
        let Some(&(call, is_running)) = self.generators.get(event.values.whole()) else {
            return Some(());
        };
        if !is_running && usize::from(self.run.frames[call as usize].function) == function {
            self.set_running(call, true);
            self.push(function, call, event.time);
        }
        Some(())
    }

    fn set_running(&mut self, call: u32, is_running: bool) {
        if let Ok(number) = self.generators.binary_search_by_key(&call, |it| it.0) {
            self.generators[number].1 = is_running;
        }
    }

    fn push(&mut self, function: usize, call: u32, start: Time) {
        let (run, (caller, from_line)) = (&mut self.run, self.stack[self.stack.len() - 1]);
        let calling = usize::from(run.frames[caller as usize].function);
        if !run.callers[function].contains(&calling) {
            run.callers[function].push(calling);
        }
        self.stack.push((run.frames.len() as u32, run.program.functions[function].line as u16));
        self.open[function].push(call);
        let function = function as u16;
        if call as usize != run.frames.len() {
            run.first_frames.extend(run.first_frames.len() as u32..run.frames.len() as u32);
            run.first_frames.push(call);
        }
        run.frames.push(Stretch { start, end: NEVER, caller, from_line, function });
    }

    /// Ends a function's top frame, and any above it.
    fn leave(&mut self, function: usize, time: Time) {
        let left = self.open[function].len().saturating_sub(1);
        while self.open[function].len() > left {
            self.end_frame(self.stack.len() - 1, time);
        }
    }

    fn end_frame(&mut self, place: usize, time: Time) {
        let index = self.stack.remove(place).0 as usize;
        self.run.frames[index].end = time;
        let frame = self.run.frame(index);
        let (function, call) = (usize::from(frame.function), frame.call);
        self.open[function].pop();
        if self.run.program.functions[function].is_generator {
            self.set_running(call, false);
        }
    }

    fn add_fixed(&mut self, Event { time, number, mut values, .. }: Event) -> Option<()> {
        let run = &mut self.run;
        let (heap, program) = (&run.heap, &mut run.program);
        let text = |value| heap.text(value).map(|it| it.0.to_owned());
        match number {
            PROGRAM => {
                program.source = text(values.value())?;
                program.call = text(values.value());
                program.input = text(values.value())?;
                program.proposal = text(values.value());
            }
            FUNCTION => {
                (program.functions.len() < usize::from(u16::MAX)).then_some(())?;
                program.functions.push(Function {
                    name: text(values.value())?,
                    line: values.whole() as u32,
                    outer: numbers(heap, values.value())?,
                    is_in_circle: values.value() == Value::TRUE,
                    is_helper: values.value() == Value::TRUE,
                    is_generator: values.value() == Value::TRUE,
                    parameters: Vec::new(),
                });
                run.calls.push(0);
                run.last_calls.push(0);
                run.callers.push(Vec::new());
                self.open.push(Vec::new());
            }
            VARIABLE => {
                let (name, function) = (text(values.value())?, values.whole());
                program.functions.get(function)?;
                let is_shared = values.value() == Value::TRUE;
                program.variables.push(Variable { name, function, is_shared });
                run.stores.push(Vec::new());
                run.is_assigned.push(false);
            }
            SITE => {
                let (kind, line) = (*Kind::OF_SITES.get(values.whole())?, values.whole() as u32);
                let (function, variables) = (values.whole(), numbers(heap, values.value())?);
                let owner = program.functions.get_mut(function)?;
                for &variable in &variables {
                    *run.is_assigned.get_mut(variable)? |= matches!(kind, Kind::Store | Kind::Loop);
                }
                if kind == Kind::Call {
                    owner.parameters.clone_from(&variables);
                }
                program.sites.push(Site {
                    kind,
                    line,
                    function,
                    variables,
                    detail: values.value(),
                });
            }
            OUTPUT => {
                (run.last, self.last_before_leaving) = (time, time);
                run.printed.push((time, values.whole() as u32));
            }
            BRIEF => {
                (run.brief_from, run.most_lines) = (time, values.whole());
                for place in (1..self.stack.len()).rev() {
                    let function = self.run.frames[self.stack[place].0 as usize].function;
                    if self.run.program.functions[usize::from(function)].is_helper {
                        self.end_frame(place, time);
                    }
                }
            }
            _ => {
                let (ending, number, words) = (values.value(), values.whole(), values.value());
                match heap.string(ending) {
                    "finished" => run.result = text(words),
                    "error" => {
                        let line = (number > 0).then_some(number as u32);
                        run.error = Some(Raised { line, message: text(words)? });
                    }
                    _ => run.stopped = Some(limit_reached(heap.string(words), number)),
                }
                self.has_ended = true;
            }
        }
        Some(())
    }
}

/// Growing left gaps between the long lists, too small for a tree's. WebAssembly never gives memory
/// back, so they are copied away and then back, side by side. The tree reuses the room of the copy.
fn close_gaps(Run { heap, frames, .. }: &mut Run) {
    let Heap { events, definitions, defined_at, changes, .. } = heap;
    for _ in 0..2 {
        (*frames, events.0, definitions.0, *changes, *defined_at) = (
            frames.clone(),
            events.0.clone(),
            definitions.0.clone(),
            changes.clone(),
            defined_at.clone(),
        );
    }
}

fn length(bytes: &mut &[u8]) -> Option<usize> {
    Some(u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?) as usize)
}

fn numbers(heap: &Heap, tuple: Value) -> Option<Vec<usize>> {
    heap.as_defined(tuple).items.iter().map(|it| usize::try_from(it.integer()?).ok()).collect()
}

fn limit_reached(limit: &str, amount: usize) -> String {
    let number = grouped(amount);
    let cause = match limit {
        "time" => format!("it had run for {number} seconds"),
        "calls" => format!("it had made {number} calls of one function"),
        "output" => format!("it had printed {number} bytes"),
        "depth" => format!("it was {number} calls deep"),
        "size" => "its recording had grown too large to keep".to_owned(),
        _ => return STOPPED_BY_PERSON.to_owned(),
    };
    format!("The program was stopped, because {cause}.")
}
