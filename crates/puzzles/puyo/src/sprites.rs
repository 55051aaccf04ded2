//! The stage's puyos as sprites, and the ways that they fall.

use crate::token::style;
use std::collections::BTreeSet;
use tokeru_core::scene::{Point, Scene, Sprite};

fn corner((x, y): Point) -> Point {
    (x - 0.5, y - 0.5)
}

/// A puyo, or what else `art` makes of it, round a centre.
pub fn puyo(art: &'static str, centre: Point, sign: char) -> Sprite {
    Sprite {
        style: style(sign),
        ..Sprite::cell(art, corner(centre)).showing(sign)
    }
}

/// The id of the puyo in a cell.
fn id((x, y): (usize, usize)) -> String {
    format!("{x},{y}")
}

/// A puyo of the field, which clings to the neighbours of its colour.
pub fn settled(columns: &[Vec<char>], (x, y): (usize, usize), centre: Point) -> Sprite {
    let sign = columns[x][y];
    let clings = |x: usize, y: usize| {
        let neighbour = columns.get(x).and_then(|column| column.get(y));
        style(sign).is_some() && neighbour == Some(&sign)
    };
    puyo("puyo", centre, sign)
        .named(id((x, y)))
        .looking("left", clings(x.wrapping_sub(1), y))
        .looking("down", clings(x, y.wrapping_sub(1)))
}

/// How many rows the puyos in some cells have just fallen.
#[derive(Default)]
pub(crate) struct Falls(Vec<((usize, usize), usize)>);

impl Falls {
    /// A pair's, from above a field of so many rows.
    pub(crate) fn of_pair(landing: [(usize, usize, char); 2], rows: usize) -> Self {
        let [(x, lower, _), (other_x, ..)] = landing;
        let fall = |(column, y, _)| {
            let height = if x == other_x { lower } else { y };
            ((column, y), rows.saturating_sub(height))
        };
        Self(landing.map(fall).into())
    }

    /// Those of the puyos that lay above the ones that are gone.
    pub(crate) fn of_link(before: &[Vec<char>], gone: &BTreeSet<(usize, usize)>) -> Self {
        let mut falls = Vec::new();
        for (x, column) in before.iter().enumerate() {
            let mut holes = 0;
            for y in 0..column.len() {
                if gone.contains(&(x, y)) {
                    holes += 1;
                } else if holes > 0 {
                    falls.push(((x, y - holes), holes));
                }
            }
        }
        Self(falls)
    }

    /// Lets the scene's puyos come from where they were.
    pub(crate) fn show(&self, scene: &mut Scene) {
        if scene.sprites.is_empty() {
            return;
        }
        for &(cell, rows) in &self.0 {
            let id = id(cell);
            if let Some(sprite) = scene.sprites.iter_mut().find(|sprite| sprite.id == id) {
                sprite.via = vec![(sprite.corner.0, sprite.corner.1 - rows as f32)];
            }
        }
    }
}
