//! Every method against Bellman and Ford's plain relaxation, on seeded random graphs.

use tokeru_core::{Budget, Limit, Rng, Verdict};
use tokeru_search::*;

/// Node 0 is the goal. The estimates are admissible but not consistent.
struct Graph<const UNIT: bool, const SYMMETRIC: bool> {
    edges: Vec<(usize, usize, u32)>,
    distances: Vec<u32>,
    estimates: Vec<u32>,
}

impl<const UNIT: bool, const SYMMETRIC: bool> Graph<UNIT, SYMMETRIC> {
    fn random(rng: &mut Rng) -> Self {
        let size = 2 + rng.below(11);
        let mut edges: Vec<_> = (0..rng.below(2 * size))
            .map(|_| {
                (
                    rng.below(size),
                    rng.below(size),
                    1 + rng.below(if UNIT { 1 } else { 5 }) as u32,
                )
            })
            .collect();
        if SYMMETRIC {
            for (from, to, cost) in edges.clone() {
                edges.push((to, from, cost));
            }
        }
        let mut distances = vec![DEAD_END; size];
        distances[0] = 0;
        for &(from, to, cost) in edges.iter().cycle().take(size * edges.len()) {
            distances[from] = distances[from].min(distances[to].saturating_add(cost));
        }
        let estimate = |&distance: &u32| {
            if distance == DEAD_END && rng.chance(0.3) {
                DEAD_END
            } else {
                rng.below(distance.min(20) as usize + 1) as u32
            }
        };
        Self {
            edges,
            estimates: distances.iter().map(estimate).collect(),
            distances,
        }
    }

    fn replay(&self, start: usize, path: &[(usize, usize, u32)]) -> u64 {
        let mut at = start;
        for edge in path {
            assert!(edge.0 == at && self.edges.contains(edge));
            at = edge.1;
        }
        assert_eq!(at, 0);
        path.iter().map(|edge| u64::from(edge.2)).sum()
    }
}

impl<const UNIT: bool, const SYMMETRIC: bool> Space for Graph<UNIT, SYMMETRIC> {
    type State = usize;
    type Move = (usize, usize, u32);
    type Moves = Vec<Self::Move>;

    fn moves(&self, &at: &usize) -> Self::Moves {
        self.edges
            .iter()
            .copied()
            .filter(|edge| edge.0 == at)
            .collect()
    }
    fn moves_after(&self, at: &usize, last: Self::Move) -> Self::Moves {
        self.moves(at)
            .into_iter()
            .filter(|edge| edge.1 != last.0)
            .collect()
    }
    fn apply(&self, at: &mut usize, edge: Self::Move) {
        *at = edge.1;
    }
    fn undo(&self, at: &mut usize, edge: Self::Move) {
        assert_eq!(std::mem::replace(at, edge.0), edge.1);
    }
    fn is_goal(&self, &at: &usize) -> bool {
        at == 0
    }
    fn estimate(&self, &at: &usize) -> u32 {
        self.estimates[at]
    }
    fn cost(&self, edge: Self::Move) -> u32 {
        edge.2
    }
}

impl<const UNIT: bool, const SYMMETRIC: bool> Reversible for Graph<UNIT, SYMMETRIC> {
    const IS_SYMMETRIC: bool = SYMMETRIC;

    fn goals(&self) -> Vec<usize> {
        vec![0]
    }
    fn predecessors(&self, &at: &usize, mut visit: impl FnMut(&usize)) {
        self.edges
            .iter()
            .filter(|edge| edge.1 == at)
            .for_each(|edge| visit(&edge.0));
    }
}

impl<const UNIT: bool, const SYMMETRIC: bool> Ranked for Graph<UNIT, SYMMETRIC> {
    fn states(&self) -> Option<u64> {
        Some(self.distances.len() as u64)
    }
    fn rank(&self, &at: &usize) -> u64 {
        at as u64
    }
    fn unrank(&self, rank: u64) -> usize {
        rank as usize
    }
}

fn agree<const UNIT: bool, const SYMMETRIC: bool>() {
    for unit in 0..400 {
        let graph = Graph::<UNIT, SYMMETRIC>::random(&mut Rng::new(8, unit));
        let more = [
            Method::BreadthThenDepth(1),
            Method::WeightedAStar(3),
            Method::Beam(1),
        ];
        for (start, &distance) in graph.distances.iter().enumerate() {
            for method in Method::NAMED
                .map(|named| Some(named.1))
                .into_iter()
                .chain(more.map(Some))
                .chain([None])
            {
                let is_complete =
                    !matches!(method, Some(Method::IterativeSampling(_) | Method::Beam(_)));
                let budget =
                    Budget::unlimited().with_nodes(if is_complete { u64::MAX } else { 300 });
                let outcome = method.map_or_else(
                    || Retrograde::solve(&graph, &start, &budget),
                    |method| method.solve(&graph, &start, &budget),
                );
                let is_optimal = match method {
                    Some(Method::AStar | Method::IdaStar | Method::IterativeDeepening) => true,
                    Some(Method::BreadthFirst) | None => UNIT,
                    _ => false,
                };
                assert!(
                    outcome.lower_bound <= Some(distance.into()),
                    "{method:?} {unit}"
                );
                match &outcome.verdict {
                    Verdict::Solved(path) => {
                        assert!(outcome.optimal || !is_optimal, "{method:?} {unit}");
                        assert!(
                            graph.replay(start, path) == u64::from(distance) || !outcome.optimal,
                            "{method:?} {unit}"
                        );
                    }
                    Verdict::Unsolvable => assert_eq!(distance, DEAD_END, "{method:?} {unit}"),
                    _ => assert!(!is_complete, "{method:?} {unit}"),
                }
            }
        }
    }
}

