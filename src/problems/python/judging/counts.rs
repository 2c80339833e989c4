//! A right search that counts its solutions wrongly.

use super::tries::{Reading, Try};
use super::verdict::Verdict;
use reading::python::{Kind, Note, Sign};

/// A flag is also set to 1 at each solution, so only a name or a `=+` shows that a count is meant.
const COUNT_NAMES: [&str; 3] = ["count", "total", "cnt"];

impl Reading<'_> {
    pub fn wrong_count(&self, verdict: &Verdict) -> Option<Note> {
        let (Self { run, tree, .. }, tries) = (self, &verdict.tries);
        let is_solution =
            |it: &&Try| usize::from(it.depth) == tries.total && it.broken_on_path == 0;
        let solutions: Vec<&Try> = tries.all.iter().filter(is_solution).collect();
        let (found, second) = (solutions.len(), tree.node(solutions.get(1)?.node));
        let note = |line: u32, time, fact: String| {
            let text = run.program.source.lines().nth((line as usize).checked_sub(1)?)?;
            let (target, value) =
                text.split('#').next()?.split_once('=').filter(|it| !it.0.contains('('))?;
            let is_slip = value.starts_with('+');
            let target = target.to_ascii_lowercase();
            (is_slip || COUNT_NAMES.iter().any(|it| target.contains(it))).then_some(())?;
            let advice = if is_slip { " Write += to add, and not =+." } else { "" };
            let message = format!("The search finds {found} solutions, but {fact}.{advice}");
            Some(Note { kind: "wrong-count", line, message, time })
        };

        let kept = tree.solutions.rules.iter().filter(|it| it.sign == Sign::Keeps);
        let reset = kept.filter_map(|it| it.line).find_map(|line| {
            let stores_one = |it: &&Try| {
                let mut stores = self.events_in(it).filter(|it| {
                    let site = run.site(it);
                    site.line == line && matches!(site.kind, Kind::Store | Kind::Change)
                });
                let value = stores.next().and_then(|it| it.values.last());
                value.and_then(|it| it.integer()) == Some(1)
            };
            solutions.iter().all(stores_one).then_some(())?;
            note(line, second.end - 1, format!("line {line} sets its count to 1 at each of them"))
        });
        reset.or_else(|| {
            let root = tree.node(self.puzzle.root);
            let returned = root.result.integer().filter(|&it| (0..found as i32).contains(&it))?;
            let returns_one = |it: &&Try| tree.node(it.node).result.integer() == Some(1);
            (verdict.finding.is_complete && solutions.iter().all(returns_one)).then_some(())?;
            let fact = format!("the count that it returns is {returned}");
            note(run.line_of_call(second.time), root.end.min(run.last), fact)
        })
    }
}
