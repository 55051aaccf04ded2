//! Powers, against arithmetic that is written out here.

use num_bigint::BigInt;
use num_rational::BigRational;
use tokeru_core::{Budget, Cause, Rng, Verdict};
use tokeru_cryptarithm::Cryptarithm;

fn parsed(text: &str) -> Cryptarithm {
    text.parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn count(text: &str) -> usize {
    let tally = parsed(text).count(&Budget::unlimited());
    tally.count.try_into().unwrap()
}

/// The ways to give different digits to three letters so that `holds`.
fn brute_force(holds: impl Fn(i32, i32, i32) -> bool) -> usize {
    let all = (0..1000).map(|code| [code / 100, code / 10 % 10, code % 10]);
    all.filter(|&[a, b, c]| a != b && b != c && a != c && holds(a, b, c))
        .count()
}

/// `None` for a division by zero.
fn power(base: i32, exponent: i32) -> Option<BigRational> {
    let base = BigRational::from_integer(base.into());
    (exponent >= 0 || *base.numer() != BigInt::ZERO).then(|| base.pow(exponent))
}

#[test]
fn every_spelling_is_read() {
    for (text, plain) in [
        ("TO ^ 2 == TWO", "TO^2=TWO"),
        ("TO**B ＝＝ TWO", "TO^B=TWO"),
        ("ＴＯ＾２＝Ａ＊＊Ｂ", "TO^2=A^B"),
        ("A² + B¹⁰ = Cⁿ", "A^2+B^10=C^n"),
        ("Aᴮ⁺¹ = 2⁻ᴬ", "A^(B+1)=2^(-A)"),
        ("-A^B^C = -(D*E)^2", "-A^B^C=-(D*E)^2"),
        ("(A^B)^C = D*E^-F/G", "(A^B)^C=D*E^(-F)/G"),
    ] {
        assert_eq!(parsed(text).equation(), plain);
        assert_eq!(parsed(plain), parsed(text));
    }
    for text in ["A^=B", "A²B=C", "²=A", "A²^3=B", "A^^B=C", "A⁽²=B"] {
        assert_eq!(
            text.parse::<Cryptarithm>().unwrap_err().cause(),
            Cause::Malformed,
            "{text}"
        );
    }
}

#[test]
fn counts_agree_with_brute_force() {
    let rng = &mut Rng::new(5, 0);
    let mut solvable = 0;
    for _ in 0..150 {
        let [j, k, m, n] = [(); 4].map(|()| rng.below(6) as i32);
        let text = format!("(A-{j})^(B-{k}) = (C-{m})^({n}-A)");
        let expected = brute_force(|a, b, c| {
            power(a - j, b - k).is_some_and(|left| Some(left) == power(c - m, n - a))
        });
        assert_eq!(count(&text), expected, "{text}");
        solvable += usize::from(expected > 0);
    }
    assert!(solvable > 100);
}

#[test]
fn huge_powers_are_exact() {
    let tower = |a: i32, b: i32, c: i32| a.checked_pow(b.pow(c as u32) as u32);
    for total in [0, 1, 2, 256, 512, 6561] {
        let expected = brute_force(|a, b, c| tower(a, b, c) == Some(total));
        assert_eq!(count(&format!("A^B^C = {total}")), expected, "{total}");
        assert_eq!(
            count(&format!("7 - A^B^C = 7 - {total}")),
            expected,
            "{total}"
        );
    }
    assert_eq!(count("A^99999999999999999999 = A"), 2);
    assert_eq!(count("A * 9^9^9^9 = 0"), 1);
    assert_eq!(count("A^1^9^9^9 = 7"), 1);
    assert_eq!(count("A^20000 = B^10000"), 2);
    // Neither floats nor remainders tell these sides apart.
    assert_eq!(count("7^9000 + A*4294967291*10^9 = 7^9000"), 1);
}

#[test]
fn long_powers_take_few_nodes() {
    let budget = Budget::unlimited().with_nodes(2000);
    let Verdict::Unique(solution) = parsed("ABC^2 = DEDABC").solve(&budget).verdict else {
        panic!("376 is the only such number")
    };
    assert_eq!(solution.to_string(), "A=3 B=7 C=6 D=1 E=4");
    for text in ["ABCDE^2 = FGHIJ??????", "AB^CDEFGHI = J", "ABC^D = EFGHIJ"] {
        assert_eq!(parsed(text).count(&budget).limit, None, "{text}");
    }
}

#[test]
fn what_cannot_be_exact_is_refused() {
    let cause = |text: &str| text.parse::<Cryptarithm>().unwrap_err().cause();
    for text in [
        "A^B^C=D^E^F",
        "(A-B)^CDEFGHI=J",
        "A^BCDEFGH/I=J",
        &("A^".repeat(99) + "A=B"),
    ] {
        assert_eq!(cause(text), Cause::TooLarge, "{text}");
    }
    for text in ["AB^(1/2)=C", "A^B^-C=D"] {
        assert_eq!(cause(text), Cause::Unsupported, "{text}");
    }
}

#[test]
fn answers_are_checked() {
    for answer in ["7^2 = 49", "7**2 == 49", "7² = 49", "A=7 B=2 C=4 D=9"] {
        assert_eq!(parsed("A^B=CD").check(answer).unwrap(), [], "{answer}");
    }
    let fault = |puzzle: &str, answer: &str| parsed(puzzle).check(answer).unwrap()[0].to_string();
    assert_eq!(fault("A^B=C", "A=2 B=3 C=9"), "2^3 = 8 is not 9");
    assert_eq!(fault("A^B^C=D", "A=9 B=8 C=7 D=6"), "9^8^7 is not 6");
    assert_eq!(fault("A^-B=C", "A=0 B=1 C=2"), "0^(-1) divides by zero");
}
