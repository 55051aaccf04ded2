//! Plots of measurements.

use crate::export::layout_error;
use crate::terminal::printable;
use crate::{Error, Fonts, Page, fonts};
use plotters::coord::ranged1d::{AsRangedCoord, ValueFormatter};
use plotters::prelude::*;
use std::ops::Range;

/// Okabe and Ito's colours, which colour-blind readers can tell apart. Each series also has its own marker.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(0, 0, 0),
];

const SIZE: (u32, u32) = (760, 460);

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

impl Axis {
    fn admits(&self, value: f64) -> bool {
        value.is_finite() && (value > 0.0 || !self.logarithmic)
    }

    fn range(&self, values: impl Iterator<Item = f64>) -> Range<f64> {
        let bounds = values
            .filter(|&value| self.admits(value))
            .map(|value| (value, value));
        let (low, high) = bounds
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .unwrap_or((1.0, 1.0));
        let padding = if high > low { (high - low) / 25.0 } else { 1.0 };
        if self.logarithmic {
            low / 1.4..high * 1.4
        } else {
            low - padding..high + padding
        }
    }
}

fn tick(value: &f64) -> String {
    let text = if value.abs() >= 1e6 {
        format!("{value:.0e}")
    } else {
        format!("{value:.6}")
    };
    if text.contains('.') {
        text.trim_end_matches('0').trim_end_matches('.').to_owned()
    } else {
        text
    }
}

/// The outline of the marker for a series, in pixels around its point.
fn marker(index: usize) -> Vec<(i32, i32)> {
    match index % 5 {
        0 => vec![
            (-2, -4),
            (2, -4),
            (4, -2),
            (4, 2),
            (2, 4),
            (-2, 4),
            (-4, 2),
            (-4, -2),
        ],
        1 => vec![(0, -5), (5, 4), (-5, 4)],
        2 => vec![(0, -5), (5, 0), (0, 5), (-5, 0)],
        3 => vec![(0, 5), (5, -4), (-5, -4)],
        _ => vec![(-4, -4), (4, -4), (4, 4), (-4, 4)],
    }
}

impl Plot {
    /// Draws plots one under another.
    pub fn stack(plots: &[Plot], fonts: &Fonts) -> Result<Page, Error> {
        let (width, height) = (SIZE.0, SIZE.1 as usize * plots.len());
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n"
        );
        for (plot, top) in plots.iter().zip((0..).step_by(SIZE.1 as usize)) {
            svg += &format!(
                "<g transform=\"translate(0 {top})\">\n{}</g>\n",
                plot.page(fonts)?.svg
            );
        }
        Ok(Page {
            svg: svg + "</svg>\n",
        })
    }

    /// Draws the plot.
    pub fn page(&self, fonts: &Fonts) -> Result<Page, Error> {
        let texts = self
            .series
            .iter()
            .map(|series| &series.name)
            .chain([&self.title]);
        texts
            .flat_map(|text| text.chars())
            .for_each(|c| _ = fonts.glyph(c));
        let samples = || self.series.iter().flat_map(|series| &series.samples);
        let heights = samples().flat_map(|sample| {
            sample
                .spread
                .map_or([sample.at.1; 3], |(low, high)| [low, sample.at.1, high])
        });
        let (x, y) = (
            self.axes[0].range(samples().map(|sample| sample.at.0)),
            self.axes[1].range(heights),
        );
        let floor = y.start;
        match (self.axes[0].logarithmic, self.axes[1].logarithmic) {
            (false, false) => self.draw(x, y, floor),
            (false, true) => self.draw(x, y.log_scale(), floor),
            (true, false) => self.draw(x.log_scale(), y, floor),
            (true, true) => self.draw(x.log_scale(), y.log_scale(), floor),
        }
    }

    fn draw<X, Y>(&self, x: X, y: Y, floor: f64) -> Result<Page, Error>
    where
        X: AsRangedCoord<Value = f64, CoordDescType: ValueFormatter<f64>>,
        Y: AsRangedCoord<Value = f64, CoordDescType: ValueFormatter<f64>>,
    {
        let family = format!("{}, sans-serif", fonts::FAMILY);
        let font = |size: u32| (family.as_str(), size);
        let mut svg = String::new();
        let area = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        area.fill(&WHITE).map_err(layout_error)?;
        // The legend has a column of its own, where it can hide no point.
        let (left, legend) =
            area.split_horizontally(if self.series.len() > 1 { 570 } else { SIZE.0 });
        let mut builder = ChartBuilder::on(&left);
        builder
            .caption(printable(&self.title), font(19))
            .margin(16)
            .x_label_area_size(44)
            .y_label_area_size(64);
        let mut chart = builder.build_cartesian_2d(x, y).map_err(layout_error)?;
        let mut mesh = chart.configure_mesh();
        mesh.x_desc(&self.axes[0].label)
            .y_desc(&self.axes[1].label)
            .label_style(font(15));
        mesh.light_line_style(TRANSPARENT)
            .bold_line_style(BLACK.mix(0.12));
        mesh.x_label_formatter(&tick)
            .y_label_formatter(&tick)
            .draw()
            .map_err(layout_error)?;
        for (index, series) in self.series.iter().enumerate() {
            let colour = COLOURS[index % COLOURS.len()];
            let shown = series.samples.iter().filter(|sample| {
                self.axes[0].admits(sample.at.0) && self.axes[1].admits(sample.at.1)
            });
            let bar = |sample: &Sample| {
                let ((x, y), (low, high)) = (sample.at, sample.spread?);
                Some(ErrorBar::new_vertical(
                    x,
                    low.max(floor),
                    y,
                    high,
                    colour,
                    5,
                ))
            };
            chart
                .draw_series(shown.clone().filter_map(bar))
                .map_err(layout_error)?;
            if series.joined {
                let line = LineSeries::new(
                    shown.clone().map(|sample| sample.at),
                    colour.stroke_width(2),
                );
                chart.draw_series(line).map_err(layout_error)?;
            }
            let shape = || Polygon::new(marker(index), colour.filled());
            chart
                .draw_series(shown.map(|sample| EmptyElement::at(sample.at) + shape()))
                .map_err(layout_error)?;
            if self.series.len() > 1 {
                let name = Text::new(printable(&series.name), (12, -6), font(14));
                legend
                    .draw(&(EmptyElement::at((6, 60 + 20 * index as i32)) + shape() + name))
                    .map_err(layout_error)?;
            }
        }
        area.present().map_err(layout_error)?;
        drop((chart, left, legend, area));
        Ok(Page { svg })
    }
}
