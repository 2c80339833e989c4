//! The names and signs of a typed formula.

use crate::{is_among, until};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Not,
    /// A prime or an overline: "not", after what it negates.
    Prime,
    Or,
    And,
    Comma,
    Open,
    Close,
    Other,
}

pub type Token<'t> = (Kind, &'t str);

/// A sign comes before any that it starts with.
const SIGNS: [(Kind, &str); 8] = [
    (Kind::Other, "-> <-> => != == xor implies iff true false"),
    (Kind::Not, "not ¬ ! ~ - − – ∼ ￢ \\neg \\lnot \\overline \\bar"),
    (Kind::Prime, "' ’ ′ \u{304} \u{305}"),
    (Kind::Or, "or ∨ ⋁ || | \\/ + \\lor \\vee"),
    (Kind::And, "and ∧ ⋀ && & /\\ ^ * . · ⋅ • \\land \\wedge \\cdot"),
    (Kind::Comma, ", ;"),
    (Kind::Open, "( [ { \\left("),
    (Kind::Close, ") ] } \\right)"),
];

/// Such as `x1`, `x_1` or `x_{12}`.
fn name_at(rest: &str) -> &str {
    let name = until(rest, &|it| !it.is_alphanumeric() && it != '_');
    let index = rest[name.len()..].strip_prefix('{').filter(|_| name.ends_with('_'));
    match index.map(|it| (until(it, &|it| !it.is_alphanumeric() && it != ','), it)) {
        Some((index, after)) if after[index.len()..].starts_with('}') => {
            &rest[..name.len() + index.len() + 2]
        }
        _ => name,
    }
}

/// Quotes around a formula, and LaTeX's dollars, mean nothing.
pub fn tokens(mut rest: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    loop {
        rest = rest.trim_start_matches(|it: char| it.is_whitespace() || "\"$`".contains(it));
        let Some(letter) = rest.chars().next() else { return tokens };
        let name = name_at(rest);
        let sign = SIGNS.iter().find_map(|&(kind, signs)| match name {
            "" => signs.split(' ').find(|sign| rest.starts_with(sign)).map(|it| (kind, it.len())),
            _ => is_among(name, signs).then_some((kind, name.len())),
        });
        let other = if name.is_empty() {
            (Kind::Other, letter.len_utf8())
        } else {
            (Kind::Name, name.len())
        };
        let (kind, length) = sign.unwrap_or(other);
        tokens.push((kind, &rest[..length]));
        rest = &rest[length..];
    }
}

/// In LaTeX, `x_1` and `x_{1}` are the same.
pub fn is_same_name(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|it| it.bytes().filter(|it| !matches!(it, b'{' | b'}')));
    one.eq(other)
}
