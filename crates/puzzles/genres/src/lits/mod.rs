//! LITS: shade a tetromino in each region, so that they join up and no two alike touch.

mod layings;

pub(crate) use layings::Piece;

use std::collections::BTreeMap;
use tokeru_core::{Message, message};
use tokeru_pencil::code::{Code, Link};
use tokeru_pencil::model::{Graph, Lit};
use tokeru_pencil::{Board, Effort, Faults, Field, Figure, Genre, Grid, Layer, Model, Regions};
use tokeru_pencil::{Rule, Site, Solution, Tier};

/// The genre LITS.
pub struct Lits;

/// The regions.
pub const REGIONS: Field = Field::plain("regions", Site::Regions);

const TETROMINO: Rule = Rule::new("tetromino", Tier::Glance, || message!("lits-tetromino"));
const NO_BLOCK: Rule = Rule::new("no-block", Tier::Glance, || message!("lits-no-block"));
const UNLIKE: Rule = Rule::new("unlike", Tier::Reckoning, || message!("lits-unlike"));
const CONNECTED: Rule = Rule::new("shaded-connected", Tier::Reckoning, || {
    message!("lits-connected")
});

impl Genre for Lits {
    const KIND: &'static str = "lits";
    const TITLE: fn() -> Message = || message!("lits");
    const HOW_TO_PLAY: fn() -> Message = || message!("lits-how-to-play");
    const RULES: &'static [Rule] = &[TETROMINO, NO_BLOCK, UNLIKE, CONNECTED];
    const LAYER: Layer = Layer::Shading;
    const FIELDS: &'static [Field] = &[REGIONS];
    const LINK: Option<Link> =
        Some(Link::new(&["lits"], &[(Code::BORDERS, &[REGIONS])]).ignoring("c"));
    const LEVELS: [Effort; 3] = [Effort::Reckoning, Effort::Insight, Effort::Together];
    const EXAMPLE: &'static str = "lits 5x5
        a a a b b
        a c c c b
        a c c c b
        d c c c b
        d d d c c";

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        let grid = board.grid();
        let regions = board.regions(&REGIONS);
        let is_shaded = |cell: &usize| solution.has(*cell);
        let mut shapes = Vec::new();
        for region in regions.all() {
            let shaded = Vec::from_iter(region.iter().copied().filter(is_shaded));
            let shape = shape(grid, &shaded);
            if shape.is_none() {
                faults.add(&TETROMINO, region.iter().copied());
            }
            shapes.push(shape);
        }
        for square in grid.squares().filter(|square| square.iter().all(is_shaded)) {
            faults.add(&NO_BLOCK, square);
        }
        for pair in crossings(grid, regions).filter(|pair| pair.iter().all(is_shaded)) {
            let [one, other] =
                pair.map(|cell| regions.of(cell).and_then(|own| shapes[own].as_ref()));
            if one.is_some() && one == other {
                faults.add(&UNLIKE, pair);
            }
        }
        faults.unless_one(&CONNECTED, grid.areas(|cell| solution.has(cell)));
    }

    fn model(board: &Board, model: &mut Model) {
        let grid = board.grid();
        let regions = board.regions(&REGIONS);
        let shaded = model.cells(|_| true);
        // For each cell and shape, the layings that cover the cell.
        let mut covers = vec![<[Vec<Lit>; 4]>::default(); grid.cells()];
        let mut shapes = vec![[Lit::FALSE; 4]; grid.cells()];
        let of_region = |region: &Vec<usize>| layings::of_region(model, regions, region);
        let layings = Vec::from_iter(regions.all().iter().map(of_region));
        for (region, own) in regions.all().iter().zip(&layings) {
            for &(piece, laying) in own {
                for cell in piece.cells {
                    covers[cell][piece.shape].push(laying);
                }
            }
            model.rule(&TETROMINO, region.iter().copied());
            model.exactly(&Vec::from_iter(own.iter().map(|laying| laying.1)), 1);
            for &cell in region {
                shapes[cell] = covers[cell].each_ref().map(|layings| model.any(layings));
                model.clause(&[&shapes[cell][..], &[!shaded[cell]]].concat());
                for shape in shapes[cell] {
                    model.implies(&[shape], shaded[cell]);
                }
            }
            layings::cover(model, own, region, &shaded);
        }
        for square in grid.squares() {
            model.rule(&NO_BLOCK, square);
            model.clause(&square.map(|cell| !shaded[cell]));
        }
        for [one, other] in crossings(grid, regions) {
            model.rule(&UNLIKE, [one, other]);
            for (own, next) in shapes[one].into_iter().zip(shapes[other]) {
                model.clause(&[!own, !next]);
            }
        }
        model.rule(&CONNECTED, []);
        connect_regions(model, regions, &shaded);
        if model.is_plain() {
            model.connected(Graph::of_cells(grid, shaded.iter().copied()));
            layings::surround(model, regions, &layings, &shaded);
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        vec![Figure::Borders(board.regions(&REGIONS).clone())]
    }
}

