//! Formats, seeds, levels and the player who does not peek.

use tokeru_core::{Budget, Entry, Formats, Level, Rng};
use tokeru_klondike::{
    Card, Family, Format, Illegal, Klondike, Review, Rules, Survey, read, write,
};

fn text(position: &Klondike, format: Format) -> String {
    write(&Entry::new(position.clone()), format).unwrap()
}

fn in_progress(unit: u64) -> Klondike {
    let rng = &mut Rng::new(1, unit);
    let mut rules = Rules::drawing(1 + rng.below(3) as u8);
    rules.redeals = rng.chance(0.3).then_some(9);
    rules.worry_back = rng.chance(0.7);
    rules.partial_runs = rng.chance(0.7);
    let mut position = Family::new(
        1 + rng.below(4),
        rng.below(5),
        1 + rng.below(4),
        10 + rng.below(4),
        rules,
    )
    .unwrap()
    .deal(2, unit);
    for _ in 0..rng.below(150) {
        let moves = position.moves();
        if let Some(&step) = moves.get(rng.below(moves.len().max(1))) {
            position.play(step).unwrap();
        }
    }
    position
}

#[test]
fn formats_read_back() {
    let positions: Vec<Klondike> = (0..200).map(in_progress).collect();
    let deals: Vec<Klondike> = (0..20)
        .map(|index| Family::standard(Rules::default()).unwrap().deal(3, index))
        .collect();
    for (format, all) in [
        (Format::Jsonl, &positions),
        (Format::Text, &positions),
        (Format::Pysolfc, &deals),
        (Format::Solvitaire, &deals),
        (Format::Shootme, &deals),
    ] {
        let file: String = all.iter().map(|position| text(position, format)).collect();
        assert_eq!(
            &read(&file)
                .into_iter()
                .map(|entry| entry.unwrap().puzzle)
                .collect::<Vec<_>>(),
            all,
            "{format:?}"
        );
    }
    for position in positions
        .iter()
        .filter(|position| !text(position, Format::Text).contains("Suits"))
    {
        assert_eq!(
            text(position, Format::Solvitaire)
                .parse::<Klondike>()
                .unwrap()
                .with_rules(position.rules())
                .as_ref(),
            Ok(position)
        );
        assert!(write(&Entry::new(position.clone()), Format::Shootme).is_err());
    }
}

#[test]
fn seeds_keep_their_deals() {
    let first_piles = |deal: Klondike| {
        text(&deal, Format::Pysolfc)
            .lines()
            .skip(1)
            .take(3)
            .collect::<Vec<_>>()
            .join(" / ")
    };
    assert_eq!(
        first_piles(Family::standard(Rules::default()).unwrap().deal(1, 0)),
        "6S / <8C> 4D / <7D> <9C> KS"
    );
    // As PySolFC, through pysol-cards, and Greenfelt deal them.
    assert_eq!(
        first_piles("pysolfc:1".parse().unwrap()),
        "QH / <7H> TS / <5D> <9S> 5C"
    );
    assert_eq!(
        first_piles("PySolFC:99999999999999999999".parse().unwrap()),
        "QC / <2C> KC / <2S> <4D> KD"
    );
    assert_eq!(
        first_piles("greenfelt:123".parse().unwrap()),
        "QH / <3H> 8S / <2C> <TH> QC"
    );
}

#[test]
fn a_typed_layout_may_be_spelt_many_ways() {
    let expected: Klondike = "Stock: 2H AS\n(2S) AH".parse().unwrap();
    for typed in [
        "My deal\n\nstock: 2h, as\n\n2s ah",
        "Talon: 2♥\u{fe0f} A♠\n<2♤> 1♡",
        "Ｓｔｏｃｋ：２Ｈ　ＡＳ\nPile 1: [2S] AH",
        "1: 2S AH\nStock:2H AS",
    ] {
        assert_eq!(typed.parse().as_ref(), Ok(&expected), "{typed}");
    }
    assert_eq!("10h".parse::<Card>(), "T♥".parse());
}

#[test]
fn faults_are_named() {
    for (typed, expected) in [
        ("Stock: 2H AS\n2S 2H", "doubled: 2H; missing: AH"),
        (
            "Stock: 2H AS\n2S 11H",
            "line 2, column 4: \"11H\" is not a card",
        ),
        ("Stock: 2H\n(AS) AH 2S", "2S cannot lie face up on AH"),
        (
            "Stock: 2H AS\n(2S AH)",
            "the top card of pile 1 must be face up",
        ),
        ("Stock: AX\nAS", "the suit of AX has no colour"),
        ("Stock: AH\nDraw: 4\nAS", "line 2, column 6"),
        ("Stock: AH\nDrew: 3\nAS", "\"drew\" is not Stock"),
        ("Stock: AH\n2: AS", "pile 2 is out of order"),
        ("pysolfc:0", "not a game number from 1"),
        (
            r#"{"kind":"klondike","tableau":["AS"],"face_down":[0,0]}"#,
            "a number for each pile",
        ),
    ] {
        let error = typed.parse::<Klondike>().unwrap_err().to_string();
        assert!(error.contains(expected), "{typed}: {error}");
    }
}

