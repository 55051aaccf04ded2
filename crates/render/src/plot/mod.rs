//! Plots of measurements.

mod scale;

use crate::canvas::Canvas;
use crate::error::Error;
use crate::fonts::Fonts;
use crate::page::{Anchor, Colour, Outline, Page, Rectangle, Style, Text, rounded};
use crate::shapes::HALF_CAPITAL;
use scale::{Scale, label};
use tokeru_core::scene::Point;

/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS: [u32; 6] = [0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x000000];
const GRID: Colour = Colour(0xe0e0e0);

/// Each series also has its own marker: an octagon, a triangle, a diamond, and so on.
const MARKERS: [&[(i8, i8)]; 5] = [
    &[
        (-2, -4),
        (2, -4),
        (4, -2),
        (4, 2),
        (2, 4),
        (-2, 4),
        (-4, 2),
        (-4, -2),
    ],
    &[(0, -5), (5, 4), (-5, 4)],
    &[(0, -5), (5, 0), (0, 5), (-5, 0)],
    &[(0, 5), (5, -4), (-5, -4)],
    &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
];

const WIDTH: f32 = 760.0;
const HEIGHT: f32 = 460.0;
const MARGIN: f32 = 16.0;
/// The legend has a column of its own, where it can hide no point.
const LEGEND_LEFT: f32 = 570.0;
const TITLE_SIZE: f32 = 15.0;
const LABEL_SIZE: f32 = 12.0;
const TICK_LENGTH: f32 = 5.0;

/// An axis.
#[derive(Clone, Debug)]
pub struct Axis {
    /// What it measures.
    pub label: String,
    /// Whether its scale is logarithmic. Points at or below zero are then left out.
    pub logarithmic: bool,
}

/// A measurement.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// Its position.
    pub at: (f64, f64),
    /// The ends of its error bar.
    pub spread: Option<(f64, f64)>,
}

/// Measurements that belong together.
#[derive(Clone, Debug)]
pub struct Series {
    /// The name in the legend.
    pub name: String,
    /// The measurements, from left to right.
    pub samples: Vec<Sample>,
    /// Whether a line joins them.
    pub joined: bool,
}

/// A plot.
#[derive(Clone, Debug)]
pub struct Plot {
    /// The heading.
    pub title: String,
    /// The horizontal and the vertical axis.
    pub axes: [Axis; 2],
    /// What is plotted.
    pub series: Vec<Series>,
}

impl Plot {
    /// Draws plots one under another.
    pub fn stack(plots: &[Plot], fonts: &Fonts) -> Result<Page, Error> {
        let mut canvas = Canvas::new((WIDTH, HEIGHT * plots.len() as f32), fonts);
        for (index, plot) in plots.iter().enumerate() {
            plot.draw(&mut canvas, HEIGHT * index as f32);
        }
        Ok(canvas.finish())
    }

    /// Draws the plot.
    pub fn page(&self, fonts: &Fonts) -> Result<Page, Error> {
        Self::stack(std::slice::from_ref(self), fonts)
    }

    fn draw(&self, canvas: &mut Canvas, top: f32) {
        let has_legend = self.series.len() > 1;
        let width = if has_legend { LEGEND_LEFT } else { WIDTH };
        let (x, y) = self.scales();
        let widest_label = (y.ticks().into_iter())
            .map(|tick| canvas.measure(&label(tick), LABEL_SIZE))
            .fold(0.0, f32::max);
        let area = Rectangle {
            left: (widest_label + 46.0).max(80.0).round(),
            top: top + 42.0,
            right: width - MARGIN,
            bottom: top + HEIGHT - 60.0,
        };
        let title = Text::new(&self.title, (width / 2.0, top + 32.0), TITLE_SIZE);
        canvas.text(title.anchored(Anchor::Middle), width - 2.0 * MARGIN);
        let chart = Chart { area, x, y };
        chart.draw_grid(canvas);
        chart.draw_labels(canvas, &self.axes);
        for (index, series) in self.series.iter().enumerate() {
            chart.draw_series(canvas, series, index);
        }
        if has_legend {
            self.draw_legend(canvas, top + 60.0);
        }
    }

    fn scales(&self) -> (Scale, Scale) {
        let mut across = Vec::new();
        let mut up = Vec::new();
        for sample in self.series.iter().flat_map(|series| &series.samples) {
            across.push(sample.at.0);
            up.push(sample.at.1);
            if let Some((low, high)) = sample.spread {
                up.extend([low, high]);
            }
        }
        (
            Scale::around(&across, self.axes[0].logarithmic),
            Scale::around(&up, self.axes[1].logarithmic),
        )
    }

