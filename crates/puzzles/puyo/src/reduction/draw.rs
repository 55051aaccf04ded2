//! The reduction's board with its parts labelled and its chain numbered. Long stretches that only repeat are left out.

use super::gadgets::{PEDESTAL, bucket_column, part};
use super::{Reduction, sum_text};
use crate::Placement;
use crate::draw::token;
use crate::puzzle::{Columns, NUISANCE};
use crate::unbounded::Unbounded;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use tokeru_core::scene::{Ink, Scene, Shape, Stroke};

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

impl Reduction {
    fn course(&self, placements: &[Placement]) -> Course {
        let (mut board, mut columns) = (
            Unbounded::new(&self.puzzle.columns),
            self.puzzle.columns.clone(),
        );
        let (mut popped, beyond) = (None, columns.len() + 10);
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
        let (mut link_of, mut links) = (FxHashMap::default(), 0);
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
        let (brim, gadgets) = (PEDESTAL + self.gadgets.capacity(), self.gadgets);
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

    pub(crate) fn draw(&self, placements: &[Placement]) -> Scene {
        let Course {
            columns,
            link_of,
            links,
        } = self.course(placements);
        let held = self.values(&self.buckets_of(placements));
        let ends = |values: &Vec<usize>| -> Vec<usize> {
            (0..=values.len())
                .map(|count| PEDESTAL + 4 * values[..count].iter().sum::<usize>())
                .collect()
        };
        let ends: Vec<Vec<usize>> = held.iter().map(ends).collect();
        let rows = self.telling_rows(&columns, ends.iter().flatten().copied());
        let (width, centre) = (LEFT + PITCH * columns.len() as f32, |x: usize| {
            LEFT + PITCH * x as f32 + 0.5
        });
        let mut scene = Scene {
            characters: (4.0, 1.0),
            ..Scene::new(width, 0.0)
        };
        let text = |at, text: String, size, ink| Shape::Text {
            at,
            text,
            size,
            ink,
        };
        let note = |at, text: String| Shape::Note {
            at,
            text,
            size: 0.5,
        };
        let fired = if placements.is_empty() {
            String::new()
        } else {
            format!("; {links} fire, in the order of the numbers")
        };
        scene.add(note(
            (0.0, 0.45),
            format!(
                "3-PARTITION with T = {}: {} links wanted{fired}",
                self.target(),
                self.links()
            ),
        ));
        let mut y = 1.45;
        for (index, &row) in rows.iter().enumerate().rev() {
            let skipped = rows.get(index + 1).map_or(0, |above| above - row - 1);
            if skipped > 0 {
                scene.add(note((LEFT, y), format!("⋮ {skipped} rows go on alike")));
                y += 1.0;
            }
            scene.add(note((0.0, y), (row + 1).to_string()));
            for (bucket, ends) in ends
                .iter()
                .enumerate()
                .filter(|_| (PEDESTAL..PEDESTAL + self.gadgets.capacity()).contains(&row))
            {
                // Shading tells one number's puyos from the next one's.
                if ends.iter().filter(|&&end| end <= row).count() % 2 == 1 {
                    scene.add(Shape::Tint {
                        corner: (centre(bucket_column(bucket)) - 0.55, y - 0.5),
                        size: (1.1, 1.0),
                        ink: Ink::Accent,
                    });
                }
            }
            for (x, column) in columns
                .iter()
                .enumerate()
                .filter(|(_, column)| row < column.len())
            {
                scene.add(token((centre(x), y), column[row]));
                let link = link_of.get(&(x, row)).filter(|_| column[row] != NUISANCE);
                let is_lowest = row == 0
                    || column[row - 1] != column[row]
                    || link_of.get(&(x, row - 1)) != link;
                scene.shapes.extend(
                    link.filter(|_| is_lowest).map(|link| {
                        text((centre(x) + 1.0, y), link.to_string(), 0.38, Ink::Accent)
                    }),
                );
            }
            y += 1.0;
        }
        scene.add(Shape::Line {
            from: (LEFT - 0.2, y - 0.45),
            to: (width, y - 0.45),
            ink: Ink::Faint,
            stroke: Stroke::Solid,
        });
        scene.shapes.extend(
            (0..self.puzzle.columns.len())
                .map(|x| text((centre(x), y + 1.0), part(x).to_owned(), 0.48, Ink::Main)),
        );
        for (bucket, values) in held.iter().enumerate() {
            let sum = if values.is_empty() {
                String::new()
            } else {
                format!(": {}", sum_text(values))
            };
            scene.add(text(
                (centre(bucket_column(bucket)), y + 2.0),
                format!("part {}{sum}", bucket + 1),
                0.55,
                Ink::Accent,
            ));
        }
        scene.add(note(
            (0.0, y + 3.0),
            "Pairs: for each number a, an initiator RB, 2a − 1 fillers GB, YR, GB … and a terminator YG;".to_owned(),
        ));
        scene.add(note(
            (0.0, y + 4.0),
            "then a key RG for each bucket, and YB, which fires in the shaft.".to_owned(),
        ));
        Scene {
            size: (width, y + 4.5),
            ..scene
        }
    }
}
