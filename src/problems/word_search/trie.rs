use super::reader::folded;

/// A prefix of some word. Its children form a list, in alphabetical order.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prefix {
    pub letter: char,
    first_child: u32,
    next_sibling: u32,
    /// The word that it is, by its place in the list.
    pub word: Option<u32>,
    /// How many words start with it.
    pub words: u32,
}

/// The empty prefix is number 0, which is nobody's child and so also ends a list.
#[derive(Debug)]
pub struct Trie(pub Vec<Prefix>);

impl Trie {
    /// A word that is listed twice keeps its first spelling.
    pub fn new(words: &[String]) -> Self {
        let mut trie = Self(vec![Prefix::default()]);
        for (index, word) in (0..).zip(words) {
            let mut path = vec![0];
            word.chars()
                .for_each(|letter| path.push(trie.grow(path[path.len() - 1], folded(letter))));
            let end = &mut trie.0[path[path.len() - 1]];
            if end.word.is_none() {
                end.word = Some(index);
                path.into_iter().for_each(|prefix| trie.0[prefix].words += 1);
            }
        }
        trie
    }

    pub fn children(&self, prefix: usize) -> impl Iterator<Item = usize> {
        let link = |id: u32| (id > 0).then_some(id as usize);
        std::iter::successors(link(self.0[prefix].first_child), move |&it| {
            link(self.0[it].next_sibling)
        })
    }

    pub fn child(&self, prefix: usize, letter: char) -> Option<usize> {
        self.children(prefix).find(|&child| self.0[child].letter == letter)
    }

    fn grow(&mut self, prefix: usize, letter: char) -> usize {
        self.child(prefix, letter).unwrap_or_else(|| {
            let (id, before) = (
                self.0.len(),
                self.children(prefix).take_while(|&it| self.0[it].letter < letter).last(),
            );
            let link = match before {
                Some(sibling) => &mut self.0[sibling].next_sibling,
                None => &mut self.0[prefix].first_child,
            };
            let next_sibling = std::mem::replace(link, id as u32);
            self.0.push(Prefix { letter, next_sibling, ..Prefix::default() });
            id
        })
    }
}
