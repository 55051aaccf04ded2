//! Generating, repairing, grading and hinting.

use png::{BitDepth, ColorType};
use tokeru_core::{Budget, Generate, Level, Rng};
use tokeru_nonogram::{Generator, Hint, Nonogram, Picture};

fn is_unique(puzzle: &Nonogram) -> bool {
    puzzle.count(&Budget::unlimited()).count == 1u8.into()
}

fn png((width, height): (u32, u32), kind: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(kind);
    encoder.set_depth(depth);
    if kind == ColorType::Indexed {
        encoder.set_palette(&[0, 0, 0, 255, 255, 255, 200, 0, 0, 0, 0, 200][..]);
        encoder.set_trns(&[0][..]);
    }
    encoder
        .write_header()
        .unwrap()
        .write_image_data(data)
        .unwrap();
    bytes
}

fn signs(bytes: &[u8], size: Option<(usize, usize)>, colours: usize) -> String {
    let (puzzle, solution) = Picture::from_png(bytes, size, colours).unwrap().puzzle();
    puzzle.signs(&solution).join("/")
}

#[test]
fn generated_puzzles_are_unique_and_of_their_level() {
    let budget = Budget::unlimited();
    for (level, colours) in Level::ALL
        .map(|level| (level, 1))
        .into_iter()
        .chain([(Level::Medium, 3), (Level::Hard, 2)])
    {
        let side = if level == Level::Expert { 20 } else { 10 };
        let generator = Generator::new(side, side, colours)
            .unwrap()
            .level(level)
            .unwrap();
        let made = generator.generate(5, 0, &budget).unwrap();
        assert!(is_unique(&made.puzzle));
        assert_eq!(made.puzzle.grade(&budget).unwrap().level, level);
        assert_eq!(made.puzzle.is_line_solvable(), level <= Level::Medium);
        assert_eq!(
            made.puzzle
                .check(&made.puzzle.signs(&made.solution).join("\n")),
            Ok(Vec::new())
        );
        assert_eq!(generator.generate(5, 0, &budget), Ok(made));
    }
}

#[test]
fn hints_lead_to_the_solution_and_find_mistakes() {
    let budget = Budget::unlimited();
    for (unit, colours) in (0..12).zip([1, 2, 3].into_iter().cycle()) {
        let made = Generator::new(9, 8, colours)
            .unwrap()
            .level(Level::Hard)
            .unwrap()
            .generate(2, unit, &budget)
            .unwrap();
        let solution = Vec::from_iter(made.solution.rows());
        let hint = |marks: &[[char; 9]]| {
            let rows = Vec::from_iter(marks.iter().map(String::from_iter)).join("\n");
            made.puzzle
                .clone()
                .with_progress(&rows)
                .unwrap()
                .hint(&budget)
                .unwrap()
        };
        let mut marks = [['?'; 9]; 8];
        while let Hint::Step(step) = hint(&marks) {
            for ((row, column), colour) in step.cells {
                assert_eq!((marks[row][column], solution[row][column]), ('?', colour));
                marks[row][column] = made.puzzle.palette()[usize::from(colour)].sign;
            }
        }
        assert_eq!(hint(&marks), Hint::Solved);
        let wrong = u8::from(solution[3][4] == 0);
        marks[3][4] = made.puzzle.palette()[usize::from(wrong)].sign;
        assert_eq!(hint(&marks), Hint::Mistakes(vec![((3, 4), wrong)]));
    }
}

#[test]
fn a_repair_shows_what_varies_and_takes_one_change_where_one_is_enough() {
    let budget = Budget::unlimited();
    let mut rng = Rng::new(8, 0);
    let picture = |pixels: &[u8]| {
        Picture::from_png(
            &png((6, 6), ColorType::Grayscale, BitDepth::Eight, pixels),
            None,
            1,
        )
    };
    for _ in 0..100 {
        let pixels = Vec::from_iter((0..36).map(|_| if rng.chance(0.35) { 0 } else { 255 }));
        let original = picture(&pixels).unwrap();
        let repair = original.repair(false, &budget).unwrap();
        let (puzzle, solution) = original.puzzle();
        let own = puzzle.signs(&solution).concat();
        let mut varies = [false; 36];
        let listed = puzzle.for_each_solution(&budget, |other| {
            let other = puzzle.signs(&other).concat();
            (0..36).for_each(|at| varies[at] |= other.as_bytes()[at] != own.as_bytes()[at]);
            std::ops::ControlFlow::Continue(())
        });
        assert!(listed.is_ok() && is_unique(&repair.puzzle));
        assert_eq!(
            repair.ambiguous,
            Vec::from_iter((0..36).filter(|&at| varies[at]).map(|at| (at / 6, at % 6)))
        );
        assert_eq!(repair.changes.is_empty(), repair.ambiguous.is_empty());
        let is_enough = |at: usize| {
            let mut pixels = pixels.clone();
            pixels[at] ^= 255;
            is_unique(&picture(&pixels).unwrap().puzzle().0)
        };
        assert!(repair.changes.len() <= 1 || !(0..36).any(is_enough));
        assert!(
            original
                .repair(true, &budget)
                .unwrap()
                .puzzle
                .is_line_solvable()
        );
    }
}

#[test]
fn pictures_of_every_depth_are_read() {
    assert_eq!(
        signs(
            &png((4, 1), ColorType::Grayscale, BitDepth::One, &[0b0100_0000]),
            None,
            1
        ),
        "#.##"
    );
    assert_eq!(
        signs(
            &png(
                (2, 1),
                ColorType::Grayscale,
                BitDepth::Sixteen,
                &[250, 0, 9, 0]
            ),
            None,
            1
        ),
        ".#"
    );
    assert_eq!(
        signs(
            &png(
                (2, 1),
                ColorType::GrayscaleAlpha,
                BitDepth::Eight,
                &[0, 0, 255, 255]
            ),
            None,
            1
        ),
        ".#"
    );
    assert_eq!(
        signs(
            &png((4, 1), ColorType::Indexed, BitDepth::Two, &[0b0010_1110]),
            None,
            5
        ),
        ".aba"
    );
    let wide = png(
        (6, 1),
        ColorType::Grayscale,
        BitDepth::Eight,
        &[0, 255, 0, 255, 255, 255],
    );
    assert_eq!(signs(&wide, Some((2, 1)), 1), "#.");
    assert!(
        Picture::from_png(&wide, Some((7, 1)), 1).is_err()
            && Picture::from_png(&wide[..45], None, 1).is_err()
    );
}

#[test]
fn a_turned_puzzle_is_the_same() {
    let identity = |text: &str| text.parse::<Nonogram>().unwrap().identity();
    assert_eq!(
        identity("4 1\n2 1\n1\n1\n0\n1"),
        identity("1 4\n1\n0\n1\n1\n1 2")
    );
    assert_ne!(
        identity("4 1\n2 1\n1\n1\n0\n1"),
        identity("4 1\n3\n1\n1\n1\n0")
    );
}
