//! A recursion that Python ended. Its calls repeat, or run away, or were still getting somewhere.

use super::super::run::Frame;
use super::super::state::Named;
use super::super::{Shape, Time, Value};
use super::{Note, Search, uses};
use crate::grouped;

/// The longest round of calls that is looked for.
const LONGEST_ROUND: usize = 120;

/// How many of the deepest calls must show a trend.
const TREND: usize = 12;

impl Search<'_> {
    /// A note, or else a sentence for a recursion that might have ended.
    pub(super) fn too_deep(&self) -> Option<Result<Note, String>> {
        let run = self.run;
        run.error.as_ref().filter(|it| it.message.starts_with("RecursionError"))?;
        let mut stack: Vec<Frame> = run.stack(run.last).collect();
        stack.reverse();
        let count = |function| stack.iter().filter(|it| it.function == function).count();
        let deepest = stack.iter().rev().take(20).map(|it| it.function);
        let is_own = |&it: &u16| self.tree.functions.first() == Some(&usize::from(it));
        let function = deepest.clone().find(is_own).filter(|&it| count(it) > 3 * TREND);
        let function = function.or_else(|| deepest.max_by_key(|&it| count(it)))?;
        let calls: Vec<Frame> =
            stack.iter().copied().filter(|it| it.function == function).collect();
        let last = calls.len().checked_sub(1).filter(|&it| it > TREND)?;
        let (name, depth) =
            (&run.program.functions[usize::from(function)].name, grouped(calls.len()));
        let text = |place: usize| run.call_text(calls[place]);
        let time = |place: usize| run.frames[calls[place].call as usize].start;

        let is_direct = run.frames[calls[last].caller as usize].function == function;
        let leads = if is_direct { "calls" } else { "leads to" };

        let state = run.state_of_call(time(last), time(last));
        let series = |it: &Named| -> Option<Vec<i64>> {
            let size = |place| self.size(run.named_at(&it.name, time(place))?, time(place));
            (last - TREND..=last).map(size).collect()
        };
        let unfinished = || {
            Some(Err(format!(
                "{name} was {depth} calls deep, at {}, when Python stopped it. It may only need more \
                 depth than Python allows: use a smaller input or a loop, or raise the limit with \
                 sys.setrecursionlimit.",
                text(last)
            )))
        };
        if state.iter().any(|it| {
            series(it).is_some_and(|sizes| self.nears_end(it, &sizes, &state, time(last)))
        }) {
            return unfinished();
        }
        let note = |place: usize, message| {
            let line = u32::from(calls[place].from_line);
            Some(Ok(Note { kind: "too-deep", line, message, time: time(place) }))
        };
        let is_same = |it: &Named, one: usize, other: usize| {
            let [one, other] =
                [one, other].map(|place| (run.named_at(&it.name, time(place)), time(place)));
            self.is_same(one, other)
        };
        let arguments = || state.iter().filter(|it| it.is_argument);
        let rounds = || 1..LONGEST_ROUND.min(last / 2);
        // The links of a chain may look alike, and are not the same.
        let objects = |place: usize| {
            let values = run.arguments(calls[place].call).into_iter().map(|it| it.1);
            values.filter(|&it| run.heap.shape(it) == Shape::Instance)
        };
        let has_same_objects = |place: usize, round| objects(place).eq(objects(place - round));
        let repeats = |place: usize, round| {
            has_same_objects(place, round)
                && arguments().all(|it| is_same(it, place, place - round))
        };
        let is_round = |&round: &usize| (last - 3..=last).all(|it| repeats(it, round));
        if let Some(round) = rounds().find(is_round) {
            let first =
                (round..last).rev().find(|&it| !repeats(it, round)).map_or(round, |it| it + 1);
            let between = (first - round + 1..first)
                .take(3)
                .map(|it| format!("{}, which {leads} ", text(it)));
            let between =
                between.collect::<String>() + if round > 4 { "others, and then " } else { "" };
            let advice = match round {
                1 => {
                    "Each recursive call must come closer to a base case, so check what it is given"
                }
                _ => "Remember where the search has been, and do not go there again",
            };
            let (start, again) = (text(first - round), text(first));
            return note(
                first,
                format!(
                    "{start} {leads} {between}{again} again, with the same arguments, and that goes on until \
                 Python stops it {depth} calls deep. {advice}."
                ),
            );
        }

        let runs_away = |it: &Named| series(it).is_some_and(|sizes| trend(&sizes) != 0);
        let comes_back = |it: &Named| rounds().any(|round| is_same(it, last, last - round));
        let is_endless = arguments().all(|it| runs_away(it) || comes_back(it))
            && rounds().any(|it| has_same_objects(last, it));
        let Some(culprit) = arguments().find(|it| is_endless && runs_away(it)) else {
            return unfinished();
        };
        let is_negative = |&place: &usize| {
            let value = run.named_at(&culprit.name, time(place));
            value.and_then(|it| self.size(it, time(place))).is_some_and(|it| it < 0)
        };
        let way = if trend(&series(culprit)?) > 0 { "growing" } else { "falling" };
        note(
            (1..last).find(is_negative).unwrap_or(2),
            format!(
                "{} keeps {way}: {} {leads} {}, then {}, and so on to {}, where Python stops it {depth} \
                 calls deep. No base case ends it. Add one that returns before the recursive call, or \
                 check that yours cannot be skipped.",
                culprit.name,
                text(0),
                text(1),
                text(2),
                text(last)
            ),
        )
    }

    /// A number without its fraction, or a length.
    fn size(&self, value: Value, time: Time) -> Option<i64> {
        let heap = &self.run.heap;
        match heap.shape(value) {
            Shape::Integer => value.integer().map(i64::from),
            Shape::Atom => heap.name(value).split('.').next()?.parse().ok(),
            _ => heap.length(value, time).map(|it| it as i64),
        }
    }

    /// Whether a test looks at something that is on its way to zero, or to some bound.
    fn nears_end(&self, it: &Named, sizes: &[i64], state: &[Named], time: Time) -> bool {
        let is_test = |line: &&str| {
            ["if ", "while ", "for ", " or ", " and "].iter().any(|it| line.contains(it))
        };
        let lines = (1..=self.lines.len() as u32).map(|it| self.line(it));
        let name = it.name.rsplit('.').next().unwrap_or("");
        let tests: Vec<&str> =
            lines.filter(is_test).filter(|it| uses(it, name).next().is_some()).collect();
        let (now, is_used) = (sizes[sizes.len() - 1], |name: &str| {
            tests
                .iter()
                .any(|line| uses(line, name.rsplit('.').next().unwrap_or("")).next().is_some())
        });
        let words =
            tests.iter().flat_map(|it| it.split(|it: char| !it.is_ascii_digit() && it != '_'));
        let written = words.filter_map(|it| it.replace('_', "").parse::<i64>().ok());
        let named =
            state.iter().filter(|it| is_used(&it.name)).filter_map(|it| self.size(it.value, time));
        let mut bounds = written.chain(named);
        match trend(sizes) {
            _ if tests.is_empty() => false,
            0 => false,
            1 => now < 0 || tests.iter().any(|it| it.contains("**")) || bounds.any(|it| it > now),
            _ => now > 0 || bounds.any(|it| it < now || -it < now),
        }
    }

    /// Only where the recording shows all of both.
    fn is_same(
        &self,
        (one, then): (Option<Value>, Time),
        (other, now): (Option<Value>, Time),
    ) -> bool {
        let heap = &self.run.heap;
        let Some((one, other)) = one.zip(other) else { return one == other };
        let text = heap.repr(one, then, 400);
        let is_known = heap.is_equal(one, other) || !text.contains('…');
        let is_hidden = text.starts_with('<') && text != "<function>";
        is_known
            && !is_hidden
            && heap.length(one, then) == heap.length(other, now)
            && text == heap.repr(other, now, 400)
    }
}

/// 1 if it rises and never falls, and -1 the other way round.
fn trend(sizes: &[i64]) -> i8 {
    let steps = || sizes.windows(2);
    i8::from(steps().any(|it| it[0] < it[1])) - i8::from(steps().any(|it| it[0] > it[1]))
}
