//! Rows and fields, as spreadsheets, Markdown and program code write them.

use super::{pieces, uncommented};

/// The fields of one row. Where a spreadsheet's separator parts them, an empty one counts.
pub fn fields(row: &str, fewest: usize) -> Vec<&str> {
    let is_code = row.contains(['[', '{']);
    let count = |separator: char| row.matches(separator).count();
    let separator = ['\t', ';', ','].into_iter().find(|&it| count(it) + 1 >= fewest);
    let fields = match separator {
        Some(separator) if !is_code => row.split(separator).collect(),
        _ => pieces(row, |it| it.is_whitespace() || "[]{}(),;|".contains(it)),
    };
    fields.into_iter().map(|field| field.trim().trim_matches(['"', '\'']).trim()).collect()
}

/// Each stretch of code between two brackets, with its line and the number of lists that it is in.
pub fn stretches<'a>(lines: &[(u64, &'a str)]) -> Vec<(u64, &'a str, usize)> {
    let (mut all, mut depth) = (Vec::new(), 0_usize);
    for &(line, content) in lines {
        for stretch in uncommented(content).split_inclusive(['[', ']', '{', '}']) {
            all.push((line, stretch, depth));
            depth += usize::from(stretch.ends_with(['[', '{']));
            depth = depth.saturating_sub(stretch.ends_with([']', '}']).into());
        }
    }
    all
}

/// The fields of each row of a table of numbers, titles and headings included.
pub fn table<'a>(lines: &[(u64, &'a str)]) -> Vec<Vec<&'a str>> {
    let is_separator = |it: char| it.is_whitespace() || ",[]{}".contains(it);
    let stretches = stretches(lines);
    let mut rows: Vec<Vec<&str>> = Vec::new();
    if stretches.iter().any(|&(_, _, depth)| depth > 1) {
        // NumPy breaks a long row over several lines.
        let mut row = Vec::new();
        for (_, stretch, _) in stretches.into_iter().filter(|&(_, _, depth)| depth > 1) {
            row.extend(pieces(stretch, is_separator));
            rows.extend(stretch.ends_with([']', '}']).then(|| std::mem::take(&mut row)));
        }
        return rows;
    }
    for row in lines
        .iter()
        .map(|(_, line)| uncommented(line))
        .filter(|row| row.contains(char::is_alphanumeric))
    {
        let words = super::words(row);
        let has_decimal_commas = words.len() > 1
            && words.iter().any(|word| word.ends_with(",0") || word.ends_with(",00"))
            && !row.contains([';', '\t'])
            && !row.contains(", ");
        rows.push(match row.trim().strip_prefix('|') {
            Some(cells) => cells.split('|').map(|cell| cell.trim().trim_matches('*')).collect(),
            None if has_decimal_commas => words,
            None => fields(row, 2),
        });
    }
    rows
}
