//! A recorded program's part of the boundary.

use super::judging::recognise;
use super::puzzle_exports::{given, subject};
use super::replay::{Calls, Replay, STRATEGY};
use super::report::ProgramReport;
use crate::search::Position;
use crate::wasm::clock::deadline_in;
use crate::wasm::{Engine, Entry, Fallible, args, to_js};
use js_sys::{JSON, Object, RangeError, TypeError, Uint8Array};
use reading::python::{Instant, Reader, Run, Scene, Time, Tree, Visit};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

pub const ENTRY: Entry = Entry::new("python", || vec![STRATEGY], start);

/// The function that was asked for, and the puzzle as JSON.
type Asked = (Option<usize>, Option<String>);

/// The latest recording, as far as it has been read. Its array is known by identity.
struct Latest {
    array: JsValue,
    reading: Option<Reader>,
    run: Rc<Run>,
    calls: Option<(Asked, Rc<Calls>)>,
    start: Option<Position>,
}

thread_local! {
    static LATEST: RefCell<Option<Latest>> = const { RefCell::new(None) };
}

/// Reads on in a recording for about this long, so that a page need not freeze. Returns how much
/// is read, from 0 to 1. The array must not change afterwards.
#[wasm_bindgen(js_name = prepareRecording)]
pub fn prepare_recording(recording: &JsValue, milliseconds: f64) -> Fallible<f64> {
    let wrong_type = || TypeError::new("recording must be a Uint8Array");
    let array: &Uint8Array = recording.dyn_ref().ok_or_else(wrong_type)?;
    let total = array.length() as usize;
    let source = |at: usize, size: usize| array.subarray(at as u32, (at + size) as u32).to_vec();
    let mut latest = match LATEST.take().filter(|it| Object::is(&it.array, recording)) {
        Some(latest) => latest,
        None => {
            let reading = Some(Reader::new(&source).map_err(RangeError::new)?);
            Latest {
                array: recording.clone(),
                reading,
                run: Rc::default(),
                calls: None,
                start: None,
            }
        }
    };
    let (is_late, mut fraction) = (deadline_in(milliseconds), 1.0);
    while let Some(mut reader) = latest.reading.take() {
        if !reader.read_piece(&source, total).map_err(RangeError::new)? {
            latest.run = Rc::new(reader.finish());
            break;
        }
        let read = reader.taken() as f64 / (total + 1) as f64;
        latest.reading = Some(reader);
        if is_late() {
            fraction = read;
            break;
        }
    }
    LATEST.set(Some(latest));
    Ok(fraction)
}

/// The calls of the function that is named, and the place of the rule that is.
fn calls_of(
    recording: &JsValue,
    [function, solutions, puzzle]: &[JsValue; 3],
) -> Fallible<(Rc<Calls>, usize)> {
    let given = given(puzzle)?;
    let judge = |run: &Run, tree: &Tree| match &given {
        Some(given) => given.judge(run, tree, &subject),
        None => recognise(run, tree, &subject),
    };
    let puzzle = JSON::stringify(puzzle)?.as_string();
    prepare_recording(recording, f64::INFINITY)?;
    let calls = LATEST.with_borrow_mut(|latest| -> Fallible<_> {
        let latest = latest.as_mut().ok_or(JsValue::NULL)?;
        let function = if function.is_undefined() {
            None
        } else {
            Some(function_named(&latest.run, function)?)
        };
        let asked = (function, puzzle);
        if latest.calls.as_ref().is_none_or(|it| it.0 != asked) {
            (latest.calls, latest.start) = (None, None);
        }
        let make = || (asked, Rc::new(Calls::new(latest.run.clone(), function, &judge)));
        Ok(latest.calls.get_or_insert_with(make).1.clone())
    })?;
    let rules: Vec<&str> = calls.tree.solutions.rules.iter().map(|it| &it.id[..]).collect();
    let rule = args::one_of("solutions", solutions, &rules)?;
    Ok((calls, rule))
}

/// Of two with one name, the recursive one is meant.
fn function_named(run: &Run, name: &JsValue) -> Fallible<usize> {
    let mut called = run.recursive_functions();
    let others = (1..run.calls.len()).filter(|it| run.calls[*it] > 0 && !called.contains(it));
    called.extend(others.collect::<Vec<_>>());
    let names: Vec<&str> = called.iter().map(|&it| &run.program.functions[it].name[..]).collect();
    if names.is_empty() {
        return Err(
            RangeError::new("function cannot be picked, since the program called none").into()
        );
    }
    Ok(called[args::one_of("function", name, &names)?])
}

fn start(options: &JsValue) -> Fallible<Position> {
    let keys = ["problem", "recording", "function", "solutions", "puzzle", "strategy"];
    let [_, recording, picked @ .., strategy] = args::fields("options", options, keys)?;
    args::one_of("strategy", &strategy, &[STRATEGY])?;
    let (calls, rule) = calls_of(&recording, &picked)?;
    LATEST.with_borrow_mut(|latest| {
        let start = &mut latest.as_mut().ok_or(JsValue::NULL)?.start;
        start.take_if(|it| Replay::of(it).is_none_or(|replay| replay.rule != rule));
        Ok(start.get_or_insert_with(|| Replay::start(calls, rule)).clone())
    })
}

