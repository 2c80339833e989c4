//! Turns lines into the steps of a depth-first search. It goes on past a line that fits no search,
//! so that a wrong one can still be watched, and notes the first such line.

use super::line::{Line, Meaning};
use super::mistake::{Choice, Fault, Mistake};
use super::reader::Reader;
use super::subject::{ABSENT, Subject};

/// A backtrack has the choice that it takes back.
#[derive(Clone, Copy, Debug)]
pub struct TraceStep {
    pub meaning: Meaning,
    pub variable: u8,
    pub value: u8,
    pub line: u32,
    /// No line says it, but this one implies it.
    pub is_implied: bool,
}

impl TraceStep {
    fn new(meaning: Meaning, (variable, value): Choice, line: u32, is_implied: bool) -> Self {
        Self { meaning, variable: variable as u8, value: value as u8, line, is_implied }
    }

    pub fn choice(self) -> Choice {
        (self.variable.into(), self.value.into())
    }

    /// For a worker to send.
    pub fn packed(self) -> [u32; 2] {
        let fields = [self.meaning as u8, self.variable, self.value, self.is_implied.into()];
        [u32::from_le_bytes(fields), self.line]
    }

    pub fn unpacked(fields: u32, line: u32) -> Self {
        let [meaning, variable, value, is_implied] = fields.to_le_bytes();
        let meaning = Meaning::ALL[usize::from(meaning)];
        Self { meaning, variable, value, line, is_implied: is_implied == 1 }
    }
}

/// When a program prints its backtrack line.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Undo {
    #[default]
    AfterEachChoice,
    /// Also for a value that it rejected, and so never placed.
    AfterEachValue,
    /// Once a variable has run out of values, naming that variable.
    AfterTheLoop,
    /// It names nothing and keeps to no rule, so the choices alone are followed.
    Loosely,
}

/// A variable and a value, each unless it is off the board.
type Place = (Option<usize>, Option<usize>);

#[derive(Default)]
pub struct Steps {
    pub all: Vec<TraceStep>,
    /// The first line that fits no search, whatever the rules of the puzzle.
    pub malformed: Option<Mistake>,
    /// How many steps there are up to the last line that is no backtrack.
    pub before_tail: usize,
    pub last_line: u32,
    pub undo: Undo,
    /// A value that was only said to be tried has been taken for a conflict.
    pub has_rejected_try: bool,
    /// Some choice is off the board, or on a given.
    pub leaves_puzzle: bool,
    /// How many lines do not agree with `undo`, and the first two that undo nothing.
    misplaced_undos: usize,
    idle_undos: Vec<Line>,
    has_built_on_clash: bool,
    path: Vec<Choice>,
    assignment: Vec<Option<u8>>,
    depth_of_solution: usize,
    solutions: usize,
    has_backtracks: bool,
    /// A program that says "backtracking" only as a loop ends is silent about a solution's last choice.
    may_owe_backtrack: bool,
}

impl Steps {
    /// Reads the lines in the style that they keep to. `subject` may be another than the reader's own.
    pub fn new(reader: &Reader, subject: &dyn Subject) -> Self {
        let tries_all = reader.has_only_tries && starts_each_variable_alike(reader, subject);
        let read = |undo| {
            let read = |is_before| Self::in_style(reader, subject, undo, is_before, tries_all);
            let steps = read(reader.has_only_tries);
            if steps.has_built_on_clash && !tries_all { read(false) } else { steps }
        };
        let usual = read(Undo::AfterEachChoice);
        let undos = || reader.lines.iter().filter(|it| it.meaning == Meaning::Backtrack);
        // One odd line is a mistake, and not a style, unless it has words of its own. A board has
        // too many conflicts for a habit to show only once.
        let is_habit = |steps: &Self| match steps.idle_undos[..] {
            [only] => {
                !subject.terms().is_square()
                    && undos().filter(|it| it.shape == only.shape).count() == 1
                    && (steps.solutions > 0 || undos().count() > 1)
            }
            _ => true,
        };
        let could_be = |undo: &Undo| match undo {
            Undo::Loosely => usual.misplaced_undos > 1 && undos().all(Line::is_bare),
            Undo::AfterTheLoop => undos().all(|it| !it.is_bare() && !names_value(it, subject)),
            _ => usual.misplaced_undos > 0,
        };
        [Undo::AfterEachValue, Undo::AfterTheLoop, Undo::Loosely]
            .into_iter()
            .filter(|undo| usual.misplaced_undos > 0 && !usual.leaves_puzzle && could_be(undo))
            .map(read)
            .find(|steps| steps.misplaced_undos == 0 && is_habit(steps))
            .unwrap_or(usual)
    }

