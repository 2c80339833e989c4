//! The choice on each edge, as a student would write it.

use super::differences::{Comparison, Difference, Sort};
use super::heap::Change;
use super::loops::{loop_values, stepped, tested_values};
use super::program::Kind;
use super::state::Named;
use super::{NodeId, Run, Shape, Time, Tree, Value, Verb};

/// Which variable holds the choices is judged from this many calls, and a few children of each.
const SAMPLE_CALLS: usize = 60;
const SAMPLE_CHILDREN: usize = 4;

/// An edge looks this far for its loop's variable or the first stores.
const MOST_EVENTS: usize = 20_000;

/// Below this rank a variable holds a partial solution. From here on it is a mere number or name.
const SCALAR: u8 = 8;
const REMOVED: u8 = 5;

#[derive(Clone, Debug)]
struct Candidate {
    name: String,
    rank: u8,
    /// It differs between two children of some call.
    tells_siblings_apart: bool,
    /// It holds other objects by key, as the children of a trie's node do. That is no choice.
    is_link: bool,
    /// It is a list that loses several items at once, so what is left says more than what went.
    is_split: bool,
}

#[derive(Debug, Default)]
pub struct Labels {
    /// The variables that change from call to call, the most telling first.
    candidates: Vec<Candidate>,
    /// The sites whose stores make a choice. Others take one back.
    choosing_sites: Vec<usize>,
    has_siblings: bool,
    /// Two arguments that the loop's two variables are always added to.
    position: Option<[String; 2]>,
    /// The arguments that say where a call stands, if the edges have only the loop's variables.
    standing: Vec<String>,
    /// Two labels differ only in their variable, as `left + 5` and `right + 5` do.
    pub needs_names: bool,
}

/// What a variable gained on an edge.
struct Changed {
    differences: Vec<Difference>,
    is_touched: bool,
    is_in_place: bool,
}

impl Labels {
    pub fn new(run: &Run, tree: &Tree) -> Self {
        let mut labels = Self::default();
        let calls = |id| tree.children(id).into_iter().filter(|&it| !tree.node(it).is_conflict());
        let parents = (1..tree.nodes.len() as NodeId).filter(|&id| calls(id).next().is_some());
        let mut sample: Vec<Vec<NodeId>> = Vec::new();
        for parent in parents {
            let children: Vec<NodeId> = calls(parent).take(SAMPLE_CHILDREN).collect();
            // A long chain of only children says little, so it must not fill the sample.
            if children.len() > 1 || sample.len() < SAMPLE_CALLS / 2 {
                labels.note_choosing_sites(
                    run,
                    tree.node(parent).time,
                    tree.node(children[0]).time,
                );
                sample.push(children);
            }
            if sample.len() == SAMPLE_CALLS || parent > 20_000 {
                break;
            }
        }
        for children in &sample {
            labels.has_siblings |= children.len() > 1;
            labels.note_children(run, tree, children);
        }
        labels.position = position_of(run, tree, &sample.concat());
        let mut ranked: Vec<Candidate> = Vec::new();
        for it in std::mem::take(&mut labels.candidates).into_iter().filter(|it| !it.is_link) {
            ranked.insert(ranked.partition_point(|known| known.rank <= it.rank), it);
        }
        let (labels, sample) = (Self { candidates: ranked, ..labels }, sample.concat());
        let texts: Vec<String> = sample.iter().map(|&id| labels.label(run, tree, id)).collect();
        let parts = || texts.iter().filter_map(|it| it.split_once(' '));
        let is_named = |it: &(&str, &str)| !it.0.contains('[');
        let needs_names = parts()
            .filter(is_named)
            .any(|one| parts().filter(is_named).any(|other| one.0 != other.0 && one.1 == other.1));
        Self { standing: labels.standing_of(run, tree, &sample), needs_names, ..labels }
    }

