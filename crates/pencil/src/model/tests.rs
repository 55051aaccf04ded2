//! The shared constraints against brute force.

use super::{Graph, Lit, audit};
use crate::Grid;

const GRID: Grid = Grid {
    width: 4,
    height: 3,
};

#[test]
fn counts_hold_for_every_range() {
    for variables in 0..7 {
        for least in 0..variables + 3 {
            for most in least..variables + 3 {
                audit(
                    GRID,
                    variables,
                    |model, literals| {
                        model.count(&[literals, &[Lit::TRUE, Lit::FALSE]].concat(), least..=most);
                    },
                    |values| {
                        (least..=most).contains(&(1 + values.iter().filter(|&&on| on).count()))
                    },
                );
            }
        }
    }
}

#[test]
fn cells_are_connected() {
    audit(
        GRID,
        GRID.cells(),
        |model, cells| model.connected(Graph::of_cells(GRID, cells.iter().copied())),
        |cells| GRID.areas(|cell| cells[cell]).len() <= 1,
    );
}

#[test]
fn nodes_are_connected_by_arcs() {
    let grid = Grid {
        width: 3,
        height: 2,
    };
    audit(
        grid,
        grid.cells() + grid.edges(),
        |model, literals| {
            let (nodes, arcs) = literals.split_at(grid.cells());
            let arcs = (0..grid.edges()).map(|edge| (grid.ends(edge), arcs[edge]));
            model.connected(Graph::new(nodes.to_vec(), arcs));
        },
        |values| {
            let (nodes, arcs) = values.split_at(grid.cells());
            let joins = |edge: usize| arcs[edge] && grid.ends(edge).iter().all(|&end| nodes[end]);
            grid.groups(joins)
                .iter()
                .filter(|group| nodes[group[0]])
                .count()
                <= 1
        },
    );
}
