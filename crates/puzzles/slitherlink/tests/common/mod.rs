//! Brute force and random puzzles for the tests.
#![allow(dead_code, reason = "each test file uses a part")]

use tokeru_core::Rng;
use tokeru_slitherlink::Slitherlink;

/// A board's cells, inside the loop or not.
#[derive(Clone)]
pub struct Shading {
    pub width: usize,
    pub inside: Vec<bool>,
}

impl Shading {
    fn at(&self, row: isize, column: isize) -> bool {
        let on_board = row >= 0 && (0..self.width as isize).contains(&column);
        on_board && self.inside.get(row as usize * self.width + column as usize) == Some(&true)
    }

    pub fn clue(&self, index: usize) -> u8 {
        let row = (index / self.width) as isize;
        let column = (index % self.width) as isize;
        [(0, 1), (1, 0), (0, -1), (-1, 0)]
            .iter()
            .filter(|(r, c)| self.at(row + r, column + c) != self.inside[index])
            .count() as u8
    }

    /// One loop means that the board and its margin fall into exactly two regions.
    pub fn is_loop(&self) -> bool {
        let rows = (self.inside.len() / self.width) as isize + 2;
        let columns = self.width as isize + 2;
        let mut seen = vec![false; (rows * columns) as usize];
        let mut regions = 0;
        for start in 0..rows * columns {
            let mut todo = vec![(start / columns, start % columns)];
            let colour = self.at(todo[0].0 - 1, todo[0].1 - 1);
            regions += usize::from(!seen[start as usize]);
            while let Some((r, c)) = todo.pop() {
                let fits = (0..rows).contains(&r)
                    && (0..columns).contains(&c)
                    && self.at(r - 1, c - 1) == colour;
                if fits && !std::mem::replace(&mut seen[(r * columns + c) as usize], true) {
                    todo.extend([(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]);
                }
            }
        }
        regions == 2
    }

    pub fn rows(&self) -> Vec<String> {
        self.inside
            .chunks(self.width)
            .map(|row| {
                row.iter()
                    .map(|&inside| if inside { '#' } else { '.' })
                    .collect()
            })
            .collect()
    }

    /// A puzzle that shows each clue with the probability `keep`, and makes it up with the
    /// probability `noise`.
    pub fn puzzle(&self, keep: f64, noise: f64, rng: &mut Rng) -> Slitherlink {
        let symbol = |index| match (rng.chance(keep), rng.chance(noise)) {
            (false, _) => '.',
            (true, false) => char::from(b'0' + self.clue(index)),
            (true, true) => char::from(b'0' + rng.below(5) as u8),
        };
        let cells: Vec<char> = (0..self.inside.len()).map(symbol).collect();
        Slitherlink::from_rows(
            &cells
                .chunks(self.width)
                .map(String::from_iter)
                .collect::<Vec<_>>(),
        )
        .unwrap()
    }

    /// A random loop, grown one cell at a time.
    pub fn random(width: usize, height: usize, rng: &mut Rng) -> Self {
        let mut shading = Self {
            width,
            inside: vec![false; width * height],
        };
        shading.inside[rng.below(width * height)] = true;
        for _ in 0..3 * width * height * (width + height) {
            let index = rng.below(width * height);
            let row = (index / width) as isize;
            let column = (index % width) as isize;
            let ring = [
                (-1, 0),
                (-1, 1),
                (0, 1),
                (1, 1),
                (1, 0),
                (1, -1),
                (0, -1),
                (-1, -1),
            ]
            .map(|(r, c)| shading.at(row + r, column + c));
            let changes = (0..8).filter(|&i| ring[i] != ring[(i + 1) % 8]).count();
            let beside = ring.iter().step_by(2).filter(|&&inside| inside).count();
            shading.inside[index] |=
                changes == 2 && (beside == 1 || beside == 2 && rng.chance(0.02));
        }
        shading
    }
}

/// Every loop on a board, found by trying every shading.
pub struct AllLoops(pub Vec<(Shading, Vec<u8>)>);

impl AllLoops {
    pub fn on(width: usize, height: usize) -> Self {
        let cells = width * height;
        let all = (0..1u32 << cells).map(|bits| Shading {
            width,
            inside: (0..cells).map(|i| bits >> i & 1 == 1).collect(),
        });
        Self(
            all.filter(Shading::is_loop)
                .map(|shading| {
                    (
                        shading.clone(),
                        (0..cells).map(|i| b'0' + shading.clue(i)).collect(),
                    )
                })
                .collect(),
        )
    }

    pub fn solutions(&self, puzzle: &Slitherlink) -> Vec<Vec<String>> {
        let given = puzzle.rows().concat();
        let fits = |clues: &[u8]| {
            given
                .bytes()
                .zip(clues)
                .all(|(given, &clue)| given == b'.' || given == clue)
        };
        let mut found: Vec<_> = self
            .0
            .iter()
            .filter(|(_, clues)| fits(clues))
            .map(|(shading, _)| shading.rows())
            .collect();
        found.sort();
        found
    }

    /// Unique, ambiguous and unsolvable puzzles.
    pub fn puzzles(&self, count: u64) -> impl Iterator<Item = Slitherlink> {
        (0..count).map(|unit| {
            let rng = &mut Rng::new(1, unit);
            let shading = &self.0[rng.below(self.0.len())].0;
            shading.puzzle(
                [0.2, 0.35, 0.5, 0.8][rng.below(4)],
                [0.0, 0.0, 0.1][rng.below(3)],
                rng,
            )
        })
    }
}
