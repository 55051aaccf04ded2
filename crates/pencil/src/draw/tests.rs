//! Small boards built by hand, read as a terminal shows them.

use super::*;
use crate::grid::Direction;
use crate::layer::Object;
use crate::regions::Regions;
use tokeru_core::scene::Tone;

/// A board with some work on it.
struct Sample {
    grid: Grid,
    layer: Layer,
    figures: Vec<Figure>,
    marks: Marks,
    marked: Vec<(Place, Ink)>,
}

impl Sample {
    fn new(width: usize, height: usize, layer: Layer, figures: &[Figure]) -> Self {
        let grid = Grid { width, height };
        Self {
            grid,
            layer,
            figures: figures.to_vec(),
            marks: Marks::empty(grid),
            marked: Vec::new(),
        }
    }

    /// A word for each cell, which is a number or `.`.
    fn cells(mut self, words: &str) -> Self {
        self.marks.cells = words
            .split_whitespace()
            .map(|word| word.parse().ok())
            .collect();
        self
    }

    /// The same number on every edge of a path.
    fn path(mut self, cells: &[usize], number: u32) -> Self {
        for pair in cells.windows(2) {
            let (edge, _) = self
                .grid
                .sides(pair[0])
                .find(|side| side.1 == pair[1])
                .unwrap();
            self.marks.edges[edge] = Some(number);
        }
        self
    }

    fn marked(mut self, place: Place, ink: Ink) -> Self {
        self.marked.push((place, ink));
        self
    }

    fn scene(&self) -> Scene {
        draw(
            self.grid,
            self.layer,
            &self.figures,
            &self.marks,
            &self.marked,
        )
    }

    /// The terminal's text without its colours.
    fn text(&self) -> String {
        let coloured = tokeru_render::terminal::draw(&self.scene());
        let mut pieces = coloured.split('\x1b');
        let mut text = pieces.next().unwrap().to_owned();
        text.extend(pieces.map(|piece| piece.split_once('m').unwrap().1));
        text
    }
}

fn text(cell: usize, text: &str) -> Figure {
    Figure::Text(cell, text.into())
}

fn corner(cell: usize, text: &str) -> Figure {
    Figure::Corner(cell, text.into())
}

/// A letter for each cell, or `.` for one in no region.
fn regions(letters: &str) -> Regions {
    let cells = letters.chars().filter(|&letter| letter != ' ');
    Regions::of_labels(cells.map(|letter| (letter != '.').then_some(letter)))
}

fn sums(row: isize, column: isize, across: Option<u32>, down: Option<u32>) -> Figure {
    Figure::Sums {
        row,
        column,
        across,
        down,
    }
}

#[track_caller]
fn assert_shows(sample: &Sample, lines: &[&str]) {
    let text = sample.text();
    let shown: Vec<&str> = text
        .lines()
        .map(|line| line.get(1..).unwrap_or(""))
        .collect();
    assert!(shown == lines, "\n{text}");
}

/// Each label of a picture, with its tone and whether it is slanted.
fn labels(scene: &Scene) -> Vec<(&str, Tone, bool)> {
    let mut labels = Vec::new();
    for shape in &scene.shapes {
        if let Shape::Label {
            text,
            tone,
            slanted,
            ..
        } = shape
        {
            labels.push((text.as_str(), *tone, *slanted));
        }
    }
    labels
}

#[test]
fn givens_differ_from_answers_and_signs_point_at_the_less() {
    let signs = [[0, 1], [3, 2], [0, 2], [3, 1]].map(Figure::Less);
    let figures = [&signs[..], &[text(0, "1")]].concat();
    let sample = Sample::new(2, 2, Layer::Digits, &figures).cells("9 2 2 1");
    assert_shows(
        &sample,
        &[
            "┏━━━┯━━━┓", //
            "┃[1]< 2 ┃",
            "┠─∧─┼─∨─┨",
            "┃ 2 > 1 ┃",
            "┗━━━┷━━━┛",
        ],
    );
    let scene = sample.scene();
    let given_and_answer = [("1", Tone::Solid, false), ("2", Tone::Solid, true)];
    assert_eq!(labels(&scene)[..2], given_and_answer);
    assert_eq!(labels(&scene).len(), 4);
}

