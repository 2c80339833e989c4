//! What each variable looks like over the whole run, and which of them the picture shows.

use super::super::{Heap, Labels, Run, Shape, Time, Tree, Value};
use super::leftovers::{Leftovers, has_failed};
use super::parts::Form;
use super::places::{Source, Walk};
use super::route::Route;
use super::sample::{Sample, named, samples};
use super::table::{ROOM, Slot, Table};

const MOST_VARIABLES: usize = 40;
const MOST_BESIDE: usize = 2;
const MOST_VALUES: usize = 6;

/// A variable is judged from this many of its slots, in however few calls.
const MOST_SLOTS: usize = 15_000;

/// The titles of what is no variable.
pub const ARGUMENTS: &str = "Arguments";
pub const SQUARES: &str = "Squares visited";

#[derive(Debug, Default)]
pub struct Subject {
    pub name: String,
    pub form: Form,
    pub room: [usize; 2],
    pub longest: String,
    changes: bool,
    /// It gets shorter than the outermost call found it, so it holds what is left to choose.
    pub shrinks: bool,
    pub is_resized: bool,
    pub leftovers: Leftovers,
    /// The arguments that are indices into it.
    pub pointers: Vec<String>,
    pub is_walked: bool,
    /// The text of the squares that no call gets past.
    pub wall: Option<String>,
    /// How many different texts it starts with, up to three.
    pub variety: usize,
}

#[derive(Debug, Default)]
pub struct Subjects {
    /// The most telling first.
    pub(super) all: Vec<Subject>,
    /// Those that are shown with the first.
    pub(super) beside: Vec<usize>,
    /// The numbers and the like that change.
    pub(super) values: Vec<String>,
    pub(super) walk: Option<Walk>,
    pub(super) route: Option<Route>,
}

impl Subjects {
    /// `board` names the variable that holds a puzzle, if one does.
    pub fn new(run: &Run, tree: &Tree, labels: &Labels, board: Option<&str>) -> Self {
        let (heap, samples, source) = (&run.heap, samples(run, tree), Source::new(run));
        let mut found: Vec<Subject> = Vec::new();
        for it in samples.iter().flat_map(|it| &it.state) {
            let is_code =
                heap.shape(it.value) == Shape::Atom && heap.name(it.value).starts_with('<');
            if !is_code
                && found.len() < MOST_VARIABLES
                && found.iter().all(|known| known.name != it.name)
            {
                found.push(Subject::new(run, tree, &samples, &it.name, labels.choice_variable()));
            }
        }
        let changing = found.iter().filter(|it| it.form == Form::Values && it.changes);
        let mut values: Vec<String> = changing.map(|it| it.name.clone()).collect();
        let walk = Walk::find(heap, &samples, &source).filter(|_| board.is_none());
        let walk = walk.filter(|it| set_walked(run, tree, &samples, it, &mut found));
        let walk = walk.map(|it| it.with_next(run, tree, &samples));
        let is_square = |name: &String| walk.as_ref().is_some_and(|it| it.names.contains(name));
        for subject in found.iter_mut().filter(|it| matches!(it.form, Form::Row | Form::Grid)) {
            let is_index = |name: &&String| {
                let fits = |it: &Sample| {
                    let length =
                        heap.length(named(&it.state, &subject.name)?, tree.node(it.id).time)?;
                    let index = it.state.iter().find(|it| it.is_argument && it.name == **name)?;
                    Some((-1..=length as i32).contains(&index.value.integer()?))
                };
                !is_square(name)
                    && source.indexes(&subject.name, name)
                    && samples.iter().all(|it| fits(it) == Some(true))
            };
            subject.pointers = values.iter().filter(is_index).take(2).cloned().collect();
        }

        let answers = tree.solutions.rules[0].collection;
        let is_answers = |it: &Subject| {
            answers != Value::NONE
                && samples.iter().any(|call| named(&call.state, &it.name) == Some(answers))
        };
        // Where the choices are never taken back, no label tells which list holds them.
        let gathers = |it: &Subject| {
            labels.choice_variable().is_none()
                && it.form == Form::Row
                && it.is_resized
                && !it.shrinks
        };
        let rank = |it: &Subject| match () {
            () if Some(&it.name[..]) == board => 0,
            () if it.is_walked => 1,
            () if it.form == Form::Values => 9,
            () if is_answers(it) => 7,
            () if Some(&it.name[..]) == labels.choice_variable() => 2,
            () if it.changes && it.leftovers == Leftovers::None => 3 + u8::from(it.shrinks),
            () if gathers(it) => 3,
            () if !it.pointers.is_empty() => 4,
            () if it.changes => 5,
            () => 8,
        };
        let mut ranked: Vec<(u8, Subject)> = Vec::new();
        if !values.is_empty() {
            let name = ARGUMENTS.to_owned();
            ranked.push((6, Subject { name, form: Form::Values, ..Subject::default() }));
        }
        for it in found {
            let rank = rank(&it);
            ranked.insert(ranked.partition_point(|known| known.0 <= rank), (rank, it));
        }
        // A board says what its sets of columns or of visited squares would.
        let helps = |&at: &usize| match (ranked[0].0, &ranked[at]) {
            (0, _) | (_, (5.., _)) => false,
            (_, (_, it)) if it.form == Form::Grid => !it.changes && ranked[0].1.form != Form::Grid,
            (first, (_, it)) => first > 1 || !it.pointers.is_empty(),
        };
        let beside = (1..ranked.len()).filter(helps).take(MOST_BESIDE).collect();
        values.truncate(MOST_VALUES);
        let all: Vec<Subject> = ranked.into_iter().map(|it| it.1).collect();
        let route =
            all.first().filter(|it| it.form == Form::Row && board.is_none()).and_then(|path| {
                let mut graphs = all.iter().filter(|it| !it.changes && it.form != Form::Values);
                graphs.find_map(|it| Route::new(run, tree, &samples, &it.name, &path.name))
            });
        Self { all, beside, values, walk, route }
    }

