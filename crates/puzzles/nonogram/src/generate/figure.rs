//! Random figures: a body with limbs, buds and eyes, each part in one colour, and often mirrored.
//!
//! Only arithmetic that is exactly rounded is used, so that a seed gives one figure everywhere.

use crate::Solution;
use tokeru_core::Rng;

/// A place across and down, in cells.
type Point = [f64; 2];

/// The least radius of a brush that leaves no gap in a stroke.
const FINEST: f64 = 0.62;

/// The figures that are drawn in search of one without an empty line.
const SKETCHES: usize = 8;

/// What figures are like.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) size: (usize, usize),
    pub(super) colours: usize,
    /// The share of cells that are filled.
    pub(super) density: f64,
    /// From 0 for a stout figure to 1 for a wiry one, whose short runs make a harder puzzle.
    pub(super) fineness: f64,
}

impl Style {
    /// A figure that reaches every side, unless its cells are too few for that.
    pub(super) fn draw(self, rng: &mut Rng) -> Solution {
        let mut sketches = (0..SKETCHES).map(|_| self.sketch(rng));
        let framed = sketches.find(has_no_empty_line);
        framed.unwrap_or_else(|| self.sketch(rng))
    }

    fn sketch(self, rng: &mut Rng) -> Solution {
        let (width, height) = self.size;
        let mut painter = Painter {
            picture: Solution::blank(width, height),
            due: ((self.density * (width * height) as f64).round() as usize).max(1),
            is_mirrored: rng.chance(0.6),
            style: self,
            parts: 0,
            hues: Vec::from_iter(1..=self.colours as u8),
            rng,
        };
        painter.rng.shuffle(&mut painter.hues);
        painter.figure();
        painter.picture
    }
}

fn has_no_empty_line(picture: &Solution) -> bool {
    let has_ink = |row: &[u8]| row.iter().any(|&colour| colour != 0);
    let column_has_ink = |x: usize| picture.rows().any(|row| row[x] != 0);
    picture.rows().all(has_ink) && (0..picture.width).all(column_has_ink)
}

struct Painter<'a> {
    picture: Solution,
    style: Style,
    /// The cells that are still to be filled.
    due: usize,
    is_mirrored: bool,
    /// The parts so far, which take the hues in turn.
    parts: usize,
    hues: Vec<u8>,
    rng: &'a mut Rng,
}

fn between(from: Point, to: Point, share: f64) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

fn distance(from: Point, to: Point) -> f64 {
    let [x, y] = [0, 1].map(|axis| to[axis] - from[axis]);
    (x * x + y * y).sqrt()
}

