//! The lines of a text without its comments. `#` may also be a cell of a shape or a part of a name,
//! and `|` the edge of a table, so they are found here and not by [`Text`].

use crate::{Text, has_content, table, until, words};

/// Those that are not blank. A tab at either end stays, since it parts off an empty cell.
pub fn all(text: &Text) -> Vec<&str> {
    let lines = text.code().split('\n').filter(|line| !line.trim().is_empty());
    lines.map(|line| line.trim_matches(' ')).collect()
}

/// Quicker than `has_any` on a long line.
pub fn has_sign(line: &str, signs: &str) -> bool {
    signs.chars().any(|sign| line.contains(sign))
}

/// Whether a line of a puzzle says something in words, where it could be a row of `#`.
pub fn is_remark(line: &str) -> bool {
    let has_words = line.contains(|it: char| it.is_alphabetic() && !"xXoO".contains(it));
    line.starts_with('|') || line.starts_with("//") || line.starts_with('#') && has_words
}

/// Of Knuth's format or a table.
pub fn of_matrix(text: &Text) -> Vec<&str> {
    let all = all(text);
    let is_barred = |line: &str| line.trim_start().starts_with('|');
    let is_markdown = all.windows(3).any(|it| {
        table::is_rule(it[1]) && it.iter().all(|it| is_barred(it) && it.matches('|').count() > 2)
    });
    let is_hash_name = |word: &&str| word.starts_with('#') && has_content(word);
    let mut uncommented = all.iter().filter(|it| !is_barred(it) && !it.starts_with("# "));
    let mut hash_names = uncommented.next().map_or(Vec::new(), |line| words(line));
    hash_names.retain(is_hash_name);
    let has_hash_names = !hash_names.is_empty()
        && uncommented.any(|line| words(line).iter().any(|word| hash_names.contains(word)));

    let mut lines = Vec::new();
    for (at, &line) in all.iter().enumerate() {
        // Headings such as `| x y z` have a rule under them, which meets their bar.
        let heads_table = all.get(at + 1).is_some_and(|it| table::is_rule(it) && !is_barred(it));
        let starts_comment = |&at: &usize| {
            let word = until(&line[at..], &char::is_whitespace);
            (at == 0 || line[..at].ends_with(char::is_whitespace))
                && (word.starts_with("//")
                    || word.starts_with('#') && !(has_hash_names && is_hash_name(&word)))
        };
        let comment = match is_barred(line) && !is_markdown && !heads_table {
            true => Some(0),
            false if !has_sign(line, "#/") => None,
            false => line.match_indices(['#', '/']).map(|it| it.0).find(starts_comment),
        };
        let (code, comment) = line.split_at(comment.unwrap_or(line.len()));
        if !comment.is_empty() {
            text.pass_over(comment, "a comment");
        }
        if !code.trim().is_empty() {
            lines.push(code.trim_end_matches(' '));
        }
    }
    lines
}
