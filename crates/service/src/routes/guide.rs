//! The routes that help a person who plays or sets a puzzle.

use super::play::session;
use crate::present;
use crate::request::{Answer, Request};
use crate::verbs::Guider;
use crate::{Session, SolveOptions};
use serde::Serialize;
use tokeru_core::common::Unanswered;
use tokeru_core::play::{Gesture, Sitting};
use tokeru_core::scene::Shape;
use tokeru_core::{InputError, Message, Report, Scene, Status, Verdict, message, unsupported};

fn guider(session: &Session) -> Result<Guider, InputError> {
    let kind = session.kind()?;
    let missing = || unsupported!("no-such-verb", kind = kind.name(), name = "hint");
    kind.player()?.guider.ok_or_else(missing)
}

fn unanswered(request: &Request, session: &Session, why: Unanswered) -> Answer {
    request.report(present::unanswered(&session.puzzle()?, why)?, false)
}

/// A hint in all its stages, with marks for the view's scene and the way to follow it.
pub(super) fn guide(request: &Request) -> Answer {
    #[derive(Serialize)]
    struct Guided<'a> {
        status: &'static str,
        text: &'a Message,
        reveals: Vec<Reveal<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        apply: Option<Apply>,
    }
    #[derive(Serialize)]
    struct Reveal<'a> {
        text: &'a Message,
        marks: &'a [Shape],
    }
    #[derive(Serialize)]
    struct Apply {
        sitting: Sitting,
        gestures: Vec<Gesture>,
    }
    let session = session(request)?;
    let guidance = match (guider(&session)?.guide)(&session.0, &request.budget()) {
        Ok(guidance) => guidance,
        Err(why) => return unanswered(request, &session, why),
    };
    let hint = guidance.hint;
    let early = Vec::from_iter(hint.stages.iter().flat_map(|stages| {
        let look = stages.look.clone();
        [look.clone(), look.and_line(&stages.idea)]
    }));
    let Report { word, text, .. } = present::hinted(hint);
    let early = early.iter().map(|text| (text, &guidance.glimpse));
    let reveals = early.chain([(&text, &guidance.marks)]);
    let gestures = guidance.gestures;
    request.answer(&Guided {
        status: word,
        text: &text,
        reveals: Vec::from_iter(reveals.map(|(text, marks)| Reveal { text, marks })),
        apply: guidance.after.map(|sitting| Apply { sitting, gestures }),
    })
}

/// A solution as gestures: from the start of a `puzzle`, or from where a `sitting` stands.
pub(super) fn steps(request: &Request) -> Answer {
    #[derive(Serialize)]
    struct Steps {
        steps: Vec<Vec<Gesture>>,
    }
    if request.keys.contains_key("puzzle") || !request.keys.contains_key("sitting") {
        return match request.puzzle()?.steps(&request.budget())? {
            Ok(steps) => request.answer(&Steps { steps }),
            Err(solved) => request.report((*solved).into(), false),
        };
    }
    let session = session(request)?;
    match (guider(&session)?.onward)(&session.0, &request.budget()) {
        Ok(steps) => request.answer(&Steps { steps }),
        Err(why) => unanswered(request, &session, why),
    }
}

/// The editor's verdict.
pub(super) fn review(request: &Request) -> Answer {
    let session = session(request)?;
    if let Some(report) = (session.kind()?.player()?.review)(&session.0, &request.budget()) {
        return request.report(with_two_solutions(request, &session, report), true);
    }
    let puzzle = session.puzzle()?;
    crate::request::require_small(puzzle.size().1)?;
    let solved = puzzle.solve(&SolveOptions::default(), &request.budget())?;
    let verdict = match solved.outcome.verdict {
        Verdict::Unique(_) => Some(("unique", message!("draft-unique"))),
        Verdict::Ambiguous(..) => Some(("ambiguous", message!("draft-ambiguous"))),
        _ if solved.status() == Status::Done => Some(("solved", message!("draft-solvable"))),
        _ => None,
    };
    let mut report = Report::from(solved);
    if let Some((word, text)) = verdict {
        report.word = word;
        report.text = text;
    }
    request.report(with_two_solutions(request, &session, report), false)
}

/// Adds the pictures of two solutions to the verdict on an ambiguous draft.
fn with_two_solutions(request: &Request, session: &Session, report: Report) -> Report {
    #[derive(Serialize)]
    struct Two {
        scenes: Vec<Scene>,
    }
    let Some(guider) = guider(session).ok().filter(|_| report.word == "ambiguous") else {
        return report;
    };
    match (guider.two_solutions)(&session.0, &request.budget()) {
        Ok(scenes) => report.with(Two { scenes }),
        Err(Unanswered::Stopped(limit)) => report.cut_short(limit),
        Err(_) => report,
    }
}
