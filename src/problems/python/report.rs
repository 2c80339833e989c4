//! What is said of a whole run.

use super::judging::Judged;
use super::replay::Calls;
use crate::search::names::MOST_CHOICES;
use reading::python::{Note, Raised, Rule, Tree, Visit};
use serde::Serialize;

/// See `docs/python.md`.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgramReport {
    function: Option<String>,
    /// It, and those that form a circle with it. The calls of all are nodes.
    circle: Vec<String>,
    nodes: u32,
    levels: Vec<u32>,
    output: String,
    result: Option<String>,
    error: Option<Raised>,
    truncated: bool,
    notes: Vec<ProgramNote>,
    /// Facts that may or may not be meant.
    remarks: Vec<ProgramNote>,
    mistake: Option<ProgramNote>,
    judged: Option<Judged>,
    /// Why it is truncated.
    stopped: Option<String>,
    /// Where it was stopped or raised its error, if that was inside its search.
    unfinished: Option<OpenCall>,
    /// What the tree leaves out, a sentence for each.
    omissions: Vec<String>,
    solutions: u32,
    /// The one in use first.
    rules: Vec<Rule>,
    /// Those that were called, the likeliest search function first.
    functions: Vec<CalledFunction>,
    source: String,
    call: Option<String>,
    input: String,
    proposal: Option<String>,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct CalledFunction {
    name: String,
    calls: u32,
    is_recursive: bool,
}

#[derive(Serialize, tsify::Tsify)]
struct OpenCall {
    call: String,
    step: u32,
}

impl OpenCall {
    /// A loop that is stuck may make conflicts without end, so its step is the first of those.
    fn new(Calls { run, tree, .. }: &Calls, rule: usize) -> Option<Self> {
        (run.stopped.is_some() || run.error.is_some()).then_some(())?;
        let frame = run.stack(run.last).find(|it| tree.functions.contains(&it.function.into()))?;
        let (mut steps, mut step, mut was_conflict) = (0, 0, false);
        let mut children = vec![0_u32; tree.nodes.len()];
        tree.walk(rule, &mut |visit| {
            if let Visit::Choose(id) | Visit::Conflict(id) = visit {
                let count = &mut children[tree.node(id).parent as usize];
                *count += 1;
                if *count as usize > MOST_CHOICES {
                    return false;
                }
            }
            let is_conflict = matches!(visit, Visit::Conflict(_));
            steps += 1;
            if !(is_conflict && was_conflict) || run.error.is_some() {
                step = steps;
            }
            was_conflict = is_conflict;
            true
        });
        Some(Self { call: run.call_text(frame), step })
    }
}

#[derive(Serialize, tsify::Tsify)]
struct ProgramNote {
    kind: &'static str,
    line: u32,
    message: String,
    step: u32,
}

impl ProgramNote {
    /// Its step is the latest that has come by its time.
    fn new(Note { kind, line, message, time }: &Note, tree: &Tree, rule: usize) -> Self {
        let mut step = 0;
        tree.walk(rule, &mut |visit| {
            let has_come = match visit {
                Visit::Choose(id) | Visit::Conflict(id) => tree.node(id).time <= *time,
                Visit::Solution(id) => tree.node(id).time < *time,
                Visit::Backtrack(id) => tree.node(id).end <= *time,
            };
            step += u32::from(has_come);
            has_come
        });
        Self { kind, line: *line, message: message.clone(), step }
    }
}

impl ProgramReport {
    pub fn new(calls: &Calls, rule: usize) -> Self {
        let Calls { run, tree, notes, mistake, judged, .. } = calls;
        let (program, levels) = (&run.program, tree.levels());
        let recursive = run.recursive_functions();
        let others =
            (1..run.calls.len()).filter(|it| run.calls[*it] > 0 && !recursive.contains(it));
        let called = |index: usize| CalledFunction {
            name: program.functions[index].name.clone(),
            calls: run.calls[index],
            is_recursive: recursive.contains(&index),
        };
        let mut rules = tree.solutions.rules.clone();
        rules[..=rule].rotate_right(1);
        let mut error = run.error.clone();
        if let Some((error, advice)) = error.as_mut().zip(notes.advice.as_ref()) {
            error.message += &format!(". {advice}");
        }
        Self {
            function: tree.functions.first().map(|&it| program.functions[it].name.clone()),
            circle: tree.functions.iter().map(|&it| program.functions[it].name.clone()).collect(),
            nodes: levels.iter().sum(),
            levels,
            output: String::from_utf8_lossy(&run.output).into_owned(),
            result: run.result.clone(),
            error,
            truncated: run.stopped.is_some(),
            notes: notes.all.iter().map(|it| ProgramNote::new(it, tree, rule)).collect(),
            remarks: notes.remarks.iter().map(|it| ProgramNote::new(it, tree, rule)).collect(),
            mistake: mistake.as_ref().map(|it| ProgramNote::new(it, tree, rule)),
            judged: judged.clone(),
            stopped: run.stopped.clone(),
            unfinished: OpenCall::new(calls, rule),
            omissions: omissions(calls),
            solutions: rules[0].calls,
            rules,
            functions: recursive.iter().copied().chain(others).map(called).collect(),
            source: program.source.clone(),
            call: program.call.clone(),
            input: program.input.clone(),
            proposal: program.proposal.clone(),
        }
    }
}

fn omissions(Calls { run, tree, .. }: &Calls) -> Vec<String> {
    let mut omissions = Vec::new();
    if run.brief_from < run.last {
        let lines = reading::grouped(run.most_lines);
        omissions.push(format!(
            "After the first {lines} lines, only calls and their data are kept. From there on there \
             are no lines, local variables or conflicts."
        ));
    }
    let mut children = vec![0_u32; tree.nodes.len()];
    tree.nodes.iter().skip(1).for_each(|node| children[node.parent as usize] += 1);
    if children.iter().any(|&count| count as usize > MOST_CHOICES) {
        let most = reading::grouped(MOST_CHOICES);
        omissions.push(format!("The tree ends where one node gets more than {most} children."));
    }
    omissions
}
