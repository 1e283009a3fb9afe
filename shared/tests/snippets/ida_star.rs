use crate::{brute::Edge, case::Case, seeds::for_seeds};
use shared::ida_star::{ida_star, Space};

struct Walker<'a> {
    case: &'a Case,
    estimates: &'a [u64],
    at: usize,
    taken: Vec<Edge>,
}

impl Space for Walker<'_> {
    type Move = Edge;
    type Moves = Vec<Edge>;
    type Key = usize;

    fn moves(&self, last: Option<Edge>) -> Vec<Edge> {
        assert_eq!(last.as_ref(), self.taken.last());
        self.case.edges.iter().copied().filter(|edge| edge.0 == self.at).collect()
    }

    fn apply(&mut self, edge: Edge) -> u64 {
        // A stack overflow would take all the other tests with it.
        assert!(self.taken.len() < 500, "the search runs round a cycle");
        self.taken.push(edge);
        self.at = edge.1;
        edge.2
    }

    fn undo(&mut self, edge: Edge) {
        assert_eq!(self.taken.pop(), Some(edge));
        self.at = edge.0;
    }

    fn estimate(&self) -> u64 {
        self.estimates[self.at]
    }

    fn is_goal(&self) -> bool {
        self.case.goals.contains(&self.at)
    }

    fn key(&self) -> usize {
        self.at
    }
}

/// The cost from the first source, once the moves and the restored space have been checked.
pub fn checked_ida_star(case: &Case, estimates: &[u64], limit: u64) -> Option<u64> {
    let start = case.sources[0];
    let mut walker = Walker { case, estimates, at: start, taken: Vec::new() };
    let found = ida_star(&mut walker, limit);
    assert_eq!((walker.at, walker.taken.len()), (start, 0), "the space was not restored");
    let (cost, moves) = found?;
    for &edge in &moves {
        assert_eq!(edge.0, walker.at);
        walker.apply(edge);
    }
    assert!(walker.is_goal());
    assert_eq!(moves.iter().map(|edge| edge.2).sum::<u64>(), cost);
    Some(cost)
}

#[test]
fn finds_the_cheapest_goal_within_the_limit() {
    for_seeds(5000, |random| {
        let mut case = Case::random(random, 9, &[0, 1, 2, 3]);
        case.sources = vec![0];
        let (estimates, limit) = (case.random_estimates(random), random.int(0..=4));
        let expected = case.shortest().filter(|&cost| cost <= limit);
        assert_eq!(checked_ida_star(&case, &estimates, limit), expected, "{limit} on {case:?}");
    });
}

#[test]
fn ends_without_a_limit_where_every_move_is_free() {
    for_seeds(1000, |random| {
        let mut case = Case::random(random, 8, &[0]);
        case.sources = vec![0];
        assert_eq!(checked_ida_star(&case, &[0; 8], u64::MAX), case.shortest(), "{case:?}");
    });
}

#[test]
fn raises_the_bound_by_whole_costs() {
    let case = Case::new(&[(0, 2, 3 << 50), (0, 1, 1 << 50), (1, 2, 1 << 50)], 0, 2);
    assert_eq!(checked_ida_star(&case, &[0; 3], u64::MAX), Some(2 << 50));
}

#[test]
fn an_estimate_that_is_too_high_does_not_become_the_cost() {
    let case = Case::new(&[(0, 1, 1), (1, 2, 1), (2, 3, 1)], 0, 3);
    assert_eq!(checked_ida_star(&case, &[15, 10, 5, 0], u64::MAX), Some(3));
}

#[test]
fn a_sum_past_64_bits_is_no_cheap_way() {
    let case = Case::new(&[(0, 1, 2), (1, 2, u64::MAX), (0, 2, 5)], 0, 2);
    assert_eq!(checked_ida_star(&case, &[0; 3], u64::MAX), Some(5));
}