    /// Of choices that are known exactly, so there is no style to guess.
    pub fn exact(lines: &[Line], subject: &dyn Subject) -> Self {
        let mut steps = Self { has_backtracks: true, ..Self::before_any(subject) };
        for now in lines {
            match now.meaning {
                Meaning::Choose => steps.choose(now, subject.locate(now.numbers)),
                Meaning::Backtrack => {
                    steps.unwind(steps.path.len().checked_sub(1), now.number, false)
                }
                _ => steps.claim_solution(now.number, false),
            }
            steps.last_line = now.number;
            if now.meaning == Meaning::Choose {
                steps.before_tail = steps.all.len();
            }
        }
        steps
    }

    fn before_any(subject: &dyn Subject) -> Self {
        let constraints = subject.constraints();
        let mut assignment = vec![None; constraints.size().0];
        for (variable, value) in constraints.givens() {
            assignment[variable] = Some(value as u8);
        }
        let depth_of_solution = constraints.size().0 - constraints.givens().len();
        Self { assignment, depth_of_solution, ..Self::default() }
    }

    fn in_style(
        reader: &Reader,
        subject: &dyn Subject,
        undo: Undo,
        prints_before_test: bool,
        tries_all: bool,
    ) -> Self {
        let is_heeded = |it: &&Line| it.meaning != Meaning::Backtrack || undo != Undo::Loosely;
        let undos =
            || reader.lines.iter().filter(is_heeded).filter(|it| it.meaning == Meaning::Backtrack);
        let has_backtracks = undos().next().is_some();
        let mut steps = Self { undo, has_backtracks, ..Self::before_any(subject) };
        let last_choose = reader.choices().next_back().map_or(0, |it| it.number);
        let names_backtracks = undo != Undo::AfterTheLoop && undos().any(|it| !it.is_bare());
        // For each wording of a choice, whether it only lists a solution.
        let mut lists = vec![None; reader.shapes.len()];
        let mut has_list = false;
        let mut earlier: Option<&Line> = None;
        let mut lines = reader.lines.iter().filter(is_heeded).peekable();
        while let Some(now) = lines.next() {
            let (shape, place) = (reader.shape_of(now), subject.locate(now.numbers));
            let after = earlier.map(|it| it.meaning);
            let is_listed = now.meaning == Meaning::Choose
                && (*lists[shape.family].get_or_insert_with(|| steps.starts_list(place, after))
                    || shape.wording.is_empty() && steps.restates_solution(place));
            has_list |= is_listed;
            if is_listed || (now.meaning == Meaning::Conflict && now.is_bare()) {
                continue;
            }
            // Some programs say a thing twice, in other words.
            let is_echo = |before: &Line| {
                before.meaning == now.meaning
                    && before.numbers == now.numbers
                    && reader.shape_of(before).family != shape.family
            };
            if earlier.take().is_some_and(is_echo) {
                continue;
            }
            earlier = Some(now);
            steps.last_line = now.number;
            let is_late = now.number > last_choose;
            match now.meaning {
                Meaning::Choose => {
                    let next = lines.peek().copied();
                    let is_about_it = |it: &Line| {
                        let own =
                            |at| it.numbers[at] == now.numbers[at] || it.numbers[at] == ABSENT;
                        (0..subject.terms().labels.len().min(2)).all(own)
                    };
                    let undoes_it =
                        |it: &&Line| it.meaning == Meaning::Backtrack && is_about_it(it);
                    let objects = |it: &&Line| reader.shape_of(it).objects && is_about_it(it);
                    // A program may place first and test then.
                    let is_rejected = |it| {
                        objects(it)
                            && (steps.clashes(subject, place)
                                || reader.has_only_tries && it.meaning == Meaning::Conflict)
                    };
                    if next.as_ref().is_some_and(is_rejected) {
                        steps.conflict(now.number, place);
                        if lines.next().is_some_and(|it| it.meaning != Meaning::Backtrack) {
                            lines.next_if(|it| undoes_it(it) && !it.is_bare());
                        }
                    } else if prints_before_test
                        && steps.is_failed_try(subject, place, next, tries_all)
                    {
                        steps.conflict(now.number, place);
                        if undo != Undo::AfterTheLoop {
                            lines.next_if(|it| undoes_it(it) && !it.is_bare());
                        }
                    } else {
                        steps.choose(now, place);
                        steps.may_owe_backtrack = steps.is_full() && !names_backtracks;
                    }
                }
                Meaning::Conflict => steps.conflict(now.number, place),
                Meaning::Backtrack => {
                    steps.backtrack(now, place, is_late);
                    continue;
                }
                _ => {
                    let is_over = steps.path.is_empty() && has_list;
                    steps.claim_solution(now.number, is_late || is_over);
                    continue;
                }
            }
            steps.before_tail = steps.all.len();
        }
        steps
    }

