use crate::search::Random;

/// Random numbers that can be read again with one of them changed. So whatever is made from them
/// can be changed a little, by code that does not know what it is.
#[derive(Clone)]
pub struct Dice {
    rolls: [u16; Self::MOST],
    used: usize,
}

impl Dice {
    /// After so many, the rolls come round again.
    const MOST: usize = 128;

    pub(super) fn new(random: &mut Random) -> Self {
        let mut rolls = [0; Self::MOST];
        rolls.fill_with(|| random.below(1 << 16) as u16);
        Self { rolls, used: 0 }
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.used += 1;
        usize::from(self.rolls[(self.used - 1) % Self::MOST]) % limit
    }

    /// Takes one of the items out.
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> T {
        items.remove(self.below(items.len()))
    }

    /// One roll that stands for many, for a part that should change all at once or not at all.
    pub fn seed(&mut self) -> Random {
        Random(self.below(1 << 16) as u64)
    }

    /// The same from the start, with three of the rolls that were read rolled again.
    pub(super) fn changed(&self, random: &mut Random) -> Self {
        let mut rolls = self.rolls;
        for _ in 0..3 {
            rolls[random.below(self.used.clamp(1, Self::MOST))] = random.below(1 << 16) as u16;
        }
        Self { rolls, used: 0 }
    }
}
