//! Bots, games and replays, through the public interface.

use tokeru_puyo::{Board, Placement, Puyo};
use tokeru_puyo_versus::duel::{Client, Frame, read_answer};
use tokeru_puyo_versus::*;

fn player(name: &str, nodes: u64) -> Player {
    let mut profile = Profile::named(name).unwrap();
    profile.nodes = nodes;
    profile.player()
}

/// A bot that notes its pairs and placements.
struct Noted(Player, Vec<String>, Vec<Placement>);

impl Bot for Noted {
    fn decide(&mut self, seen: &Observation) -> Result<Decision, String> {
        let decision = self.0.decide(seen)?;
        assert!(seen.pairs().len() == 3 && seen.placements().contains(&decision.placement));
        self.1.push(String::from_iter(seen.pairs()[0]));
        self.2.push(decision.placement);
        Ok(decision)
    }
}

#[test]
fn long_chains_are_built_and_the_plain_rules_confirm_them() {
    for game in 0..4 {
        let mut bot = Noted(player("best", 10_000), Vec::new(), Vec::new());
        let score = solo(&mut bot, Pairs::Real, 50, 1, game);
        let puzzle = Puyo::new(
            Board::Tsu,
            &[""; 0],
            &bot.1,
            Some("chain>=10".parse().unwrap()),
        )
        .unwrap();
        assert!(
            score >= 36_840
                && (1..=bot.2.len()).any(|moves| puzzle.check(&bot.2[..moves]) == Ok(None)),
            "{score}"
        );
    }
}

#[test]
fn a_game_repeats_exactly_and_its_replay_is_read_back() {
    for (game, timing) in [(0, Timing::Puyoai), (1, Timing::Paper)] {
        let mut rules = Rules::default();
        rules.timing = timing;
        let [once, twice] = [(); 2].map(|()| {
            play(
                [&mut player("harasser", 500), &mut player("best", 500)],
                rules,
                3,
                game,
            )
        });
        assert_eq!(once, twice);
        assert_eq!(once.replay.to_string().parse(), Ok(once.replay));
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for names in [["hard", "medium"], ["medium", "easy"]] {
        let [mut strong, mut weak] = names.map(|name| Profile::named(name).unwrap().player());
        let wins = (0..20)
            .filter(|&game| {
                play([&mut strong, &mut weak], Rules::default(), 1, game).winner == Some(0)
            })
            .count();
        assert!(wins >= 14, "{names:?}: {wins}");
    }
}

#[test]
fn only_the_harasser_uses_the_short_chain() {
    let mut profile = Profile::named("harasser").unwrap();
    profile.nodes = 2000;
    profile.harassment.as_mut().unwrap().slack = 1000;
    let games: Vec<_> = (0..10)
        .map(|game| {
            play(
                [&mut profile.player(), &mut player("baseline", 2000)],
                Rules::default(),
                2,
                game,
            )
        })
        .collect();
    assert!(
        games
            .iter()
            .any(|played| !played.tactics[0].landed.is_empty())
    );
    assert!(
        games
            .iter()
            .all(|played| played.tactics[1] == Tactics::default()
                && played.tactics[0].landed.len() as u32 <= played.tactics[0].fired)
    );
}

struct Cheat;

impl Bot for Cheat {
    fn decide(&mut self, _: &Observation) -> Result<Decision, String> {
        Ok(Decision::new(Placement {
            column: 6,
            rotation: 1,
        }))
    }
}

#[test]
fn an_illegal_placement_loses_from_either_side() {
    for game in 0..2 {
        let played = play(
            [&mut Cheat, &mut player("easy", 100)],
            Rules::default(),
            1,
            game,
        );
        assert!(played.winner == Some(1) && played.forfeit.unwrap().contains("6,1"));
    }
}

/// A bot that sees only the text of the protocol.
struct Remote(Client<Player>, bool, Option<Placement>);

impl Bot for Remote {
    fn decide(&mut self, _: &Observation) -> Result<Decision, String> {
        self.2
            .take()
            .map(Decision::new)
            .ok_or("no answer".to_owned())
    }

    fn watches(&self) -> bool {
        true
    }

    fn watch(&mut self, frame: &Frame) -> Result<(), String> {
        let mut frames = Vec::new();
        if !std::mem::replace(&mut self.1, true) {
            frames.extend(frame.opening());
        }
        frames.push(frame.clone());
        for frame in frames {
            let (id, placement) = read_answer(&self.0.answer(&frame.to_string()).unwrap()).unwrap();
            assert_eq!(id, frame.id);
            self.2 = placement.or(self.2);
        }
        Ok(())
    }
}

#[test]
fn a_bot_plays_as_well_through_the_duel_protocol() {
    let game = |game| {
        play(
            [
                &mut Remote(Client::new(player("best", 2000), 0), false, None),
                &mut player("medium", 600),
            ],
            Rules::default(),
            4,
            game,
        )
    };
    let games: Vec<Played> = (0..10).map(game).collect();
    assert!(games.iter().all(|played| played.forfeit.is_none()));
    assert!(
        games
            .iter()
            .filter(|played| played.winner == Some(0))
            .count()
            >= 8
    );
}

#[test]
fn a_buried_bot_names_no_placement_that_its_hidden_row_blocks() {
    for game in 0..150 {
        let mut remote = Remote(Client::new(player("baseline", 300), 0), false, None);
        let played = play(
            [&mut remote, &mut player("best", 600)],
            Rules::default(),
            6,
            game,
        );
        assert_eq!(played.forfeit, None, "game {game}");
    }
}

#[test]
fn tuning_mends_a_bad_weight_on_any_number_of_threads() {
    let mut profile = Profile::named("best").unwrap();
    profile.weights = r#"{"weights": {"trigger_row": -200}}"#.parse().unwrap();
    let [one, two] = [1, 2].map(|threads| {
        let mut tuner = Tuner::new(profile, Practice::Building, 1);
        tuner.round(3.0, threads);
        tuner.weights()
    });
    let record: serde_json::Value = one.to_string().parse().unwrap();
    assert!(
        one == two && record["weights"]["trigger_row"].as_i64().unwrap() > -200,
        "{one}"
    );
    assert_eq!(one.to_string().parse(), Ok(one));
    assert!(
        r#"{"weights": {"lnks": 1}}"#.parse::<Weights>().unwrap_err().message().contains("lnks")
    );
}

#[test]
fn best_beats_the_weights_of_the_levels_with_as_many_nodes() {
    let mut by_rule = Profile::named("baseline").unwrap();
    by_rule.weights = Profile::named("hard").unwrap().weights;
    by_rule.nodes = 5200;
    let [mut best, mut other] = [player("best", 5200), by_rule.player()];
    let is_won =
        |&game: &u64| play([&mut best, &mut other], Rules::default(), 5, game).winner == Some(0);
    let wins = (0..40).filter(is_won).count();
    assert!(wins >= 24, "{wins}");
}
