//! The routes that do what the command line does.

use crate::routes::Answer;
use crate::{request, scene};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tokeru_service::{Request, SolveOptions, Verb, catalog};
use tokeru_core::json as records;
use tokeru_core::{Budget, Goal, InputError, Order};
use tokeru_render::book::{Book, Length, Paper, sheet};
use tokeru_render::{FileType, Fonts};

/// The most puzzles of a collection that are listed.
const LONGEST_LIST: usize = 2000;

pub fn kinds(_: &Value, _: &Budget) -> Answer {
    let describe = |kind: &&dyn tokeru_service::Kind| {
        let player = kind.player()?;
        Some(json!({
            "kind": kind.name(), "engines": kind.engines(), "formats": kind.formats(), "examples": (player.examples)(),
            "edits": (player.blank)(None).is_some(), "generates": kind.generates(),
        }))
    };
    Ok(json!({"kinds": Value::from_iter(catalog::KINDS.iter().filter_map(describe))}))
}

pub fn open(request: &Value, _: &Budget) -> Answer {
    let text = match request::bytes(request, "file")? {
        Some(bytes) => tokeru_text::decode(&bytes)?,
        None => tokeru_text::decode(request::text(request, "text")?.as_bytes())?,
    };
    let mut items = request::puzzles(request, &text)?;
    let listed = Value::from_iter(items.by_ref().take(LONGEST_LIST).map(|item| {
        match item.and_then(|puzzle| Ok((request::record(&*puzzle)?, puzzle))) {
            Ok((record, puzzle)) => {
                json!({"record": record, "size": puzzle.size().0, "warnings": puzzle.label().warnings()})
            }
            Err(bad) => json!({"error": bad.error.to_string()}),
        }
    }));
    Ok(json!({"puzzles": listed, "more": items.count()}))
}

fn apply(request: &Value, verb: Verb, budget: &Budget) -> Answer {
    let pictures = request["scene"] == true;
    Ok(scene::report(
        request::puzzle(request)?.run(&Request {
            verb,
            budget: budget.clone(),
            pictures,
        })?,
        pictures,
    ))
}

pub fn solve(request: &Value, budget: &Budget) -> Answer {
    let keys = request::keys(request)?;
    let optimal = records::text(keys, "optimal")?
        .map(str::parse)
        .transpose()?;
    let goal = optimal.map_or(
        if request["first"] == true {
            Goal::First
        } else {
            Goal::Uniqueness
        },
        Goal::Optimal,
    );
    let engine = records::text(keys, "engine")?.map(str::to_owned);
    apply(
        request,
        Verb::Solve(SolveOptions {
            goal,
            engine,
            for_print: false,
        }),
        budget,
    )
}

pub fn count(request: &Value, budget: &Budget) -> Answer {
    apply(request, Verb::Count, budget)
}

pub fn check(request: &Value, budget: &Budget) -> Answer {
    let answer = request::keys(request)?
        .get("answer")
        .ok_or_else(|| records::missing("answer"))?;
    apply(
        request,
        Verb::Check(
            answer
                .as_str()
                .map_or_else(|| answer.to_string(), str::to_owned),
        ),
        budget,
    )
}

pub fn hint(request: &Value, budget: &Budget) -> Answer {
    apply(
        request,
        Verb::Hint {
            is_fair: request["fair"] == true,
        },
        budget,
    )
}

pub fn grade(request: &Value, budget: &Budget) -> Answer {
    apply(request, Verb::Grade, budget)
}

pub fn generate(request: &Value, budget: &Budget) -> Answer {
    let keys = request::keys(request)?;
    let order = Order {
        size: request::size(request)?,
        level: records::text(keys, "level")?.map(str::parse).transpose()?,
        symmetry: records::text(keys, "symmetry")?
            .map(str::parse)
            .transpose()?,
        clues: records::number(keys, "clues")?.map(|clues| clues as usize),
        layout: records::text(keys, "layout")?.map(str::to_owned),
        picture: request::bytes(request, "picture")?,
        rules: records::optional(keys, "rules", "an object", |rules| {
            rules.as_object().cloned()
        })?
        .unwrap_or_default(),
    };
    let plans = catalog::named(request::text(request, "kind")?)?.plans(&order)?;
    let plan = plans
        .first()
        .ok_or_else(|| InputError::malformed("the order asks for nothing"))?;
    let made = plan.make(records::number(keys, "seed")?.unwrap_or(0), 0, budget);
    Ok(
        json!({"record": request::record(&*made.map_err(|error| InputError::unsupported(error.to_string()))?)?}),
    )
}

pub fn export(request: &Value, budget: &Budget) -> Answer {
    let (puzzle, format) = (request::puzzle(request)?, request::text(request, "format")?);
    let types = [
        ("svg", FileType::Svg),
        ("png", FileType::Png),
        ("pdf", FileType::Pdf),
    ];
    let Some((_, file_type)) = types.into_iter().find(|known| known.0 == format) else {
        return Ok(json!({"text": puzzle.write(format)?}));
    };
    let (figures, fonts) = (
        [tokeru_service::pictures::prepare(&*puzzle, file_type == FileType::Pdf, budget)?.figure],
        Fonts::default(),
    );
    let book = Book {
        title: None,
        paper: Paper((595.0, 842.0)),
        margin: Length(42.0),
        gutter: Length(0.0),
        per_page: 1,
        solutions_per_page: 2,
    };
    let pages = if file_type == FileType::Pdf {
        book.pages(&figures, &fonts)
    } else {
        Ok(vec![sheet(&figures, false, &fonts)])
    };
    let file = pages.and_then(|pages| tokeru_render::export(&pages, file_type, &fonts));
    Ok(
        json!({"file": BASE64_STANDARD.encode(file.map_err(|error| InputError::unsupported(error.to_string()))?)}),
    )
}
