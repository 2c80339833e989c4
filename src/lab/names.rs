//! Where variables have names: the program's own words for them, and for their values.

use super::keywords::{BLANKS, COLOUR_WORDS, is_in};
use super::line::{Line, Meaning};
use super::subject::ABSENT;
use reading::{is_one_of, words};

/// Words past this many are all taken for the last.
const MOST_WORDS: usize = 300;

#[derive(Default)]
pub struct Names {
    /// Each word that stood for a value, or for a variable that the puzzle lacks.
    words: Vec<String>,
    /// The program's name for each value; "" for one that it has not used.
    pub values: Vec<String>,
    /// Some line has the name of one of the puzzle's variables.
    pub is_met: bool,
    /// The first variable that is chosen and that the puzzle lacks.
    pub unknown: Option<String>,
    /// The numbers of the first variable in the program and in the puzzle, if they differ.
    pub renumbered: Option<[i64; 2]>,
}

impl Names {
    /// A number that stands for the word until the whole trace has been read.
    pub fn word(&mut self, word: &str) -> i32 {
        let known = self.words.iter().position(|it| it.eq_ignore_ascii_case(word));
        if known.is_none() && self.words.len() < MOST_WORDS {
            self.words.push(word.chars().take(40).collect());
        }
        known.unwrap_or(self.words.len() - 1) as i32
    }

    /// Its index, or a number below 0 if the puzzle lacks it.
    pub fn variable(&mut self, name: &str, names: &[String]) -> i32 {
        names.iter().position(|it| it == name).map_or_else(|| -1 - self.word(name), |it| it as i32)
    }

    fn name_of<'a>(&'a self, line: &Line, names: &'a [String]) -> &'a str {
        match line.numbers[0] {
            index @ 0.. => &names[index as usize],
            word => &self.words[(-1 - word) as usize],
        }
    }

    /// Turns the words of the lines into variables and values, and drops lines that name no value.
    pub fn resolve(&mut self, lines: &mut Vec<Line>, names: &[String], values: usize) {
        self.renumber(lines, names);
        self.values = vec![String::new(); values];
        let first = lines.iter().find(|it| it.meaning == Meaning::Choose);
        let has_backtracks = lines.iter().any(|it| it.meaning == Meaning::Backtrack);
        // A program whose values start at 1 empties a variable by giving it 0.
        let is_zero_blank = !has_backtracks
            && first
                .and_then(|it| self.words.get(it.numbers[1] as usize))
                .is_some_and(|it| it == "1")
            && self.is_only_written_over("0", lines);
        lines.retain_mut(|line| {
            let Some(word) = self.words.get(line.numbers[1] as usize) else {
                return line.is_bare() || line.meaning == Meaning::Backtrack;
            };
            let is_blank = word == "-1" || is_in(word, BLANKS) || (word == "0" && is_zero_blank);
            if is_blank && line.meaning == Meaning::Choose {
                line.meaning = Meaning::Backtrack;
            }
            // Any word could be a value, so only a choice can bring in a strange one.
            let is_plain = || word.parse::<i64>().is_ok() || is_one_of(word, &COLOUR_WORDS);
            let is_new_allowed = line.meaning == Meaning::Choose
                || (line.meaning == Meaning::Conflict && is_plain());
            let value = value_called(&mut self.values, word, line.meaning, is_new_allowed);
            line.numbers[1] = value.map_or(ABSENT, |it| it as i32);
            value.is_some() || line.meaning == Meaning::Backtrack
        });
        let unknown = lines.iter().find(|it| it.meaning == Meaning::Choose && it.numbers[0] < 0);
        self.unknown = unknown.map(|line| self.name_of(line, names).to_owned());
    }

    /// Whether no variable ever gets this value straight after it had none.
    fn is_only_written_over(&self, value: &str, lines: &[Line]) -> bool {
        let mut filled = Vec::new();
        lines.iter().filter(|it| it.meaning == Meaning::Choose).all(|line| {
            let is_it = self.words.get(line.numbers[1] as usize).is_some_and(|it| it == value);
            let was_filled = filled.contains(&line.numbers[0]);
            filled.retain(|&it| it != line.numbers[0]);
            filled.extend((!is_it).then_some(line.numbers[0]));
            was_filled || !is_it
        })
    }

    /// A puzzle whose variables are numbered from 0 suits a program that counts from 1, and the reverse.
    fn renumber(&mut self, lines: &mut [Line], names: &[String]) -> Option<()> {
        let own: Vec<i64> = names.iter().map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let (lowest, highest) = (*own.iter().min()?, *own.iter().max()?);
        ((0..=1).contains(&lowest) && highest - lowest + 1 == own.len() as i64).then_some(())?;
        let number_in = |line: &Line| self.name_of(line, names).parse::<i64>().ok();
        let mut used = Vec::new();
        for line in lines.iter().filter(|it| it.meaning == Meaning::Choose) {
            let number = number_in(line).filter(|it| (0..=own.len() as i64).contains(it))?;
            used.extend((!used.contains(&number)).then_some(number));
        }
        let shift = 2 * lowest - 1;
        let fits = |shift: i64| used.iter().all(|it| own.contains(&(it + shift)));
        // A search that fails early names too few variables to show it, except by where it starts.
        let starts_at_one = lowest == 0
            && used.iter().copied().eq(1..=used.len() as i64)
            && lines.iter().all(|it| it.meaning != Meaning::Solution);
        (fits(shift) && (!fits(0) || starts_at_one)).then_some(())?;
        for line in lines.iter_mut().filter(|it| !it.is_bare()) {
            let number = number_in(line).map(|it| it.saturating_add(shift));
            let index = own.iter().position(|&it| Some(it) == number);
            line.numbers[0] = index.map_or(line.numbers[0], |it| it as i32);
        }
        self.renumbered = Some([lowest - shift, lowest]);
        Some(())
    }
}

/// A new name takes the value that the page draws in that colour, or else the first unused. When
/// none is left it gets a number beyond them all.
fn value_called(
    values: &mut Vec<String>,
    word: &str,
    meaning: Meaning,
    is_new_allowed: bool,
) -> Option<usize> {
    /// Names past this many are all the same mistake.
    const MOST_NAMES: usize = 64;
    // What is chosen as "slot 1" may be rejected as "1".
    let is_short_for = |name: &String| meaning != Meaning::Choose && words(name).contains(&word);
    let known = values.iter().position(|it| it.eq_ignore_ascii_case(word));
    let known = known.or_else(|| values.iter().position(is_short_for));
    if known.is_some() || !is_new_allowed {
        return known;
    }
    let drawn = COLOUR_WORDS.iter().position(|it| it.eq_ignore_ascii_case(word));
    let mut unused = drawn
        .into_iter()
        .chain(0..values.len())
        .filter(|&it| values.get(it).is_some_and(String::is_empty));
    let index = unused.next().unwrap_or(values.len().min(MOST_NAMES));
    values.resize(values.len().max(index + 1), String::new());
    values[index] = word.chars().take(40).collect();
    Some(index)
}
