//! Setting by hand. The tools and their gestures follow from a genre's fields.
//!
//! A draft is a board that can be drawn and stored, but need not be a puzzle yet.

mod clues;
mod desk;
mod margins;
mod paths;
mod regions;
mod settings;
mod tools;

pub use desk::Desk;

use crate::board::Board;
use crate::field::Site;
use crate::genre::Declaration;
use crate::layer::{Layer, Place};
use crate::marks::Marks;
use crate::solve::{self, Engine};
use crate::{assist, draw, format, keypad};
use tokeru_core::json::Record;
use tokeru_core::play::{Button, Gesture, Reply, View, require_few_cells};
use tokeru_core::scene::{Ink, Shape, Stroke};
use tokeru_core::{Budget, Goal, InputError, Meter, Report, Scene, Verdict, message, words};
use tools::Tool;

/// The verdict comes after every gesture, so it must not take long.
const NODES_FOR_FORCED: u64 = 50_000;

pub(crate) fn blank(
    genre: &Declaration,
    (width, height): (usize, usize),
) -> Result<Board, InputError> {
    require_few_cells(width, height)?;
    let mut board = Board::new(genre.fields, genre.sizes.grid(width, height)?);
    for field in genre.fields.iter().filter(|field| field.is_required) {
        match field.site {
            Site::Regions => board.set_regions(field, regions::shown(genre, &board, field)),
            Site::Whole(_) => board.clues_mut(field).fill(field.first_clue()),
            _ => {}
        }
    }
    Ok(board)
}

pub(crate) fn open(genre: &Declaration, record: &Record) -> Result<Board, InputError> {
    let board = format::read_draft(genre, record)?;
    require_few_cells(board.grid().width, board.grid().height)?;
    Ok(board)
}

fn buttons(genre: &Declaration) -> Vec<Button> {
    Tool::of(genre.fields).iter().map(Tool::button).collect()
}

fn tool(genre: &Declaration, desk: &Desk) -> Tool {
    Tool::of(genre.fields).swap_remove(desk.tool.index(&buttons(genre)))
}

pub(crate) fn edit(
    genre: &Declaration,
    board: &mut Board,
    desk: &mut Desk,
    gesture: &Gesture,
    budget: &Budget,
) -> Reply {
    if let Some(said) = gesture
        .pressed()
        .and_then(|id| assist::press(id, genre, board, budget))
    {
        desk.said = said?;
        return Ok(());
    }
    let buttons = buttons(genre);
    if gesture.presses(desk.tool.choose(gesture, &buttons)) {
        desk.typing.end();
    }
    settings::flip(board, gesture);
    match &tool(genre, desk) {
        Tool::Regions(field) | Tool::Borders(field) | Tool::Cages(field)
            if gesture.presses("clear") =>
        {
            regions::clear(board, field, desk);
        }
        Tool::Clues(fields) => clues::edit(board, fields, desk, gesture)?,
        Tool::Regions(field) => regions::drag_region(genre, board, field, desk, gesture),
        Tool::Borders(field) => regions::draw_border(genre, board, field, desk, gesture),
        Tool::Cages(field) => regions::drag_cage(board, field, desk, gesture)?,
        Tool::Pairs(field) => paths::cycle_pair(genre, board, field, gesture),
        Tool::Paths(field) => paths::drag_path(board, field, desk, gesture)?,
        Tool::Values(field) => settings::adjust(board, field, gesture),
    }
    Ok(())
}

/// The draft as its setter sees it, with some marks and with some places in an ink.
fn scene(
    genre: &Declaration,
    board: &Board,
    desk: &Desk,
    marks: &Marks,
    marked: &[(Place, Ink)],
) -> Scene {
    let grid = board.grid();
    let figures = margins::figures(genre, board);
    let mut scene = draw::draw(grid, genre.layer, &figures, marks, marked);
    let (left, top) = draw::origin_among(&figures);
    let corner = |(row, column): (usize, usize)| (left + column as f32, top + row as f32);
    for &edge in desk.loose.iter().filter(|&&edge| edge < grid.edges()) {
        let [before, after] = grid.ends(edge).map(|cell| grid.at(cell));
        scene.add(Shape::Line {
            from: corner(after),
            to: corner((before.0 + 1, before.1 + 1)),
            ink: Ink::Faint,
            stroke: Stroke::Heavy,
        });
    }
    scene
}

