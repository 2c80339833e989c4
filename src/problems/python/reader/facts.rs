//! What a test found, with the values that it saw.

use super::{Run, Shape, Time, Value};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TestResult {
    pub line: u32,
    /// As written: `total + nums[i] <= target`.
    pub test: String,
    pub result: bool,
    /// What is therefore true: `14 + 7 > 15`.
    pub fact: String,
}

impl Run {
    /// Of the event of a test.
    pub fn test_result(&self, time: Time) -> Option<TestResult> {
        let (heap, site) = (&self.heap, self.site(&self.event(time)));
        let &[test, result, found, turned] = &heap.as_defined(site.detail).items[..] else {
            return None;
        };
        let (turned, has_set) = self.filled(turned, time);
        let fact = if has_set { self.filled(found, time).0 } else { turned };
        let test = heap.string(test).to_owned();
        Some(TestResult { line: site.line, test, result: result == Value::TRUE, fact })
    }

    /// The text of some parts, with values in place of names, and whether any is a set.
    fn filled(&self, parts: Value, time: Time) -> (String, bool) {
        let (heap, mut text, mut has_set) = (&self.heap, String::new(), false);
        for part in heap.as_defined(parts).items {
            let &[name, reference] = &heap.as_defined(part).items[..] else {
                text += heap.string(part);
                continue;
            };
            let value = self.referred_to(reference, time, 0);
            if heap.item(reference, 0).is_some_and(|it| heap.string(it) == "truth") {
                text += &value
                    .and_then(|it| self.truth(it, time))
                    .unwrap_or(heap.string(name).to_owned());
                continue;
            }
            let shape = value.map(|it| heap.shape(it));
            has_set |= shape == Some(Shape::Set);
            let is_small = shape.is_some_and(|it| it.is_scalar() || it == Shape::Tuple);
            let shown = value.filter(|_| is_small).map(|it| heap.repr(it, time, 24));
            let shown = shown.filter(|it| !it.contains(['…', '<']));
            text += shown.as_deref().unwrap_or(heap.string(name));
        }
        (text, has_set)
    }

    /// Why a value counts as true or false.
    fn truth(&self, value: Value, time: Time) -> Option<String> {
        match self.heap.length(value, time) {
            Some(0) => Some(" is empty".to_owned()),
            Some(1..=12) if self.heap.shape(value) == Shape::Text => {
                Some(format!(" is {}", self.heap.repr(value, time, 24)))
            }
            Some(_) => Some(" is not empty".to_owned()),
            None if value.is_bool() || self.heap.shape(value) == Shape::Instance => None,
            None => Some(format!(" is {}", self.heap.repr(value, time, 24))),
        }
    }

    fn referred_to(&self, reference: Value, time: Time, depth: u8) -> Option<Value> {
        let heap = &self.heap;
        let parts = heap.as_defined(reference).items;
        let part = |place: usize| {
            self.referred_to(*parts.get(place).filter(|_| depth < 6)?, time, depth + 1)
        };
        let integer =
            |number: i32| Some(Value::of_integer(number)).filter(|it| it.integer() == Some(number));
        match heap.string(*parts.first()?) {
            "constant" => parts.get(1).copied(),
            "variable" => self.value_of(parts.get(1)?.integer()? as usize, time),
            "item" => heap.contents(part(1)?, time).get(part(2)?, heap),
            "truth" => part(1),
            "length" => integer(heap.length(part(1)?, time)? as i32),
            "total" => {
                let contents = Some(heap.contents(part(1)?, time)).filter(|it| it.is_whole());
                let items =
                    contents.filter(|it| !it.shape.is_scalar() && !it.shape.has_keys())?.items;
                integer(items.iter().try_fold(0, |sum: i32, it| sum.checked_add(it.integer()?))?)
            }
            "sum" => integer(part(1)?.integer()? + part(2)?.integer()?),
            "difference" => integer(part(1)?.integer()? - part(2)?.integer()?),
            _ => None,
        }
    }
}
