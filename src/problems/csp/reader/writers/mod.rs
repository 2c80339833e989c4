//! A model in other words: as MiniZinc, as Scheme, and as the reason for a conflict.

mod infix;
mod minizinc;
mod reason;
mod scheme;

pub use minizinc::{FLOORED_FUNCTIONS, as_minizinc};
pub use reason::why_broken;
pub use scheme::{SchemeLine, as_scheme};

/// The names in a form that another language allows, no two the same.
fn identifiers(
    names: &[&String],
    is_letter: fn(char) -> bool,
    is_reserved: fn(&str) -> bool,
) -> Vec<String> {
    let plain = |letter: char| match letter {
        '₀'..='₉' => char::from(b'0' + (letter as u32 - '₀' as u32) as u8),
        _ if is_letter(letter) || letter.is_ascii_digit() => letter,
        _ => '_',
    };
    let mut taken: Vec<String> = Vec::new();
    for name in names {
        let mut identifier: String = name.chars().map(plain).collect();
        if !identifier.starts_with(is_letter) {
            identifier.insert(0, 'v');
        }
        if is_reserved(&identifier) || taken.contains(&identifier) {
            let numbered = (1..).map(|number| format!("{identifier}_{number}"));
            identifier = numbered.into_iter().find(|it| !taken.contains(it)).unwrap_or_default();
        }
        taken.push(identifier);
    }
    taken
}

/// Whether a word is in a list that spaces part. Its case matters.
fn is_in(word: &str, list: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

fn joined<T>(items: &[T], between: &str, write: &dyn Fn(&T) -> String) -> String {
    items.iter().map(write).collect::<Vec<_>>().join(between)
}
