//! Reads the numbers and their target as people write them.

mod columns;
mod numbers;

pub use numbers::{LARGEST_NUMBER, MOST_NUMBERS};

use crate::literal::Value;
use crate::statement::{self, Statement};
use crate::{
    Note, Read, Text, count, counts_up, has_content, has_letter, has_title_word, is_among,
    is_number, is_wordlike, lacks, small_number, split_numbering, tokens, until,
};
use serde::Serialize;

pub const LARGEST_TARGET: u64 = MOST_NUMBERS as u64 * LARGEST_NUMBER;

/// In bytes: far more than the numbers take, with room for comments.
const LONGEST_TEXT: usize = 100_000;

const TARGETS: &str = "target sum total goal capacity budget";
const LISTS: &str = "nums numbers weights candidates set arr array items values list s w a weight price prices cost costs value";

#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Numbers {
    pub numbers: Vec<u64>,
    /// From a line such as `target = 15`.
    pub target: Option<u64>,
}

pub fn read(input: String) -> Read<(Numbers, Vec<Note>)> {
    let text = Text::new(input, LONGEST_TEXT)?;
    let mut statements =
        statement::all(&text, &format!("{TARGETS} nums numbers weights candidates"))?;
    statements.retain(|it| has_content(it.whole));
    let (mut target, mut stated_count, mut column) = (None, None, None);
    let mut lists: Vec<Statement> = Vec::new();
    let mut rest = statements.into_iter().map(with_leading_name).peekable();
    while let Some(mut statement) = rest.next() {
        if statement.is_named(TARGETS)
            && statement.body.is_empty()
            && let Some(next) = rest.next_if(|it| is_number(it.scalar()))
        {
            statement.body = next.body;
        }
        let is_single = is_number(statement.scalar());
        if statement.is_named(TARGETS)
            && (is_single && !lists_by_commas(statement.scalar()) || !has_content(statement.body))
        {
            if statement.is_named("sum total") && !statement.is_named("target") {
                text.note(statement.whole, "is read as the target.");
            }
            text.take(statement.name);
            take_target(&text, statement.scalar(), &mut target)?;
        } else if is_among(statement.name, TARGETS) {
            return text
                .refuse(statement.whole, "must give one whole number, with no space in it.");
        } else if is_single
            && (statement.is_named("n count size") && tokens(statement.name).len() <= 2
                || statement.name.contains("umber of "))
            && rest.len() + lists.len() > 0
        {
            stated_count = Some(text.take(statement.whole));
        } else if is_among(statement.name, "column") {
            column = Some((text.take(statement.whole), statement.scalar()).1);
        } else {
            lists.push(statement);
        }
    }
    let words = match columns::read(&text, &lists, column)? {
        Some(words) => words,
        None => words_in(&text, &lists, target.is_some() || column.is_some())?,
    };
    let numbers = numbers::read(&text, &words)?;
    if numbers.is_empty() {
        return Err(lacks("number").with_advice("Type some, such as 2 4 5 7."));
    }
    if let Some(line) = stated_count {
        let stated = tokens(line).last().and_then(|it| small_number(it));
        if stated == Some(numbers.len() - 1) && target.is_none() {
            let last = words[words.len() - 1];
            let fault =
                text.fault(last, "is one more number than was counted, so it may be the target.");
            let as_target = text.reading(
                "It is the target",
                "put “target =” before it",
                &[(&last[..0], "\ntarget = ")],
            );
            return Err(fault
                .offering(as_target)
                .offering(text.without(line, "The count is wrong")));
        }
        match stated == Some(numbers.len()) {
            true => text.pass_over(line, "the count of the numbers"),
            false => text.warn(
                line,
                &format!("is passed over: the list has {}.", count(numbers.len(), "number")),
            ),
        }
    }
    Ok((Numbers { numbers, target }, text.finish("list of numbers")?))
}

fn lists_by_commas(body: &str) -> bool {
    body.matches(',').count() > 1
}

/// `target 15` and `weights,3,5` have a name, though no sign follows it.
fn with_leading_name(mut statement: Statement) -> Statement {
    let line = statement.whole.trim_start_matches(['"', ' ', '\t', '|']);
    let name = until(line, &|it| !it.is_alphabetic());
    let body = line[name.len()..].trim_start_matches(['"', ' ', '\t', ',', ';', '|']);
    let is_key = name.len() > 1 && (is_among(name, TARGETS) || is_among(name, LISTS));
    if statement.name.is_empty()
        && statement.value.is_none()
        && is_key
        && has_content(body)
        && !has_letter(body)
    {
        (statement.name, statement.body) = (name, body);
    }
    statement
}

fn take_target(text: &Text, word: &str, target: &mut Option<u64>) -> Read {
    if word.is_empty() {
        return Ok(());
    }
    let number = numbers::whole(text, word)?;
    if number > LARGEST_TARGET {
        return text.refuse(word, &format!("cannot be the target. The limit is {LARGEST_TARGET}."));
    } else if target.replace(number).is_some_and(|other| other != number) {
        return text.refuse(word, "cannot be the target: another line names a different one.");
    }
    Ok(())
}