/// The neighbours that lie in different regions.
fn crossings(grid: Grid, regions: &Regions) -> impl Iterator<Item = [usize; 2]> {
    let pairs = (0..grid.edges()).map(move |edge| grid.ends(edge));
    pairs.filter(|&pair| regions.parts(pair))
}

/// If the cells are a tetromino, the squares of the distances between them, which no turn or
/// reflection changes, and which differ from shape to shape.
fn shape(grid: Grid, cells: &[usize]) -> Option<Vec<usize>> {
    let cells = <[usize; 4]>::try_from(cells)
        .ok()?
        .map(|cell| grid.at(cell));
    let mut distances = Vec::new();
    for (index, one) in cells.iter().enumerate() {
        for other in &cells[..index] {
            distances.push(one.0.abs_diff(other.0).pow(2) + one.1.abs_diff(other.1).pow(2));
        }
    }
    distances.sort_unstable();
    // Four cells are connected exactly if three pairs of them are neighbours.
    (distances[2] == 1).then_some(distances)
}

/// Each tetromino is in one piece, so the shading is exactly if touching ones join all regions.
fn connect_regions(model: &mut Model, regions: &Regions, shaded: &[Lit]) {
    let mut contacts = BTreeMap::<[usize; 2], Vec<Lit>>::new();
    for pair in crossings(model.grid(), regions) {
        let mut ends = pair.map(|cell| regions.of(cell).unwrap_or_default());
        ends.sort_unstable();
        contacts
            .entry(ends)
            .or_default()
            .push(model.all(&pair.map(|cell| shaded[cell])));
    }
    let arcs = Vec::from_iter(
        contacts
            .iter()
            .map(|(&ends, contacts)| (ends, model.any(contacts))),
    );
    model.connected(Graph::new(
        vec![Lit::TRUE; regions.all().len()],
        arcs.into_iter(),
    ));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{all_cells, assert_agrees, assert_reads, random_regions};
    use tokeru_core::Rng;

    #[test]
    fn solutions_are_those_of_brute_force() {
        let random_board = |rng: &mut Rng| {
            let (width, height) = [(4, 4), (5, 3), (3, 4), (2, 5), (3, 3), (1, 4)][rng.below(6)];
            let mut board = Board::new(Lits::FIELDS, Grid { width, height });
            board.set_regions(
                &REGIONS,
                random_regions(board.grid(), 1 + rng.below(3), rng),
            );
            board
        };
        let candidates = |board: &Board| {
            let shaded = 4 * board.regions(&REGIONS).all().len() as u32;
            all_cells(board.grid(), 1)
                .filter(move |answer| answer.cells.iter().sum::<u32>() == shaded)
        };
        assert_agrees::<Lits, _>(80, random_board, candidates);
    }

    #[test]
    fn a_link_is_read() {
        assert_reads::<Lits>("https://puzz.link/p?lits/4/2/00u", "lits\naaaa\nbbbb");
    }
}
