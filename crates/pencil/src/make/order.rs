//! What a new puzzle is to be like.

use crate::grid::Grid;
use crate::regions::Regions;
use crate::sizes::Sizes;
use tokeru_core::{InputError, Level, Spec, Symmetry, malformed};

/// What a setter has fixed beforehand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// For each cell, whether it has a clue. A file has `#` for those and `.` for the others.
    Clues(Vec<bool>),
    /// The regions. A file has any other label for each cell.
    Regions(Regions),
}

/// A spec that has been checked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Order {
    /// The size.
    pub grid: Grid,
    /// The level, which is medium unless another is asked for.
    pub level: Level,
    /// The layout, if there is one.
    pub layout: Option<Layout>,
    /// The cells in groups that have clues all or not at all.
    pub orbits: Vec<Vec<usize>>,
    /// The spec, for its symmetry and the genre's own options.
    pub spec: Spec,
}

impl Order {
    /// One order, or one for each layout. Blank lines part the layouts of a file.
    pub(super) fn all(
        spec: &Spec,
        sizes: Sizes,
        usual: (usize, usize),
        usual_symmetry: Symmetry,
    ) -> Result<Vec<Self>, InputError> {
        let order = |grid: Grid, layout| {
            let symmetry = spec.symmetry.unwrap_or(usual_symmetry);
            Ok(Self {
                grid,
                level: spec.level.unwrap_or(Level::Medium),
                layout,
                orbits: symmetry.orbits(grid.width, grid.height)?,
                spec: spec.clone(),
            })
        };
        let Some(text) = &spec.layout else {
            let (width, height) = spec.size.unwrap_or(usual);
            return Ok(vec![order(sizes.grid(width, height)?, None)?]);
        };
        let lines = Vec::from_iter(text.lines().map(str::trim).zip(1..));
        let mut orders = Vec::new();
        for rows in lines
            .split(|line| line.0.is_empty())
            .filter(|rows| !rows.is_empty())
        {
            let (grid, layout) = read_layout(rows, sizes)?;
            orders.push(order(grid, Some(layout))?);
        }
        if orders.is_empty() {
            return Err(malformed!("layout-empty"));
        }
        Ok(orders)
    }
}

/// A row's labels have spaces between them, or are one character each.
fn labels(row: &str) -> Vec<&str> {
    if row.contains(char::is_whitespace) {
        return row.split_whitespace().collect();
    }
    row.split_inclusive(|_| true).collect()
}

fn read_layout(rows: &[(&str, usize)], sizes: Sizes) -> Result<(Grid, Layout), InputError> {
    let first_line = rows[0].1;
    let width = labels(rows[0].0).len();
    let grid = sizes
        .grid(width, rows.len())
        .map_err(|error| error.at(first_line, 1))?;
    let mut cells = Vec::new();
    for &(row, line) in rows {
        let own = labels(row);
        if own.len() != width {
            return Err(malformed!("layout-ragged", found = own.len(), width).at(line, 1));
        }
        cells.extend(own);
    }
    let line_of = |cell: usize| first_line + cell / width;
    let is_mark = |label: &str| label == "#" || label == ".";
    if let Some(odd) = cells
        .iter()
        .position(|label| is_mark(label) != is_mark(cells[0]))
    {
        return Err(malformed!("layout-mixed", cell = grid.name(odd)).at(line_of(odd), 1));
    }
    if is_mark(cells[0]) {
        return Ok((
            grid,
            Layout::Clues(cells.iter().map(|&label| label == "#").collect()),
        ));
    }
    let regions = Regions::of_labels(cells.iter().map(Some));
    let pieces = grid.groups(|edge| !regions.parts(grid.ends(edge)));
    let is_stray = |piece: &&Vec<usize>| !regions.all().contains(piece);
    if let Some(stray) = pieces.iter().rfind(is_stray) {
        return Err(
            malformed!("layout-split-region", cell = grid.name(stray[0])).at(line_of(stray[0]), 1),
        );
    }
    Ok((grid, Layout::Regions(regions)))
}
