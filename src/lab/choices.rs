//! Judges choices that were watched as they were made, so that no text has to be read.

use super::causes::likely_bugs;
use super::fit::Rules;
use super::judge::{Judge, PRUNINGS};
use super::line::{Line, Meaning};
use super::messages;
use super::mistake::{Fault, Mistake};
use super::reader::Reader;
use super::steps::Steps;
use super::subject::{Change, Numbers, Subject};

pub struct Choices {
    /// It has the subject, and the program's names for its values.
    reader: Reader,
    lines: Vec<Line>,
}

/// What a right search leaves out, beyond what the rules allow it to.
#[derive(Clone, Copy, PartialEq)]
pub enum Leniency {
    None,
    Symmetry,
}

pub struct Finding {
    pub solutions: usize,
    pub is_complete: bool,
    pub leniency: Leniency,
    pub mistake: Option<Found>,
}

pub struct Found {
    pub kind: &'static str,
    /// That of what was told last before it, or of what is at fault.
    pub mark: u32,
    pub sentence: String,
    /// The free choice that was never tried, if that is the mistake.
    pub missed: Option<Numbers>,
    /// A phrase for each known bug that would make just these choices.
    pub bugs: Vec<String>,
    /// The pruning with which it would be right, in words.
    pub pruning: Option<String>,
}

impl Choices {
    pub fn new(subject: Box<dyn Subject>, values: Vec<String>) -> Self {
        let mut reader = Reader::new(subject, Vec::new());
        reader.names.values = values;
        Self { reader, lines: Vec::new() }
    }

    pub fn subject(&self) -> &dyn Subject {
        &*self.reader.subject
    }

    pub fn clear(&mut self) {
        self.lines.clear();
    }

    /// A backtrack is of the latest choice. The mark is any number that the caller knows it by.
    pub fn tell(&mut self, meaning: Meaning, numbers: Numbers, mark: u32) {
        self.lines.push(Line { number: mark, shape: 0, meaning, numbers });
    }

    /// A search that is cut need not have ended.
    pub fn judge(&self, rules: Rules, is_cut: bool) -> Finding {
        let subject = self.subject();
        let steps = Steps::exact(&self.lines, subject);
        let judge = |pruning| Judge::new(subject.constraints(), pruning, &steps.all);
        let counts = |mistake: &Mistake| match mistake.fault {
            Fault::Unfinished(_) if is_cut => false,
            Fault::Unfinished(_) | Fault::Missed(_) => {
                rules.wants_all || !steps.is_after_last_solution(mistake.step)
            }
            _ => true,
        };
        let with_symmetry = |judge: Judge| match subject.names() {
            _ if subject.terms().is_square() => judge.with_mirror(),
            [_, ..] if !rules.wants_all => judge.with_values_alike(),
            _ => judge,
        };
        let is_right = |judge: Judge| judge.first_mistake(&steps).filter(counts).is_none();
        let mut first = judge(rules.pruning).first_mistake(&steps);
        let skips = |it: Option<Mistake>| {
            it.filter(counts)
                .is_some_and(|it| matches!(it.fault, Fault::Missed(_) | Fault::Unfinished(_)))
        };
        let mut leniency = Leniency::None;
        let freer = [
            (Leniency::None, judge(rules.pruning)),
            (Leniency::Symmetry, with_symmetry(judge(rules.pruning))),
        ];
        for (own, judge) in freer {
            if skips(first) {
                let found = judge.in_any_order().first_mistake(&steps);
                if found.filter(counts).is_none() {
                    (first, leniency) = (found, own);
                }
            }
        }
        let mistake = first.filter(counts);
        let judged = &steps.all[..mistake.map_or(steps.all.len(), |it| it.step)];
        let solutions = judged.iter().filter(|it| it.meaning == Meaning::Solution).count();
        let found = |mistake: Mistake| {
            let values = &self.reader.names.values;
            let (kind, sentence) = messages::finding(subject, values, mistake);
            let mut sentence =
                sentence.replacen(&format!("Line {}", mistake.line), "The search", 1);
            let missed = match mistake.fault {
                Fault::Missed(it) | Fault::Unfinished(it) => Some(subject.numbers_of(it.0, it.1)),
                _ => None,
            };
            if let Some(numbers) = missed {
                let name = subject.name(numbers, values);
                let free = subject.terms().free;
                sentence =
                    format!("The search goes back without having tried {name}, although {free}.");
            }

            // Enough pruning would excuse almost any short search.
            let is_long = steps.all.iter().any(|it| it.meaning == Meaning::Solution)
                || steps.all.iter().filter(|it| it.variable == steps.all[0].variable).count() > 2;
            let mut stronger = PRUNINGS.into_iter().skip_while(|&it| it != rules.pruning).skip(1);
            let pruning = stronger.find(|&it| {
                is_long && skips(first) && is_right(with_symmetry(judge(it)).in_any_order())
            });
            let is_modelled = !steps.leaves_puzzle && !matches!(mistake.fault, Fault::Filled(_));
            Found {
                kind,
                mark: mistake.line,
                sentence,
                missed,
                bugs: match is_modelled {
                    true => likely_bugs(&self.reader, subject, &steps, mistake),
                    false => Vec::new(),
                },
                pruning: pruning.map(|it| {
                    messages::in_words(&Change { strategy: Some(it), ..Change::default() })
                }),
            }
        };
        Finding {
            solutions,
            is_complete: first.is_none() && !is_cut,
            leniency,
            mistake: mistake.map(found),
        }
    }
}
