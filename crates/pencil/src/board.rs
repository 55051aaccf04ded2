//! The clues of one puzzle, of any genre.

use crate::field::{Clue, Field, Site};
use crate::grid::Grid;
use crate::marks::Marks;
use crate::regions::Regions;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Clues(Vec<Clue>),
    Regions(Regions),
    Paths(Vec<Vec<usize>>),
}

/// A grid, and what each of a genre's fields holds. It need not be a valid puzzle.
///
/// # Panics
///
/// Each method panics for a field that the board lacks, or whose site is of another sort.
#[derive(Clone, Debug)]
pub struct Board {
    grid: Grid,
    fields: &'static [Field],
    contents: Vec<Content>,
    progress: Option<Marks>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
            && self.contents == other.contents
            && self.progress == other.progress
    }
}

impl Eq for Board {}

impl Board {
    /// A board without clues or regions.
    pub fn new(fields: &'static [Field], grid: Grid) -> Self {
        let empty = |field: &Field| match field.site {
            Site::Cells => Content::Clues(vec![None; grid.cells()]),
            Site::Rows => Content::Clues(vec![None; grid.height]),
            Site::Columns => Content::Clues(vec![None; grid.width]),
            Site::Rooms(_) => Content::Clues(Vec::new()),
            Site::Whole(places) => Content::Clues(vec![None; places]),
            Site::Switch => Content::Clues(vec![None]),
            Site::Pairs | Site::Paths => Content::Paths(Vec::new()),
            Site::Regions | Site::Cages => {
                Content::Regions(Regions::of_labels(vec![None::<usize>; grid.cells()]))
            }
        };
        Self {
            grid,
            fields,
            contents: fields.iter().map(empty).collect(),
            progress: None,
        }
    }

    /// Its grid.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// A player's work so far.
    pub fn progress(&self) -> Marks {
        self.progress
            .clone()
            .unwrap_or_else(|| Marks::empty(self.grid))
    }

    /// Whether a player has written anything.
    pub(crate) fn has_progress(&self) -> bool {
        self.progress.is_some()
    }

    /// Replaces a player's work.
    ///
    /// # Panics
    ///
    /// If the marks are for another grid.
    pub fn set_progress(&mut self, marks: Marks) {
        let empty = Marks::empty(self.grid);
        let lengths =
            |marks: &Marks| [marks.cells.len(), marks.edges.len(), marks.candidates.len()];
        assert_eq!(lengths(&marks), lengths(&empty));
        self.progress = (marks != empty).then_some(marks);
    }

    /// Its fields.
    pub fn fields(&self) -> &'static [Field] {
        self.fields
    }

    fn index(&self, field: &Field) -> usize {
        self.index_of(field.key)
    }

    fn index_of(&self, key: &str) -> usize {
        let found = self.fields.iter().position(|own| own.key == key);
        found.unwrap_or_else(|| panic!("the genre has no field {key}"))
    }

    /// What stands in each place of a field. A switch that is on holds 1.
    pub fn clues(&self, field: &Field) -> &[Clue] {
        match &self.contents[self.index(field)] {
            Content::Clues(clues) => clues,
            _ => panic!("{} holds no clues", field.key),
        }
    }

    /// The same, to be changed.
    pub fn clues_mut(&mut self, field: &Field) -> &mut [Clue] {
        let index = self.index(field);
        match &mut self.contents[index] {
            Content::Clues(clues) => clues,
            _ => panic!("{} holds no clues", field.key),
        }
    }

    /// Each place of a field that has a clue, with the clue.
    pub fn given(&self, field: &Field) -> impl Iterator<Item = (usize, u32)> + Clone + use<'_> {
        let places = self.clues(field).iter().enumerate();
        places.filter_map(|(place, clue)| Some((place, (*clue)?)))
    }

    /// Whether a switch is on.
    pub fn is_on(&self, field: &Field) -> bool {
        self.clues(field)[0].is_some()
    }

    /// The regions or cages of a field.
    pub fn regions(&self, field: &Field) -> &Regions {
        match &self.contents[self.index(field)] {
            Content::Regions(regions) => regions,
            _ => panic!("{} holds no regions", field.key),
        }
    }

    /// Replaces the regions or cages of a field, and empties the fields of their clues.
    pub fn set_regions(&mut self, field: &Field, regions: Regions) {
        assert_eq!(regions.board_cells(), self.grid.cells());
        for (other, content) in self.fields.iter().zip(&mut self.contents) {
            if other.site == Site::Rooms(field.key) {
                *content = Content::Clues(vec![None; regions.all().len()]);
            }
        }
        let index = self.index(field);
        self.contents[index] = Content::Regions(regions);
    }

    /// The pairs or paths of a field.
    pub fn paths(&self, field: &Field) -> &[Vec<usize>] {
        match &self.contents[self.index(field)] {
            Content::Paths(paths) => paths,
            _ => panic!("{} holds no paths", field.key),
        }
    }

    /// The same, to be changed.
    pub fn paths_mut(&mut self, field: &Field) -> &mut Vec<Vec<usize>> {
        let index = self.index(field);
        match &mut self.contents[index] {
            Content::Paths(paths) => paths,
            _ => panic!("{} holds no paths", field.key),
        }
    }

    /// Whether a field holds the same on another board of the genre.
    pub(crate) fn agrees(&self, other: &Self, field: &Field) -> bool {
        let index = self.index(field);
        self.grid == other.grid && self.contents[index] == other.contents[index]
    }

    /// The regions for whose clues a field of [`Site::Rooms`] has places.
    pub(crate) fn rooms(&self, key: &str) -> &Regions {
        self.regions(&self.fields[self.index_of(key)])
    }

    /// The longer side, which is the greatest digit.
    pub(crate) fn side(&self) -> usize {
        self.grid.width.max(self.grid.height)
    }

    /// The number of a field's places, regions or paths.
    pub fn places(&self, field: &Field) -> usize {
        match &self.contents[self.index(field)] {
            Content::Clues(clues) => clues.len(),
            Content::Regions(regions) => regions.all().len(),
            Content::Paths(paths) => paths.len(),
        }
    }

    /// The number of a field's clues, regions or paths.
    pub fn count(&self, field: &Field) -> usize {
        match &self.contents[self.index(field)] {
            Content::Clues(clues) => clues.iter().flatten().count(),
            _ => self.places(field),
        }
    }

    /// Whether a field holds nothing.
    pub fn is_empty(&self, field: &Field) -> bool {
        match &self.contents[self.index(field)] {
            Content::Clues(clues) => clues.iter().all(Option::is_none),
            Content::Regions(regions) => regions.all().is_empty(),
            Content::Paths(paths) => paths.is_empty(),
        }
    }
}