pub(crate) fn view(genre: &Declaration, board: &Board, desk: &Desk) -> View {
    let grid = board.grid();
    let tool = tool(genre, desk);
    let origin = draw::origin_among(&margins::figures(genre, board));
    let scene = scene(genre, board, desk, &Marks::empty(grid), &[]);
    let mut view = View::new(scene, tool.help())
        .drag(tool.drag())
        .course(tool.course());
    if let Some(reach) = tool.reach() {
        view = view.targets(reach.targets(grid, origin));
    }
    let clear = Button::new("clear", message!("button-clear"), "");
    let own = match &tool {
        Tool::Clues(fields) => {
            let beside = fields.iter().filter(|field| margins::is_marginal(field));
            view = view.targets(beside.map(|field| margins::targets(genre, grid, field, origin)));
            let keys = clues::keys(board, fields);
            let keys = keys.iter().map(|key| keypad::button(key));
            keys.chain([Button::erase()]).collect()
        }
        Tool::Regions(_) | Tool::Borders(_) => vec![clear],
        Tool::Cages(_) => vec![Button::erase(), clear],
        Tool::Pairs(_) => Vec::new(),
        Tool::Paths(_) => vec![Button::erase()],
        Tool::Values(field) => settings::value_buttons(board, field),
    };
    let tools = buttons(genre);
    if tools.len() > 1 {
        view = view.row(desk.tool.row(tools));
    }
    for row in [own, settings::switch_buttons(board)] {
        if !row.is_empty() {
            view = view.row(row);
        }
    }
    view.row(assist::buttons()).saying(&desk.said)
}

/// The verdict on a valid draft. It shows the only solution, or what all solutions share and
/// where they differ. If that takes too long, it shows where two differ.
pub(crate) fn review(genre: &Declaration, board: &Board, desk: &Desk, budget: &Budget) -> Report {
    let grid = board.grid();
    let outcome = solve::search(genre, board, Engine::Learning, Goal::Uniqueness, budget);
    match (outcome.verdict, outcome.limit) {
        (Verdict::Ambiguous(one, other), _) => {
            let meter = &mut Meter::start(&budget.clone().halved().with_nodes(NODES_FOR_FORCED));
            if let Ok(open) = assist::open_places(genre, board, meter) {
                let forced = assist::forced(genre, board, &one, &open);
                let text = message!(
                    "draft-open",
                    cells = words::cells(grid.cells_of(&open).len())
                );
                let marked = Vec::from_iter(open.into_iter().map(|place| (place, Ink::Accent)));
                let scene = scene(genre, board, desk, &forced, &marked);
                return Report::done("ambiguous", text).showing(scene);
            }
            let mut places = one.differences(&other);
            // The borders between sizes follow from the cells.
            places.retain(|place| genre.layer != Layer::Sizes || matches!(place, Place::Cell(_)));
            let cells = grid.cells_of(&places);
            let first = grid.name(cells.first().copied().unwrap_or(0));
            let text = message!("draft-ambiguous", cells = words::cells(cells.len()), first);
            let marked = Vec::from_iter(places.into_iter().map(|place| (place, Ink::Accent)));
            let scene = scene(genre, board, desk, &Marks::empty(grid), &marked);
            Report::done("ambiguous", text).showing(scene)
        }
        (_, Some(limit)) => Report::unknown(limit),
        (Verdict::Unique(solution), _) => {
            let scene = scene(genre, board, desk, &Marks::printed(&solution), &[]);
            Report::done("unique", message!("draft-unique")).showing(scene)
        }
        _ => Report::unsolvable(None),
    }
}
