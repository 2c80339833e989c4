//! What a call came to: the answer that makes it a solution, and the bound that it worked out.

use super::heap::Change;
use super::program::Kind;
use super::solutions::Sign;
use super::{NodeId, Run, Shape, Tree, Value, Verb};

const ANSWER_ROOM: usize = 200;

impl Tree {
    /// What a solution's call printed, recorded, kept, yielded or returned.
    pub(super) fn answer_of(&self, run: &Run, rule: usize, id: NodeId) -> Option<String> {
        let (node, found) = (self.node(id), &self.solutions.rules[rule]);
        if !self.is_solution(id, rule) {
            return None;
        }
        if matches!(found.sign, Sign::Succeeds | Sign::Best) {
            let is_telling = node.has_returned && !node.result.is_bool();
            return is_telling.then(|| run.heap.repr(node.result, node.end, ANSWER_ROOM));
        }
        let event = self.before_children(run, id).filter(|it| found.is_shown_by(run, it)).last()?;
        let (time, site) = (event.time, run.site(&event));
        let repr = |value| run.heap.repr(value, time, ANSWER_ROOM);
        match (found.sign, site.kind) {
            (Sign::Prints, _) => {
                let printed = &run.output[run.printed_by(node.time)..run.printed_by(time)];
                let text = String::from_utf8_lossy(&printed[..printed.len().min(4 * ANSWER_ROOM)]);
                let lines: Vec<&str> =
                    text.lines().map(str::trim).filter(|it| !it.is_empty()).collect();
                let text = lines.join(" / ");
                let end = text.char_indices().nth(ANSWER_ROOM).map(|it| it.0);
                Some(end.map_or_else(|| text.clone(), |end| format!("{}…", &text[..end])))
            }
            (Sign::Yields, _) => event.values.clone().next().map(repr),
            (Sign::Records | Sign::Keeps | Sign::Counts, Kind::Store) => {
                let name = &run.program.variables[*site.variables.first()?].name;
                Some(format!("{name} = {}", repr(event.values.clone().next()?)))
            }
            (Sign::Records | Sign::Keeps, Kind::Change) => match Change::of(event) {
                Change { verb: Verb::Replace, object, .. } if found.sign == Sign::Keeps => {
                    Some(repr(object))
                }
                change => change.values.last().map(repr),
            },
            _ => None,
        }
    }

    /// A local variable of the search with a name such as `bound`, `lower_bound` or `ub`.
    pub fn bound_variable(&self, run: &Run) -> Option<usize> {
        run.program.variables.iter().enumerate().position(|(index, it)| {
            let name = it.name.to_ascii_lowercase();
            self.functions.contains(&it.function)
                && (name.ends_with("bound") || name == "ub" || name == "lb")
                && !run.program.functions[it.function].parameters.contains(&index)
        })
    }

    /// The number that a call has in that variable before it tries any choice.
    pub(super) fn bound_of(&self, run: &Run, id: NodeId) -> Option<String> {
        let variable = self.bound_variable(run)?;
        let call = run.stack(self.node(id).time).next()?.call;
        let time = self.before_children(run, id).last()?.time;
        let value = run.value_in(variable, call, time)?;
        let is_number = matches!(run.heap.shape(value), Shape::Integer | Shape::Atom)
            && !value.is_bool()
            && value != Value::NONE;
        is_number.then(|| run.heap.repr(value, time, ANSWER_ROOM))
    }

    /// Whether any call returns something other than `None`.
    pub fn has_results(&self) -> bool {
        self.nodes.iter().any(|it| it.result != Value::NONE)
    }
}