    /// What a person can pick. The first is shown otherwise.
    pub fn names(&self) -> Vec<String> {
        self.all.iter().map(|it| it.name.clone()).collect()
    }
}

impl Subject {
    fn new(run: &Run, tree: &Tree, samples: &[Sample], name: &str, choices: Option<&str>) -> Self {
        let heap = &run.heap;
        let held: Vec<(&Sample, Value, Time)> = (samples.iter())
            .filter_map(|it| Some((it, named(&it.state, name)?, tree.node(it.id).time)))
            .collect();
        let form = form_of(heap, &held, name);
        let mut subject = Self { name: name.to_owned(), form, ..Self::default() };
        if form == Form::Values {
            subject.changes = held.iter().any(|it| !heap.is_equal(it.1, held[0].1));
            let texts = held.iter().map(|it| heap.plain(it.1, it.2, ROOM));
            subject.longest = texts.max_by_key(String::len).unwrap_or_default();
            return subject;
        }
        let table = |value, time| Table::new(heap, value, time, form, [0; 2]);
        let (first, mut slots, mut is_left) = (table(held[0].1, held[0].2), 0, false);
        let mut texts: Vec<&str> = Vec::new();
        for slot in &first.slots {
            if texts.len() < 3 && !texts.contains(&&slot.text[..]) {
                texts.push(&slot.text);
            }
        }
        subject.variety = texts.len();
        for &(sample, value, time) in &held {
            let (now, node) = (table(value, time), tree.node(sample.id));
            subject.room = [0, 1].map(|axis| subject.room[axis].max(now.size[axis]));
            for Slot { key, text, .. } in &now.slots {
                let text =
                    if form == Form::Pairs { format!("{key}: {text}") } else { text.clone() };
                if text.len() > subject.longest.len() {
                    subject.longest = text;
                }
            }
            if let Some(above) = named(&sample.above, name) {
                let before = table(above, tree.node(node.parent).time);
                subject.changes |= !now.is_like(&before);
                subject.is_resized |= now.size != before.size;
                subject.shrinks |= now.size < before.size && form != Form::Grid;
            }
            is_left = is_left || (has_failed(node) && !now.is_like(&table(value, node.end)));
            slots += now.slots.len();
            if slots > MOST_SLOTS {
                break;
            }
        }
        if is_left {
            let is_blank = subject.variety <= 1;
            subject.leftovers =
                Leftovers::of(heap, held[0].1, held[0].2, is_blank, choices == Some(name));
        }
        subject
    }
}

