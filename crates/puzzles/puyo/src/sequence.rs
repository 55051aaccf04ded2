//! The pairs of the real game, from Puyo Puyo 20th Anniversary to Champions.

/// The game's linear congruential generator.
struct Draws(u32);

impl Draws {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(0x5d58_8b65).wrapping_add(0x0026_9ec3);
        ((self.0 >> 16) as usize * bound) >> 16
    }

    /// 256 puyos of so many colours, shuffled between neighbouring blocks of growing size.
    fn pool(&mut self, colours: usize) -> [usize; 256] {
        let mut pool = std::array::from_fn(|index| index % colours);
        for block in [16, 32, 64] {
            for left in (0..256 - block)
                .step_by(block)
                .flat_map(|left| std::iter::repeat_n(left, block / 2))
            {
                pool.swap(left + self.below(block), left + block + self.below(block));
            }
        }
        pool
    }
}

/// The 128 pairs of one of the game's 65,536 sequences, which then repeat. Players' "pattern
/// number" is the seed plus 1.
pub fn sequence(seed: u16) -> Vec<[char; 2]> {
    let mut draws = Draws(seed.into());
    let mut left = vec!['R', 'G', 'B', 'Y', 'P'];
    let colours: Vec<char> = (1..=5)
        .rev()
        .map(|count| left.remove(draws.below(count)))
        .collect();
    let three = draws.pool(3);
    let mut four = draws.pool(4);
    // The first two pairs have at most three colours.
    four[..4].copy_from_slice(&three[..4]);
    four.chunks(2)
        .map(|pair| [colours[pair[0]], colours[pair[1]]])
        .collect()
}
