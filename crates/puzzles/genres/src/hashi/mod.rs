//! Hashi, or Bridges: join all islands by straight bridges, as many at each as its number says.

mod counting;
mod isolation;
mod one_way;
mod span;

use span::Span;
use tokeru_core::{Message, message, unsupported};
use tokeru_pencil::code::{Code, Flaw, Link, Reader, Run, Tatham};
use tokeru_pencil::model::{Graph, Lit};
use tokeru_pencil::{BLANK, Board, Direction, Effort, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Place, Rule, Site, Solution, Tier};

/// The genre Hashi.
pub struct Hashi;

/// The islands. One that shows `?` takes any number of bridges.
pub const ISLANDS: Field = Field::numbers("islands", Site::Cells, 1, 8).or_blank("?");

const STRAIGHT: Rule = Rule::new("straight", Tier::Glance, || message!("hashi-straight"));
const DOUBLE: Rule = Rule::new("at-most-two", Tier::Glance, || message!("hashi-double"));
const CROSSING: Rule = Rule::new("no-crossing", Tier::Glance, || message!("hashi-crossing"));
const NUMBER: Rule = Rule::new("number", Tier::Glance, || message!("hashi-number"));
const JOINED: Rule = Rule::new("connected", Tier::Insight, || message!("hashi-joined"));

impl Genre for Hashi {
    const KIND: &'static str = "hashi";
    const TITLE: fn() -> Message = || message!("hashi");
    const HOW_TO_PLAY: fn() -> Message = || message!("hashi-how-to-play");
    const RULES: &'static [Rule] = &[STRAIGHT, DOUBLE, CROSSING, NUMBER, JOINED];
    const LAYER: Layer = Layer::Bridges;
    const FIELDS: &'static [Field] = &[ISLANDS];
    const LINK: Option<Link> = Some(Link::new(
        &["hashi", "hashikake", "bridges"],
        &[(Code::NUMBERS, &[ISLANDS])],
    ));
    const TATHAM: Option<Tatham> = Some(Tatham::new(&["bridges"], read_bridges));
    const LEVELS: [Effort; 3] = [Effort::Reckoning, Effort::Insight, Effort::Together];
    const EXAMPLE: &'static str = "hashi 5x5
        3 . . . 3
        . 2 . 1 .
        2 . 2 . 6
        . . . . .
        . 2 . . 3";

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        let grid = board.grid();
        let islands = board.clues(&ISLANDS);
        for edge in (0..grid.edges()).filter(|&edge| solution.edges[edge] > 2) {
            faults.add(&DOUBLE, grid.ends(edge));
        }
        for (cell, &island) in islands.iter().enumerate() {
            let bridges = |way| grid.edge(cell, way).map_or(0, |edge| solution.edges[edge]);
            let [up, right, down, left] = Direction::ALL.map(bridges).map(u64::from);
            match island {
                Some(BLANK) => {}
                Some(number) if up + right + down + left == u64::from(number) => {}
                Some(_) => faults.add(&NUMBER, [cell]),
                None if up != down || left != right => faults.add(&STRAIGHT, [cell]),
                None if up > 0 && left > 0 => faults.add(&CROSSING, [cell]),
                None => {}
            }
        }
        let mut networks = grid.groups(|edge| solution.has_edge(edge));
        for network in &mut networks {
            network.retain(|&cell| islands[cell].is_some());
        }
        networks.retain(|network| !network.is_empty());
        faults.unless_one(&JOINED, networks);
    }

    fn model(board: &Board, model: &mut Model) {
        let islands = Vec::from_iter(board.given(&ISLANDS));
        let spans = lay_spans(board, model);
        let node = |cell| islands.partition_point(|island| island.0 < cell);
        let arcs = Vec::from_iter(spans.iter().map(|span| (span.ends.map(node), span.any)));
        let mut spans_of = vec![Vec::new(); islands.len()];
        for (&span, &(ends, _)) in spans.iter().zip(&arcs) {
            for end in ends {
                spans_of[end].push(span);
            }
        }
        isolation::forbid(model, &islands, &spans_of);
        for (&(cell, number), own) in islands.iter().zip(&spans_of) {
            if number != BLANK {
                counting::add_up(model, &NUMBER, cell, own, number);
            }
        }
        model.rule(&JOINED, []);
        model.connected(Graph::new(vec![Lit::TRUE; islands.len()], arcs.into_iter()));
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let island = |(cell, number)| Figure::Island(cell, ISLANDS.word(number));
        let islands = board.given(&ISLANDS).map(island);
        [Figure::NoLattice].into_iter().chain(islands).collect()
    }
}

