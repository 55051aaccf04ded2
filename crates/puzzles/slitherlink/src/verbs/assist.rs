//! The report of `slitherlink assist`.

use crate::draw::{Picture, centre};
use crate::format::record;
use crate::{Cell, Layout, Slitherlink, assist};
use serde_json::{Value, json};
use tokeru_core::scene::Ink;
use tokeru_core::{Budget, InputError, Limit, Meter, Report, Status, counted, listed};

fn cells_value(cells: &[Cell]) -> Value {
    cells.iter().copied().map(record::cell).collect()
}

fn named(cells: &[Cell]) -> String {
    if cells.is_empty() {
        "none".to_owned()
    } else {
        cells
            .iter()
            .map(Cell::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Slitherlink {
    /// All that helps with a draft. If a limit runs out, the parts that were finished are kept.
    #[doc(hidden)]
    pub fn assist_report(
        &self,
        layout: Option<&Layout>,
        budget: &Budget,
    ) -> Result<Report, InputError> {
        layout.map(|layout| layout.require_fit(self)).transpose()?;
        let (mut report, mut picture) = (
            Report::new(Status::Undecided, "unknown", ""),
            Picture::of(self),
        );
        if let Err(limit) =
            self.advise(layout, &mut report, &mut picture, &mut Meter::start(budget))
        {
            report.text += &format!("\nThe rest is unknown: {limit}.");
            report = Report {
                status: Status::Undecided,
                ..report
            }
            .with("limit", limit.name());
        }
        Ok(report.showing(picture.finish()))
    }

    fn advise(
        &self,
        layout: Option<&Layout>,
        report: &mut Report,
        picture: &mut Picture,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let add = |report: &mut Report, key: &str, value: Value, text: String| {
            report.fields.insert(key.to_owned(), value);
            report.text += &text;
        };
        let Some(analysis) = assist::analyse(self, meter)? else {
            *report = Report::unsolvable();
            let cells = assist::conflict(self, meter)?;
            cells
                .iter()
                .for_each(|&cell| picture.ring(centre(cell), Ink::Alert));
            add(
                report,
                "conflict",
                cells_value(&cells),
                format!(
                    "\nThese clues conflict, and no fewer of them do: {}",
                    named(&cells)
                ),
            );
            return Ok(());
        };
        let regions = &analysis.open_regions;
        let (forced, edges) = (
            analysis.forced.marks().count(),
            analysis.forced.edges().count(),
        );
        *report = match regions.len() {
            0 => Report::new(
                Status::Done,
                "unique",
                "The draft has exactly one solution.",
            ),
            count => Report::new(
                Status::Done,
                "ambiguous",
                format!(
                    "The draft is ambiguous: {forced} of {edges} edges are forced, with {} (shaded).",
                    counted(count, "open region")
                ),
            ),
        };
        picture.drawing(&analysis.forced);
        regions
            .iter()
            .flatten()
            .for_each(|&cell| picture.tint(cell, Ink::Accent));
        add(
            report,
            "forced",
            record::drawing(&analysis.forced),
            String::new(),
        );
        let spans: Vec<String> = regions
            .iter()
            .map(|cells| format!("{} from {}", counted(cells.len(), "cell"), cells[0]))
            .collect();
        add(
            report,
            "open_regions",
            regions.iter().map(|cells| cells_value(cells)).collect(),
            listed(&spans),
        );

        // Without a layout, any cell of an open region is a place for a clue.
        let is_open = |cell: Cell| {
            regions
                .iter()
                .any(|region| region.binary_search(&cell).is_ok())
        };
        let candidates = assist::candidates(
            self,
            &analysis.forced,
            |cell| layout.map_or_else(|| is_open(cell), |layout| layout.has_clue(cell)),
            meter,
        )?;
        let mut lines = Vec::new();
        for (cell, digits) in &candidates {
            let digits: String = digits.iter().map(u8::to_string).collect();
            lines.push(format!("{cell}: {digits}"));
            // A terminal's cell holds three characters. Where more digits fit, the list below has them.
            picture.note(
                *cell,
                if digits.len() <= 3 {
                    digits
                } else {
                    "*".to_owned()
                },
            );
        }
        let lines: Vec<String> = lines
            .chunks(8)
            .map(|row| format!("\n  {}", row.join("   ")))
            .collect();
        let text = if lines.is_empty() {
            String::new()
        } else {
            format!(
                "\nDigits that still fit (* is four or more):{}",
                lines.concat()
            )
        };
        add(
            report,
            "candidates",
            candidates
                .iter()
                .map(|(cell, digits)| json!({"cell": record::cell(*cell), "digits": digits}))
                .collect(),
            text,
        );

        let redundant = assist::redundant(self, meter)?;
        add(
            report,
            "redundant",
            cells_value(&redundant),
            format!("\nRedundant clues, each on its own: {}", named(&redundant)),
        );
        if regions.is_empty() {
            return Ok(());
        }
        let (value, text) = match assist::repair(self, layout, meter)? {
            Some(repair) => {
                let change = |change: &crate::Change| json!({"cell": record::cell(change.cell), "from": change.from, "to": change.to});
                let changes = Value::from_iter(repair.changes.iter().map(change));
                let claim = if repair.fewest {
                    "the fewest possible"
                } else {
                    "the fewest found"
                };
                let text = format!(
                    "\nUnique after {}, {claim}:{}",
                    counted(repair.changes.len(), "change"),
                    listed(&repair.changes)
                );
                (
                    json!({"changes": changes, "fewest": repair.fewest, "clues": repair.puzzle.rows()}),
                    text,
                )
            }
            None => (
                Value::Null,
                "\nNo repair was found; the layout may need more cells.".to_owned(),
            ),
        };
        add(report, "repair", value, text);
        Ok(())
    }
}