    fn standing_of(&self, run: &Run, tree: &Tree, sample: &[NodeId]) -> Vec<String> {
        let is_looped = |&id: &NodeId| !loop_values(run, tree, id).is_empty();
        let is_unsaid = |name: &&str| {
            sample.iter().any(|&id| {
                let time = tree.node(id).time;
                let own = run.state_of_call(time, time).into_iter().find(|it| it.name == *name);
                let is_said = |value| loop_values(run, tree, id).iter().any(|it| it.1 == value);
                own.is_some_and(|it| it.is_argument && !is_said(it.value))
            })
        };
        let has_few = self.candidates.len() <= 2 && self.position.is_none();
        let are_scalars = self.candidates.iter().all(|it| it.rank >= SCALAR);
        if !(has_few && are_scalars && sample.iter().all(is_looped)) {
            return Vec::new();
        }
        self.variables().filter(is_unsaid).map(str::to_owned).collect()
    }

    /// Those arguments of a call, such as the stones that are left and whose turn it is.
    pub fn standing(&self, run: &Run, time: Time) -> Option<String> {
        self.standing.first()?;
        let state = run.state_of_call(time, time);
        let shown = state.iter().filter(|it| self.standing.contains(&it.name));
        Some(shown.map(|it| run.heap.plain(it.value, time, 12)).collect::<Vec<_>>().join(", "))
    }

    /// Before a call's first child there is nothing to take back, so a slot's first store chooses.
    fn note_choosing_sites(&mut self, run: &Run, call: Time, first_child: Time) {
        let mut slots = Vec::new();
        for event in run.events_between(call, first_child).take(MOST_EVENTS / 20) {
            if run.site(&event).kind == Kind::Change {
                let Change { site, object, verb, mut values, .. } = Change::of(event);
                let slot = (object, values.value());
                if verb == Verb::Put
                    && !slots.contains(&slot)
                    && !self.choosing_sites.contains(&site)
                {
                    self.choosing_sites.push(site);
                }
                slots.push(slot);
            }
        }
    }

    fn note_children(&mut self, run: &Run, tree: &Tree, children: &[NodeId]) {
        // By name: what it gained at the child before, and whether that was in place.
        let mut earlier: Vec<(String, String, bool)> = Vec::new();
        for &id in children {
            let mut told = Vec::new();
            for (name, changed) in self.changes(run, tree, id, None) {
                let text = text_of(run, &name, &changed.differences, tree.node(id).time);
                // What was done in place for the child before, and left so, holds for this one too.
                let is_left = changed.is_in_place && !changed.is_touched;
                let was = earlier.iter().find(|it| it.0 == name);
                let is_made_anew = changed.is_touched && !text.is_empty();
                let differs =
                    was.is_some_and(|it| is_made_anew || (it.1 != text && !(is_left && it.2)));
                let rank = changed.differences.iter().map(rank_of).max();
                let is_object = |it: &Value| run.heap.shape(*it) == Shape::Instance;
                let is_link = !changed.is_in_place
                    && changed
                        .differences
                        .iter()
                        .any(|it| it.sort == Sort::Put && it.values.iter().any(is_object));
                let is_split = !changed.is_in_place
                    && changed.differences.iter().any(|it| {
                        it.sort == Sort::Removed && it.shape != Shape::Set && it.values.len() > 1
                    });
                match (self.candidates.iter_mut().find(|it| it.name == name), rank) {
                    (Some(known), _) => {
                        known.tells_siblings_apart |= differs;
                        known.is_link |= is_link;
                        known.is_split |= is_split;
                        known.rank = known.rank.min(rank.unwrap_or(u8::MAX));
                    }
                    (None, Some(rank)) => {
                        self.candidates.push(Candidate {
                            name: name.clone(),
                            rank,
                            tells_siblings_apart: differs,
                            is_link,
                            is_split,
                        });
                    }
                    (None, None) => {}
                }
                told.push((name, text, changed.is_in_place));
            }
            earlier = told;
        }
    }

