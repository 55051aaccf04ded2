//! Reads a plan, and the files that it names.

use super::Open;
use super::source::{self, Source};
use super::table::{self, Spot, Table};
use crate::input::ReadOptions;
use crate::{AnyPuzzle, keys};
use std::ops::RangeInclusive;
use std::str::FromStr;
use tokeru_core::{InputError, Language, json, malformed, message, unsupported};
use tokeru_render::book::{Design, Manuscript, Section};
use tokeru_render::{Fonts, Inks};

/// The newest version of plans.
const VERSION: u64 = 1;

const KEYS: [&str; 13] = [
    "title",
    "subtitle",
    "author",
    "publisher",
    "copyright",
    "isbn",
    "language",
    "seed",
    "hints",
    "exclude",
    "version",
    "design",
    "section",
];
const DESIGN_KEYS: [&str; 12] = [
    "paper",
    "margin",
    "gutter",
    "bleed",
    "bleed_at_spine",
    "font",
    "ink",
    "large_print",
    "least_cell",
    "least_clue",
    "per_page",
    "solutions_per_page",
];
const SECTION_KEYS: [&str; 6] = [
    "title",
    "introduction",
    "rules",
    "sort",
    "per_page",
    "puzzles",
];
const MOST_PER_PAGE: u64 = 255;

/// A plan that has been checked, with all its files read.
pub struct Plan<'a> {
    /// The words of the book, without its sections.
    pub(super) manuscript: Manuscript,
    pub(super) look: Look,
    pub(super) design_spot: Spot<'a>,
    pub(super) seed: u64,
    /// How many stages of each puzzle's first hint are printed.
    pub(super) hint_stages: usize,
    pub(super) excluded: Vec<AnyPuzzle>,
    pub(super) sections: Vec<SectionPlan<'a>>,
}

#[derive(Default)]
pub(super) struct Look {
    pub(super) design: Design,
    pub(super) fonts: Fonts,
    pub(super) bleeds_at_spine: bool,
}

pub(super) struct SectionPlan<'a> {
    pub(super) spot: Spot<'a>,
    /// The section without its puzzles and lessons. An empty title is yet to be chosen.
    pub(super) heading: Section,
    /// Whether it gives rules. Unless the plan says, it does for the kinds that are new.
    pub(super) rules: Option<bool>,
    pub(super) is_sorted: bool,
    pub(super) sources: Vec<Source<'a>>,
}

fn measure<T>(table: Table, key: &str) -> Result<Option<T>, InputError>
where
    T: FromStr<Err = tokeru_render::Error>,
{
    table.read(key, |record, key| {
        keys::quantity(record, key, |text| Ok(text.parse()?))
    })
}

fn number(
    table: Table,
    key: &str,
    range: RangeInclusive<u64>,
) -> Result<Option<usize>, InputError> {
    let number = table.read(key, |record, key| keys::whole_in(record, key, range))?;
    Ok(number.map(|number| number as usize))
}

fn look(table: Table, open: Open) -> Result<Look, InputError> {
    table.require_known(&DESIGN_KEYS)?;
    let usual = Design::default();
    let inks = match table.text("ink")?.as_deref() {
        None | Some("colour" | "color") => Inks::Colour,
        Some("black") => Inks::Black,
        Some(_) => return Err(table.spot_of("ink").refuse(message!("book-inks"))),
    };
    let design = Design {
        paper: measure(table, "paper")?.unwrap_or(usual.paper),
        margin: measure(table, "margin")?.unwrap_or(usual.margin),
        gutter: measure(table, "gutter")?.unwrap_or(usual.gutter),
        bleed: measure(table, "bleed")?.unwrap_or(usual.bleed),
        inks,
        large_print: table.read("large_print", keys::is_on)?,
        least_cell: measure(table, "least_cell")?,
        least_clue: measure(table, "least_clue")?,
        per_page: number(table, "per_page", 1..=MOST_PER_PAGE)?,
        solutions_per_page: number(table, "solutions_per_page", 0..=MOST_PER_PAGE)?,
    };
    let mut fonts = Fonts::default();
    for (name, spot) in table.texts("font")? {
        let added = fonts.add(source::bytes(name, spot, open)?);
        added.map_err(|error| source::fault_in(name, spot, error))?;
    }
    Ok(Look {
        design,
        fonts,
        bleeds_at_spine: table.read("bleed_at_spine", keys::is_on)?,
    })
}

