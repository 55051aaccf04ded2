//! Collections as people have them.

use tokeru_sokoban::{Fault, Sokoban, read, read_steps};

const ROWS: &str = "######\n#@$ .#\n######\n";

fn labels(text: &str) -> Vec<(String, String)> {
    let text_of = |text: Option<&str>| text.unwrap_or("").to_owned();
    read(text)
        .into_iter()
        .map(Result::unwrap)
        .map(|entry| (text_of(entry.label.title()), text_of(entry.label.author())))
        .collect()
}

#[test]
fn titles_above_and_below_go_to_their_own_levels() {
    let pairs = |pairs: [(&str, &str); 2]| {
        pairs.map(|(title, author)| (title.to_owned(), author.to_owned()))
    };
    assert_eq!(
        labels(&format!("; A set\n; of two\n\n; 1\n\n{ROWS}\n;2\n{ROWS}")),
        pairs([("1", ""), ("2", "")])
    );
    assert_eq!(
        labels(&format!(
            "Title: Set\nAuthor: All\n\n{ROWS}TITLE: One\n\n{ROWS}Title: Two\nAuthor: B\n"
        )),
        pairs([("One", "All"), ("Two", "B")])
    );
    assert_eq!(
        labels(&format!(
            "Title: One\nAuthor: A\n{ROWS}\nTitle: Two\n\n{ROWS}"
        )),
        pairs([("One", "A"), ("Two", "")])
    );
    assert_eq!(
        labels(&format!("#5 (3)\n\n{ROWS}a note\n\nSecond\n{ROWS}")),
        pairs([("#5 (3)", ""), ("Second", "")])
    );
    let level = "<L>######</L><L>#@$ .#</L><L>######</L></Level>";
    let slc = format!(
        "<?xml version=\"1.0\"?><!DOCTYPE SokobanLevels SYSTEM \"x.dtd\">\
         <SokobanLevels><LevelCollection Copyright=\"A &amp; B\">\
         <Level Id=\"1\">{level}<Level Id=\"2\" Copyright=\"C\">{level}\
         </LevelCollection></SokobanLevels>"
    );
    assert_eq!(labels(&slc), pairs([("1", "A & B"), ("2", "C")]));
}

#[test]
fn every_spelling_gives_the_same_level() {
    for text in [
        "6#|#@$-.#|2(3#)",
        "######\r\n#pb_.#\r\n######\r\n----",
        ">######\n>#@$ .#\n>######",
        "\t######\n\t#@$ .#  \n\t######",
        "＃＃＃＃＃＃\n＃＠＄　．＃\n＃＃＃＃＃＃",
    ] {
        assert_eq!(text.parse::<Sokoban>(), ROWS.parse(), "{text}");
    }
}

#[test]
fn a_broken_level_is_named_by_its_line_and_the_rest_go_on() {
    let text = format!(
        "{ROWS}\n#####\n#@$x#\n#####\n\n#####\n#@$.\n#####\n\n\
         ######\n#@$$.#\n######\n\n#####\n#@$+#\n#####\n\n{ROWS}"
    );
    let errors: Vec<String> = read(&text)
        .into_iter()
        .map(|entry| entry.err().map_or(String::new(), |error| error.to_string()))
        .collect();
    let expected = [
        "",
        "line 6, column 4: row 2 has 'x'",
        "line 10, column 5: the walls are open",
        "line 13, column 1: the player can reach 2 boxes but 1 goal",
        "line 18, column 4: there is a second player",
        "",
    ];
    assert!(
        errors.len() == 6
            && errors
                .iter()
                .zip(expected)
                .all(|(error, start)| error.starts_with(start)
                    && error.is_empty() == start.is_empty()),
        "{errors:#?}"
    );
}

#[test]
fn decoration_solutions_and_saved_games_survive_a_round_trip() {
    let text = "  *\n-\n######\n#@$ .#  $\n######\nTitle: T\n\nSolution\nR\n\n\
                Best Solution 2/2\n2\nr\n\nsavegame\nR*R\n";
    let entry = read(text).remove(0).unwrap();
    let written = entry.write("sok").unwrap();
    assert!(
        written.contains("Solution 2/2\nRR\n")
            && written.contains("Savegame\nR\n")
            && entry.puzzle.boxes().len() == 1,
        "{written}"
    );
    assert_eq!(read(&written), [Ok(entry)]);
}

#[test]
fn steps_are_replayed_and_faults_are_named() {
    let level = ROWS.parse::<Sokoban>().unwrap();
    let steps = |text| read_steps(text).unwrap();
    assert_eq!(
        level.check(&steps("r2(lr)r")).unwrap().to_string(),
        "RlrlrR"
    );
    assert_eq!(
        ["u", "3r", "R"].map(|text| level.check(&steps(text)).unwrap_err()),
        [Fault::Wall(0), Fault::Blocked(2), Fault::Unfinished(1)]
    );
    assert!(
        ["rx", "3", "(r", "r)", "9999(9999r)"]
            .iter()
            .all(|text| read_steps(text).is_err())
    );
    assert!(
        "####\n#@*#\n####"
            .parse::<Sokoban>()
            .unwrap()
            .check(&[])
            .is_ok()
    );
}

#[test]
fn fences_and_comments_around_steps_are_skipped() {
    assert_eq!(
        read_steps("# mine\n```\nrr\n```").unwrap(),
        read_steps("rr").unwrap()
    );
}

#[test]
fn small_texts_that_stand_for_huge_ones_are_refused() {
    for (text, expected) in [
        (
            format!("{ROWS}{}", "3999999#\n".repeat(1000)),
            "line 4, column 8: this stands for more than 20000 symbols",
        ),
        (
            format!("{ROWS}{}", "5000(#|)\n".repeat(1000)),
            "line 1, column 1: the level has more than 1000 rows",
        ),
        (
            format!("<SokobanLevels>{}", "<a>".repeat(100_000)),
            "elements nest at most 32 deep",
        ),
        (
            "<!DOCTYPE a [<!ENTITY b \"#\">]><SokobanLevels/>".to_owned(),
            "entities cannot be declared",
        ),
    ] {
        let error = text.parse::<Sokoban>().unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}