#[test]
fn every_method_agrees_with_plain_relaxation() {
    agree::<true, true>();
    agree::<true, false>();
    agree::<false, true>();
    agree::<false, false>();
}

/// From node 1 the goal is 5 away directly, and 2 away through node 2.
fn shortcut(estimates: [u32; 3]) -> Graph<false, false> {
    Graph {
        edges: vec![(1, 0, 5), (1, 2, 1), (2, 0, 1)],
        distances: vec![0, 2, 1],
        estimates: estimates.to_vec(),
    }
}

#[test]
fn an_overestimate_on_the_solution_gives_no_false_bound() {
    // The start is too high, the goal is, or the way between them is.
    for estimates in [[0, 6, 9], [1, 5, 9], [0, 0, 3]] {
        for (name, method) in Method::NAMED {
            let graph = shortcut(estimates);
            let outcome = method.solve(&graph, &1, &Budget::unlimited());
            let cost = graph.replay(1, outcome.verdict.solution().unwrap());
            assert!(outcome.lower_bound <= Some(2), "{name} {estimates:?}");
            assert!(cost == 2 || !outcome.optimal, "{name} {estimates:?}");
        }
    }
}

#[test]
fn only_a_bound_that_rests_on_the_estimate_is_dropped() {
    let graph = shortcut([0, 2, 2]);
    let solve = |method: Method| method.solve(&graph, &1, &Budget::unlimited());
    for informed in [Method::AStar, Method::IdaStar] {
        assert!(!solve(informed).optimal);
        assert_eq!(solve(informed).lower_bound, Some(0));
    }
    assert!(solve(Method::IterativeDeepening).optimal);
}

#[test]
fn an_overestimated_goal_beside_the_solution_is_caught() {
    /// Counts up by 1 or 2, at a cost of 1 or 7. Both 1 and 2 are goals, and 1 is overestimated.
    struct TwoGoals;

    impl Space for TwoGoals {
        type State = u32;
        type Move = u32;
        type Moves = [u32; 2];

        fn moves(&self, _: &u32) -> [u32; 2] {
            [1, 2]
        }
        fn apply(&self, at: &mut u32, step: u32) {
            *at += step;
        }
        fn undo(&self, at: &mut u32, step: u32) {
            *at -= step;
        }
        fn is_goal(&self, &at: &u32) -> bool {
            at > 0
        }
        fn estimate(&self, &at: &u32) -> u32 {
            if at == 1 { 9 } else { 0 }
        }
        fn cost(&self, step: u32) -> u32 {
            if step == 1 { 1 } else { 7 }
        }
    }

    for method in [Method::AStar, Method::IdaStar] {
        let outcome = method.solve(&TwoGoals, &0, &Budget::unlimited());
        assert_eq!(outcome.verdict.solution(), Some(&vec![2]));
        assert!(!outcome.optimal && outcome.lower_bound == Some(0));
    }
}

#[test]
fn a_goal_that_is_called_a_dead_end_does_not_make_a_puzzle_unsolvable() {
    let graph = shortcut([DEAD_END, 0, 0]);
    for (name, method) in Method::NAMED {
        for start in [0, 1] {
            let outcome = method.solve(&graph, &start, &Budget::unlimited().with_nodes(99));
            assert!(!matches!(outcome.verdict, Verdict::Unsolvable), "{name}");
        }
    }
}

#[test]
fn every_method_stops_at_its_limits() {
    let edges = (1..500)
        .flat_map(|node| [(node, node - 1, 1), (node - 1, node, 1)])
        .collect();
    let line = Graph::<true, true> {
        edges,
        distances: (0..500).collect(),
        estimates: vec![0; 500],
    };
    for (name, method) in Method::NAMED {
        let stopped = |budget: Budget| method.solve(&line, &499, &budget);
        assert_eq!(
            (
                stopped(Budget::unlimited().with_nodes(9)).limit,
                stopped(Budget::unlimited().with_nodes(9)).nodes
            ),
            (Some(Limit::Nodes), 9),
            "{name}"
        );
        assert_eq!(
            stopped(Budget::unlimited().with_memory(500)).limit,
            Some(Limit::Memory),
            "{name}"
        );
    }
}

#[test]
fn both_ways_of_generating_give_states_that_can_be_solved() {
    for unit in 0..200 {
        let mut rng = Rng::new(9, unit);
        let graph = Graph::<true, false>::random(&mut rng);
        assert!(graph.distances[walk_back(&graph, 0, 0.5, &mut rng, |_, steps| steps < 3)] <= 3);
        let drawn = draw_solvable(
            &graph,
            1..graph.distances.len(),
            Method::AStar,
            1000,
            &Budget::unlimited(),
        )
        .unwrap();
        assert_eq!(
            drawn.map(|found| found.0),
            (1..graph.distances.len()).find(|&node| graph.distances[node] != DEAD_END)
        );
    }
}