/// The words of the one list, below any titles. With `is_settled`, no number is taken for a count or a target.
fn words_in<'t>(text: &'t Text, all: &[Statement<'t>], is_settled: bool) -> Read<Vec<&'t str>> {
    let is_title = |it: &Statement| {
        let has_word = tokens(it.body).iter().any(|word| is_wordlike(word) && *word != "and");
        let digits = tokens(it.whole).iter().filter(|word| is_number(word)).count();
        // As over the cells of a table that lies on its side.
        let is_header = matches!(&tokens(it.whole)[..], [name, rest @ ..] if has_letter(name) && !is_among(name, LISTS) && counts_up(rest));
        it.value.is_none()
            && (is_header && all.len() > 1
                || !it.body.contains(char::is_numeric)
                || has_word && digits < 3 && has_title_word(it.whole))
    };
    let titles = all.iter().take_while(|it| is_title(it)).count();
    let (titles, lists) = all.split_at(titles);
    for title in titles {
        text.pass_over(title.whole, "a title");
    }
    let is_list_of_items =
        lists.len() > 1 && lists.iter().all(|it| !split_numbering(it.body).0.is_empty());
    let mut rows: Vec<(&Statement, Vec<&str>)> = Vec::new();
    for statement in lists {
        let (numbering, body) = split_numbering(statement.body);
        let is_numbered = numbering.contains(char::is_numeric) && is_list_of_items;
        let is_bulleted = !numbering.is_empty()
            && !has_content(numbering)
            && (lists.len() > 1 || numbering != "-");
        let words = match &statement.value {
            Some(value) => items(text, value)?,
            None if is_numbered || is_bulleted => {
                text.pass_over(numbering, "numbering");
                numbers::split(text, body)?
            }
            None => numbers::split(text, statement.body)?,
        };
        let follows_code = rows.last().is_some_and(|it| it.0.value.is_some());
        // As in `w1 = 4, w2 = 8`.
        let stem = |it: &Statement<'t>| {
            it.name.strip_suffix(char::is_numeric).map(|it| it.trim_end_matches(char::is_numeric))
        };
        let is_item =
            words.len() == 1 && stem(statement).is_some() && stem(statement) == stem(&lists[0]);
        if !rows.is_empty()
            && !is_item
            && (!statement.name.is_empty()
                || follows_code && (statement.value.is_none() || words.len() == 1))
        {
            let mut fault = text.fault(
                if statement.name.is_empty() { statement.whole } else { statement.name },
                "starts a second list.",
            );
            if let [number] = words[..]
                && is_number(number)
            {
                fault = fault.offering(text.written_as(
                    statement.whole,
                    &format!("target = {number}"),
                    "It is the target",
                ));
            }
            return Err(
                fault.offering(text.without(statement.whole, "It is no part of the puzzle"))
            );
        }
        statement.take_name(text, LISTS);
        rows.push((statement, words));
    }
    if !is_settled {
        weigh_short_lines(text, &rows)?;
    }
    Ok(rows.into_iter().flat_map(|(_, words)| words).collect())
}

fn items<'t>(text: &Text, value: &Value<'t>) -> Read<Vec<&'t str>> {
    let only =
        value.items().filter(|it| it.len() == 1 && !it[0].is_scalar()).map_or(value, |it| &it[0]);
    let Some(words) = only.scalars() else {
        return text.refuse(value.text, "is not a plain list of numbers, such as [2, 4, 5].");
    };
    // Its commas may mark thousands, which only the whole of it can show.
    let inside = match words[..] {
        [first, .., last] => text.span(first, last),
        _ => return Ok(words),
    };
    let start = text.range(inside).start - text.range(value.text).start;
    numbers::split(text, &value.text[start..start + inside.len()])
}

/// A contest's input has a count above the numbers, and a target above or below them.
fn weigh_short_lines(text: &Text, rows: &[(&Statement, Vec<&str>)]) -> Read {
    let as_numbers = || text.headed_by("column = all", "They are all numbers of the list");
    match rows {
        [(first, counts), (_, list), rest @ ..]
            if counts.len() + rest.len() <= 2
                && list.len() > 2
                && small_number(counts[0]) == Some(list.len())
                && rest.iter().all(|it| it.1.len() == 1) =>
        {
            let count = format!("n = {}", counts[0]);
            let reading = match (counts.get(1), rest) {
                (Some(target), _) => text.written_as(
                    first.whole,
                    &format!("{count}, target = {target}"),
                    "They are the count and the target",
                ),
                (_, [(last, _)]) => text.reading(
                    "They are the count and the target",
                    "write n = and target = before them",
                    &[(first.whole, &count), (&last.whole[..0], "target = ")],
                ),
                _ => text.written_as(first.whole, &count, "It is the count"),
            };
            Err(text
                .fault(first.whole, "could count the numbers below it, or be among them.")
                .offering(reading)
                .offering(as_numbers()))
        }
        [(_, list), (line, single)] | [(line, single), (_, list)]
            if list.len() > 2 && single.len() == 1 =>
        {
            let as_target = || {
                text.written_as(line.whole, &format!("target = {}", single[0]), "It is the target")
            };
            text.decide(line.whole, "is read as one of the numbers.", &as_target);
            Ok(())
        }
        _ => Ok(()),
    }
}
