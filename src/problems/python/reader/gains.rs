//! What one variable gains between two calls, found quickly enough to ask of every call.

use super::{Heap, NodeId, Run, Shape, Time, Tree, Value, Verb};

/// A variable with more entries than this holds no board.
const MOST_ENTRIES: usize = 300;

#[derive(Clone, Copy, Debug)]
pub struct Gain {
    pub verb: Verb,
    /// The keys or indices that lead to a slot, as many as there are.
    pub keys: [Option<Value>; 2],
    pub value: Value,
    pub line: u32,
    pub time: Time,
}

impl Run {
    /// By a name from `state_of_call`.
    pub fn named_at(&self, name: &str, call: Time) -> Option<Value> {
        let (event, variables) = (self.event(call), &self.program.variables);
        let (site, mut parts) = (self.site(&event), name.split('.'));
        let first = parts.next()?;
        let root = match site.variables.iter().position(|&it| variables[it].name == first) {
            Some(place) => event.values.clone().nth(place)?,
            None => (0..variables.len()).find_map(|index| {
                let it = &variables[index];
                let is_meant = it.is_shared && it.function != site.function && it.name == first;
                is_meant.then(|| self.value_of(index, call)).flatten()
            })?,
        };
        parts.try_fold(root, |value, part| {
            let items = self.heap.contents(value, call).items;
            items.chunks_exact(2).find(|it| self.heap.string(it[0]) == part).map(|it| it[1])
        })
    }

    /// The changes to a collection and to its rows, in order.
    pub fn stores_to(&self, object: Value, has_rows: bool, after: Time, until: Time) -> Vec<Gain> {
        let (heap, mut gains) = (&self.heap, Vec::<Gain>::new());
        let rows = if has_rows { heap.contents(object, until).entries() } else { Vec::new() };
        let rows = rows.into_iter().take(MOST_ENTRIES).map(|(key, row)| (Some(key), row));
        for (row, object) in rows.chain([(None, object)]) {
            for mut change in heap.changes(object, after, until).rev().take(MOST_ENTRIES).rev() {
                let (line, time) = (self.program.sites[change.site].line, change.time);
                let key = (change.verb == Verb::Put).then(|| change.values.value());
                let keys = if row.is_some() { [row, key] } else { [key, None] };
                let mut gain = Gain { verb: change.verb, keys, value: Value::NONE, line, time };
                match change.verb {
                    Verb::Put | Verb::Add => gain.value = change.values.value(),
                    Verb::Remove => {}
                    Verb::Replace => {
                        let [old, new] = [time - 1, time].map(|it| (object, it));
                        let found = differences(heap, old, new, row, line);
                        gain = *found.last().unwrap_or(&Gain { verb: Verb::Remove, ..gain });
                    }
                }
                gains.insert(gains.partition_point(|it| it.time < time), gain);
            }
        }
        gains
    }

    /// The line that made a call.
    pub fn line_of_call(&self, call: Time) -> u32 {
        self.stack(call).next().map_or(0, |it| it.from_line.into())
    }
}

impl Tree {
    /// All that a call's parent did to a variable since its last call, undoing included.
    pub fn gains(&self, run: &Run, id: NodeId, name: &str, has_rows: bool) -> Vec<Gain> {
        let (node, resumed) = (self.node(id), self.resumed_before(id));
        let (before, now) = (self.node(node.parent).time, node.time);
        let Some(new) = run.named_at(name, now) else { return Vec::new() };
        let old = if node.parent > 0 { run.named_at(name, before) } else { None };
        let stores = |object| run.stores_to(object, has_rows, resumed, now);
        if old == Some(new) || (node.parent == 0 && !stores(new).is_empty()) {
            return stores(new);
        }
        let (old, line) = (old.unwrap_or(Value::NONE), run.line_of_call(now));
        let found = differences(&run.heap, (old, before), (new, now), None, line);
        // A copy's slot may be given the value that it had, and a store has the better line.
        let mut stored = stores(new);
        stored.extend(stores(old));
        match (&found[..], stored.last()) {
            ([], _) => stored,
            ([only], Some(last)) if last.value == only.value => vec![*last],
            _ => found,
        }
    }
}

/// What one value has that another had not. `row` is the key under which both stand.
fn differences(
    heap: &Heap,
    (old, before): (Value, Time),
    (new, time): (Value, Time),
    row: Option<Value>,
    line: u32,
) -> Vec<Gain> {
    let gain = |key: Option<Value>, value| Gain {
        verb: if key.is_some() { Verb::Put } else { Verb::Add },
        keys: if row.is_some() { [row, key] } else { [key, None] },
        value,
        line,
        time,
    };
    if let Some(mask) = new.integer() {
        let bit = mask ^ old.integer().unwrap_or(0);
        let place = Value::of_integer(bit.trailing_zeros() as i32);
        return if bit.count_ones() == 1 { vec![gain(None, place)] } else { Vec::new() };
    }
    if let Some((text, _)) = heap.text(new) {
        let pairs = (0..).zip(text.chars().zip(heap.string(old).chars()));
        let digits = pairs.filter(|(_, (new, old))| new != old).filter_map(|(place, (new, _))| {
            Some(gain(Some(Value::of_integer(place)), Value::of_integer(new.to_digit(10)? as i32)))
        });
        return digits.collect();
    }
    let (was, now) = (heap.contents(old, before), heap.contents(new, time));
    if now.length > MOST_ENTRIES {
        return Vec::new();
    }
    if now.shape == Shape::Dict || (now.shape != Shape::Set && was.length == now.length) {
        let mut found = Vec::new();
        for (key, value) in now.entries() {
            let has_cells = matches!(heap.shape(value), Shape::List | Shape::Tuple | Shape::Dict);
            match was.get(key, heap) {
                Some(own) if has_cells && row.is_none() => {
                    found.extend(differences(heap, (own, before), (value, time), Some(key), line));
                }
                Some(own) if heap.is_equal(own, value) => {}
                _ => found.push(gain(Some(key), value)),
            }
        }
        return found;
    }
    let mut left = now.items;
    for item in was.items {
        if let Some(place) = left.iter().position(|&it| heap.is_equal(it, item)) {
            left.remove(place);
        }
    }
    left.into_iter().map(|it| gain(None, it)).collect()
}