#[test]
fn damaged_files_never_panic() {
    let signs: Vec<char> = "019ATKSHsh :,\n\n<()-\"[]{}♥１é".chars().collect();
    for unit in 0..3000 {
        let rng = &mut Rng::new(4, unit);
        let format = [
            Format::Jsonl,
            Format::Text,
            Format::Pysolfc,
            Format::Solvitaire,
            Format::Shootme,
        ][rng.below(5)];
        let mut file: Vec<char> = text(
            &Family::standard(Rules::default()).unwrap().deal(5, unit),
            format,
        )
        .chars()
        .collect();
        let at = rng.below(file.len());
        file.splice(
            at..(at + rng.below(3)).min(file.len()),
            [signs[rng.below(signs.len())]],
        );
        let file = String::from_iter(file);
        (Klondike::SIGNS.shape)(&file);
        assert!(
            read(&file).iter().all(|entry| entry
                .as_ref()
                .err()
                .is_none_or(|error| error.place().is_some())),
            "{file}"
        );
    }
}

#[test]
fn illegal_moves_are_named() {
    let rules = "Redeals: 0\nPartial runs: no\nWorry back: no";
    let cards = "Stock: 3H\nFoundations: AS\n(AH) 3S 2H\n2S\n-";
    let deal: Klondike = format!("{rules}\n{cards}").parse().unwrap();
    for (moves, why) in [
        ("@ @", Illegal::NoRedealLeft),
        ("AH:1>F", Illegal::NotThere),
        ("2H:1>3", Illegal::NoPartialRuns),
        ("3S:1>F", Illegal::Covered),
        ("2H:1>F", Illegal::OutOfOrder),
        ("2S:2>3", Illegal::NotHighest),
        ("2S:2>4", Illegal::NoSuchTarget),
        ("AS:F>1", Illegal::NoWorryBack),
        ("2S:2>1", Illegal::DoesNotFit("2H".parse().unwrap())),
    ] {
        let moves: Vec<_> = moves.split(' ').map(|step| step.parse().unwrap()).collect();
        assert_eq!(
            deal.review(&moves, &Budget::unlimited()),
            Ok(Review::Illegal(moves.len() - 1, why))
        );
    }
}

#[test]
fn an_observation_does_not_hold_the_unseen_cards() {
    let seen = |rules: &str, stock: &str, down: &str, has_redealt| {
        format!("{rules}\nStock: {stock}\n({down}) 3H\n3S")
            .parse::<Klondike>()
            .unwrap()
            .observe(has_redealt)
    };
    assert_eq!(
        seen("", "AS 2S", "AH 2H", false),
        seen("", "AS 2S", "2H AH", false)
    );
    assert_ne!(
        seen("", "AS 2S", "AH 2H", false),
        seen("", "2S AS", "AH 2H", false)
    );
    assert_eq!(
        seen("Redeals: 1", "AS 2S", "AH 2H", false),
        seen("Redeals: 1", "2H AS", "2S AH", false)
    );
    assert_ne!(
        seen("Redeals: 1", "AS 2S", "AH 2H", true),
        seen("Redeals: 1", "2S AS", "AH 2H", true)
    );
}

#[test]
fn the_fair_player_wins_some_games_under_all_rules_and_only_winnable_ones() {
    let mut limited = Rules::default();
    limited.redeals = Some(1);
    limited.partial_runs = false;
    for rules in [Rules::drawing(1), Rules::drawing(3), limited] {
        let survey = Survey::sampled(Family::new(2, 2, 6, 8, rules).unwrap(), 60, 6);
        let won = |survey: Survey| survey.run(&Budget::unlimited()).unwrap().won;
        let [fairly, knowing] = [won(survey.clone().fair()), won(survey)];
        assert!(
            (15..knowing).contains(&fairly),
            "{rules}: {fairly} of {knowing}"
        );
    }
}

#[test]
fn generated_deals_are_winnable_and_have_their_level() {
    let family = Family::new(2, 2, 5, 7, Rules::drawing(3)).unwrap();
    for level in Level::ALL {
        let made = family
            .generate(Some(level), 7, 0, &Budget::unlimited())
            .unwrap();
        assert_eq!(
            made.puzzle
                .review(made.solution.moves(), &Budget::unlimited()),
            Ok(Review::Won)
        );
        let grade = made.puzzle.grade(&Budget::unlimited()).unwrap().unwrap();
        assert_eq!((grade.level, grade.score as u8), (level, level as u8 + 1));
    }
}
