//! The routes that do what the command line does.

use crate::present::{self, Verb};
use crate::request::{Answer, Request};
use crate::{AnyPuzzle, Kind, keys};
use serde::Serialize;
use tokeru_core::{InputError, Message, PuzzleOption, Spec, Takes, json, malformed};

#[derive(Serialize)]
struct KindKeys {
    kind: &'static str,
    title: Message,
    rules: Message,
    moves: bool,
    optimises: bool,
    engines: Vec<&'static str>,
    formats: &'static [&'static str],
    examples: Vec<AnyPuzzle>,
    edits: bool,
    generates: bool,
    options: Vec<OptionKeys>,
}

#[derive(Serialize)]
struct OptionKeys {
    key: &'static str,
    takes: &'static str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    choices: &'static [&'static str],
    /// The value that turning a switch on gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    sets: Option<bool>,
    help: Message,
}

fn option_keys(option: &PuzzleOption) -> OptionKeys {
    let (takes, choices): (_, &[_]) = match option.takes {
        Takes::Number => ("number", &[]),
        Takes::Share => ("share", &[]),
        Takes::Size => ("size", &[]),
        Takes::Choice(choices) => ("choice", choices),
        Takes::Switch(_) => ("switch", &[]),
        Takes::Picture => ("picture", &[]),
        _ => ("text", &[]),
    };
    let sets = match option.takes {
        Takes::Switch(value) => Some(value),
        _ => None,
    };
    OptionKeys {
        key: option.key,
        takes,
        choices,
        sets,
        help: option.help(),
    }
}

pub(crate) fn kinds(request: &Request) -> Answer {
    tokeru_core::part::require_extras();
    #[derive(Serialize)]
    struct Kinds {
        kinds: Vec<KindKeys>,
    }
    let describe = |kind: &Kind| {
        let options = kind.generate_options();
        Some(KindKeys {
            kind: kind.name(),
            title: kind.title(),
            rules: kind.rules(),
            moves: kind.has_moves(),
            optimises: kind.optimises(),
            engines: kind.engines(),
            formats: kind.formats(),
            examples: kind.examples(request.language),
            edits: kind.player().ok()?.editor.is_some(),
            generates: options.is_some(),
            options: options.into_iter().flatten().map(option_keys).collect(),
        })
    };
    let kinds = Kind::all().iter().filter_map(describe).collect();
    request.answer(&Kinds { kinds })
}

pub(crate) fn apply(request: &Request, verb: Verb) -> Answer {
    let draws = request.is_true("scene");
    let report = present::apply(&request.puzzle()?, &verb, draws, &request.budget())?;
    request.report(report, draws)
}

pub(super) fn solve(request: &Request) -> Answer {
    apply(request, Verb::Solve(keys::solve_options(&request.keys)?))
}

pub(super) fn optimise(request: &Request) -> Answer {
    // It would use all the time that it is given, and a person is waiting.
    const NODES: u64 = 3_000_000;
    let verb = keys::optimise(&request.keys)?;
    let budget = request.budget().with_nodes(NODES);
    let draws = request.is_true("scene");
    request.report(
        present::apply(&request.puzzle()?, &verb, draws, &budget)?,
        draws,
    )
}

pub(super) fn count(request: &Request) -> Answer {
    apply(request, Verb::Count)
}

pub(super) fn check(request: &Request) -> Answer {
    apply(request, Verb::Check(request.text_or_json("answer")?))
}

pub(super) fn hint(request: &Request) -> Answer {
    apply(request, keys::hint(&request.keys)?)
}

pub(super) fn assist(request: &Request) -> Answer {
    apply(request, Verb::Assist)
}

pub(super) fn grade(request: &Request) -> Answer {
    apply(request, Verb::Grade)
}

pub(super) fn generate(request: &Request) -> Answer {
    #[derive(Serialize)]
    struct Made {
        record: AnyPuzzle,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        warnings: Vec<Message>,
    }
    let keys = &request.keys;
    let mut spec = Spec::default();
    spec.size = request.size()?;
    spec.level = keys::parsed(keys, "level")?;
    spec.symmetry = keys::parsed(keys, "symmetry")?;
    spec.clues = json::number(keys, "clues")?.map(|clues| clues.try_into().unwrap_or(usize::MAX));
    spec.layout = json::text(keys, "layout")?.map(str::to_owned);
    spec.picture = request.bytes("picture")?;
    spec.options = json::object(keys, "rules")?.cloned().unwrap_or_default();
    let plans = Kind::named(request.text("kind")?)?.plans(&spec)?;
    let plan = plans.first().ok_or_else(|| malformed!("nothing-ordered"))?;
    let made = plan.make(
        json::number(keys, "seed")?.unwrap_or(0),
        0,
        &request.budget(),
    );
    let record = made.map_err(|why| InputError::unsupported(why.into()))?;
    let warnings = record.label().warning_messages().to_vec();
    request.answer(&Made { record, warnings })
}

#[derive(Serialize)]
#[serde(untagged)]
enum Exported {
    Text {
        text: String,
        warnings: Vec<Message>,
    },
    #[cfg(feature = "pictures")]
    File { file: String },
}

pub(super) fn export(request: &Request) -> Answer {
    let puzzle = request.puzzle()?;
    let format = request.text("format")?;
    #[cfg(feature = "pictures")]
    {
        use base64::prelude::{BASE64_STANDARD, Engine};
        if let Some(file_type) = crate::pictures::file_type(format) {
            let file = puzzle.picture(file_type, &request.budget())?;
            return request.answer(&Exported::File {
                file: BASE64_STANDARD.encode(file),
            });
        }
    }
    request.answer(&Exported::Text {
        text: puzzle.write(format)?,
        warnings: puzzle.left_out(format),
    })
}