    /// Of every variable, or of one.
    fn changes(
        &self,
        run: &Run,
        tree: &Tree,
        id: NodeId,
        only: Option<&str>,
    ) -> Vec<(String, Changed)> {
        let (node, heap) = (tree.node(id), &run.heap);
        let (before, now, resumed) =
            (tree.node(node.parent).time, node.time, tree.resumed_before(id));
        let old = run.state_of_call(before, before);
        let answers = tree.solutions.rules[0].collection;
        let mut changes = Vec::new();
        for Named { name, value, is_argument } in run.state_of_call(now, now) {
            let is_counter =
                !is_argument && matches!(heap.shape(value), Shape::Integer | Shape::Atom);
            let is_answers = value == answers && value != Value::NONE;
            if is_counter || is_answers || only.is_some_and(|it| it != name) {
                continue;
            }
            let was = old.iter().find(|it| it.name == name).map_or(Value::NONE, |it| it.value);
            let mut comparison =
                Comparison { heap, before, resumed, now, found: Vec::new(), is_touched: false };
            comparison.compare(was, value, &[]);
            let Comparison { found: mut differences, is_touched, .. } = comparison;
            let chooses =
                |it: &Difference| it.site.is_some_and(|site| self.choosing_sites.contains(&site));
            if differences.iter().any(chooses) {
                differences.retain(chooses);
            }
            changes.push((
                name,
                Changed {
                    differences,
                    is_touched,
                    is_in_place: was == value && !heap.shape(value).is_scalar(),
                },
            ));
        }
        changes
    }

    fn is_choice(&self, candidate: &Candidate) -> bool {
        candidate.tells_siblings_apart || !self.has_siblings
    }

    /// The variable whose changes are the labels, if it is more than a number.
    pub fn choice_variable(&self) -> Option<&str> {
        let first = self.candidates.iter().find(|it| self.is_choice(it));
        first.filter(|it| it.rank < SCALAR).map(|it| &it.name[..])
    }