    /// Whether only backtracks follow a solution, and this step is among them.
    pub fn is_after_last_solution(&self, step: usize) -> bool {
        let last = self.all[..self.before_tail].last();
        last.is_some_and(|it| it.meaning == Meaning::Solution) && step >= self.before_tail
    }

    /// The backtracks that would end the search from where the trace stops, and `None` for the root.
    pub fn open_path(&self) -> impl Iterator<Item = Option<TraceStep>> {
        let leave = |&choice: &Choice| Some(TraceStep::new(Meaning::Backtrack, choice, 0, true));
        self.path.iter().rev().map(leave).chain([None])
    }

    fn note(&mut self, fault: Fault, line: u32) {
        self.malformed.get_or_insert(Mistake { fault, line, step: self.all.len() });
    }

    fn depth_of(&self, variable: usize) -> Option<usize> {
        self.assignment[variable].and_then(|_| self.path.iter().rposition(|it| it.0 == variable))
    }

    fn is_given(&self, variable: usize) -> bool {
        self.assignment[variable].is_some() && self.depth_of(variable).is_none()
    }

    fn is_full(&self) -> bool {
        self.path.len() == self.depth_of_solution
    }

    fn restates_solution(&self, (variable, value): Place) -> bool {
        self.is_full() && variable.zip(value).is_some_and(|it| self.path.contains(&it))
    }

    /// Whether a choice in new words starts the printing of a solution.
    fn starts_list(&self, place: Place, after: Option<Meaning>) -> bool {
        self.solutions > 0
            && self.path.last().is_none_or(|latest| Some(latest.0) != place.0)
            && (after == Some(Meaning::Solution) || self.restates_solution(place))
    }

    fn clashes(&self, subject: &dyn Subject, place: Place) -> bool {
        let (Some(variable), Some(value)) = place else { return false };
        let later = &self.path[self.depth_of(variable).unwrap_or(self.path.len())..];
        let culprits = subject.constraints().culprits(&self.assignment, variable, value);
        culprits.iter().any(|&culprit| later.iter().all(|it| it.0 != culprit))
    }

    /// Whether a value that is only said to be tried was rejected, going by the next line.
    /// `tries_all`: the program prints every value, so it would print some below one that it kept.
    fn is_failed_try(
        &mut self,
        subject: &dyn Subject,
        place: Place,
        next: Option<&Line>,
        tries_all: bool,
    ) -> bool {
        let (Some(variable), Some(_)) = place else { return false };
        let depth = self.depth_of(variable).unwrap_or(self.path.len());
        let is_deeper =
            |other| other != variable && self.depth_of(other).is_none_or(|it| it > depth);
        let goes_on = next.is_some_and(|it| match it.meaning {
            Meaning::Solution => depth + 1 == self.depth_of_solution,
            Meaning::Backtrack => false,
            _ => subject.locate(it.numbers).0.is_some_and(is_deeper),
        });
        let clashes = self.clashes(subject, place);
        self.has_built_on_clash |= clashes && goes_on;
        let is_dropped = tries_all
            && self.has_rejected_try
            && depth + 1 < self.depth_of_solution
            && next.is_some_and(|it| it.meaning == Meaning::Choose);
        let has_failed = !goes_on && (clashes || is_dropped);
        self.has_rejected_try |= has_failed;
        has_failed
    }

    fn unwind(&mut self, depth: Option<usize>, line: u32, is_implied: bool) {
        let Some(depth) = depth else { return };
        while self.path.len() > depth
            && let Some(latest) = self.path.pop()
        {
            self.assignment[latest.0] = None;
            let is_implied = is_implied || self.path.len() > depth;
            self.all.push(TraceStep::new(Meaning::Backtrack, latest, line, is_implied));
        }
    }

