//! The values that each variable has left, as bits.

/// A set of up to 32 values. Bit `i` stands for value number `i`, in the order that they are tried.
pub type Domain = u32;

const WORD: usize = Domain::BITS as usize;

/// The values in a domain, in order.
pub fn members(mut domain: Domain) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (domain != 0).then(|| domain.trailing_zeros() as usize)?;
        domain &= domain - 1;
        Some(lowest)
    })
}

/// Values that leave a domain.
#[derive(Clone, Copy, Debug)]
pub struct Removal {
    pub variable: usize,
    /// Which 32 of its values the bits stand for.
    pub word: usize,
    pub bits: Domain,
    /// The neighbour that rules them out; under [`Scopes`](super::Scopes), the constraint.
    pub by: usize,
}

impl Removal {
    pub fn of_value(variable: usize, value: usize, by: usize) -> Self {
        Self { variable, word: value / WORD, bits: 1 << (value % WORD), by }
    }

    pub fn values(self) -> impl Iterator<Item = usize> {
        members(self.bits).map(move |bit| WORD * self.word + bit)
    }
}

/// The first word of every variable, then the second of each, and so on. Small domains thus cost
/// no more than if no domain could be larger.
#[derive(Clone, Debug)]
pub struct Domains {
    variables: usize,
    words: Vec<Domain>,
}

impl Domains {
    /// Full ones, of these sizes.
    pub fn new(sizes: &[usize]) -> Self {
        let mut words = Vec::new();
        for first in (0..sizes.iter().copied().fold(1, usize::max)).step_by(WORD) {
            let in_word = sizes.iter().map(|size| size.saturating_sub(first).min(WORD));
            words.extend(in_word.map(|size| ((1_u64 << size) - 1) as Domain));
        }
        Self { variables: sizes.len(), words }
    }

    /// The whole domain, if the variable has at most 32 values.
    pub fn first_word(&self, variable: usize) -> Domain {
        self.words[variable]
    }

    /// The values that it has left among the 32 of this word.
    #[inline(always)]
    pub fn word(&self, variable: usize, word: usize) -> Domain {
        self.words[word * self.variables + variable]
    }

    #[inline(always)]
    pub fn has(&self, variable: usize, value: usize) -> bool {
        self.words[value / WORD * self.variables + variable] >> (value % WORD) & 1 == 1
    }

    #[inline(always)]
    pub fn size(&self, variable: usize) -> u32 {
        if self.words.len() == self.variables {
            return self.words[variable].count_ones();
        }
        self.words_of(variable).map(Domain::count_ones).sum()
    }

    fn words_of(&self, variable: usize) -> impl Iterator<Item = Domain> {
        self.words[variable..].iter().step_by(self.variables).copied()
    }

    pub fn values(&self, variable: usize) -> Vec<usize> {
        let words = self.words_of(variable).enumerate();
        words.flat_map(|(word, bits)| members(bits).map(move |bit| WORD * word + bit)).collect()
    }

    /// The first value left that is not before `from`.
    #[inline(always)]
    pub fn next(&self, variable: usize, mut from: usize) -> Option<usize> {
        loop {
            let rest = self.words.get(from / WORD * self.variables + variable)? >> (from % WORD);
            if rest != 0 {
                return Some(from + rest.trailing_zeros() as usize);
            }
            from = (from / WORD + 1) * WORD;
        }
    }

    /// The values of every variable.
    pub fn all(&self) -> Vec<Vec<usize>> {
        (0..self.variables).map(|variable| self.values(variable)).collect()
    }

    /// Notes in the trail the part that was still there, which is all that may be restored.
    #[inline(always)]
    pub fn remove(&mut self, removal: Removal, trail: &mut Vec<Removal>) {
        let word = &mut self.words[removal.word * self.variables + removal.variable];
        let bits = removal.bits & *word;
        if bits != 0 {
            *word ^= bits;
            trail.push(Removal { bits, ..removal });
        }
    }

    pub fn restore(&mut self, removal: Removal) {
        self.words[removal.word * self.variables + removal.variable] |= removal.bits;
    }
}