fn form_of(heap: &Heap, held: &[(&Sample, Value, Time)], name: &str) -> Form {
    let Some(&(_, value, _)) = held.iter().find(|it| heap.length(it.1, it.2).is_some()) else {
        return Form::Values;
    };
    let shape = heap.shape(value);
    let inner = held.iter().take(40).flat_map(|it| {
        let items = heap.contents(it.1, it.2).entries().into_iter().take(40);
        items.map(|(_, item)| (heap.shape(item), heap.length(item, it.2)))
    });
    let inner: Vec<(Shape, Option<usize>)> = inner.collect();
    let all_are = |shape| !inner.is_empty() && inner.iter().all(|it| it.0 == shape);
    let are_rows = |least| inner.iter().all(|it| it.1 == inner[0].1 && it.1 >= Some(least));
    // A name such as a city's is one value. A text that gains or loses letters is a row of them.
    let is_spelled = |&(sample, value, _): &(&Sample, Value, Time)| {
        let (now, before) =
            (heap.string(value), heap.string(named(&sample.above, name).unwrap_or(value)));
        let (short, long) = if now.len() < before.len() { (now, before) } else { (before, now) };
        let mut letters = long.chars();
        (short.len() == long.len() && short.len() > 3)
            || short.chars().all(|it| letters.any(|other| other == it))
    };
    match shape {
        Shape::Text if !held.iter().all(is_spelled) => Form::Values,
        Shape::Tuple if held.iter().all(|it| heap.length(it.1, it.2) == Some(2)) => Form::Values,
        Shape::Set => Form::Set,
        Shape::Dict if all_are(Shape::Dict) => Form::Grid,
        Shape::Dict => Form::Pairs,
        _ if all_are(Shape::List) => Form::Grid,
        _ if (all_are(Shape::Text) || all_are(Shape::Tuple)) && are_rows(3) => Form::Grid,
        _ => Form::Row,
    }
}

/// Marks the grid that a walk is on, and says whether there is one.
fn set_walked(
    run: &Run,
    tree: &Tree,
    samples: &[Sample],
    walk: &Walk,
    found: &mut Vec<Subject>,
) -> bool {
    let heap = &run.heap;
    let holds_it = |it: &&mut Subject| {
        it.form == Form::Grid
            && !it.is_resized
            && (0..2).all(|axis| it.room[axis] >= walk.reach[axis])
    };
    // The maze itself says more than a grid of the squares that were seen.
    let best = found
        .iter_mut()
        .rev()
        .filter(holds_it)
        .max_by_key(|it| (it.variety > 1 && !it.changes, it.changes));
    let Some(grid) = best else {
        if walk.goes_every_way {
            let (name, form, room) = (SQUARES.to_owned(), Form::Grid, walk.reach);
            found.push(Subject { name, form, room, is_walked: true, ..Subject::default() });
        }
        return walk.goes_every_way;
    };
    grid.is_walked = true;
    let value = named(&samples[0].state, &grid.name).unwrap_or(Value::NONE);
    let first = Table::new(heap, value, tree.node(samples[0].id).time, Form::Grid, [0; 2]);
    let squares =
        samples.iter().filter(|it| it.is_inner).filter_map(|it| walk.square(heap, &it.state));
    let passed: Vec<&str> =
        squares.filter_map(|[row, col]| first.text_of(&format!("{row}, {col}"), 0)).collect();
    let is_wall = |text: &str| {
        (text == "#" || grid.variety == 2) && !passed.is_empty() && !passed.contains(&text)
    };
    grid.wall = first.slots.iter().find(|it| is_wall(&it.text)).map(|it| it.text.clone());
    true
}