impl Painter<'_> {
    fn figure(&mut self) {
        let [width, height] = self.sides();
        let across = if self.is_mirrored {
            0.5
        } else {
            self.any(0.3, 0.7)
        };
        let centre = [width * across, height * self.any(0.3, 0.7)];
        let bulk = self.style.density.sqrt() * (1.0 - 0.75 * self.style.fineness);
        let radii = [width, height].map(|side| (side * bulk * self.any(0.28, 0.5)).max(0.75));
        let hue = self.next_hue();
        self.oval(centre, radii, hue);
        // A limb goes to each side, as long as there are cells to fill.
        let mut tips = [
            [self.any(0.0, width), 0.5],
            [self.any(0.0, width), height - 0.5],
            [0.5, self.any(0.0, height)],
            [width - 0.5, self.any(0.0, height)],
        ];
        let count = if self.is_mirrored { 3 } else { 4 };
        self.rng.shuffle(&mut tips[..count]);
        for &tip in &tips[..count] {
            self.limb(centre, tip);
        }
        self.eyes(centre, radii);
        while self.due > 0 {
            let tip = self.any_cell(false).unwrap_or(centre);
            let roots = [(); 3].map(|()| self.any_cell(true).unwrap_or(centre));
            let nearer = |a: &Point, b: &Point| distance(*a, tip).total_cmp(&distance(*b, tip));
            self.limb(roots.into_iter().min_by(nearer).unwrap_or(centre), tip);
        }
        self.eyes(centre, radii);
    }

    fn sides(&self) -> Point {
        [self.style.size.0 as f64, self.style.size.1 as f64]
    }

    fn any(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.rng.below(1 << 16) as f64 / f64::from(1 << 16)
    }

    /// The centre of a filled cell, or of an empty one.
    fn any_cell(&mut self, is_filled: bool) -> Option<Point> {
        let Solution { width, cells } = &self.picture;
        let fits = |&index: &usize| (cells[index] != 0) == is_filled;
        let fitting = Vec::from_iter((0..cells.len()).filter(fits));
        let index = fitting.get(self.rng.below(fitting.len()))?;
        Some([index % width, index / width].map(|at| at as f64 + 0.5))
    }

    fn next_hue(&mut self) -> u8 {
        self.parts += 1;
        self.hues[self.parts % self.hues.len()]
    }

    /// A curved stroke that tapers, and may end in a bud.
    fn limb(&mut self, root: Point, tip: Point) {
        let [width, height] = self.sides();
        let stoutness = 1.0 - self.style.fineness;
        let girth = (width * height).sqrt() * (0.015 + 0.075 * stoutness);
        let radius = girth * self.any(0.7, 1.3);
        let taper = self.any(0.0, 0.6);
        let length = distance(root, tip);
        let bend = between(root, tip, 0.5).map(|at| at + length * self.any(-0.45, 0.45));
        let bend = [bend[0].clamp(0.0, width), bend[1].clamp(0.0, height)];
        let hue = self.next_hue();
        let steps = 1 + (4.0 * length) as usize;
        for step in 0..=steps {
            let share = step as f64 / steps as f64;
            let at = between(between(root, bend, share), between(bend, tip, share), share);
            self.oval(at, [(radius * (1.0 - taper * share)).max(FINEST); 2], hue);
        }
        if self.rng.chance(0.5 * stoutness) {
            let hue = self.next_hue();
            self.oval(between(root, tip, 0.9), [1.7 * radius; 2], hue);
        }
    }

    /// Cuts a hole into the body, or a pair if it is mirrored.
    fn eyes(&mut self, centre: Point, radii: Point) {
        if radii[0].min(radii[1]) < 1.5 || self.rng.chance(0.3) {
            return;
        }
        let at = [0, 1].map(|axis| centre[axis] + radii[axis] * self.any(-0.6, 0.6));
        let hole = radii.map(|radius| (radius * self.any(0.15, 0.35)).max(FINEST));
        self.oval(at, hole, 0);
    }

    fn oval(&mut self, centre: Point, radii: Point, colour: u8) {
        let (width, height) = self.style.size;
        let span = |axis: usize, cells: usize| {
            let first = (centre[axis] - radii[axis]) as usize;
            first..cells.min((centre[axis] + radii[axis]) as usize + 1)
        };
        let offset = |axis: usize, at: usize| (at as f64 + 0.5 - centre[axis]) / radii[axis];
        for y in span(1, height) {
            for x in span(0, width) {
                let is_inside = distance([0.0; 2], [offset(0, x), offset(1, y)]) <= 1.0;
                if !is_inside || (self.due == 0 && colour != 0) {
                    continue;
                }
                self.paint(y * width + x, colour);
                if self.is_mirrored {
                    self.paint((y + 1) * width - 1 - x, colour);
                }
            }
        }
    }

    /// A new part lies behind the earlier ones.
    fn paint(&mut self, index: usize, colour: u8) {
        let cell = &mut self.picture.cells[index];
        match (*cell, colour) {
            (0, 1..) => self.due = self.due.saturating_sub(1),
            (1.., 0) => self.due += 1,
            _ => return,
        }
        *cell = colour;
    }
}
