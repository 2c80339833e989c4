//! Tells titles, rows and words apart in a typed text.

use super::code;
use super::line::{GRID, Line, Parts, WORDS};
use crate::statement::Statement;
use crate::{Read, Text, has_content, has_title_word, is_among, tokens};

/// Such as `Words` or `Words to find`, alone on its line.
fn is_words_heading(line: &Line, above: Option<&Line>) -> bool {
    let is_filler = |it: &&str| is_among(it, "to find list bank the these hidden of");
    let named: Vec<&str> = line.tokens.iter().copied().filter(|it| !is_filler(it)).collect();
    let could_be_row = line.gap == 0
        && line.tokens.len() == 1
        && above.is_some_and(|it| it.width() == line.width() && !it.is_spaced());
    match named[..] {
        [name] => {
            is_among(name, "words dictionary wordlist") && !could_be_row
                || line.tokens.len() > 1 && is_among(name, "word")
        }
        _ => false,
    }
}

pub fn split<'t>(text: &'t Text, all: &[Statement<'t>], has_words: bool) -> Read<Parts<'t>> {
    let (mut lines, mut words) = (Vec::<Line>::new(), Vec::new());
    let (mut is_in_words, mut has_heading, mut is_named) = (false, false, false);
    let mut previous: Option<&Statement> = None;
    for statement in all.iter().filter(|it| has_content(it.whole)) {
        let gap = previous.map_or(1, |it| text.gap(it.whole, statement.whole));
        previous = Some(statement);
        let is_label = statement.is_named(GRID) && tokens(statement.name).len() <= 2;
        let line = Line::new(if is_label { statement.body } else { statement.whole }, gap);
        // Words that come first end at a blank line, or with the line of their name.
        is_in_words = is_in_words
            && !is_label
            && (lines.iter().any(|it| !it.is_prose())
                || gap == 0 && has_heading
                || words.is_empty());
        if statement.is_named(WORDS) && !is_label && !statement.is_named("search")
            || statement.value.is_some()
        {
            statement.take_name(text, WORDS);
            words.extend(code::list_of(text, statement)?.into_iter().filter(|it| has_content(it)));
            (is_in_words, has_heading) =
                (true, !has_content(statement.body) || statement.body.ends_with(','));
        } else if is_in_words {
            words.push(statement.whole);
        } else if is_label {
            text.take(statement.name);
            lines.drain(..).for_each(|title| text.pass_over(title.text, "a title"));
            lines.extend(line);
            is_named = true;
        } else if let Some(line) = line {
            let is_first_row = lines.is_empty()
                && line.tokens.len() == 1
                && line.text.chars().all(char::is_lowercase);
            if is_words_heading(&line, lines.last()) && !is_first_row {
                text.pass_over(line.text, "a heading");
                (is_in_words, has_heading) = (true, true);
            } else {
                lines.push(line);
            }
        }
    }
    // Words may come first without a name, if the rows are spaced out and they are not.
    let rows = lines.iter().rev().take_while(|it| it.is_spaced()).count();
    let first_row = lines.len() - rows;
    if rows > 1
        && first_row > 0
        && lines[first_row].gap > 0
        && !has_words
        && words.is_empty()
        && !lines[..first_row].iter().any(Line::is_spaced)
    {
        text.note(lines[0].text, "starts the words to find, above the grid.");
        words.extend(lines.drain(..first_row).map(|line| line.text));
    }
    let has_words = has_words || !words.is_empty();
    let start = if is_named { 0 } else { take_titles(text, &lines, has_words) };
    let end = start + end_of_grid(text, &lines[start..], has_words)?;
    if let Some(first) = lines.get(end) {
        let is_like_row = |it: &Line| it.tokens.len() == 1 && it.width() == lines[start].width();
        let has_row_above_gap =
            lines[end..].windows(2).any(|it| is_like_row(&it[0]) && it[1].gap > 0);
        let is_like_grid = lines.len() - end > end - start && lines[end..].iter().all(is_like_row);
        if first.gap == 0 || !words.is_empty() || has_row_above_gap || is_like_grid {
            text.warn(first.text, "is read as words to find, and not as a row.");
        }
    }
    let listed = lines.split_off(end).into_iter().map(|line| line.text);
    Ok((lines.split_off(start), listed.chain(words).collect()))
}

/// Returns how many lines are titles.
fn take_titles(text: &Text, lines: &[Line], has_words: bool) -> usize {
    for (index, line) in lines.iter().enumerate() {
        let below = &lines[index + 1..];
        let Some(next) = below.first() else { return index };
        let is_like_next = line.width() == next.width() && line.is_spaced() == next.is_spaced();
        let is_titled = has_title_word(line.text) || line.text.contains(':');
        if line.is_prose() && (line.width() != next.width() || next.gap > 0 || is_titled) {
            text.pass_over(line.text, "a title");
            continue;
        }
        let block = 1 + below[1..]
            .iter()
            .take_while(|it| it.gap == 0 && it.width() == next.width())
            .count();
        let is_double_spaced =
            below.get(1).is_some_and(|it| it.width() == next.width() && it.gap > 0);
        let is_grid_below = next.is_prose() && is_titled
            || !next.is_prose()
                && (block > 1 || next.is_spaced() || is_double_spaced)
                && (has_words || block < below.len());
        let is_capitalised = |it: &Line| {
            it.text.starts_with(char::is_uppercase) && it.text.contains(char::is_lowercase)
        };
        let stands_out = is_titled || is_capitalised(line) && !is_capitalised(next);
        let is_apart = next.gap > 0 && (!is_like_next || stands_out || block > 1 && !has_words);
        if line.is_spaced()
            || !is_grid_below
            || !(is_apart
                || stands_out
                    && (!is_like_next
                        || is_capitalised(line) && !next.text.contains(char::is_lowercase)))
        {
            return index;
        }
        let as_row = || {
            text.reading(
                "It is the grid's first row",
                "put “grid:” before it",
                &[(&line.text[..0], "grid: ")],
            )
        };
        text.decide(text.take(line.text), "is passed over as a title.", &as_row);
    }
    0
}

/// Returns how many lines are rows. The rest are words.
fn end_of_grid(text: &Text, lines: &[Line], has_words: bool) -> Read<usize> {
    let Some(first) = lines.first() else { return Ok(0) };
    for (index, line) in lines.iter().enumerate().skip(1) {
        let below = &lines[index + 1..];
        let fits = line.width() == first.width();
        let is_last = below.is_empty() && !has_words;
        let is_row = match () {
            _ if line.is_spaced() && first.is_spaced() => line.gap == 0 || fits || !is_last,
            // Letters that stand alone are no words, so the line is a row with a slip.
            _ if first.is_spaced()
                && line.tokens.iter().filter(|it| it.chars().count() == 1).count() > 2 =>
            {
                true
            }
            _ if line.gap == 0 && line.is_prose() => {
                fits && !is_last || below.iter().any(|it| it.gap > 0)
            }
            // Words in small letters may follow rows of capitals.
            _ if line.gap == 0 => {
                has_words
                    || index < 2
                    || first.text.contains(char::is_lowercase)
                    || line.text.contains(char::is_uppercase)
                    || !line.text.contains(char::is_lowercase)
            }
            _ if !fits || line.is_prose() || is_last => false,
            _ if has_words || line.is_spaced() => true,
            _ if first.is_spaced() => false,
            _ => is_row_after_gap(text, lines, index)?,
        };
        if !is_row {
            return Ok(index);
        }
    }
    Ok(lines.len())
}

/// A run of letters as long as a row, after a blank line, could also be a word.
fn is_row_after_gap(text: &Text, lines: &[Line], index: usize) -> Read<bool> {
    let line = &lines[index];
    let is_alike = |it: &&Line| it.tokens.len() == 1 && it.width() == line.width();
    let after = &lines[index + lines[index..].iter().take_while(is_alike).count()..];
    let is_double_spaced = lines[1..=index].iter().all(|it| it.gap == line.gap);
    let starts_list = lines.get(index + 1).is_some_and(|it| it.gap == 0);
    let has_list_below =
        after.first().is_some_and(|it| it.gap > 0 && (it.is_prose() || it.gap > line.gap));
    let later = || lines[index + 1..lines.len() - after.len()].iter().skip(1);
    let has_later_list = || {
        later().any(|it| it.gap != line.gap)
            || after.first().is_some_and(|it| it.gap == 0)
            || after.get(1).is_some_and(|it| it.gap == 0)
    };
    match () {
        _ if is_double_spaced && !starts_list && (has_list_below || has_later_list()) => Ok(true),
        _ if starts_list && !has_list_below => Ok(false),
        _ if !starts_list && index > 1 && line.gap > lines[index - 1].gap => Ok(false),
        _ => {
            let as_word = text.reading(
                "It is the first word",
                "put “words:” before it",
                &[(&line.text[..0], "words: ")],
            );
            let next = after.first().unwrap_or(&lines[lines.len() - 1]).text;
            let as_row = text.reading(
                "It is a row",
                "put “words:” before the first word",
                &[(&next[..0], "words: ")],
            );
            Err(text
                .fault(line.text, "could be a row of the grid, or a word to find.")
                .offering(as_row)
                .offering(as_word))
        }
    }
}