#[test]
fn a_shaded_cell_keeps_its_clue() {
    let figures = [text(0, "128"), corner(1, "2"), text(2, "7")];
    let sample = Sample::new(3, 1, Layer::Shading, &figures).cells("1 1 0");
    assert!(sample.text().contains("┃█128█│2████│ (7) ┃"));
    let tones = Vec::from_iter(labels(&sample.scene()).iter().map(|label| label.1));
    assert_eq!(tones, [Tone::Paper, Tone::Paper, Tone::Solid]);
}

#[test]
fn a_cage_has_its_sum_above_the_digit_and_breaks_a_border() {
    let figures = [
        Figure::Borders(regions("abb")),
        Figure::Cages(regions("aab")),
        corner(0, "12"),
    ];
    let sample = Sample::new(3, 1, Layer::Digits, &figures).cells("5 7 1");
    assert_shows(
        &sample,
        &[
            "┏━━━┳━━━┯━━━┓", //
            "┃12 ┇   │   ┃",
            "┃ 5 ┇ 7 │ 1 ┃",
            "┗━━━┻━━━┷━━━┛",
        ],
    );
}

#[test]
fn sums_and_outside_clues_move_the_grid() {
    let figures = [sums(0, -1, Some(16), None), sums(0, 1, Some(4), Some(23))];
    let sample = Sample::new(2, 1, Layer::Digits, &figures).cells("9 0");
    assert!(sample.text().contains("┃██\\16│  9  │23\\4█┃"));
    assert_eq!(Margins::of(&figures).origin(), (1.0, 1.0));
    assert_eq!(sample.scene().size, (3.0, 2.0));

    let figures =
        [Direction::Left, Direction::Down].map(|side| Figure::Outside(side, 0, "1".into()));
    let sample = Sample::new(1, 1, Layer::Objects(Object::Tent), &figures).cells("1");
    assert!(sample.text().contains(" 1 ┃ ▲ ┃"));
    assert_eq!(Margins::of(&figures).origin(), (1.0, 0.0));
    assert_eq!(sample.scene().size, (2.0, 2.0));
}

#[test]
fn lines_and_bridges_leave_clues_whole() {
    let pearl = Figure::Pearl {
        cell: 1,
        is_black: false,
    };
    let sample = Sample::new(4, 1, Layer::Lines, &[text(0, "123"), pearl]);
    let sample = sample.path(&[0, 1, 2], 1).path(&[2, 3], 0);
    assert!(sample.text().contains("│123━━○━━━╸ ×   │"));

    let mut figures = [0, 2, 3]
        .map(|cell| Figure::Island(cell, "2".into()))
        .to_vec();
    figures.push(Figure::NoLattice);
    let sample = Sample::new(4, 1, Layer::Bridges, &figures);
    assert_shows(
        &sample.path(&[0, 1, 2], 2).path(&[2, 3], 1),
        &[" (2)═════(2)─(2)"],
    );
}

#[test]
fn paths_that_share_a_step_leave_room_for_a_dot_and_pencil_marks() {
    let dot = Figure::Dot {
        between: [0, 1],
        is_black: true,
    };
    let figures = [
        Figure::Thermometer(vec![0, 1]),
        Figure::Arrow(vec![0, 1]),
        dot,
    ];
    let mut sample = Sample::new(2, 1, Layer::Digits, &figures).cells("1 .");
    sample.marks.candidates[1] = 1 << 4 | 1 << 6;
    assert!(sample.text().contains("┃  (1) →●⇒₄   ₆ ┃"));
}

#[test]
fn marked_places_show_without_colour() {
    let sample = Sample::new(3, 1, Layer::Regions, &[text(0, "12")]).path(&[1, 2], 1);
    let sample = sample
        .marked(Place::Cell(0), Ink::Alert)
        .marked(Place::Edge(1), Ink::Accent);
    assert!(sample.text().contains("┃ !12!         »┃«      ┃"));
}

#[test]
fn a_remark_has_a_line_of_its_own() {
    let figures = ["one", "two"].map(|words| Figure::Remark(words.into()));
    let sample = Sample::new(1, 1, Layer::Shading, &figures);
    assert_shows(&sample, &["┏━━━┓", "┃   ┃", "┗━━━┛", "one", "two"]);
}