/// `options` may name the `function`, the rule for `solutions`, and a `puzzle` to judge it by.
#[wasm_bindgen(js_name = readRecording, unchecked_return_type = "ProgramReport")]
pub fn read_recording(recording: &JsValue, options: Option<Object>) -> Fallible {
    let options = options.unwrap_or_default();
    let picked = args::fields("options", &options, ["function", "solutions", "puzzle"])?;
    let (calls, rule) = calls_of(recording, &picked)?;
    to_js(&ProgramReport::new(&calls, rule))
}

impl Engine {
    fn replayed(&self) -> Fallible<(&Replay, &Position)> {
        let position = self.search.position();
        let refusal = || RangeError::new("this search is not a program");
        Ok((Replay::of(position).ok_or_else(refusal)?, position))
    }

    /// Where the program is after some of the lines ahead, and where it was one press of Step before.
    /// At the last step, one line more than there are is its end, and any more reach that in one press.
    fn times(&self, lines: usize) -> Fallible<(Time, Time)> {
        let (replay, position) = self.replayed()?;
        let (now, mut before) = (replay.time(position), position.clone());
        before.retreat();
        let (run, next) = (&replay.calls.run, replay.next_time(position));
        let end = position.is_done().then_some(run.last);
        if let Some(end) =
            end.filter(|_| lines > 1 && run.lines_between(now, next).count() < lines - 1)
        {
            return Ok((end, replay.time(&before)));
        }
        // The event that begins a line may also be what the line does.
        let ahead = run.lines_between(now, next).map(|it| it - 1).chain(end).take(lines);
        Ok(ahead.fold((now, replay.time(&before)), |(earlier, _), time| (time, earlier)))
    }
}

#[wasm_bindgen]
impl Engine {
    /// How many lines run between this step and the next, or the end.
    #[wasm_bindgen(js_name = linesAhead)]
    pub fn lines_ahead(&self) -> Fallible<usize> {
        let (replay, position) = self.replayed()?;
        Ok(replay
            .calls
            .run
            .lines_between(replay.time(position), replay.next_time(position))
            .count())
    }

    /// At this step, or as so many of the lines ahead begin.
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self, lines: usize) -> Fallible {
        let (Calls { run, tree, labels, .. }, (time, earlier)) =
            (&*self.replayed()?.0.calls, self.times(lines)?);
        let begins_line = lines > 0 && time < run.last;
        to_js(&run.moment(tree, labels, time, earlier, begins_line))
    }

    /// The variables that the picture can show. The first is shown unless another is named.
    #[wasm_bindgen(js_name = picturedVariables, unchecked_return_type = "string[]")]
    pub fn pictured_variables(&self) -> Fallible {
        to_js(&self.replayed()?.0.calls.subjects().names())
    }

    /// The data at the same moment, or else as a node finds it.
    #[wasm_bindgen(js_name = dataPicture, unchecked_return_type = "DataPicture")]
    pub fn data_picture(&self, variable: &str, lines: usize, node: Option<u32>) -> Fallible {
        let (Replay { calls, rule, found, .. }, position) = self.replayed()?;
        let Calls { run, tree, labels, holder, .. } = &**calls;
        let (time, earlier) = self.times(lines)?;
        let step = self.replayed()?.0.visit(position).filter(|_| lines == 0);
        let mut instant = Instant { time, earlier, step };
        // At the end, what is taken back is the choice that has just failed, not the one before.
        let replay = self.replayed()?.0;
        if lines > 0 && matches!(replay.visit(position), Some(Visit::Conflict(_))) {
            instant.earlier = earlier.max(replay.time(position));
        }
        let mut solutions = &found[..found.len().min(position.counts().solution as usize)];
        if let Some((id, node)) = node.and_then(|id| Some((id, tree.nodes.get(id as usize)?))) {
            let step = if node.is_conflict() { Visit::Conflict(id) } else { Visit::Choose(id) };
            instant = Instant { time: node.time, earlier: node.time, step: Some(step) };
            solutions = &[];
        }
        let (holder, subjects) = (holder.as_ref(), calls.subjects());
        let scene = Scene { run, tree, labels, holder, subjects, rule: *rule, solutions };
        to_js(&scene.picture(variable, instant))
    }

    /// Of the node that is the value of a choice, or of the root.
    #[wasm_bindgen(js_name = nodeText, unchecked_return_type = "NodeText")]
    pub fn node_text(&self, value: Option<u32>, is_for_file: Option<bool>) -> Fallible {
        let replay = self.replayed()?.0;
        let Calls { run, tree, labels, .. } = &*replay.calls;
        let id = value.filter(|&it| (it as usize) < tree.nodes.len()).unwrap_or(tree.root);
        to_js(&match is_for_file {
            Some(true) => tree.text_for_file(run, labels, replay.rule, id),
            _ => tree.text_of(run, labels, replay.rule, id),
        })
    }

    /// False under the rule by which no call is one.
    #[wasm_bindgen(js_name = marksSolutions)]
    pub fn marks_solutions(&self) -> Fallible<bool> {
        let Replay { calls, rule, .. } = self.replayed()?.0;
        Ok(calls.tree.solutions.rules[*rule].id != "none")
    }

    /// Whether any call returns something other than `None`.
    #[wasm_bindgen(js_name = hasResults)]
    pub fn has_results(&self) -> Fallible<bool> {
        Ok(self.replayed()?.0.calls.tree.has_results())
    }
}
