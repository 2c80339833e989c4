//! What a lesson needs of a problem beyond its five methods. The trait is object safe, so lessons
//! and layouts are compiled once for all problems.

use super::{Choice, Counts, Data, Levels, Measure, Problem, Status, Step, Verdict, Walked};
use serde::{Serialize, Serializer};
use std::any::Any;
use std::fmt::Debug;
use std::ops::Deref;

/// For each variable, its value unless it is open.
pub type Values = Vec<Option<u32>>;

/// A problem whose choices each fill a variable: a row, a region, a cell.
pub trait Labelled {
    /// The variable that the next choice fills.
    fn variable(&self) -> usize;
}

/// A problem that can be put in words and pictures.
pub trait Puzzle: Problem + Labelled + Any + Debug {
    /// The partial solution.
    fn values(&self) -> Values;

    /// The variable that a choice fills.
    fn variable_of(&self, _choice: Choice) -> usize {
        self.variable()
    }

    /// Whether a variable may stay open in a solution, and so is never picked.
    fn is_optional(&self, _variable: usize) -> bool {
        false
    }

    /// The value that a choice gives to the next variable.
    fn value(&self, choice: Choice) -> u32 {
        choice as u32
    }

    /// The values that a solution reports, and what they spell if that is a word.
    fn answer(&self) -> (Vec<u32>, Option<String>) {
        (self.values().into_iter().map(Option::unwrap_or_default).collect(), None)
    }

    /// Why a choice is rejected.
    fn objection(&self, _choice: Choice) -> Objection {
        Objection::default()
    }

    /// The variable at which a dead end fails, and why.
    fn failure(&self) -> (usize, Objection) {
        (self.variable(), Objection::default())
    }

    /// What the tree writes on a choice, in place of its value.
    fn label(&self, _choice: Choice) -> Option<String> {
        None
    }

    /// More fields for the event of a step at this node, which is step `number` of the search.
    /// A choose and a backtrack are steps at the parent.
    fn data(&self, _step: Step, _number: u64) -> Data {
        Data::default()
    }

    /// The figures that a sentence or a row of the trace needs, of this node or of a choice at it.
    fn facts(&self, _choice: Option<Choice>) -> Facts {
        Facts::default()
    }

    /// For a recorded search with folded steps.
    fn log(&self) -> Option<&dyn Log> {
        None
    }
}

/// A search that infers does more at a node than its tree can say: it forces values, takes them
/// back, and learns rules. Those steps are *folded*. They make no node and leave none.
///
/// [`Step`] was released with no room for more kinds, so a forced value is a folded
/// `Choose`, and is taken back by a folded `Backtrack`. A depth-first search has no other use for
/// `Cut`, so that is the step which learns.
pub trait Log {
    /// The fields of a step's event, besides `type` and `step`.
    fn event(&self, step: u64) -> Data;

    /// The partial solution after a step.
    fn values(&self, step: u64) -> Values;

    /// See [`Puzzle::facts`].
    fn facts(&self, step: u64) -> Facts;
}

/// Why a choice is rejected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Objection {
    /// The assigned variables that rule it out, ascending.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub culprits: Option<Vec<usize>>,
    /// The name of the rule that it breaks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<&'static str>,
}

/// Figures by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts(pub Vec<(&'static str, u64)>);

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

/// [`Measure`] in a form that a trait object can have.
trait Boxable: Puzzle {
    fn boxed(&self) -> Box<dyn Boxable>;
    fn size(&self) -> Option<Counts>;
    fn size_and_levels(&self) -> Option<(Counts, Levels)>;
    fn image(&self, choice: Choice) -> Option<Choice>;
    fn walked(&self, known: u64) -> Option<Walked>;
}

impl<P: Puzzle + Measure> Boxable for P {
    fn boxed(&self) -> Box<dyn Boxable> {
        Box::new(self.clone())
    }
    fn size(&self) -> Option<Counts> {
        self.measure()
    }
    fn size_and_levels(&self) -> Option<(Counts, Levels)> {
        self.measure_levels()
    }
    fn image(&self, choice: Choice) -> Option<Choice> {
        self.mirror(choice)
    }
    fn walked(&self, known: u64) -> Option<Walked> {
        self.walk(known)
    }
}

/// A puzzle of any type. Measuring a subtree is one call into that type's own code.
#[derive(Debug)]
pub struct AnyPuzzle(Box<dyn Boxable>);

impl AnyPuzzle {
    pub fn new(puzzle: impl Puzzle + Measure) -> Self {
        Self(Box::new(puzzle))
    }

    pub fn downcast<P: Puzzle>(&self) -> Option<&P> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl Deref for AnyPuzzle {
    type Target = dyn Puzzle;
    fn deref(&self) -> &dyn Puzzle {
        &*self.0
    }
}

impl Clone for AnyPuzzle {
    fn clone(&self) -> Self {
        Self(self.0.boxed())
    }
}

impl Problem for AnyPuzzle {
    fn status(&self) -> Status {
        self.0.status()
    }
    fn choices(&self) -> usize {
        self.0.choices()
    }
    fn check(&self, choice: Choice) -> Verdict {
        self.0.check(choice)
    }
    fn choose(&mut self, choice: Choice) {
        self.0.choose(choice);
    }
    fn unchoose(&mut self, choice: Choice) {
        self.0.unchoose(choice);
    }
    fn is_also_solution(&self) -> bool {
        self.0.is_also_solution()
    }
}

impl Labelled for AnyPuzzle {
    fn variable(&self) -> usize {
        self.0.variable()
    }
}

impl Measure for AnyPuzzle {
    fn measure(&self) -> Option<Counts> {
        self.0.size()
    }
    fn mirror(&self, choice: Choice) -> Option<Choice> {
        self.0.image(choice)
    }
    fn walk(&self, known: u64) -> Option<Walked> {
        self.0.walked(known)
    }
    fn measure_levels(&self) -> Option<(Counts, Levels)> {
        self.0.size_and_levels()
    }
}
