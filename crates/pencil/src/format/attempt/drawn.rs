//! An answer as `solve` draws it in a terminal. The frame shows how large the cells are, and each
//! cell and each edge is then read at its centre.

use crate::board::Board;
use crate::figure::Figure;
use crate::genre::Declaration;
use crate::grid::Direction;
use crate::layer::{Layer, Solution};

/// A row and a column of characters.
type Position = (usize, usize);

/// Lines of characters.
struct Screen(Vec<Vec<char>>);

impl Screen {
    fn at(&self, (row, column): Position) -> char {
        let sign = self.0.get(row).and_then(|line| line.get(column));
        sign.copied().unwrap_or(' ')
    }

    /// The positions of some signs, in reading order.
    fn find(&self, signs: &str) -> Vec<Position> {
        let mut found = Vec::new();
        for (row, line) in self.0.iter().enumerate() {
            let columns = (0..line.len()).filter(|&column| signs.contains(line[column]));
            found.extend(columns.map(|column| (row, column)));
        }
        found
    }
}

/// The answer in a text, if that is a drawing of this board.
pub(super) fn read(genre: &Declaration, board: &Board, text: &str) -> Option<Solution> {
    // Only a drawing has brackets around islands, or else more than ASCII.
    if text.is_ascii() && !text.contains('(') {
        return None;
    }
    let screen = Screen(text.lines().map(|line| line.chars().collect()).collect());
    match genre.layer {
        Layer::Bridges => bridges(board, &screen),
        _ => framed(genre, board, &screen),
    }
}

/// The distance between the lines that cut a span into `count` parts, if it is `least` or more.
fn pitch(span: usize, count: usize, least: usize) -> Option<usize> {
    Some(span / count).filter(|&pitch| pitch >= least && span.is_multiple_of(count))
}

fn framed(genre: &Declaration, board: &Board, screen: &Screen) -> Option<Solution> {
    let grid = board.grid();
    let corners = screen.find("┌┏┐┓└┗┘┛╲╱");
    let &(top, left) = corners.first()?;
    let &(bottom, right) = corners.last()?;
    // Kakuro's frame also holds a row and a column of sums.
    let is_sums = |figure: &Figure| matches!(figure, Figure::Sums { .. });
    let margin = usize::from((genre.figures)(board).iter().any(is_sums));
    let down = pitch(bottom - top, grid.height + margin, 2)?;
    let across = pitch(right.checked_sub(left)?, grid.width + margin, 4)?;
    let corner = |cell: usize| {
        let (row, column) = grid.at(cell);
        (
            top + (row + margin) * down,
            left + (column + margin) * across,
        )
    };
    let mut solution = Solution::empty(grid);
    for cell in 0..grid.cells() {
        let (top, left) = corner(cell);
        let centre = (top + down.div_ceil(2), left + across / 2);
        let inside = (left + 1..left + across).map(|column| screen.at((centre.0, column)));
        solution.cells[cell] = cell_value(genre.layer, &String::from_iter(inside))?;
        let sides = [
            (Direction::Up, (top, centre.1)),
            (Direction::Left, (centre.0, left)),
        ];
        for (way, position) in sides {
            if let Some(edge) = grid.edge(cell, way) {
                solution.edges[edge] = u32::from("━┃".contains(screen.at(position)));
            }
        }
    }
    Some(solution)
}

/// The number that the characters across the middle of a cell stand for.
fn cell_value(layer: Layer, inside: &str) -> Option<u32> {
    match layer {
        Layer::Shading => Some(inside.contains('█').into()),
        Layer::Objects(_) => Some(inside.contains(['○', '★', '▲']).into()),
        Layer::Digits | Layer::Sizes if !inside.contains(['█', '\\']) => {
            match inside.trim_matches(|sign: char| !sign.is_ascii_digit()) {
                "" => Some(0),
                digits => digits.parse::<u16>().ok().map(u32::from),
            }
        }
        _ => Some(0),
    }
}

/// There is no frame, so each island is found by its brackets.
fn bridges(board: &Board, screen: &Screen) -> Option<Solution> {
    let grid = board.grid();
    let field = &board.fields()[0];
    let is_island = |&(row, column): &Position| screen.at((row, column + 2)) == ')';
    let mut opened = screen.find("(").into_iter().filter(is_island);
    let mut centres = vec![None; grid.cells()];
    for (island, _) in board.given(field) {
        let (row, column) = opened.next()?;
        centres[island] = Some((row, column + 1));
    }
    if board.is_empty(field) {
        return None;
    }
    let mut solution = Solution::empty(grid);
    for (island, _) in board.given(field) {
        let (top, left) = centres[island]?;
        for (way, signs) in [(Direction::Right, "─═≡"), (Direction::Down, "│║#")] {
            let Some((bottom, right)) = grid.ray(island, way).find_map(|cell| centres[cell]) else {
                continue;
            };
            if top != bottom && left != right {
                return None;
            }
            let rows = top..=bottom;
            let between = rows.flat_map(|row| (left..=right).map(move |column| (row, column)));
            let count = |position| signs.chars().position(|sign| sign == screen.at(position));
            let count = between.filter_map(count).max().map_or(0, |index| index + 1);
            let passed = grid
                .ray(island, way)
                .take_while(|&cell| centres[cell].is_none());
            for edge in passed
                .chain([island])
                .filter_map(|cell| grid.edge(cell, way))
            {
                solution.edges[edge] = count as u32;
            }
        }
    }
    Some(solution)
}
