//! Reducing shades to a few colours by k-means. Whole numbers keep them the same on every machine.

use std::cmp::Reverse;

const ROUNDS: usize = 16;
/// Colours whose squared distance is less are too alike to be told apart in a clue.
const DISTINCT: u64 = 40 * 40;
/// A drawing has most of its pixels this near to one of a few shades.
const FLAT: u64 = 10 * 10;
const FLAT_SHADES: usize = 8;

/// Red, green and blue as they look on white paper, and transparency.
pub(super) type Shade = [u64; 4];

/// Shades that agree in the upper half of each byte are treated as one.
pub(super) fn bucket(shade: &Shade) -> usize {
    shade
        .iter()
        .fold(0, |bucket, &part| bucket << 4 | part as usize >> 4)
}

pub(super) fn add(sum: &mut (Shade, u64), shade: &Shade, weight: u64) {
    sum.0
        .iter_mut()
        .zip(shade)
        .for_each(|(total, part)| *total += part * weight);
    sum.1 += weight;
}

pub(super) fn mean(sum: &(Shade, u64)) -> Shade {
    sum.0.map(|total| total / sum.1.max(1))
}

pub(super) fn distance(a: &Shade, b: &Shade) -> u64 {
    a.iter().zip(b).map(|(a, b)| a.abs_diff(*b).pow(2)).sum()
}

fn nearest(centres: &[Shade], shade: &Shade) -> usize {
    (0..centres.len())
        .min_by_key(|&index| distance(&centres[index], shade))
        .unwrap_or(0)
}

/// The mean shade and the number of pixels of each bucket.
pub(super) struct Histogram(Vec<(Shade, u64)>);

impl Histogram {
    pub(super) fn of(shades: impl Iterator<Item = Shade>) -> Self {
        let mut sums = vec![([0; 4], 0); 1 << 16];
        shades.for_each(|shade| add(&mut sums[bucket(&shade)], &shade, 1));
        Self(sums.iter().map(|sum| (mean(sum), sum.1)).collect())
    }

    fn used(&self) -> Vec<(Shade, u64)> {
        Vec::from_iter(self.0.iter().copied().filter(|bucket| bucket.1 > 0))
    }

    /// At most `count` shades that stand for all the others, from the palest to the darkest.
    pub(super) fn centres(&self, count: usize) -> Vec<Shade> {
        let shades = self.used();
        let paleness = |shade: &Shade| 3 * shade[0] + 6 * shade[1] + shade[2] + 10 * shade[3];
        let mut centres = Vec::from_iter(shades.iter().map(|shade| shade.0).max_by_key(paleness));
        while centres.len() < count {
            let gap = |shade: &Shade| distance(&centres[nearest(&centres, shade)], shade);
            // However faint a picture is, it has one colour.
            let least = if centres.len() == 1 { 1 } else { DISTINCT };
            let distinct = shades.iter().filter(|(shade, _)| gap(shade) >= least);
            let Some(&(next, _)) = distinct.max_by_key(|(shade, pixels)| pixels * gap(shade))
            else {
                break;
            };
            centres.push(next);
        }
        for _ in 0..ROUNDS {
            let mut sums = vec![([0; 4], 0); centres.len()];
            for (shade, pixels) in &shades {
                add(&mut sums[nearest(&centres, shade)], shade, *pixels);
            }
            centres = sums.iter().filter(|sum| sum.1 > 0).map(mean).collect();
        }
        centres.sort_by_key(|centre| Reverse(paleness(centre)));
        centres
    }

    /// The nearest centre of each bucket.
    pub(super) fn colours(&self, centres: &[Shade]) -> Vec<u8> {
        let colour = |bucket: &(Shade, u64)| nearest(centres, &bucket.0) as u8;
        self.0.iter().map(colour).collect()
    }

    /// The share of the shades' variance that the centres do not show.
    pub(super) fn unexplained(&self, centres: &[Shade]) -> f64 {
        let shades = self.used();
        let error = |centres: &[Shade]| {
            let gap = |shade| distance(&centres[nearest(centres, shade)], shade);
            let errors = shades.iter().map(|(shade, pixels)| pixels * gap(shade));
            errors.sum::<u64>() as f64
        };
        error(centres) / error(&self.centres(1)).max(1.0)
    }

    /// Whether the pixels that it counted are of flat colours, unlike a photograph's.
    pub(super) fn is_drawing(&self, pixels: impl ExactSizeIterator<Item = Shade>) -> bool {
        let mut commonest = self.used();
        commonest.sort_by_key(|bucket| Reverse(bucket.1));
        commonest.truncate(FLAT_SHADES);
        let is_flat = |shade: &Shade| commonest.iter().any(|it| distance(&it.0, shade) <= FLAT);
        let all = pixels.len();
        4 * pixels.filter(is_flat).count() >= 3 * all
    }
}
