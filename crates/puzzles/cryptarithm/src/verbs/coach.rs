//! The reports of `check`, `hint` and `grade`.

use crate::puzzle::find;
use crate::{Cryptarithm, Fault, Hint, Step, draw, format};
use serde_json::{Value, json};
use tokeru_core::scene::Ink;
use tokeru_core::{Budget, Check, Explain, InputError, Report, Solve, Status, counted, listed};

fn faulty(puzzle: &Cryptarithm, digits: &[Option<u8>], word: &str, faults: &[Fault]) -> Report {
    let record = |fault: &Fault| json!({"rule": fault.rule, "letters": fault.letters, "message": fault.message});
    let names = faults.iter().flat_map(|fault| &fault.letters);
    let marked = Vec::from_iter(names.filter_map(|name| find(&puzzle.names, name)));
    let text = if let [fault] = faults {
        format!("Wrong: {fault}.")
    } else {
        format!("Wrong:{}", listed(faults))
    };
    let report = Report::new(Status::Refuted, word, text)
        .with("faults", Value::from_iter(faults.iter().map(record)));
    report.showing(draw::scene(puzzle, &[digits], &marked, Ink::Alert))
}

fn unsolvable(puzzle: &Cryptarithm) -> Report {
    Report::unsolvable().because(puzzle.obstacle())
}

impl Check for Cryptarithm {
    fn judge(&self, answer: &str, _: &Budget) -> Result<Report, InputError> {
        let answer = format::read_answer(self, answer)?;
        Ok(match answer.faults(self).as_slice() {
            [] => Report::new(Status::Done, "correct", "Correct.").with("faults", json!([])),
            faults => faulty(self, &answer.digits, "wrong", faults),
        })
    }
}

fn advice(
    puzzle: &Cryptarithm,
    Step {
        letter,
        digit,
        rule,
        reasons,
    }: Step,
) -> Report {
    let (reason, earlier) = reasons
        .split_last()
        .map_or(("", &[][..]), |(last, rest)| (last.as_str(), rest));
    let grounds = if earlier.is_empty() {
        String::new()
    } else {
        format!("\nThat rests on:{}", listed(earlier))
    };
    let (marked, mut digits) = (find(&puzzle.names, &letter), puzzle.progress.clone());
    marked
        .into_iter()
        .for_each(|unknown| digits[unknown] = Some(digit));
    Report::new(
        Status::Done,
        "hint",
        format!("Next: {letter} = {digit}; {reason}.{grounds}"),
    )
    .with("letter", letter)
    .with("digit", digit)
    .with("rule", rule)
    .with("reason", reason)
    .with("steps", reasons.as_slice())
    .showing(draw::scene(
        puzzle,
        &[&digits],
        marked.as_slice(),
        Ink::Accent,
    ))
}

impl tokeru_core::Hint for Cryptarithm {
    fn hint_report(&self, _: bool, budget: &Budget) -> Report {
        match self.hint(budget) {
            Ok(Hint::Step(step)) => advice(self, step),
            Ok(Hint::Mistake(faults)) => faulty(self, &self.progress, "mistake", &faults),
            Ok(Hint::Solved) => {
                Report::new(Status::Done, "solved", "Solved: every digit is right.")
            }
            Ok(Hint::Unsolvable) => unsolvable(self),
            Err(limit) => Report::unknown(limit),
        }
    }
}

impl Explain for Cryptarithm {
    fn explain_report(&self, budget: &Budget) -> Report {
        Report::explained(
            self.explain(budget),
            |Step {
                 letter,
                 digit,
                 rule,
                 reasons,
             }| {
                let words = format!(
                    "{letter} = {digit}:{}",
                    String::from_iter(reasons.iter().map(|reason| format!("\n        {reason}")))
                );
                (
                    words,
                    json!({"letter": letter, "digit": digit, "rule": rule, "reason": reasons.last(), "steps": reasons}),
                )
            },
        )
    }
}

impl tokeru_core::Grade for Cryptarithm {
    fn grade_report(&self, budget: &Budget) -> Report {
        match self.grade(budget) {
            Ok(grade) => {
                let cases = match grade.cases {
                    0 => "no cases to try".to_owned(),
                    cases => format!("{} to try, {} deep", counted(cases, "case"), grade.depth),
                };
                let steps = counted(grade.steps, "deduction");
                Report::graded(grade.level, grade.score, &format!("{steps} and {cases}"))
                    .with("steps", grade.steps)
                    .with("cases", grade.cases)
                    .with("depth", grade.depth)
            }
            Err(why) => Report::ungraded(why, || self.obstacle()),
        }
    }
}
