//! The display list. Lengths are in points, and y grows downwards.

use crate::imprint::Inks;
use tokeru_core::scene::Point;

/// A back end looks at its budget once in so many marks.
pub(crate) const MARKS_A_POLL: usize = 256;

/// How far slanted text leans to the right for each unit of its height.
pub(crate) const SLANT: f32 = 0.25;

/// How much the outline of bold text grows on each side, in ems.
const BOLDNESS: f32 = 0.018;

/// Print services refuse lines under a quarter of a point.
pub(crate) const THINNEST_LINE: f32 = 0.3;

/// One page or picture.
#[derive(Clone, Debug)]
pub struct Page {
    pub(crate) size: Point,
    /// What is drawn on the white paper, back to front.
    pub(crate) marks: Vec<Mark>,
    /// The inks of a page that is meant for print.
    pub(crate) inks: Option<Inks>,
    pub(crate) bookmarks: Vec<Bookmark>,
    pub(crate) links: Vec<Link>,
}

/// An entry in a reader's outline of the book.
#[derive(Clone, Debug)]
pub(crate) struct Bookmark {
    pub title: String,
    /// It belongs to the last bookmark that is less deep.
    pub depth: usize,
}

/// An area that leads to another page.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub area: Rectangle,
    /// The page's place in the file, from 0.
    pub page: usize,
}

impl Page {
    pub(crate) fn has_size(&self) -> bool {
        let (width, height) = self.size;
        width > 0.0 && height > 0.0 && (width * height).is_finite()
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &Text> {
        self.marks.iter().filter_map(|mark| match mark {
            Mark::Text(text) => Some(text),
            Mark::Path(..) => None,
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Mark {
    /// Outlines that are filled as one, and then stroked as one.
    Path(Style, Vec<Outline>),
    Text(Text),
}

/// Red, green and blue, as in `0xrrggbb`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Colour(pub u32);

impl Colour {
    pub(crate) const BLACK: Self = Self(0x000000);
    pub(crate) const WHITE: Self = Self(0xffffff);

    pub(crate) fn from_channels([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// A grey with this share of black ink.
    pub(crate) fn tint(share: f32) -> Self {
        Self::from_channels([(255.0 * (1.0 - share)).round() as u8; 3])
    }

    /// How light it looks, by the weights of Rec. 601.
    pub(crate) fn lightness(self) -> u8 {
        let [red, green, blue] = self.channels().map(u32::from);
        ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8
    }

    /// The grey that looks as light.
    pub(crate) fn grey(self) -> Self {
        Self::from_channels([self.lightness(); 3])
    }

    pub(crate) fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels
    }
}

/// A stroke, with round ends and mitred corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub colour: Colour,
    pub width: f32,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[f32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub fill: Option<Colour>,
    pub pen: Option<Pen>,
}

impl Style {
    pub(crate) fn filled(colour: Colour) -> Self {
        Self {
            fill: Some(colour),
            pen: None,
        }
    }

    pub(crate) fn stroked(colour: Colour, width: f32) -> Self {
        let pen = Pen {
            colour,
            width: rounded(width),
            dashes: None,
        };
        Self {
            fill: None,
            pen: Some(pen),
        }
    }

    pub(crate) fn with_fill(mut self, colour: Colour) -> Self {
        self.fill = Some(colour);
        self
    }

    pub(crate) fn with_dashes(mut self, dash: f32, gap: f32) -> Self {
        if let Some(pen) = &mut self.pen {
            pen.dashes = Some([dash, gap].map(rounded));
        }
        self
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

#[derive(Clone, Debug)]
pub(crate) enum Outline {
    Segment(Point, Point),
    Polyline(Vec<Point>),
    Polygon(Vec<Point>),
    Rectangle(Rectangle),
    /// A rectangle, and the radius of its corners.
    Rounded(Rectangle, f32),
    /// A centre and a radius.
    Circle(Point, f32),
}

/// Where text stands with respect to its point.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

/// One line of text.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub content: String,
    /// A point on the baseline.
    pub at: Point,
    pub size: f32,
    pub anchor: Anchor,
    pub colour: Colour,
    /// Whether it reads from the bottom to the top.
    pub upwards: bool,
    /// Whether it leans to the right. Only level text does.
    pub slanted: bool,
    /// Whether its glyphs are thickened. Only a PDF does that, since only books have bold text.
    pub bold: bool,
}

impl Text {
    /// Black text that starts at its point.
    pub(crate) fn new(content: &str, at: Point, size: f32) -> Self {
        Self {
            content: crate::terminal::printable(content),
            at,
            size,
            anchor: Anchor::Start,
            colour: Colour::BLACK,
            upwards: false,
            slanted: false,
            bold: false,
        }
    }

    pub(crate) fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    pub(crate) fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(crate) fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The pen that goes round its glyphs, if it is bold. Any typeface can be made bold so.
    pub(crate) fn pen(&self) -> Option<Pen> {
        self.bold.then(|| Pen {
            colour: self.colour,
            width: rounded(2.0 * BOLDNESS * self.size).max(THINNEST_LINE),
            dashes: None,
        })
    }

    /// Where a glyph's origin lies on the page. Its offset along and above the baseline, and the
    /// width of the whole line, are in ems.
    pub(crate) fn place(&self, offset: Point, width: f32) -> Point {
        let start = match self.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => -width / 2.0,
            Anchor::End => -width,
        };
        let along = self.size * (start + offset.0);
        let above = self.size * offset.1;
        let (x, y) = self.at;
        if self.upwards {
            (x - above, y - along)
        } else {
            (x + along, y - above)
        }
    }

    /// The matrix that takes a glyph, in ems with y growing upwards, to an origin on the page.
    pub(crate) fn matrix(&self, (x, y): Point) -> [f32; 6] {
        if self.upwards {
            [0.0, -self.size, -self.size, 0.0, x, y]
        } else if self.slanted {
            [self.size, 0.0, SLANT * self.size, -self.size, x, y]
        } else {
            [self.size, 0.0, 0.0, -self.size, x, y]
        }
    }
}

/// A length to a hundredth of a point, which keeps files short.
pub(crate) fn rounded(length: f32) -> f32 {
    (100.0 * length).round() / 100.0
}
