//! Puzzles and comparisons as pictures.

use crate::{AnyPuzzle, Kind, SolveOptions, Solved, Trial};
use tokeru_core::common::Unanswered;
use tokeru_core::{
    Answer, Budget, InputError, Language, Message, Meter, Report, Status, Verdict, message, part,
};
use tokeru_render::book::{Book, Figure, Length, Paper, sheet};
use tokeru_render::plot::{Axis, Plot, Sample, Series};
use tokeru_render::{FileType, Fonts};

/// The letters of a walk are printed in groups of so many.
const STEPS_A_GROUP: usize = 5;

fn unsolved_figure(puzzle: &AnyPuzzle) -> Figure {
    let label = puzzle.label();
    let level = label.get("level").and_then(|level| level.as_str());
    Figure {
        title: label.title().map(str::to_owned),
        title_is_secret: puzzle.kind() == "nonogram",
        author: label.author().map(str::to_owned),
        level: level.map(str::to_owned),
        ..Figure::new(puzzle.draw())
    }
}

/// A solution that is a list of moves, as it is printed.
fn moves(kind: &str, answer: &Answer) -> Option<String> {
    match (kind, answer) {
        (_, Answer::Text(moves)) if moves.is_empty() => None,
        ("klondike", Answer::Text(moves)) => Some(moves.clone()),
        ("sokoban" | "sliding", Answer::Text(letters)) => {
            let groups = letters.as_bytes().chunks(STEPS_A_GROUP);
            Some(Vec::from_iter(groups.map(String::from_utf8_lossy)).join(" "))
        }
        _ => None,
    }
}

/// A puzzle with its solution, which has been drawn for print.
pub(crate) fn figure(puzzle: &AnyPuzzle, solved: Solved, language: Language) -> Figure {
    let kind = puzzle.kind();
    let answer = solved.outcome.verdict.solution();
    let answer = answer.and_then(|answer| moves(kind, answer));
    let mut figure = Figure {
        notation: answer.as_ref().map(|_| message!("move-notation", kind)),
        answer,
        solution: solved.scene,
        ..unsolved_figure(puzzle)
    };
    figure.puzzle.translate(language);
    if let Some(solution) = &mut figure.solution {
        solution.translate(language);
    }
    figure
}

/// A figure, with what its maker should know.
pub struct Prepared {
    /// The figure.
    pub figure: Figure,
    /// Whether the puzzle is unsolvable or undecided.
    pub status: Status,
    /// Why it is not fit to print, if it is not.
    pub warning: Option<Message>,
}

impl Prepared {
    /// Draws a puzzle. For print it is also solved, and graded unless its record has a level.
    pub fn new(puzzle: &AnyPuzzle, is_for_print: bool, budget: &Budget) -> Self {
        let figure = unsolved_figure(puzzle);
        let mut prepared = Self {
            figure,
            status: Status::Done,
            warning: None,
        };
        let has_solver = Kind::named(puzzle.kind()).is_ok_and(|kind| !kind.engines().is_empty());
        if is_for_print && has_solver {
            let meter = Meter::start(budget);
            prepared.solve(puzzle, budget);
            if prepared.warning.is_none() && prepared.figure.level.is_none() {
                prepared.grade(puzzle, &meter.rest());
            }
        }
        prepared
    }

    fn solve(&mut self, puzzle: &AnyPuzzle, budget: &Budget) {
        let options = SolveOptions {
            draws: true,
            is_for_print: true,
            ..SolveOptions::default()
        };
        match puzzle.solve(&options, budget) {
            Ok(solved) => {
                self.status = solved.status();
                let is_ambiguous = matches!(solved.outcome.verdict, Verdict::Ambiguous(..));
                if self.status != Status::Done || is_ambiguous {
                    self.warning = Some(solved.text());
                }
                self.figure = figure(puzzle, solved, Language::English);
            }
            Err(error) => self.warning = Some(error.into()),
        }
    }

    fn grade(&mut self, puzzle: &AnyPuzzle, budget: &Budget) {
        match puzzle.grade(budget) {
            Ok(grade) => self.figure.level = Some(grade.level.name().to_owned()),
            Err(Unanswered::Stopped(limit)) => {
                self.status = Status::Undecided;
                self.warning = Some(message!(
                    "no-level-printed",
                    why = Report::unknown(limit).text
                ));
            }
            Err(_) => {}
        }
    }
}

