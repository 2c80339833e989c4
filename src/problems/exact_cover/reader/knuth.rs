//! Knuth's format: a line of items, with `|` before the secondary ones, and then an option a line.

use super::matrix::{CoverMatrix, Names, check_size};
use crate::{Fault, Read, Text, has_any, has_title_word, loosely, pieces, quoted, until, words};

/// Splits the lines of one text. A name such as `0,1` keeps its comma, unless commas part the items.
#[derive(Clone, Copy)]
struct Splitter {
    has_commas: bool,
}

impl Splitter {
    fn for_items(line: &str) -> Self {
        let all = words(line);
        let has_commas = all.iter().any(|it| it.ends_with([',', ';']) || it.ends_with('"'))
            || all.len() == 1 && !has_any(line, "([{");
        Self { has_commas }
    }

    fn split(self, line: &str) -> Vec<&str> {
        if self.has_commas {
            pieces(line, |it| it.is_whitespace() || ",;\"".contains(it))
        } else {
            words(line)
        }
    }

    fn items(self, line: &str) -> Vec<&str> {
        line.split('|').flat_map(|part| self.split(part)).collect()
    }
}

/// Of the words of the first options: how many there are, and how many are items and not repeated.
fn agreement(lines: &[&str]) -> (usize, usize) {
    let splitter = Splitter::for_items(lines[0]);
    let mut items = Names::default();
    let mut declared = splitter.items(lines[0]).into_iter().take(5000);
    let are_distinct = declared.try_for_each(|it| items.add(it).then_some(())).is_some();
    let (mut all, mut known) = (usize::from(!are_distinct), 0);
    for line in lines[1..].iter().take(100) {
        let mut seen = Names::default();
        for word in splitter.split(line).into_iter().take(100) {
            let name = word.split_once(':').filter(|it| !it.1.is_empty()).map_or(word, |it| it.0);
            all += 1;
            known += usize::from(items.find(name).is_some() && seen.add(name));
        }
    }
    (all, known)
}

/// Whether its first options have nothing but its items.
pub fn fits(lines: &[&str]) -> bool {
    let (all, known) = agreement(lines);
    all == known
}

/// Whether it is meant as this format, though it has signs that sets and lists have.
pub fn is_likely(lines: &[&str]) -> bool {
    let is_set = |line: &&str| {
        has_any(line, "{")
            || has_label(line)
            || words(line).iter().any(|it| it.ends_with(['=', ',']))
    };
    let (all, known) = agreement(lines);
    2 * known > all && !lines.iter().take(100).any(is_set) && !lines[0].starts_with("[[")
}

/// As in `A: 1 4 7`.
pub fn has_label(line: &str) -> bool {
    words(line).iter().any(|word| word.ends_with(':'))
}

pub fn read(text: &Text, mut lines: &[&str]) -> Read<CoverMatrix> {
    let is_title = lines.len() > 2 && agreement(lines).1 == 0 && fits(&lines[1..]);
    if is_title && !has_title_word(lines[0]) {
        return Err(text.stray(lines[0], "should name the items, but no option has any of these."));
    } else if is_title {
        text.pass_over(lines[0], "a title");
        lines = &lines[1..];
    }
    let (first, splitter) = (text.take(lines[0]), Splitter::for_items(lines[0]));
    if first.matches('|').count() > 1 {
        return text.refuse(first, "has more than one |. It stands before the secondary items.");
    }
    let (declared, mut items) = (splitter.items(first), Names::default());
    check_size(declared.len(), lines.len() - 1)?;
    for item in declared {
        text.check_decoded(item, item)?;
        if item.contains(':') {
            let why = "has a colon, which no item's name may. Colours and multiplicities are not supported.";
            return text.refuse(item, why);
        } else if !items.add(item) {
            return text.refuse(item, "stands twice in the line of items.");
        }
    }
    let mut matrix = CoverMatrix::new("knuth");
    matrix.primary = splitter.split(until(first, &|it| it == '|')).len();
    let mut last_line = vec![0; items.all.len()];
    for (number, &line) in lines.iter().enumerate().skip(1) {
        let mut option = Vec::new();
        for word in splitter.split(text.take(line)) {
            let item = items.find(word).ok_or_else(|| unknown(text, lines, word, &items))?;
            if std::mem::replace(&mut last_line[item], number) == number {
                return text.refuse(word, "stands twice in one option.");
            }
            option.push(item);
        }
        // A spreadsheet's blank row is only commas.
        if !option.is_empty() {
            matrix.add_written(text, line, "", &option);
        }
    }
    if matrix.options.is_empty() {
        text.warn(first, "is read as the items, and no option follows.");
    }
    Ok(CoverMatrix { items: items.all, ..matrix })
}

fn unknown(text: &Text, lines: &[&str], word: &str, items: &Names) -> Fault {
    if word.contains(':') {
        let why = "gives an item a colour. Colours are not supported: only plain exact cover is.";
        return text.fault(word, why);
    } else if word.contains('|') {
        return text.fault(
            word,
            "stands in an option. It belongs in the line of items, or starts a comment.",
        );
    }
    let line = text.line_of(lines[0]);
    let fault = text.fault(word, &format!("is not among the items, which line {line} names."));
    if let Some(near) = items.all.iter().find(|it| loosely(it) == loosely(word)) {
        return fault.offering(text.written_as(word, near, &format!("It is {}", quoted(near))));
    }
    let splitter = Splitter::for_items(lines[0]);
    let last = until(lines[0], &|it| it == '|').trim_end();
    let how = format!("add it to line {line}");
    let joint = if splitter.has_commas && has_any(lines[0], ",;") { ", " } else { " " };
    let added = format!("{last}{joint}{word}");
    let fault = fault.offering(text.reading("It is an item", &how, &[(last, &added)]));
    let mut all = Names::default();
    for name in lines.iter().flat_map(|line| splitter.split(line)) {
        if all.add(name) && (name.contains('|') || check_size(all.all.len(), 0).is_err()) {
            return fault;
        }
    }
    let edit = (&lines[0][..0], &*(all.all.join(joint) + "\n"));
    fault.offering(text.reading(
        "Every line is an option",
        "put a line of all items first",
        &[edit],
    ))
}

/// An option without items cannot be written, and becomes a comment.
pub fn as_knuth(matrix: &CoverMatrix) -> String {
    let mut names = Names::default();
    for item in &matrix.items {
        let mut name = item.replace(|it: char| it.is_whitespace() || ":|,;\"#/{".contains(it), "_");
        while !names.add(&name) {
            name.push('\'');
        }
    }
    let (primary, secondary) = names.all.split_at(matrix.primary);
    // Two items named 0 and 1 would look like a matrix without the bar.
    let has_bar = !secondary.is_empty() || primary.len() < 3;
    let bar = if has_bar { " | " } else { "" };
    let mut text =
        format!("{}{bar}{}", primary.join(" "), secondary.join(" ")).trim_end().to_owned();
    for option in &matrix.options {
        let items: Vec<&str> = option.iter().map(|&item| names.all[item].as_str()).collect();
        text += "\n";
        text += &if items.is_empty() { "| an empty option".to_owned() } else { items.join(" ") };
    }
    text + "\n"
}
