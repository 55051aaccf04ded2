//! Collections as people have them.

use tokeru_core::{Budget, Check, Entry, Fit, Formats};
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
            && written.contains("savegame\nR*R\n")
            && entry.puzzle.progress().len() == 1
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

fn only(text: &str) -> Entry<Sokoban> {
    Entry::read_one(text).unwrap()
}

fn solution(entry: &Entry<Sokoban>) -> Option<&str> {
    entry.label.get("solution")?.as_str()
}

#[test]
fn a_solution_may_have_any_title_or_none() {
    for below in [
        "RR",
        "Author: A\n\n2r",
        "\nMy best try\nR\nR",
        "\nSolution\n*RR",
        "\nR*R",
        "Solution: RR",
        "\nLong\nRlrR\n\nShort\nRR\n\nRlrlrR",
    ] {
        let entry = only(&format!("{ROWS}{below}\n"));
        assert_eq!(solution(&entry), Some("RR"), "{below}");
        assert!(entry.label.warnings().is_empty() && entry.puzzle.progress().is_empty());
        assert_eq!(solution(&only(&entry.write("sok").unwrap())), Some("RR"));
    }
    assert_eq!(
        only(&format!("{ROWS}\nSo far\nRl*r\n"))
            .puzzle
            .progress()
            .len(),
        2
    );
}

#[test]
fn titles_and_games_are_not_taken_for_each_other() {
    let text = format!("{ROWS}\nRR\n\n{ROWS}\nDull\n\n{ROWS}\nSolution\nRR\n\n4\n{ROWS}");
    let entries = Vec::from_iter(read(&text).into_iter().map(Result::unwrap));
    let found = Vec::from_iter(
        entries
            .iter()
            .map(|entry| (entry.label.title(), solution(entry))),
    );
    let expected = [
        (None, Some("RR")),
        (None, None),
        (Some("Dull"), Some("RR")),
        (Some("4"), None),
    ];
    assert_eq!(found, expected);
    assert!(
        entries
            .iter()
            .all(|entry| entry.label.warnings().is_empty())
    );
}

#[test]
fn moves_that_are_left_out_get_a_warning() {
    for (below, expected) in [
        (
            "Solution\nR\n\nSolution\nRR",
            "a stored solution does not solve",
        ),
        (
            "\nBackwards\n[r]LL",
            "the moves on line 6 are left out: '['",
        ),
        ("\nuu", "the moves on line 5 are left out: move 1 walks"),
    ] {
        let entry = only(&format!("{ROWS}{below}\n"));
        assert!(entry.label.warnings()[0].starts_with(expected), "{entry:?}");
    }
}

#[test]
fn sok_keeps_every_note_and_game() {
    let text = format!(
        "Collection: Sheds\nFree to copy.\n\n{ROWS}Title: One\nDrawn on a train.\n\n\
         First try\nRlrlrR\nDate: May\n\nSecond try\nRlrR\n\n"
    );
    let mut entry = only(&text);
    assert_eq!(entry.write("sok").unwrap(), text);
    entry.label.set("solution", "rr");
    let with_better = text.replace("First try", "Solution 2/2\nRR\n\nFirst try");
    assert_eq!(entry.write("sok").unwrap(), with_better);

    let slc = "<SokobanLevels><Title>Sheds</Title><Description>Free.</Description>\
               <Level Id=\"1\"><L>######</L><L>#@$ .#</L><L>######</L></Level></SokobanLevels>";
    let expected = format!("Collection: Sheds\nDescription: Free.\n\n{ROWS}Title: 1\n\n");
    assert_eq!(only(slc).write("sok").unwrap(), expected);
}

#[test]
fn xsb_says_that_it_loses_the_saved_game() {
    let level = only(&format!("{ROWS}\nSavegame\nR\n")).puzzle;
    assert_eq!(
        ["xsb", "sok"].map(|format| level.left_out(format).len()),
        [1, 0]
    );
}

#[test]
fn other_programs_signs_are_read_with_a_warning() {
    let usual = only("######\n#+$ *#\n######").puzzle;
    for row in ["#%B X#", "#SX_√#"] {
        let entry = only(&format!("######\n{row}\n######"));
        assert!(entry.puzzle == usual && entry.label.warnings().len() == 1);
    }
    for row in ["#&B .#", "#PX_O#"] {
        assert_eq!(
            format!("######\n{row}\n######").parse::<Sokoban>(),
            ROWS.parse()
        );
    }
}

#[test]
fn run_lengths_are_bounded_by_the_whole_input() {
    let long = format!("{ROWS}Solution\nR200000(lr)R\n\n");
    let entries = read(&(long.repeat(50) + ROWS + "Solution\n2R\n"));
    let entries = Vec::from_iter(entries.into_iter().map(Result::unwrap));
    let solved = (0..entries.len()).filter(|&index| solution(&entries[index]).is_some());
    assert_eq!(Vec::from_iter(solved), [0, 1, 50]);
    assert!(entries[2].label.warnings()[0].contains("too many for an input of this size"));

    let halls = read(&"100#|#@$.95-#|97(#98-#|)100#\n\n".repeat(200));
    assert!(halls[0].is_ok() && halls[199].is_err());

    let level = only(ROWS).puzzle;
    let judge = |answer| Check::check(&level, answer, &Budget::unlimited());
    assert!(judge("R1999999(lr)").is_err() && judge("R1000(lr)R").is_ok());
}

#[test]
fn only_levels_have_the_shape() {
    let below_notes = "; a note\n".repeat(50_000) + ROWS;
    for (text, fit) in [
        (ROWS, Fit::Sure),
        (&below_notes, Fit::Sure),
        ("6#|#@$-.#|6#", Fit::Sure),
        ("######\n#&B .#\n######", Fit::Sure),
        ("######\n#@$x.#\n######", Fit::Flawed),
        ("######\n# $ .#\n######", Fit::Flawed),
        ("######\n#@$ .\n######", Fit::Flawed),
        (
            "########\n# $Id: main.c by me@example.org $ #\n########",
            Fit::No,
        ),
        ("#..#\n.##.\n#..#", Fit::No),
        ("# Prices\n\nMail me@example.org, and pay $5.", Fit::No),
    ] {
        assert_eq!((Sokoban::SIGNS.shape)(text), fit, "{text:.80}");
    }
    assert!(!(Sokoban::SIGNS.header)("<Log><Level>Debug</Level></Log>"));
}
