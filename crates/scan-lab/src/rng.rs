//! Random numbers from a seed.

use std::ops::Range;

use glam::Vec2;

/// A random number generator. The same seed gives the same numbers, so any picture can be drawn again.
pub struct SeededRng(fastrand::Rng);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.u64(..)
    }

    pub fn within(&mut self, range: Range<f32>) -> f32 {
        range.start + self.0.f32() * (range.end - range.start)
    }

    /// A number no further from 0 than `reach`. It is roughly normal, with a standard deviation of a third of that.
    pub fn near_zero(&mut self, reach: f32) -> f32 {
        let bits = self.0.u32(..).to_le_bytes();
        (bits[..3].iter().map(|&byte| f32::from(byte)).sum::<f32>() / 382.5 - 1.0) * reach
    }

    /// A vector whose two parts are each [near zero](Self::near_zero).
    pub fn nudge(&mut self, reach: f32) -> Vec2 {
        Vec2::new(self.near_zero(reach), self.near_zero(reach))
    }

    /// True with this probability.
    pub fn chance(&mut self, chance: f32) -> bool {
        self.0.f32() < chance
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.u32(..count as u32) as usize
    }

    /// A digit from 1 to `highest`.
    pub fn digit(&mut self, highest: u8) -> u8 {
        self.0.u8(1..=highest)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.0.shuffle(items);
    }
}