/// Makes every span part of the answer, and keeps those that cross from both being built.
fn lay_spans(board: &Board, model: &mut Model) -> Vec<Span> {
    let grid = board.grid();
    let islands = board.clues(&ISLANDS);
    let mut spans = Vec::new();
    let mut first_over: Vec<Option<Span>> = vec![None; grid.cells()];
    for (start, _) in board.given(&ISLANDS) {
        for way in [Direction::Right, Direction::Down] {
            let Some(end) = grid.ray(start, way).find(|&cell| islands[cell].is_some()) else {
                continue;
            };
            let span = Span::new(model, [start, end]);
            for cell in grid.ray(start, way).take_while(|&cell| cell <= end) {
                if let Some(edge) = grid.edge(cell, way.opposite()) {
                    model.show(Place::Edge(edge), 1, span.any);
                    model.show(Place::Edge(edge), 2, span.double);
                }
                if cell != end
                    && let Some(other) = first_over[cell].replace(span)
                {
                    model.rule(&CROSSING, span.ends.into_iter().chain(other.ends));
                    model.clause(&[!span.any, !other.any]);
                }
            }
            spans.push(span);
        }
    }
    spans
}

/// In the parameters of Bridges, `m` gives the most bridges between two islands, and `L` forbids
/// loops. In the description, `a` to `z` are 1 to 26 cells of water.
fn read_bridges(params: &mut Reader, description: &mut Reader) -> Result<Board, Flaw> {
    let mut board = params.sized_board()?;
    while let Ok(sign) = params.sign() {
        if sign == 'L' {
            return Err(params.error(unsupported!("hashi-no-loops")));
        } else if sign == 'm' {
            let most = params.number()?;
            if most != 2 {
                return Err(params.error(unsupported!("hashi-other-most", most)));
            }
        }
    }
    description.fill(&mut board, &[ISLANDS], |reader| match reader.sign()? {
        digit @ '0'..='9' => Ok(Run::clue(digit as u32 - '0' as u32)),
        letter @ 'a'..='z' => Ok(Run::gap(letter as usize - 'a' as usize + 1)),
        _ => Err(reader.stray()),
    })?;
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{all_edges, assert_agrees};
    use tokeru_core::{Puzzle, Rng};
    use tokeru_pencil::{Grid, Pencil};

    #[test]
    fn solutions_are_those_of_brute_force() {
        let random_board = |rng: &mut Rng| {
            let grid = Grid {
                width: 1 + rng.below(3),
                height: 2,
            };
            let mut board = Board::new(Hashi::FIELDS, grid);
            for island in board.clues_mut(&ISLANDS) {
                let number = [BLANK, BLANK, BLANK, 1, 2, 2, 3, 4][rng.below(8)];
                *island = rng.chance(0.8).then_some(number);
            }
            board
        };
        assert_agrees::<Hashi, _>(100, random_board, |board| all_edges(board.grid(), 2));
    }

    #[test]
    fn bridges_cross_nowhere_and_meet_from_four_sides() {
        let grid = Grid {
            width: 3,
            height: 3,
        };
        // Water in the middle allows a crossing, and an island there has four spans.
        for middle in [".", "3", "5", "7"] {
            let text = format!("hashi 3x3\n2 ? 2\n? {middle} ?\n. ? .");
            let puzzle: Pencil<Hashi> = text.parse().unwrap();
            let islands = puzzle.board().clues(&ISLANDS);
            let is_used = |&edge: &usize| {
                let is_on_a_span = |&cell: &usize| islands[cell].is_some() || cell == 4;
                grid.ends(edge).iter().all(is_on_a_span)
            };
            let used = Vec::from_iter((0..grid.edges()).filter(is_used));
            let candidates = (0..3_u32.pow(used.len() as u32)).map(|code| {
                let mut solution = Solution::empty(grid);
                for (at, &edge) in used.iter().enumerate() {
                    solution.edges[edge] = code / 3_u32.pow(at as u32) % 3;
                }
                solution
            });
            assert!(puzzle.audit(candidates) > 0, "{text}");
        }
    }

    #[test]
    fn small_groups_lose_no_solution() {
        for rows in [
            "1 2 1\n? ? ?",
            "2 3 1\n? ? ?",
            "2 3 ?\n2 3 ?",
            "2 2 ?\n2 2 ?",
        ] {
            let puzzle: Pencil<Hashi> = format!("hashi 3x2\n{rows}").parse().unwrap();
            assert!(puzzle.audit(all_edges(puzzle.board().grid(), 2)) > 0);
        }
    }

    #[test]
    fn links_and_ids_are_read() {
        let puzzle: Pencil<Hashi> = "hashi 3x2\n2 . 3\n. . 1".parse().unwrap();
        let link = "https://puzz.link/p?hashi/3/2/2g3h1\n";
        assert_eq!(puzzle.write("puzzlink").unwrap(), link);
        assert_eq!("bridges:3x2i30e10m2d0:2a3b1".parse(), Ok(puzzle));
        for variant in ["bridges:3x2m3:2a3b1", "bridges:3x2m2L:2a3b1"] {
            assert!(variant.parse::<Pencil<Hashi>>().is_err(), "{variant}");
        }
    }
}