    fn choose(&mut self, now: &Line, place: Place) {
        let (Some(variable), Some(value)) = place else {
            self.leaves_puzzle = true;
            return self.note(Fault::OffBoard(now.numbers), now.number);
        };
        if self.is_given(variable) {
            self.leaves_puzzle = true;
            return self.note(Fault::Filled((variable, value)), now.number);
        }
        let depth = self.depth_of(variable);
        let is_owed = self.may_owe_backtrack && depth.is_some_and(|it| it + 1 == self.path.len());
        if depth.is_some() && self.has_backtracks && !is_owed {
            self.misplaced_undos += 1;
            self.note(Fault::Filled((variable, value)), now.number);
        }
        self.unwind(depth, now.number, true);
        self.path.push((variable, value));
        self.assignment[variable] = Some(value as u8);
        self.all.push(TraceStep::new(Meaning::Choose, (variable, value), now.number, false));
        if self.is_full() {
            self.solutions += 1;
            self.all.push(TraceStep::new(Meaning::Solution, (0, 0), now.number, true));
        }
    }

    /// Rejecting what is off the board, or taken, is right and shows nothing.
    fn conflict(&mut self, line: u32, place: Place) {
        let (Some(variable), Some(value)) = place else { return };
        let depth = self.depth_of(variable);
        let is_kept = self.has_backtracks && !(self.may_owe_backtrack && self.is_full());
        if self.is_given(variable) || depth.is_some_and(|it| is_kept || self.path[it].1 == value) {
            return;
        }
        self.unwind(depth, line, true);
        self.all.push(TraceStep::new(Meaning::Conflict, (variable, value), line, false));
    }

    fn backtrack(&mut self, now: &Line, (variable, value): Place, is_late: bool) {
        let depth = variable.and_then(|it| self.depth_of(it));
        let is_unplaced = variable.is_some_and(|it| self.assignment[it].is_none());
        let repeats = |last: &TraceStep| variable.zip(value) == Some(last.choice());
        if self.undo == Undo::AfterEachValue && is_unplaced {
            let last = self.all.last().filter(|it| repeats(it)).map(|it| it.meaning);
            if last != Some(Meaning::Backtrack) {
                self.idle_undos.extend((self.idle_undos.len() < 2).then_some(now));
                if last.is_none() && value.is_some() {
                    self.conflict(now.number, (variable, value));
                    self.before_tail = self.all.len();
                }
                return;
            }
        }
        let is_after_loop = self.undo == Undo::AfterTheLoop;
        if is_after_loop && self.is_full() && depth.is_some_and(|it| it + 1 == self.path.len()) {
            self.unwind(depth, now.number, true);
            return self.backtrack(now, (variable, value), is_late);
        }
        let latest = self.path.last().copied();
        let means_latest = now.is_bare() || (is_after_loop && is_unplaced);
        let names_latest = |(its, own)| variable == Some(its) && value.is_none_or(|it| it == own);
        let is_right = match latest {
            Some(latest) => means_latest || (names_latest(latest) && !is_after_loop),
            // The first call may also say that it goes back.
            None => means_latest && is_late,
        };
        if !is_right {
            self.misplaced_undos += 1;
            self.note(Fault::WrongBacktrack(now.numbers, latest), now.number);
        }
        let depth = if means_latest { self.path.len().checked_sub(1) } else { depth };
        self.unwind(depth, now.number, false);
    }

    fn claim_solution(&mut self, line: u32, is_late: bool) {
        let is_full = self.is_full();
        match self.all.last_mut() {
            Some(step) if step.meaning == Meaning::Solution && step.is_implied => {
                (step.line, step.is_implied) = (line, false)
            }
            // A program may list its solutions once it has searched.
            _ if is_full || (is_late && self.solutions > 0) => {}
            _ => self.note(Fault::FalseSolution(self.depth_of_solution - self.path.len()), line),
        }
    }
}

fn names_value(line: &Line, subject: &dyn Subject) -> bool {
    subject.locate(line.numbers).1.is_some()
}

/// Whether each variable's first line has the same value, as when a loop prints before it tests.
fn starts_each_variable_alike(reader: &Reader, subject: &dyn Subject) -> bool {
    let mut firsts = vec![None; subject.constraints().size().0];
    for line in reader.choices() {
        if let (Some(variable), Some(value)) = subject.locate(line.numbers) {
            firsts[variable].get_or_insert(value);
        }
    }
    let firsts: Vec<usize> = firsts.into_iter().flatten().collect();
    firsts.len() > 1 && firsts.iter().all(|&it| it == firsts[0])
}