    fn draw_legend(&self, canvas: &mut Canvas, top: f32) {
        let spacing = ((HEIGHT - 80.0) / self.series.len() as f32).min(20.0);
        let size = (0.8 * spacing).min(11.0);
        for (index, series) in self.series.iter().enumerate() {
            let y = top + spacing * index as f32;
            draw_marker(canvas, (LEGEND_LEFT + 6.0, y), index);
            let at = (LEGEND_LEFT + 18.0, y + HALF_CAPITAL * size);
            canvas.text(Text::new(&series.name, at, size), WIDTH - at.0 - 4.0);
        }
    }
}

/// The rectangle between the axes, and their scales.
struct Chart {
    area: Rectangle,
    x: Scale,
    y: Scale,
}

impl Chart {
    fn across(&self, value: f64) -> f32 {
        rounded(self.area.left + self.x.fraction(value) * (self.area.right - self.area.left))
    }

    fn up(&self, value: f64) -> f32 {
        rounded(self.area.bottom - self.y.fraction(value) * (self.area.bottom - self.area.top))
    }

    fn draw_grid(&self, canvas: &mut Canvas) {
        let Rectangle {
            left,
            top,
            right,
            bottom,
        } = self.area;
        let grid = Style::stroked(GRID, 1.0);
        let black = Style::stroked(Colour::BLACK, 1.0);
        for tick in self.x.ticks() {
            let x = self.across(tick);
            canvas.draw(grid, Outline::Segment((x, top), (x, bottom)));
            canvas.draw(
                black,
                Outline::Segment((x, bottom), (x, bottom + TICK_LENGTH)),
            );
        }
        for tick in self.y.ticks() {
            let y = self.up(tick);
            canvas.draw(grid, Outline::Segment((left, y), (right, y)));
            canvas.draw(black, Outline::Segment((left - TICK_LENGTH, y), (left, y)));
        }
        canvas.draw(
            black,
            Outline::Polyline(vec![(left, top), (left, bottom), (right, bottom)]),
        );
    }

    fn draw_labels(&self, canvas: &mut Canvas, [x_axis, y_axis]: &[Axis; 2]) {
        let Rectangle {
            left,
            top,
            right,
            bottom,
        } = self.area;
        let centred =
            |content: &str, at| Text::new(content, at, LABEL_SIZE).anchored(Anchor::Middle);
        let ticks = self.x.ticks();
        let room = (right - left) / ticks.len() as f32;
        for tick in ticks {
            canvas.text(
                centred(&label(tick), (self.across(tick), bottom + 20.0)),
                room,
            );
        }
        for tick in self.y.ticks() {
            let at = (
                left - 2.0 * TICK_LENGTH,
                self.up(tick) + HALF_CAPITAL * LABEL_SIZE,
            );
            canvas.text(
                Text::new(&label(tick), at, LABEL_SIZE).anchored(Anchor::End),
                f32::INFINITY,
            );
        }
        canvas.text(
            centred(&x_axis.label, ((left + right) / 2.0, bottom + 42.0)),
            right - left,
        );
        let mut y_label = centred(&y_axis.label, (MARGIN + 10.0, (top + bottom) / 2.0));
        y_label.upwards = true;
        canvas.text(y_label, bottom - top);
    }

    fn draw_series(&self, canvas: &mut Canvas, series: &Series, index: usize) {
        const CAP: f32 = 2.5;
        let bar = Style::stroked(colour(index), 1.0);
        let mut points = Vec::new();
        for sample in &series.samples {
            if !self.x.admits(sample.at.0) || !self.y.admits(sample.at.1) {
                continue;
            }
            let x = self.across(sample.at.0);
            points.push((x, self.up(sample.at.1)));
            if let Some((low, high)) = sample.spread {
                canvas.draw(bar, Outline::Segment((x, self.up(low)), (x, self.up(high))));
                for y in [self.up(low), self.up(high)] {
                    canvas.draw(bar, Outline::Segment((x - CAP, y), (x + CAP, y)));
                }
            }
        }
        if series.joined && points.len() > 1 {
            canvas.draw(
                Style::stroked(colour(index), 2.0),
                Outline::Polyline(points.clone()),
            );
        }
        for point in points {
            draw_marker(canvas, point, index);
        }
    }
}

fn colour(series: usize) -> Colour {
    Colour(COLOURS[series % COLOURS.len()])
}

fn draw_marker(canvas: &mut Canvas, (x, y): Point, series: usize) {
    let corner = |&(dx, dy): &(i8, i8)| (rounded(x + f32::from(dx)), rounded(y + f32::from(dy)));
    let corners = MARKERS[series % MARKERS.len()].iter().map(corner);
    canvas.cover(
        Style::filled(colour(series)),
        Outline::Polygon(corners.collect()),
    );
}
