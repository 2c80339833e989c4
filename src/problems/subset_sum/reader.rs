//! Reads the numbers as people write them, or names the line and the cause.

use crate::reading;
use crate::search::Reason;
use serde::Serialize;

/// Which numbers are taken is one `u64`.
pub const MOST_NUMBERS: usize = 64;
pub const LARGEST_NUMBER: u64 = 1_000_000_000;
pub const LARGEST_TARGET: u64 = MOST_NUMBERS as u64 * LARGEST_NUMBER;

/// In bytes: far more than the numbers take, with room for comments.
const LONGEST_TEXT: usize = 100_000;

const TARGET_NAMES: [&str; 5] = ["target", "sum", "total", "goal", "capacity"];

#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Numbers {
    pub numbers: Vec<u64>,
    /// From a line such as `target = 15`.
    pub target: Option<u64>,
}

pub fn read(text: &str) -> Result<Numbers, Reason> {
    let mut read = Numbers::default();
    let (mut groups, mut table) = (Vec::new(), None);
    for (line, content) in reading::lines(text, LONGEST_TEXT)? {
        let (name, rest) = split_name(reading::uncommented(content));
        if TARGET_NAMES.iter().any(|word| name.to_lowercase().ends_with(word)) {
            let digits = rest.trim_matches(|letter| is_separator(letter) || letter == ',');
            if !digits.is_empty() {
                let target = whole(digits, line)?;
                if target > LARGEST_TARGET || read.target.is_some_and(|other| other != target) {
                    return Err(refuse("target", line, digits, "cannot be the target"));
                }
                read.target = Some(target);
            }
        } else if !groups.is_empty() && !name.is_empty() {
            return Err(refuse("secondList", line, name, "starts a second list"));
        } else if !groups.is_empty() || rest.contains(char::is_numeric) {
            // Before the first number, a line without any is a title.
            let has_decimal_commas = rest.trim_end().trim_end_matches(';').contains(';');
            let words = rest.split(is_separator).map(|word| word.trim_matches(','));
            let words = words.filter(|word| !word.is_empty() && *word != "and");
            groups.extend(words.map(|word| (line, word, has_decimal_commas)));
        } else if rest.trim().contains('\t') && table.is_none() {
            table = Some((line, rest));
        }
    }

    let has_rows = groups.windows(2).any(|pair| pair[0].0 != pair[1].0);
    if let Some((line, headings)) = table.filter(|_| has_rows) {
        return Err(refuse("table", line, &headings.replace('\t', " "), "heads several columns"));
    }
    for (index, &(line, group, has_decimal_commas)) in groups.iter().enumerate() {
        // A list may end like a sentence.
        let group = group.strip_suffix('.').filter(|_| index + 1 == groups.len()).unwrap_or(group);
        if has_decimal_commas && group.contains(',') || is_grouped(group, groups.len() > 1) {
            return Err(refuse("comma", line, group, "could be one number or several"));
        }
        for word in group.split(',').filter(|word| !word.is_empty()) {
            let number = whole(word, line)?;
            if number == 0 {
                return Err(refuse("zero", line, word, "is zero"));
            }
            if number > LARGEST_NUMBER {
                return Err(refuse("large", line, word, &format!("is above {LARGEST_NUMBER}")));
            }
            if read.numbers.len() == MOST_NUMBERS {
                let cause = format!("is past the limit of {MOST_NUMBERS} numbers");
                return Err(refuse("many", line, word, &cause));
            }
            read.numbers.push(number);
        }
    }
    if read.numbers.is_empty() {
        return Err(reading::lacks("number"));
    }
    Ok(read)
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || "[]{}();|\"'\u{feff}".contains(letter)
}

/// Parts `weights = 3 5` or `array([3, 5])` into a name and the rest.
fn split_name(line: &str) -> (&str, &str) {
    let starts_with_letter = line.trim_start_matches(is_separator).starts_with(char::is_alphabetic);
    let named =
        line.split_once(['=', ':']).or_else(|| line.split_once('(')).filter(|_| starts_with_letter);
    named.map_or(("", line), |(name, rest)| (name.trim_matches(is_separator), rest))
}

/// Whether the commas of `1,200` may mark thousands. Where nothing else parts the numbers they
/// must be separators, unless a piece starts with a zero.
fn is_grouped(group: &str, has_other_separators: bool) -> bool {
    let Some((first, rest)) = group.split_once(',') else { return false };
    let is_triple = |piece: &str| piece.len() == 3 && piece.bytes().all(|it| it.is_ascii_digit());
    let looks_grouped = first.len() <= 3 && rest.split(',').all(is_triple);
    looks_grouped && has_other_separators
        || rest.split(',').any(|piece| is_triple(piece) && piece.starts_with('0'))
}

/// A spreadsheet may write 5 as `5.0` or `5.00`. With three zeros it could mean thousands.
fn whole(word: &str, line: u64) -> Result<u64, Reason> {
    let digits = word.strip_suffix(".0").or_else(|| word.strip_suffix(".00")).unwrap_or(word);
    let digits = digits.strip_prefix('+').unwrap_or(digits);
    let consists_of = |others: &str| {
        digits.contains(|it: char| it.is_ascii_digit())
            && digits.chars().all(|it| it.is_ascii_digit() || others.contains(it))
    };
    match () {
        _ if consists_of("") => Ok(digits.parse().unwrap_or(u64::MAX)),
        _ if consists_of("./")
            && digits.matches(['.', '/']).count() == 1
            && !digits.ends_with('.') =>
        {
            Err(refuse("fraction", line, word, "is a fraction"))
        }
        _ if consists_of("./-−") && digits.starts_with(['-', '−']) => {
            Err(refuse("negative", line, word, "is negative"))
        }
        _ => Err(refuse("word", line, word, "is not a whole number")),
    }
}

fn refuse(kind: &'static str, line: u64, word: &str, cause: &str) -> Reason {
    let facts = [("most", MOST_NUMBERS), ("largest", LARGEST_NUMBER as usize)];
    reading::refuse(kind, (line, word), &facts, cause)
}