    /// Those that change from call to call, the most telling first.
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.candidates.iter().map(|it| &it.name[..])
    }

    pub fn choosing_sites(&self) -> &[usize] {
        &self.choosing_sites
    }

    /// What a variable gained on the edge down to a call.
    pub fn differences(&self, run: &Run, tree: &Tree, id: NodeId, name: &str) -> Vec<Difference> {
        self.changes(run, tree, id, Some(name)).pop().map(|it| it.1.differences).unwrap_or_default()
    }

    pub fn label(&self, run: &Run, tree: &Tree, id: NodeId) -> String {
        let node = tree.node(id);
        let of_loop = || -> Vec<String> {
            let position = self.position.as_ref();
            let values =
                match position.and_then(|names| Some((names, stepped(run, tree, id, names)?))) {
                    Some((names, values)) => names.iter().map(|it| &it[..]).zip(values).collect(),
                    None => loop_values(run, tree, id),
                };
            values.into_iter().map(|(name, value)| equation(run, name, value, node.time)).collect()
        };
        if node.is_conflict() {
            let tried = tested_values(run, tree, id).into_iter();
            let texts = tried.map(|(name, value)| equation(run, name, value, node.time));
            return if self.position.is_some() { of_loop() } else { texts.collect() }.join(", ");
        }
        if node.parent == 0 {
            return outermost_label(run, tree, id);
        }
        if let Some(label) = self.choice_variable().and_then(|it| self.label_by(run, tree, id, it))
        {
            return label;
        }
        let state = run.state_of_call(node.time, node.time);
        let arguments = |only_choices: bool| -> Vec<String> {
            let is_shown = |named: &&Named| {
                let candidate = self.candidates.iter().find(|it| it.name == named.name);
                candidate
                    .is_some_and(|it| it.rank >= SCALAR && (!only_choices || self.is_choice(it)))
            };
            let shown = state.iter().filter(is_shown);
            shown.map(|it| equation(run, &it.name, it.value, node.time)).collect()
        };
        let (chosen, of_loop) = (arguments(true), of_loop());
        let parts = match () {
            () if !of_loop.is_empty() => of_loop,
            () if !chosen.is_empty() => chosen,
            () => arguments(false),
        };
        parts[..parts.len().min(3)].join(", ")
    }

    fn label_by(&self, run: &Run, tree: &Tree, id: NodeId, name: &str) -> Option<String> {
        let (differences, node) = (self.differences(run, tree, id, name), tree.node(id));
        let &Candidate { rank, is_split, .. } =
            self.candidates.iter().find(|it| it.name == name)?;
        let part = run.named_at(name, node.time).unwrap_or(Value::NONE);
        if rank == REMOVED && loop_values(run, tree, id).iter().any(|it| it.1 == part) {
            return None;
        }
        if is_split && rank == REMOVED && !differences.is_empty() {
            // The second half is searched in the same turn as the first.
            let turns = [id, node.previous].into_iter().filter(|&it| it > 0);
            return Some(match turns.flat_map(|it| loop_values(run, tree, it)).next() {
                Some((turn, value)) => {
                    let part = run.heap.plain(part, node.time, 40);
                    format!("{}: {part}", equation(run, turn, value, node.time))
                }
                None => equation(run, name, part, node.time),
            });
        }
        // A move that changes many slots is better told by where it starts and ends.
        if differences.len() > 2 && loop_values(run, tree, id).len() > 1 {
            return None;
        }
        if !differences.is_empty() {
            return Some(text_of(run, name, &differences, node.time));
        }
        // An item may go to one list or to another.
        for other in self.candidates.iter().filter(|it| it.rank == rank && self.is_choice(it)) {
            let differences = self.differences(run, tree, id, &other.name);
            if !differences.is_empty() {
                return Some(text_of(run, &other.name, &differences, node.time));
            }
        }
        // The other half of "with it or without it".
        let siblings = super::nodes::children_backwards(&tree.nodes, node.parent);
        let siblings: Vec<NodeId> = siblings.take(3).collect();
        let other = siblings.iter().find(|&&it| it != id && siblings.len() == 2)?;
        if tree.node(*other).is_conflict() {
            return Some(format!("same {}", place(run, name, &[], node.time)));
        }
        match &self.differences(run, tree, *other, name)[..] {
            [it @ Difference { sort: Sort::Added, .. }] => Some(format!("without {}", it.text)),
            [Difference { sort: Sort::Put, keys, .. }] => {
                let root = run
                    .state_of_call(node.time, node.time)
                    .into_iter()
                    .find(|it| it.name == name)?;
                let get = |value, &key| run.heap.contents(value, node.time).get(key, &run.heap);
                let value = keys.iter().try_fold(root.value, get)?;
                Some(equation(run, &place(run, name, keys, node.time), value, node.time))
            }
            _ => None,
        }
    }
}

impl Tree {
    /// When a node's parent last took over from a child, or else when it was called.
    pub fn resumed_before(&self, id: NodeId) -> Time {
        let node = self.node(id);
        let mut previous = node.previous;
        while previous > 0 && self.node(previous).is_conflict() {
            previous = self.node(previous).previous;
        }
        let resumed =
            if previous > 0 { self.node(previous).end } else { self.node(node.parent).time };
        // A generator may still be open when its next sibling starts.
        if resumed < node.time { resumed } else { self.node(node.parent).time }
    }
}

fn position_of(run: &Run, tree: &Tree, sample: &[NodeId]) -> Option<[String; 2]> {
    let arguments = |id: NodeId| run.state_of_call(tree.node(id).time, tree.node(id).time);
    let first = arguments(*sample.first()?);
    (0..first.len().saturating_sub(1)).find_map(|place| {
        let names = [0, 1].map(|it| first[place + it].name.clone());
        let fits = |&id: &NodeId| {
            let moved = stepped(run, tree, id, &names);
            moved.is_some_and(|it| {
                arguments(id).iter().skip(place).map(|it| it.value).take(2).eq(it)
            })
        };
        sample.iter().all(fits).then_some(names)
    })
}

