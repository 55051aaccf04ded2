//! The three kinds of file, read back.

use std::io::Cursor;
use tokeru_core::scene::{Ink, Scene, Shape, Stroke, Tone};
use tokeru_core::{Language, Message};
use tokeru_render::book::{Figure, Paper, sheet};
use tokeru_render::plot::{Axis, Plot, Sample, Series};
use tokeru_render::{Error, FileType, Fonts, Page, export};

fn fonts() -> Fonts {
    Fonts::default().without_system_fonts()
}

fn page(title: Option<&str>, puzzle: Scene) -> Page {
    let figure = Figure {
        title: title.map(str::to_owned),
        ..Figure::new(puzzle)
    };
    sheet(&[figure], false, &fonts())
}

fn file(page: &Page, file_type: FileType) -> Result<Vec<u8>, Error> {
    export(
        std::slice::from_ref(page),
        file_type,
        &fonts(),
        &unlimited(),
    )
}

fn svg(page: &Page) -> String {
    String::from_utf8(file(page, FileType::Svg).unwrap()).unwrap()
}

fn rows_of_pixels(page: &Page) -> Vec<Vec<[u8; 3]>> {
    let png = file(page, FileType::Png).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut data = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut data).unwrap();
    data.chunks(frame.line_size)
        .map(|row| row.as_chunks().0.to_vec())
        .collect()
}

/// All the streams of a PDF, decompressed.
fn streams(pdf: &[u8]) -> String {
    let starts = (0..pdf.len()).filter(|&at| pdf[..at].ends_with(b"\nstream\n"));
    let inflate = |at: usize| miniz_oxide::inflate::decompress_to_vec_zlib(&pdf[at..]).unwrap();
    String::from_utf8_lossy(&starts.flat_map(inflate).collect::<Vec<u8>>()).into_owned()
}

fn text(at: (f32, f32), text: &str) -> Shape {
    Shape::Text {
        at,
        text: text.into(),
        size: 0.5,
        ink: Ink::Main,
    }
}

fn unlimited() -> tokeru_core::Meter {
    tokeru_core::Meter::start(&tokeru_core::Budget::unlimited())
}

#[test]
fn neighbours_of_one_style_share_a_path() {
    let mut scene = Scene::new(2.0, 1.0);
    for x in [0.0, 1.0] {
        scene.add(Shape::Tint {
            corner: (x, 0.0),
            size: (1.0, 1.0),
            ink: Ink::Accent,
        });
    }
    let path = "M14.12 14.12H42.12V42.12H14.12ZM42.12 14.12H70.12V42.12H42.12Z";
    assert!(svg(&page(None, scene)).contains(&format!("<path fill=\"#d3e9f7\" d=\"{path}\"/>")));
}

#[test]
fn a_slanted_label_is_white_on_its_disc_and_no_terminal_shows_either() {
    let mut scene = Scene::new(1.0, 1.0);
    scene.add(Shape::Disc {
        at: (0.5, 0.5),
        radius: 0.5,
        ink: Ink::Main,
        fill: Some(Tone::Solid),
        rim: 0.0,
    });
    scene.add(Shape::Label {
        at: (0.5, 0.5),
        text: "I".into(),
        size: 0.8,
        ink: Ink::Main,
        tone: Tone::Paper,
        slanted: true,
    });
    scene.terminal_shapes.push(text((0.5, 0.5), "x"));
    assert_eq!(tokeru_render::terminal::draw(&scene), "   x\n");

    let page = page(None, scene);
    assert!(svg(&page).contains("matrix(1 0 -0.25 1 ") && !svg(&page).contains(">x<"));
    let rows = rows_of_pixels(&page);
    let stem = |y: usize| (44..68).find(|&x| rows[y][x] == [255; 3]).unwrap();
    assert_eq!(stem(46) - stem(66), 5);
}

#[test]
fn a_tall_png_has_no_seams() {
    // A unit is 56 pixels, so the picture repeats while the bands cut it in different places.
    let mut scene = Scene::new(2.0, 40.0);
    scene.add(Shape::Line {
        from: (1.5, 0.0),
        to: (1.5, 40.0),
        ink: Ink::Alert,
        stroke: Stroke::Heavy,
    });
    for row in 0..40 {
        scene.add(text((0.5, row as f32 + 0.5), "8g"));
    }
    let rows = rows_of_pixels(&page(None, scene));
    assert!(
        rows[100..2200]
            .iter()
            .all(|row| row[112] == [0xc8, 0x32, 0x1e])
    );
    assert!(rows[100..156].iter().any(|row| row.contains(&[0; 3])));
    assert!((100..2100).all(|y| rows[y] == rows[y + 56]));
}

