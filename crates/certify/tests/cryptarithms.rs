//! A cryptarithm's equality and its witnesses, against exact arithmetic on every choice of digits.

use serde_json::{Value, json};
use std::any::Any;
use tokeru_certify::{Draft, Proof, count, prove};
use tokeru_core::{Budget, CertifyOptions, Rng};
use tokeru_verify::fill_in::cryptarithm::Equality;
use tokeru_verify::{Limits, Reader, Refusal, fill_in, verify};

const BASE: usize = 4;

fn record(equation: &str, base: usize) -> Value {
    json!({"kind": "cryptarithm", "equation": equation, "base": base})
}

/// The formula has so many solutions, and its certificate verifies.
fn assert_count(puzzle: &Value, solutions: usize) {
    let formula = fill_in::formula(puzzle, &Limits::none()).unwrap();
    assert_eq!(count(&formula, solutions + 1), solutions, "{puzzle}");
    let mut draft = Draft::new("cryptarithm", None);
    let options = CertifyOptions::default();
    let proof = prove(
        puzzle,
        options,
        &Budget::unlimited(),
        &mut draft.transcript(),
    );
    let Proof::Of(claim) = proof else {
        panic!("{puzzle}: {proof:?}");
    };
    let file = draft.finish(claim).unwrap();
    let verified = verify(puzzle, &mut Reader::new(&file[..], Limits::none()));
    assert_eq!(verified.map(|it| it.claim), Ok(claim), "{puzzle}");
}

/// The digits of A, B and C in the choice with this number.
fn digits(choice: usize) -> [usize; 3] {
    [choice % BASE, choice / BASE % BASE, choice / BASE / BASE]
}

/// An expression, with its numerator and denominator for each choice, unless it divides by zero.
struct Sample {
    text: String,
    values: Vec<Option<[i128; 2]>>,
}

fn sample(rng: &mut Rng, depth: usize) -> Sample {
    let choices = (0..BASE.pow(3)).map(digits);
    if depth == 0 {
        let letter = rng.below(3);
        let (text, worth, constant) = [("#", 1, 0), ("1#", 1, 4), ("(#*2)", 2, 0)][rng.below(3)];
        let value = |digits: [usize; 3]| Some([worth * digits[letter] as i128 + constant, 1]);
        return Sample {
            text: text.replace('#', ["A", "B", "C"][letter]),
            values: choices.map(value).collect(),
        };
    }
    let left = sample(rng, depth - 1);
    let right = sample(rng, depth - 1);
    let operator = rng.below(6);
    let mut values = Vec::new();
    for (choice, digits) in choices.enumerate() {
        let power = |[a, b]: [i128; 2], times: i32| {
            let [a, b] = if times < 0 { [b, a] } else { [a, b] };
            [a.pow(times.unsigned_abs()), b.pow(times.unsigned_abs())]
        };
        let value = left.values[choice].and_then(|[a, b]| match (operator, right.values[choice]) {
            (4, _) => Some(power([a, b], digits[0] as i32)),
            (5, _) => Some(power([a, b], digits[1] as i32 - digits[2] as i32)),
            (_, None) => None,
            (0, Some([c, d])) => Some([a * d + c * b, b * d]),
            (1, Some([c, d])) => Some([a * d - c * b, b * d]),
            (2, Some([c, d])) => Some([a * c, b * d]),
            (_, Some([c, d])) => Some([a * d, b * c]),
        });
        values.push(value.filter(|&[_, below]| below != 0));
    }
    let tail = ["+#", "-#", "*#", "/#", "^A", "^(B-C)"][operator].replace('#', &right.text);
    Sample {
        text: format!("({}{tail})", left.text),
        values,
    }
}

#[test]
fn no_witness_refutes_digits_that_fit() {
    let mut refuted = 0;
    let mut solutions = 0;
    for unit in 0..400 {
        let mut rng = Rng::new(1, unit);
        let left = sample(&mut rng, 2);
        let right = sample(&mut rng, unit as usize % 2);
        let fits = |choice: usize| {
            let sides = left.values[choice].zip(right.values[choice]);
            sides.is_some_and(|([a, b], [c, d])| a * d == c * b)
        };
        // The first term only numbers the letters.
        let puzzle = record(&format!("0*A*B*C+{}={}", left.text, right.text), BASE);
        let formula = fill_in::formula(&puzzle, &Limits::none()).unwrap();
        let rule: &dyn Any = &*formula.rules[0];
        let rule: &Equality = rule.downcast_ref().unwrap();
        let mut with_different_digits = 0;
        for choice in 0..BASE.pow(3) {
            let [a, b, c] = digits(choice);
            let exact = [a, b, c].map(|digit| [digit, digit]);
            assert_eq!(
                rule.is_refuted(&|it| exact[it], 0),
                !fits(choice),
                "{puzzle}"
            );
            with_different_digits += usize::from(fits(choice) && a != b && b != c && a != c);
            let wider = [a, b, c].map(|it| [it.saturating_sub(rng.below(3)), it + rng.below(2)]);
            for witness in [0, 1, 2, 4, 7, 16, u32::MAX] {
                let is_refuted = rule.is_refuted(&|it| wider[it], witness);
                assert!(!(is_refuted && fits(choice)), "{puzzle} {wider:?}");
                refuted += usize::from(is_refuted);
            }
        }
        assert_count(&puzzle, with_different_digits);
        solutions += with_different_digits;
    }
    assert!(refuted > 10_000 && solutions > 300);
}

#[test]
fn every_form_is_read() {
    for (equation, base, solutions) in [
        ("SEND+MORE=MONEY", 10, 1),
        ("TWO+TWO=FOUR", 10, 7),
        ("ABCD*4=DCBA", 10, 1),
        ("A+A=B; B+B=C=8", 10, 1),
        ("?*?=1?", 10, 17),
        ("?{1}*?{1}=?{2}6", 10, 2),
        ("あ+あ=★漢", 10, 5),
        ("a+A=-B+9", 10, 4),
        ("-A^2=-4", 10, 1),
        ("A+B+C=D", 3, 0),
        ("1+1=10", 2, 1),
        ("1/0=1/0", 2, 0),
    ] {
        assert_count(&record(equation, base), solutions);
    }
}

#[test]
fn numbers_past_the_bounds_are_compared_exactly() {
    let long = |letter: &str| letter.repeat(60);
    for (equation, solutions) in [
        (format!("{}+{}={}", long("A"), long("A"), long("B")), 4),
        (format!("{0}?{0}={0}7{0}", long("1")), 1),
        ("A^99=(B^33)^3*2^99".to_owned(), 4),
        ("(A-9)^99=-(2^99)".to_owned(), 1),
        ("0/(A^99-7^99)=0".to_owned(), 9),
        ("A^9^9^9=1".to_owned(), 1),
    ] {
        assert_count(&record(&equation, 10), solutions);
    }
}

#[test]
fn what_cannot_be_read_or_decided_is_refused() {
    let deep = format!("{}A=B", "(".repeat(5000));
    let beyond = ["A^(1/2)=B", "A^B^C^D=E^FG", "का=क", &deep];
    for equation in ["", "A", "A=", "A=01", "A==B", "A x B=C", "?{=1"]
        .iter()
        .chain(&beyond)
    {
        let refusal = fill_in::formula(&record(equation, 10), &Limits::none()).err();
        assert_eq!(refusal, Some(Refusal::Puzzle("equation")), "{equation}");
    }
}