/// The lower, the more it looks like a choice.
fn rank_of(difference: &Difference) -> u8 {
    let is_flag = difference.values.first().is_some_and(|it| it.is_bool());
    match (difference.sort, difference.keys.len(), difference.shape) {
        (Sort::Put, 2.., _) if !is_flag => 0,
        (Sort::Added, 0, Shape::List | Shape::Tuple | Shape::Text) => 1,
        (Sort::Put, _, _) if !is_flag => 2,
        (Sort::Put, 2.., _) => 3,
        (Sort::Added, _, _) => 4,
        (Sort::Removed, _, _) => REMOVED,
        (Sort::Put, _, _) => 6,
        (Sort::Became, _, shape) if !shape.is_scalar() => 7,
        (Sort::Became, _, _) => SCALAR,
    }
}

fn place(run: &Run, name: &str, keys: &[Value], time: Time) -> String {
    let keys = keys.iter().map(|&key| format!("[{}]", run.heap.plain(key, time, 24)));
    keys.fold(name.strip_prefix("self.").unwrap_or(name).to_owned(), |text, key| text + &key)
}

fn equation(run: &Run, name: &str, value: Value, time: Time) -> String {
    format!("{name} = {}", run.heap.plain(value, time, 40))
}

fn text_of(run: &Run, name: &str, differences: &[Difference], time: Time) -> String {
    let text = |it: &Difference| {
        let sign = match it.sort {
            Sort::Added => '+',
            Sort::Removed => '−',
            Sort::Put | Sort::Became => '=',
        };
        format!("{} {sign} {}", place(run, name, &it.keys, time), it.text)
    };
    let index = |it: &Difference| match it.keys[..] {
        [key] if it.sort == Sort::Put => key.integer(),
        _ => None,
    };
    if let (3..=6, Some(first)) = (differences.len(), differences.first().and_then(index))
        && differences.iter().zip(first..).all(|(it, place)| index(it) == Some(place))
    {
        let items: Vec<&str> = differences.iter().map(|it| &it.text[..]).collect();
        let (name, end) = (place(run, name, &[], time), first + items.len() as i32);
        return format!("{name}[{first}:{end}] = [{}]", items.join(", "));
    }
    let texts: Vec<String> = differences.iter().take(2).map(text).collect();
    texts.join(", ") + if differences.len() > 2 { ", …" } else { "" }
}

/// The arguments in which it differs from the outermost calls beside it.
fn outermost_label(run: &Run, tree: &Tree, id: NodeId) -> String {
    let texts = |id: NodeId| -> Vec<(String, bool)> {
        let time = tree.node(id).time;
        let arguments = run.state_of_call(time, time).into_iter().filter(|it| it.is_argument);
        arguments
            .map(|it| {
                (equation(run, &it.name, it.value, time), run.heap.shape(it.value) != Shape::List)
            })
            .collect()
    };
    let (own, others) =
        (texts(id), [1, tree.node(id).previous.max(1), tree.node(0).last_child].map(texts));
    let differs = |it: &&(String, bool)| others.iter().any(|other| !other.contains(it));
    let differing: Vec<&(String, bool)> = own.iter().filter(differs).collect();
    let has_small = differing.iter().any(|it| it.1);
    let shown: Vec<&str> =
        differing.iter().filter(|it| it.1 == has_small).map(|it| &it.0[..]).take(3).collect();
    match shown.join(", ") {
        label if (1..=40).contains(&label.len()) => label,
        _ => format!(
            "call {}",
            tree.nodes[..=id as usize].iter().skip(1).filter(|it| it.parent == 0).count()
        ),
    }
}
