use super::Choice;

/// The most choices that a node may have. Up to here each has a character that JavaScript counts as
/// one, so the length of an id is its depth.
pub const MOST_CHOICES: usize = 0xD800 - '0' as usize;

/// Names a node by its path, one character for each choice, counting up from `0`.
pub fn node_id(path: &[Choice]) -> String {
    path.iter().filter_map(|&choice| char::from_u32(u32::from('0') + choice as u32)).collect()
}

/// The inverse of [`node_id`].
pub fn node_path(id: &str) -> Vec<Choice> {
    id.chars().map(|letter| u32::from(letter).wrapping_sub('0'.into()) as Choice).collect()
}