/// The type of picture that a format's name stands for.
#[cfg(feature = "routes")]
pub(crate) fn file_type(format: &str) -> Option<FileType> {
    match format {
        "svg" => Some(FileType::Svg),
        "png" => Some(FileType::Png),
        "pdf" => Some(FileType::Pdf),
        _ => None,
    }
}

/// A4, with the puzzle on one page and its solution on the next.
const LEAFLET: Book = Book {
    title: None,
    paper: Paper((595.0, 842.0)),
    margin: Length(42.0),
    gutter: Length(0.0),
    per_page: 1,
    solutions_per_page: 2,
};

type File = Result<Vec<u8>, InputError>;

part!(pub(crate) PICTURE: fn(&AnyPuzzle, FileType, bool, &Budget) -> File = AnyPuzzle::print);

impl AnyPuzzle {
    /// The bytes of a picture file. A PDF also has the level and the solution, which may take
    /// half of the budget's time.
    pub fn picture(&self, file_type: FileType, budget: &Budget) -> Result<Vec<u8>, InputError> {
        self.picture_with(file_type, false, budget)
    }

    /// A picture that, if `is_solved`, shows the solution.
    pub(crate) fn picture_with(
        &self,
        file_type: FileType,
        is_solved: bool,
        budget: &Budget,
    ) -> File {
        PICTURE.get()(self, file_type, is_solved, budget)
    }

    fn print(&self, file_type: FileType, is_solved: bool, budget: &Budget) -> File {
        let is_book = file_type == FileType::Pdf;
        let meter = Meter::start(budget);
        let figures = [Prepared::new(self, is_book || is_solved, &budget.clone().halved()).figure];
        let fonts = Fonts::default();
        let pages = if is_book {
            LEAFLET.pages(&figures, &fonts, &meter).map(|run| run.pages)
        } else {
            Ok(vec![sheet(&figures, is_solved, &fonts)])
        };
        let file = pages.and_then(|pages| tokeru_render::export(&pages, file_type, &fonts, &meter));
        file.map_err(|error| InputError::unsupported(error.into()))
    }
}

/// The name of an axis, and a result's place on it.
type Measure = (&'static str, fn(&Solved) -> Option<f64>);

const NODES: Measure = ("nodes", |solved| Some(solved.outcome.nodes as f64));
const SECONDS: Measure = ("seconds", |solved| Some(solved.time.as_secs_f64()));
const LENGTH: Measure = ("length of the solution", |solved| {
    Some(solved.length? as f64)
});
const BYTES: Measure = ("bytes", |solved| {
    Some(solved.outcome.memory as f64).filter(|&bytes| bytes > 0.0)
});

fn plot(trials: &[Trial], title: &str, [x, y]: [Measure; 2]) -> Plot {
    let mut series: Vec<Series> = Vec::new();
    for Trial { engine, solved } in trials {
        if solved.outcome.verdict == Verdict::Unknown {
            continue;
        }
        let index = series
            .iter()
            .position(|known| known.name == *engine)
            .unwrap_or_else(|| {
                series.push(Series {
                    name: engine.clone(),
                    samples: Vec::new(),
                    joined: false,
                });
                series.len() - 1
            });
        if let Some(at) = x.1(solved).zip(y.1(solved)) {
            series[index].samples.push(Sample { at, spread: None });
        }
    }
    let axis = |(label, _): Measure| Axis {
        label: label.to_owned(),
        logarithmic: true,
    };
    Plot {
        title: title.to_owned(),
        axes: [x, y].map(axis),
        series,
    }
}

/// Time against nodes and, where solutions have a length, memory against that.
pub fn plots(trials: &[Trial]) -> Vec<Plot> {
    let mut plots = vec![plot(trials, "Nodes and time", [NODES, SECONDS])];
    if trials.iter().any(|trial| trial.solved.length.is_some()) {
        plots.push(plot(trials, "Memory and length", [LENGTH, BYTES]));
    }
    plots
}
