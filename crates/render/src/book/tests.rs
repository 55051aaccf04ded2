use super::*;
use crate::page::Text;
use crate::{FileType, Fonts, Page, export};
use tokeru_core::scene::{Ink, Scene, Shape};
use tokeru_core::{Budget, Meter};

fn board(side: f32) -> Scene {
    let mut scene = Scene::new(side, side);
    scene.add(Shape::Text {
        at: (0.5, 0.5),
        text: "?".into(),
        size: 0.6,
        ink: Ink::Main,
    });
    scene
}

fn figure(title: &str, side: f32) -> Figure {
    Figure {
        title: Some(title.to_owned()),
        level: Some("easy".into()),
        solution: Some(board(side)),
        ..Figure::new(board(side))
    }
}

fn section(title: &str, sides: &[f32]) -> Section {
    Section {
        title: title.to_owned(),
        figures: sides.iter().map(|&side| figure("A", side)).collect(),
        ..Section::default()
    }
}

fn unlimited() -> Meter {
    Meter::start(&Budget::unlimited())
}

fn fonts() -> Fonts {
    Fonts::default().without_system_fonts()
}

fn lay_out(sections: Vec<Section>, design: &Design) -> Result<Vec<Page>, Unfit> {
    let title = "Title".to_owned();
    let book = Manuscript {
        title,
        sections,
        ..Manuscript::default()
    };
    book.lay_out(design, &fonts(), &unlimited())
}

/// The numbers of the pages that have a text.
fn pages_with(pages: &[Page], words: &str) -> Vec<usize> {
    let has = |page: &Page| page.texts().any(|text| text.content == words);
    (1..=pages.len()).filter(|n| has(&pages[n - 1])).collect()
}

fn clues(page: &Page) -> Vec<&Text> {
    page.texts().filter(|text| text.content == "?").collect()
}

fn run() -> Book {
    Book {
        title: Some("T".into()),
        paper: "6x9in".parse().unwrap(),
        margin: Length(30.0),
        gutter: Length(20.0),
        per_page: 2,
        solutions_per_page: 4,
    }
}

#[test]
fn chapters_open_on_the_right_and_are_cited_by_their_pages() {
    let mut second = section("Two", &[9.0; 2]);
    second.figures[1].hint = Some("Look left.".into());
    let pages = lay_out(vec![section("One", &[9.0; 3]), second], &Design::default()).unwrap();
    let contents = Vec::from_iter(pages[2].texts().map(|text| text.content.as_str()));
    let expected = "Contents|One|5|Two|9|First hints|11|Solutions|13|3";
    assert_eq!(contents.join("|"), expected);
    assert_eq!(pages_with(&pages, "Puzzles 4–5"), [9]);
    assert_eq!(pages_with(&pages, "Look left."), [11]);
    assert_eq!(pages_with(&pages, "3. A"), [7, 13]);
    assert_eq!(pages_with(&pages, "page 7"), [13]);
    assert_eq!(pages_with(&pages, "Solution on page 13"), [6, 7, 10]);
    assert_eq!(pages.len(), 14);
    for blank in [4, 8, 12, 14] {
        assert!(pages[blank - 1].marks.is_empty(), "{blank}");
    }
}

#[test]
fn a_large_puzzle_gets_more_room_or_is_refused() {
    let mut mixed = section("Mixed", &[4.0, 4.0, 4.0, 4.0, 30.0, 4.0]);
    mixed.per_page = Some(4);
    let pages = lay_out(vec![mixed], &Design::default()).unwrap();
    assert_eq!([5, 6, 7].map(|index| clues(&pages[index]).len()), [4, 1, 1]);
    assert!(clues(&pages[6])[0].size >= 6.0);

    let sections = vec![section("Small", &[4.0]), section("Huge", &[4.0, 45.0])];
    let unfit = lay_out(sections.clone(), &Design::default()).unwrap_err();
    assert_eq!((unfit.section, unfit.puzzle), (Some(1), Some(3)));
    assert!(unfit.error.to_string().contains("4.5 pt"), "{unfit:?}");
    let lenient = Design {
        least_cell: Some(Length(5.0)),
        least_clue: Some(Length(4.0)),
        ..Design::default()
    };
    assert!(lay_out(sections, &lenient).is_ok());
}