#[test]
fn text_may_cross_the_edges() {
    let mut scene = Scene::new(1.0, 1.0);
    for at in [(-0.5, -0.5), (1.5, 1.5), (1e9, 0.0), (-1e9, 0.0)] {
        scene.add(text(at, "Wide words"));
    }
    let rows = rows_of_pixels(&page(None, scene));
    assert!(rows[0].contains(&[0; 3]) && rows[rows.len() - 1].contains(&[0; 3]));
}

#[test]
fn a_pdf_embeds_a_subset_and_says_what_its_glyphs_mean() {
    let page = page(Some("fi ب"), Scene::new(5.0, 5.0));
    let pdf = file(&page, FileType::Pdf).unwrap();
    assert!(pdf.len() < 20_000, "{}", pdf.len());
    assert!(String::from_utf8_lossy(&pdf).contains("+DejaVuSans"));
    let streams = streams(&pdf);
    assert!(streams.contains("<0001> <00660069>") && streams.contains("<0003> <0628>"));
    assert_eq!(file(&page, FileType::Pdf).unwrap(), pdf);
}

#[test]
fn a_users_font_supplies_what_the_embedded_one_lacks() {
    // Only the serif faces have the mathematical italic letters.
    let page = page(Some("\u{1d434}"), Scene::new(5.0, 5.0));
    let pages = [page];
    let mut fonts = fonts();
    let missing = Error::MissingFont(['\u{1d434}'].into());
    assert_eq!(
        export(&pages, FileType::Png, &fonts, &unlimited()),
        Err(missing)
    );
    assert_eq!(fonts.add(b"no font".to_vec()), Err(Error::NotAFont));
    fonts.add(dejavu::serif::regular().to_vec()).unwrap();
    let written = |file_type| {
        String::from_utf8_lossy(&export(&pages, file_type, &fonts, &unlimited()).unwrap())
            .into_owned()
    };
    assert!(written(FileType::Pdf).contains("+DejaVuSerif"));
    assert!(written(FileType::Svg).contains("<tspan font-family=\"'DejaVu Serif', sans-serif\">"));
}

#[test]
fn errors_speak_both_languages() {
    let error = file(&page(Some("朝"), Scene::new(1.0, 1.0)), FileType::Pdf).unwrap_err();
    assert_eq!(
        error.to_string(),
        "no font has the characters \"朝\"; install a Japanese font such as Noto Sans CJK JP or \
         IPAexGothic, or name its file with --font"
    );
    assert!(
        Message::from(error)
            .text(Language::Japanese)
            .contains("日本語フォント")
    );
    let error = Message::from("a9".parse::<Paper>().unwrap_err());
    assert!(error.text(Language::Japanese).contains("寸法"));
}

#[test]
fn nothing_is_not_a_picture() {
    assert!(export(&[], FileType::Pdf, &fonts(), &unlimited()).is_err());
    let empty = sheet(&[], false, &fonts());
    assert!(file(&empty, FileType::Png).is_err() && file(&empty, FileType::Pdf).is_err());
}

#[test]
fn any_measurements_can_be_plotted() {
    let cases: [&[f64]; 5] = [
        &[],
        &[0.0],
        &[1e300],
        &[f64::MIN, 5e-324, f64::MAX],
        &[f64::NAN, -1.0, 2.0, f64::INFINITY],
    ];
    for values in cases {
        for logarithmic in [false, true] {
            let sample = |&value: &f64| Sample {
                at: (value, value),
                spread: Some((value - 3.0, 2.0 * value)),
            };
            let plot = Plot {
                title: "Times".into(),
                axes: ["x", "y"].map(|label| Axis {
                    label: label.into(),
                    logarithmic,
                }),
                series: vec![Series {
                    name: "a".into(),
                    samples: values.iter().map(sample).collect(),
                    joined: true,
                }],
            };
            let page = plot.page(&fonts()).unwrap();
            let svg = svg(&page);
            assert!(!svg.contains("NaN") && !svg.contains("inf"), "{svg}");
            file(&page, FileType::Pdf).unwrap();
        }
    }
}
