//! The reduction's board with its parts labelled and its chain numbered. Long stretches that only
//! repeat are left out.

use super::gadgets::{PEDESTAL, bucket_column, part};
use super::{Reduction, sum_text};
use crate::Placement;
use crate::puzzle::{Columns, NUISANCE};
use crate::token::token;
use crate::unbounded::Unbounded;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use tokeru_core::scene::{Ink, Point, Scene, Shape, Stroke};
use tokeru_core::{Message, message};

/// The room for row numbers, and the distance between columns, which leaves room for link numbers.
const LEFT: f32 = 2.0;
const PITCH: f32 = 2.0;
/// The rows that hold a relay's triples.
const RELAY_ROWS: usize = 36;

/// The board just before its first pop, and the link in which each cell of it goes.
struct Course {
    columns: Columns,
    link_of: FxHashMap<(usize, usize), usize>,
    links: usize,
}

/// The middle of a column.
fn centre(x: usize) -> f32 {
    LEFT + PITCH * x as f32 + 0.5
}

fn text(at: Point, text: Message, size: f32, ink: Ink) -> Shape {
    Shape::Text {
        at,
        text,
        size,
        ink,
    }
}

fn note(at: Point, text: Message) -> Shape {
    Shape::Note {
        at,
        text,
        size: 0.5,
    }
}

impl Course {
    /// Draws the puyos of a row at a height, and numbers each group at its lowest puyo.
    fn draw_row(&self, scene: &mut Scene, row: usize, y: f32) {
        for (x, column) in self.columns.iter().enumerate() {
            let Some(&puyo) = column.get(row) else {
                continue;
            };
            scene.add(token((centre(x), y), puyo));
            let link = self.link_of.get(&(x, row)).filter(|_| puyo != NUISANCE);
            let is_lowest =
                row == 0 || column[row - 1] != puyo || self.link_of.get(&(x, row - 1)) != link;
            if is_lowest && let Some(&link) = link {
                scene.add(text((centre(x) + 1.0, y), link.into(), 0.38, Ink::Accent));
            }
        }
    }
}

/// The rows at which a bucket's numbers begin and end.
fn number_ends(values: &[usize]) -> Vec<usize> {
    (0..=values.len())
        .map(|count| PEDESTAL + 4 * values[..count].iter().sum::<usize>())
        .collect()
}

impl Reduction {
    fn course(&self, placements: &[Placement]) -> Course {
        let mut board = Unbounded::new(&self.puzzle.columns);
        let mut columns = self.puzzle.columns.clone();
        let mut popped = None;
        let beyond = columns.len() + 10;
        for (placement, pair) in placements.iter().zip(&self.puzzle.pairs) {
            let Some(halves) = placement
                .halves()
                .filter(|_| popped.is_none() && placement.column < beyond)
            else {
                break;
            };
            for (x, half) in halves {
                board.drop_puyo(x, pair[half]);
                columns.resize(columns.len().max(x + 1), Vec::new());
                columns[x].push(pair[half]);
            }
            popped = board.pop();
        }
        let mut origins: Vec<Vec<usize>> = columns
            .iter()
            .map(|column| (0..column.len()).collect())
            .collect();
        let mut link_of = FxHashMap::default();
        let mut links = 0;
        for (_, cells) in popped.into_iter().chain(std::iter::from_fn(|| board.pop())) {
            links += 1;
            link_of.extend(
                cells
                    .into_iter()
                    .rev()
                    .map(|(x, y)| ((x, origins[x].remove(y)), links)),
            );
        }
        Course {
            columns,
            link_of,
            links,
        }
    }

    /// The rows, from 0, in which something begins or ends.
    fn telling_rows(&self, columns: &Columns, ends: impl Iterator<Item = usize>) -> Vec<usize> {
        let brim = PEDESTAL + self.gadgets.capacity();
        let gadgets = self.gadgets;
        let edges = ends.chain(columns.iter().map(Vec::len)).chain([
            brim,
            brim + 4,
            brim + 8,
            gadgets.eaves() - 2,
        ]);
        let near = edges.flat_map(|edge| edge.saturating_sub(2)..edge + 2);
        let highest = columns.iter().map(Vec::len).max().unwrap_or(0);
        let rows: Vec<usize> = near
            .chain(0..RELAY_ROWS)
            .filter(|&row| row < highest)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect();
        // A gap of a row or two would take as much room as the rows.
        let bridged = rows.windows(2).flat_map(|two| {
            two[0]..if two[1] - two[0] <= 3 {
                two[1]
            } else {
                two[0] + 1
            }
        });
        bridged.chain(rows.last().copied()).collect()
    }

    /// Names the columns and the parts below the floor, and explains the pairs.
    fn draw_legend(&self, scene: &mut Scene, held: &[Vec<usize>], y: f32) {
        for x in 0..self.puzzle.columns.len() {
            let name = message!("gadget", gadget = part(x));
            scene.add(text((centre(x), y + 1.0), name, 0.48, Ink::Main));
        }
        for (bucket, values) in held.iter().enumerate() {
            let mut name = message!("part", number = bucket + 1);
            if !values.is_empty() {
                name = name.and(format!(": {}", sum_text(values)));
            }
            let at = (centre(bucket_column(bucket)), y + 2.0);
            scene.add(text(at, name, 0.55, Ink::Accent));
        }
        scene.add(note((0.0, y + 3.0), message!("pairs-of-numbers")));
        scene.add(note((0.0, y + 4.0), message!("pairs-of-keys")));
    }

    pub(crate) fn draw(&self, placements: &[Placement]) -> Scene {
        let course = self.course(placements);
        let held = self.values(&self.buckets_of(placements));
        let ends = Vec::from_iter(held.iter().map(|values| number_ends(values)));
        let rows = self.telling_rows(&course.columns, ends.iter().flatten().copied());
        let width = LEFT + PITCH * course.columns.len() as f32;
        let mut scene = Scene::new(width, 0.0);
        scene.characters = (4.0, 1.0);
        let target = self.target();
        let wanted = self.links();
        let title = match placements {
            [] => message!("reduction-title", target, wanted),
            _ => message!("reduction-fired", target, wanted, links = course.links),
        };
        scene.add(note((0.0, 0.45), title));
        let mut y = 1.45;
        for (index, &row) in rows.iter().enumerate().rev() {
            let skipped = rows.get(index + 1).map_or(0, |above| above - row - 1);
            if skipped > 0 {
                scene.add(note((LEFT, y), message!("rows-alike", rows = skipped)));
                y += 1.0;
            }
            scene.add(note((0.0, y), (row + 1).into()));
            let is_in_buckets = (PEDESTAL..PEDESTAL + self.gadgets.capacity()).contains(&row);
            for (bucket, ends) in ends.iter().enumerate() {
                // Shading tells one number's puyos from the next one's.
                if is_in_buckets && ends.iter().filter(|&&end| end <= row).count() % 2 == 1 {
                    scene.add(Shape::Tint {
                        corner: (centre(bucket_column(bucket)) - 0.55, y - 0.5),
                        size: (1.1, 1.0),
                        ink: Ink::Accent,
                    });
                }
            }
            course.draw_row(&mut scene, row, y);
            y += 1.0;
        }
        scene.add(Shape::Line {
            from: (LEFT - 0.2, y - 0.45),
            to: (width, y - 0.45),
            ink: Ink::Faint,
            stroke: Stroke::Solid,
        });
        self.draw_legend(&mut scene, &held, y);
        scene.size.1 = y + 4.5;
        scene
    }
}