#[test]
fn large_print_has_large_clues() {
    let design = Design {
        large_print: true,
        ..Design::default()
    };
    let pages = lay_out(vec![section("One", &[9.0; 2])], &design).unwrap();
    assert_eq!(clues(&pages[5]).len(), 1);
    assert!(clues(&pages[5])[0].size >= 18.0);
    assert!(lay_out(vec![section("One", &[20.0])], &design).is_err());
}

#[test]
fn long_texts_run_on_within_the_margins() {
    let mut long = section(&"Long title ".repeat(12), &[5.0, 5.0]);
    long.introduction = Some("Words go on. ".repeat(600));
    long.figures[0].answer = Some("uurrd ".repeat(2000));
    long.figures[1].hint = Some("x".repeat(500));
    let design = Design::default();
    let pages = lay_out(vec![long], &design).unwrap();
    let texts = || pages.iter().flat_map(Page::texts);
    let count = |word| -> usize { texts().map(|text| text.content.matches(word).count()).sum() };
    assert_eq!((count("Words"), count("uurrd")), (600, 2000));
    let lowest = design.paper.0.1 - design.margin.0 + 0.01;
    assert!(texts().all(|text| (design.margin.0..lowest).contains(&text.at.1)));
}

#[test]
fn a_secret_title_stands_only_with_the_solution() {
    let mut cat = figure("Cat", 5.0);
    cat.title_is_secret = true;
    let pages = run().pages(&[cat], &fonts(), &unlimited()).unwrap().pages;
    assert_eq!(pages_with(&pages, "1."), [3]);
    assert_eq!(pages_with(&pages, "1. Cat"), [4]);
}

#[test]
fn a_run_keeps_the_order_and_mirrors_the_gutter() {
    let figures = ["Zed", "Alpha", "Mid", "Four", "Five"].map(|title| figure(title, 5.0));
    let Run { pages, cramped } = run().pages(&figures, &fonts(), &unlimited()).unwrap();
    assert_eq!((pages.len(), cramped.len()), (2 + 3 + 2, 0));
    assert!(pages[1].marks.is_empty());
    assert_eq!(pages_with(&pages, "2. Alpha"), [3, 6]);
    assert_eq!(pages_with(&pages, "5. Five"), [5, 7]);
    assert_eq!(pages_with(&pages, "page 5"), [7]);
    let shift = clues(&pages[2])[0].at.0 - clues(&pages[3])[0].at.0;
    assert!((shift - 20.0).abs() < 0.02, "{shift}");
    let crowded = Book {
        margin: Length(210.0),
        ..run()
    };
    assert!(crowded.pages(&figures, &fonts(), &unlimited()).is_err());
}

#[test]
fn a_run_warns_of_small_clues() {
    let figures = [figure("Small", 5.0), figure("Large", 40.0)];
    let cramped = run()
        .pages(&figures, &fonts(), &unlimited())
        .unwrap()
        .cramped;
    assert_eq!(Vec::from_iter(cramped.iter().map(|each| each.0)), [1]);
    assert!(cramped[0].1.to_string().contains("clues"));
}

#[test]
fn text_stays_text() {
    let fonts = fonts();
    let page = sheet(&[figure("<script>&\"\u{1}", 5.0)], false, &fonts);
    assert!(crate::svg::write(&page, &fonts).contains("&lt;script&gt;&amp;&quot;\u{fffd}"));
    let png = export(&[page], FileType::Png, &fonts, &unlimited()).unwrap();
    assert!(png.starts_with(b"\x89PNG"));
}

#[test]
fn a_missing_font_is_named() {
    let fonts = fonts();
    let run = run().pages(&[figure("朝の輪", 5.0)], &fonts, &unlimited());
    let error = export(&run.unwrap().pages, FileType::Pdf, &fonts, &unlimited()).unwrap_err();
    let error = error.to_string();
    assert!(
        error.contains('朝') && error.contains("Noto Sans CJK JP"),
        "{error}"
    );
}
