//! Takes out of a text what is no part of any puzzle. Every other letter keeps its offset.

use std::ops::Range;

/// Each is as long as what it stands for.
const PLAIN_SIGNS: [(&str, &str); 15] = [
    ("\r\n", " \n"),
    ("\r", "\n"),
    ("\u{85}", " \n"),
    ("\u{2028}", "  \n"),
    ("\u{2029}", "  \n"),
    ("\u{feff}", "   "),
    ("\u{200b}", "   "),
    ("“", "  \""),
    ("”", "\"  "),
    ("，", ",  "),
    ("；", ";  "),
    ("：", ":  "),
    ("'''", "   "),
    ("\\{", " {"),
    ("\\}", "} "),
];

/// The text with one kind of line end, and with the signs that a keyboard has.
pub fn with_plain_signs(raw: &str) -> String {
    let mut plain = String::with_capacity(raw.len());
    let mut rest = raw;
    while let Some(letter) = rest.chars().next() {
        let is_usual = letter.is_ascii() && !matches!(letter, '\r' | '"' | '\'' | '\\');
        let sign = if is_usual { None } else { sign_at(rest, plain.chars().next_back()) };
        let written = sign.unwrap_or(&rest[..letter.len_utf8()]);
        plain.push_str(written);
        rest = &rest[written.len()..];
    }
    plain
}

fn sign_at(rest: &str, before: Option<char>) -> Option<&'static str> {
    // A spreadsheet writes three quotes around a field that has quotes of its own.
    if let Some(after) = rest.strip_prefix("\"\"\"") {
        let is_beside_field = |it: Option<char>| it.is_some_and(|it| ",;".contains(it));
        let is_python = !is_beside_field(before) && !is_beside_field(after.chars().next());
        return is_python.then_some("   ");
    }
    PLAIN_SIGNS.iter().find(|(sign, _)| rest.starts_with(sign)).map(|(_, plain)| *plain)
}

/// What is to be blanked out, and whether each is a comment. The rest is the frame that a
/// terminal, a spreadsheet or Markdown put around the text.
pub fn find(plain: &str, sign: &str) -> Vec<(Range<usize>, bool)> {
    let mut found = Vec::new();
    let (mut start, mut is_after_prompt, mut may_close) = (0, false, true);
    while start < plain.len() {
        let end = plain[start..].find('\n').map_or(plain.len(), |length| start + length);
        let line = plain[start..end].trim_start();
        let indented = end - line.len();
        is_after_prompt = line.starts_with(">>> ") || is_after_prompt && line.starts_with("... ");
        if is_after_prompt {
            found.push((indented..indented + 3, false));
        }
        let is_separator_hint = line.starts_with("sep=") && line.trim_end().len() <= 5;
        if line.starts_with("```") || is_separator_hint {
            found.push((start..end, false));
        } else if let Some(opening) = comment_in(line, sign, may_close).map(|at| indented + at) {
            if !plain[opening..].starts_with("/*") {
                found.push((opening..end, true));
            } else if let Some(length) = plain[opening + 2..].find("*/") {
                start = opening + length + 4;
                found.push((opening..start, true));
                continue;
            } else {
                may_close = false;
                continue;
            }
        }
        start = end + 1;
    }
    found
}

/// Where `#`, `/*` or this sign stands outside quotes.
fn comment_in(line: &str, sign: &str, may_close: bool) -> Option<usize> {
    let bytes = line.as_bytes();
    let mut at = 0;
    while at < bytes.len() {
        let is_after_word = at > 0 && bytes[at - 1].is_ascii_alphanumeric();
        let next = bytes.get(at + 1).copied().unwrap_or(b' ');
        match bytes[at] {
            _ if bytes[at..].starts_with(sign.as_bytes()) => return Some(at),
            // As in C#.
            b'#' if is_after_word && bytes[at - 1] > b'9' && !next.is_ascii_alphanumeric() => {}
            b'#' => return Some(at),
            b'/' if next == b'*' && may_close => return Some(at),
            b'\'' if is_after_word => {}
            b'"' | b'\'' => at += string_length(&line[at..]).map_or(0, |length| length - 1),
            _ => {}
        }
        at += 1;
    }
    None
}

/// Of the string that `rest` starts with, quotes included, if it ends on its line.
pub fn string_length(rest: &str) -> Option<usize> {
    let opening = rest.chars().next()?;
    let closing = match opening {
        '"' | '\'' => opening,
        '‘' | '’' => '’',
        _ => return None,
    };
    let mut is_escaped = false;
    for (at, letter) in rest.char_indices().skip(1) {
        match letter {
            '\n' => return None,
            _ if letter == closing && !is_escaped => return Some(at + letter.len_utf8()),
            _ => is_escaped = letter == '\\' && !is_escaped,
        }
    }
    None
}