fn section<'a>(table: Table<'a, '_>, open: Open) -> Result<SectionPlan<'a>, InputError> {
    let mut sources = Vec::new();
    let keys = table.keys();
    if keys.iter().any(|(key, _)| !SECTION_KEYS.contains(key)) {
        sources.push(Source::read(table, &SECTION_KEYS, open)?);
    }
    for puzzles in table.tables("puzzles")? {
        let mut source = Source::read(puzzles, &["title", "author"], open)?;
        source.title = puzzles.text("title")?;
        source.author = puzzles.text("author")?;
        sources.push(source);
    }
    if sources.is_empty() {
        return Err(table.spot.refuse(message!("book-no-source")));
    }
    Ok(SectionPlan {
        spot: table.spot,
        heading: Section {
            title: table.text("title")?.unwrap_or_default(),
            introduction: table.text("introduction")?,
            per_page: number(table, "per_page", 1..=MOST_PER_PAGE)?,
            ..Section::default()
        },
        rules: table.read("rules", json::switch)?,
        is_sorted: table.read("sort", json::switch)?.unwrap_or(true),
        sources,
    })
}

fn manuscript(table: Table) -> Result<Manuscript, InputError> {
    let title = table.text("title")?;
    let title = title.filter(|title| !title.trim().is_empty());
    let language = match table.text("language")? {
        Some(code) => code.parse().map_err(|_| {
            let spot = table.spot_of("language");
            spot.refuse(message!("unknown-language"))
        })?,
        None => Language::English,
    };
    Ok(Manuscript {
        title: title.ok_or_else(|| table.spot_of("title").refuse(message!("book-no-title")))?,
        subtitle: table.text("subtitle")?,
        author: table.text("author")?,
        publisher: table.text("publisher")?,
        copyright: table.text("copyright")?,
        isbn: table.text("isbn")?,
        language,
        sections: Vec::new(),
    })
}

fn hint_stages(table: Table) -> Result<usize, InputError> {
    let stages = |value: &serde_json::Value| match value.as_bool() {
        Some(is_on) => Some(if is_on { 3 } else { 0 }),
        None => value.as_u64().filter(|stages| (1..=3).contains(stages)),
    };
    let stages = table.read("hints", |record, key| {
        json::optional(record, key, || message!("book-hint-stages"), stages)
    })?;
    Ok(stages.unwrap_or(0) as usize)
}

impl<'a> Plan<'a> {
    /// Reads the TOML of a plan. Every error has its place in `text`.
    pub fn read(text: &'a str, open: Open) -> Result<Self, InputError> {
        let text = text.trim_start_matches('\u{feff}');
        let entries = table::parse(text)?;
        let root = Table::root(&entries, text);
        if let Some(found) = root.read("version", keys::whole)?
            && found != VERSION
        {
            let error = unsupported!("book-other-version", found, known = VERSION);
            return Err(root.spot_of("version").mark(error));
        }
        root.require_known(&KEYS)?;
        let mut plan = Self {
            manuscript: manuscript(root)?,
            look: match root.table("design") {
                Some(design) => look(design, open)?,
                None if root.has("design") => {
                    return Err(root.spot_of("design").mark(malformed!("book-not-design")));
                }
                None => Look::default(),
            },
            design_spot: root.spot_of("design"),
            seed: root.read("seed", keys::whole)?.unwrap_or(0),
            hint_stages: hint_stages(root)?,
            excluded: Vec::new(),
            sections: Vec::new(),
        };
        for (name, spot) in root.texts("exclude")? {
            let puzzles = source::puzzles(name, spot, &ReadOptions::default(), open)?;
            plan.excluded.extend(puzzles);
        }
        for table in root.tables("section")? {
            plan.sections.push(section(table, open)?);
        }
        if plan.sections.is_empty() {
            return Err(root.spot.refuse(message!("book-no-section")));
        }
        Ok(plan)
    }

    /// With another seed than the plan's own.
    #[must_use]
    pub fn with_seed(self, seed: Option<u64>) -> Self {
        let seed = seed.unwrap_or(self.seed);
        Self { seed, ..self }
    }

    /// The number of its puzzles, before any that repeat in its files are left out.
    pub fn puzzles(&self) -> u64 {
        let sources = self.sections.iter().flat_map(|section| &section.sources);
        sources.map(Source::puzzles).sum()
    }
}
