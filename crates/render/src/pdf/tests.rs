//! What a print service checks, read back from the file.

use crate::canvas::Canvas;
use crate::page::{Colour, Page, Rectangle, Text};
use crate::shapes::draw_scene;
use crate::{Fonts, Imprint, Inks, export_book};
use tokeru_core::scene::{Ink, Scene, Shape, Stroke, Tone};
use tokeru_core::{Budget, Language, Meter};

const SIZE: (f32, f32) = (432.0, 648.0);

fn pdf(pages: &[Page], imprint: &Imprint, fonts: &Fonts) -> Vec<u8> {
    let meter = Meter::start(&Budget::unlimited());
    export_book(pages, imprint, fonts, &meter, &mut |_| {}).unwrap()
}

/// A scene in every ink.
fn gaudy() -> Scene {
    let mut scene = Scene::new(9.0, 9.0);
    let (at, to) = ((1.0, 1.0), (4.0, 1.0));
    for (index, ink) in (0..).zip([Ink::Main, Ink::Faint, Ink::Accent, Ink::Alert]) {
        scene.shapes.extend([
            Shape::Tint {
                corner: at,
                size: to,
                ink,
            },
            Shape::Line {
                from: at,
                to,
                ink,
                stroke: Stroke::Solid,
            },
            Shape::Cross { at, ink },
            Shape::Segment {
                from: at,
                to,
                ink,
                tone: Tone::Solid,
                width: 0.01,
                dashed: true,
            },
            Shape::Token {
                at,
                sign: 'R',
                style: Some(index),
            },
            Shape::Swatch {
                corner: at,
                size: to,
                rgb: [200, 60 * index, 0],
                sign: Some('a'),
            },
            Shape::Text {
                at,
                text: "7".into(),
                size: 0.6,
                ink,
            },
        ]);
    }
    scene
}

fn page(inks: Inks, scale: f32, fonts: &Fonts) -> Page {
    let mut canvas = Canvas::for_print(SIZE, fonts, inks);
    draw_scene(&mut canvas, &gaudy(), (30.0, 30.0), scale);
    let head = Text::new("Head", (30.0, 20.0), 5.0).coloured(Colour(0x0072b2));
    canvas.text(head.bold(), 100.0);
    canvas.finish()
}

/// The operands of each use of an operator on the first page.
fn operands(pdf: &[u8], operator: &str) -> Vec<String> {
    let start = (0..pdf.len()).find(|&at| pdf[..at].ends_with(b"\nstream\n"));
    let stream = miniz_oxide::inflate::decompress_to_vec_zlib(&pdf[start.unwrap()..]).unwrap();
    let stream = String::from_utf8_lossy(&stream);
    let lines = stream.lines().filter_map(|line| line.rsplit_once(' '));
    let uses = lines.filter(|(_, last)| *last == operator);
    uses.map(|(operands, _)| operands.to_owned()).collect()
}

#[test]
fn a_black_book_has_no_colour_and_no_grey_text() {
    let fonts = Fonts::default();
    for (inks, has_colour) in [(Inks::Colour, true), (Inks::Black, false)] {
        let page = page(inks, 20.0, &fonts);
        assert_eq!(
            page.texts().any(|text| text.colour != Colour::BLACK),
            has_colour
        );
        let pdf = pdf(&[page], &Imprint::default(), &fonts);
        assert_eq!(operands(&pdf, "rg").is_empty(), !has_colour);
        assert_eq!(operands(&pdf, "RG").is_empty(), !has_colour);
    }
}

#[test]
fn no_line_is_too_thin_to_print() {
    let fonts = Fonts::default();
    let pdf = pdf(
        &[page(Inks::Black, 3.0, &fonts)],
        &Imprint::default(),
        &fonts,
    );
    let widths = operands(&pdf, "w");
    let hundredths = widths.iter().map(|width| width.parse::<u32>().unwrap());
    assert_eq!(hundredths.min(), Some(30));
}

#[test]
fn the_bleed_is_on_the_outer_edges() {
    let fonts = Fonts::default();
    let pages = vec![page(Inks::Black, 20.0, &fonts); 2];
    let boxes = |bleeds_at_spine: bool, name: &str| {
        let imprint = Imprint {
            bleed: 9.0,
            bleeds_at_spine,
            ..Imprint::default()
        };
        let pdf = pdf(&pages, &imprint, &fonts);
        let pdf = String::from_utf8_lossy(&pdf);
        let boxes = pdf
            .lines()
            .filter_map(|line| line.trim().strip_prefix(name));
        boxes.collect::<String>()
    };
    assert_eq!(boxes(false, "/MediaBox"), " [0 0 441 666] [0 0 441 666]");
    assert_eq!(boxes(false, "/TrimBox"), " [0 9 432 657] [9 9 441 657]");
    assert_eq!(boxes(true, "/BleedBox"), " [0 0 450 666] [0 0 450 666]");
    assert_eq!(boxes(true, "/TrimBox"), " [9 9 441 657] [9 9 441 657]");
}

#[test]
fn a_book_has_its_properties_bookmarks_and_links() {
    let fonts = Fonts::default();
    let mut canvas = Canvas::for_print(SIZE, &fonts, Inks::Black);
    for (title, depth) in [("Sudoku", 0), ("Easy", 1), ("Hard", 1), ("Solutions", 0)] {
        canvas.bookmark(title, depth);
    }
    canvas.link(
        Rectangle {
            left: 10.0,
            top: 48.0,
            right: 90.0,
            bottom: 68.0,
        },
        0,
    );
    let imprint = Imprint {
        title: Some("Loops".into()),
        author: Some("A. Setter".into()),
        language: Some(Language::Japanese),
        ..Imprint::default()
    };
    let pdf = pdf(&[canvas.finish()], &imprint, &fonts);
    let pdf = String::from_utf8_lossy(&pdf);
    let object = |words: &str| {
        pdf.split("endobj")
            .find(|object| object.contains(words))
            .unwrap()
    };
    assert!(object("/Title (Loops)").contains("/Author (A. Setter)"));
    assert!(object("/Catalog").contains("/Lang (ja)"));
    assert!(object("/Title (Sudoku)").contains("/Count 2"));
    assert!(object("/Type /Outlines").contains("/Count 4"));
    assert!(!object("/Title (Hard)").contains("/Next"));
    assert!(object("/Link").contains("/Rect [10 580 90 600]"));
}

#[test]
fn a_chosen_typeface_replaces_the_built_in_one() {
    let mut fonts = Fonts::default();
    fonts.add(dejavu::serif::regular().to_vec()).unwrap();
    let names = |page: Page| {
        let pdf = pdf(&[page], &Imprint::default(), &fonts);
        ["+DejaVuSerif", "+DejaVuSans"].map(|name| String::from_utf8_lossy(&pdf).contains(name))
    };
    assert_eq!(names(page(Inks::Black, 20.0, &fonts)), [true, false]);

    // The serif face has no Arabic.
    let mut canvas = Canvas::new(SIZE, &fonts);
    canvas.text(Text::new("1 ب", (30.0, 20.0), 9.0), 100.0);
    assert_eq!(names(canvas.finish()), [true, true]);
}
