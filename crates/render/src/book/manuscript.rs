//! What a book says, and how it is to look. All words are already in the book's language.

use crate::error::Error;
use crate::imprint::Inks;
use crate::paper::{Length, MM, Paper};
use tokeru_core::scene::Scene;
use tokeru_core::{Language, Message};

/// One puzzle of a book.
#[derive(Clone, Debug)]
pub struct Figure {
    /// Its title.
    pub title: Option<String>,
    /// Whether the title would give the solution away, so that it is printed only with that.
    pub title_is_secret: bool,
    /// Its author.
    pub author: Option<String>,
    /// Its level.
    pub level: Option<String>,
    /// The puzzle.
    pub puzzle: Scene,
    /// Its solution.
    pub solution: Option<Scene>,
    /// The solution in words, such as a list of moves. A book prints it in place of the picture.
    pub answer: Option<String>,
    /// How the answer is read.
    pub notation: Option<Message>,
    /// A first hint. A book has pages of hints if any figure has one.
    pub hint: Option<String>,
}

impl Figure {
    /// A puzzle with no words and no solution.
    pub fn new(puzzle: Scene) -> Self {
        Self {
            title: None,
            title_is_secret: false,
            author: None,
            level: None,
            puzzle,
            solution: None,
            answer: None,
            notation: None,
            hint: None,
        }
    }
}

/// The contents of a book. In its longer texts a line break starts a paragraph.
#[derive(Clone, Debug, Default)]
pub struct Manuscript {
    /// The title.
    pub title: String,
    /// The line below the title.
    pub subtitle: Option<String>,
    /// The author.
    pub author: Option<String>,
    /// The publisher, at the foot of the title page.
    pub publisher: Option<String>,
    /// The text of the copyright page, below the title and the author.
    pub copyright: Option<String>,
    /// The ISBN, for the copyright page.
    pub isbn: Option<String>,
    /// The language of the book's own words, such as "Contents".
    pub language: Language,
    /// The sections. Puzzles are numbered through them all.
    pub sections: Vec<Section>,
}

/// A run of puzzles that opens on a right-hand page.
#[derive(Clone, Debug, Default)]
pub struct Section {
    /// The title.
    pub title: String,
    /// Words below the title.
    pub introduction: Option<String>,
    /// The rules of the kinds that first appear here.
    pub lessons: Vec<Lesson>,
    /// The puzzles.
    pub figures: Vec<Figure>,
    /// The most puzzles on a page, in place of the design's.
    pub per_page: Option<usize>,
}

/// The rules of a kind of puzzle.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The kind's name.
    pub name: String,
    /// The rules.
    pub rules: String,
    /// A small puzzle, which is printed beside its solution.
    pub example: Option<Figure>,
    /// How the example is solved, a paragraph a step. The first few are printed.
    pub steps: Vec<String>,
}

/// The look of a book.
#[derive(Clone, Debug)]
pub struct Design {
    /// The trim size.
    pub paper: Paper,
    /// The margin on every side.
    pub margin: Length,
    /// The extra margin at the binding.
    pub gutter: Length,
    /// The paper beyond the trim.
    pub bleed: Length,
    /// The inks that it is printed with.
    pub inks: Inks,
    /// Whether words, cells and clues are large.
    pub large_print: bool,
    /// The least side of a puzzle's cell, in place of the usual one.
    pub least_cell: Option<Length>,
    /// The least size of a puzzle's clues, in place of the usual one.
    pub least_clue: Option<Length>,
    /// The most puzzles on a page. Without it their sizes decide.
    pub per_page: Option<usize>,
    /// The most solutions on a page; 0 leaves them out. Without it their sizes decide.
    pub solutions_per_page: Option<usize>,
}

impl Default for Design {
    fn default() -> Self {
        Self {
            paper: Paper((432.0, 648.0)),
            margin: Length(13.0 * MM),
            gutter: Length(6.0 * MM),
            bleed: Length(0.0),
            inks: Inks::default(),
            large_print: false,
            least_cell: None,
            least_clue: None,
            per_page: None,
            solutions_per_page: None,
        }
    }
}

/// Why a manuscript cannot be laid out.
#[derive(Clone, Debug)]
pub struct Unfit {
    /// The index of the section that is at fault, if one is.
    pub section: Option<usize>,
    /// The number in the book, from 1, of the puzzle that is at fault, if one is.
    pub puzzle: Option<usize>,
    /// The reason.
    pub error: Error,
}

impl From<Error> for Unfit {
    fn from(error: Error) -> Self {
        Self {
            section: None,
            puzzle: None,
            error,
        }
    }
}
