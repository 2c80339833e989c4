//! Words and numbers, and what the look of one tells.

/// A line that has one of these is likely to be a title.
const TITLE_WORDS: &str = "exercise problem question task example figure week homework lab \
    assignment sheet worksheet exam quiz lecture chapter section part page test sample input data \
    puzzle my our the this of for with graph map network flowchart edges borders adjacency matrix \
    list constraints conflicts neighbours neighbors formula clauses cnf numbers weights subset \
    grid board letters search boggle";

/// The pieces of a text between those letters for which `parts` holds. None is empty.
#[inline]
pub fn pieces(text: &str, parts: fn(char) -> bool) -> Vec<&str> {
    text.split(parts).filter(|piece| !piece.is_empty()).collect()
}

pub fn words(text: &str) -> Vec<&str> {
    pieces(text, char::is_whitespace)
}

/// Each character, as a piece of the text.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// The runs of letters and digits.
pub fn tokens(text: &str) -> Vec<&str> {
    pieces(text, |letter| !letter.is_alphanumeric())
}

#[inline]
pub fn is_one_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// Whether a word is in a list that spaces part, whatever its case.
pub fn is_among(word: &str, list: &str) -> bool {
    !word.is_empty() && list.split(' ').any(|name| name.eq_ignore_ascii_case(word))
}

/// Whether any of these signs is in the text.
pub fn has_any(text: &str, signs: &str) -> bool {
    text.chars().any(|letter| signs.contains(letter))
}

/// Without these signs, or any space, at either end.
pub fn trimmed<'a>(text: &'a str, signs: &str) -> &'a str {
    text.trim_matches(|letter: char| letter.is_whitespace() || signs.contains(letter))
}

/// Without its first and last letters, which are quotes.
pub fn inside(string: &str) -> &str {
    let mut letters = string.chars();
    letters.next();
    letters.next_back();
    letters.as_str()
}

/// Up to the first letter for which `ends` holds.
pub fn until<'a>(text: &'a str, ends: &dyn Fn(char) -> bool) -> &'a str {
    &text[..text.find(ends).unwrap_or(text.len())]
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// It has a letter or a digit.
pub fn has_content(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// It looks like a word of a language, as `Anna` does, and `NSW`, `x12` and `a` do not.
pub fn is_wordlike(word: &str) -> bool {
    let letters = word.chars().filter(|letter| letter.is_alphabetic()).count();
    letters >= 3 && (letters >= 5 || word.contains(char::is_lowercase))
}

/// Two names that are the same in this form are likely to be one name and a slip.
pub fn loosely(name: &str) -> String {
    let plain = |letter: char| match u32::from(letter) {
        full_width @ 0xff01..=0xff5e => char::from((full_width - 0xfee0) as u8),
        subscript @ 0x2080..=0x2089 => char::from(b'0' + (subscript - 0x2080) as u8),
        _ => letter,
    };
    name.to_lowercase().chars().map(plain).filter(|it| !" ._-{}".contains(*it)).collect()
}

/// Levenshtein's distance, between the first 64 letters of each.
pub fn edits_between(one: &str, other: &str) -> usize {
    let other: Vec<char> = other.chars().take(64).collect();
    let mut row: Vec<usize> = (0..=other.len()).collect();
    for letter in one.chars().take(64) {
        let mut diagonal = row[0];
        row[0] += 1;
        for (at, &its) in other.iter().enumerate() {
            let replaced = diagonal + usize::from(letter != its);
            diagonal = row[at + 1];
            row[at + 1] = replaced.min(diagonal + 1).min(row[at] + 1);
        }
    }
    row[other.len()]
}

/// Whether a word is likely to be a slip for a name. A longer name allows for more.
pub fn is_slip_for(word: &str, name: &str) -> bool {
    edits_between(&loosely(word), &loosely(name))
        <= [4, 6].iter().filter(|&&it| name.len() >= it).count()
}

pub fn has_title_word(line: &str) -> bool {
    tokens(line).iter().any(|word| is_among(word, TITLE_WORDS))
}

/// A spreadsheet may write 5 as `5.0`, and NumPy as `5.`. One that is too large is `u64::MAX`.
pub fn whole_number(word: &str) -> Option<u64> {
    let digits = [".00", ".0", "."].iter().find_map(|it| word.strip_suffix(it)).unwrap_or(word);
    let digits = digits.strip_prefix('+').unwrap_or(digits);
    let mut number = (!digits.is_empty()).then_some(0_u64)?;
    for digit in digits.chars() {
        let full_width = (digit as u32).checked_sub('０' as u32).filter(|&it| it < 10);
        let digit = digit.to_digit(10).or(full_width)?;
        number = number.saturating_mul(10).saturating_add(digit.into());
    }
    Some(number)
}

/// The same as an index or a count.
pub fn small_number(word: &str) -> Option<usize> {
    whole_number(word).map(|number| number.min(u32::MAX.into()) as usize)
}

/// Whole or not, and of either sign.
pub fn is_number(word: &str) -> bool {
    let digits = word.trim_start_matches(['-', '−', '+']);
    has_content(digits) && digits.chars().all(|it| it.is_numeric() || ".,".contains(it))
}

/// Whether they count up from 0, 1 or A, as the headings of a table do.
pub fn counts_up(labels: &[&str]) -> bool {
    let place = |label: &str| match *label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 31)),
        _ => small_number(label),
    };
    let from = |first| labels.iter().zip(first..).all(|(label, it)| place(label) == Some(it));
    labels.len() > 1 && (from(0) || from(1))
}

/// Parts a line such as `2. cat`, `b) cat` or `- cat` into its number or bullet, and the rest.
pub fn split_numbering(line: &str) -> (&str, &str) {
    let first = until(line, &char::is_whitespace);
    let number = first.strip_suffix(['.', ')']).map(|it| it.strip_prefix('(').unwrap_or(it));
    let is_numbering = number.is_some_and(|it| {
        it.parse::<u32>().is_ok() || it.len() == 1 && has_letter(it) && first.ends_with(')')
    });
    let is_marked = is_numbering || matches!(first, "-" | "*" | "•" | "–");
    let rest = line[first.len()..].trim_start();
    if is_marked && has_content(rest) { (first, rest) } else { (&line[..0], line) }
}
