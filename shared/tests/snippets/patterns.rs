use crate::child::assert_panics;
use crate::frame::{board, solved_frames, Frame, LARGE};
use crate::seeds::for_seeds;
use shared::ida_star::{ida_star, Space};
use shared::{
    patterns::Patterns,
    puzzle::Puzzle,
    random::Random,
    sliding::{Slide, Sliding},
};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

fn random_patterns<'a>(random: &mut Random, puzzle: &'a Puzzle) -> Patterns<'a> {
    let mut tiles = Vec::from_iter(1..puzzle.cells() as u8);
    random.shuffle(&mut tiles);
    let size = random.int((tiles.len() + 3) / 4..=4);
    Patterns::new(puzzle, &Vec::from_iter(tiles.chunks(size)))
}

fn assert_admissible(frame: &Frame, patterns: &Patterns, tiles: &[u8], distance: u64) {
    let (estimate, least) = (patterns.estimate(board(tiles)), frame.puzzle.manhattan(board(tiles)));
    assert!(
        (least..=distance).contains(&estimate),
        "{estimate} from {tiles:?} to {:?}",
        frame.goal
    );
}

#[test]
fn estimates_lie_between_manhattan_and_the_distance() {
    for_seeds(2, |random| {
        for (frame, boards) in solved_frames(random) {
            let patterns = random_patterns(random, &frame.puzzle);
            for (tiles, distance) in boards {
                assert_admissible(&frame, &patterns, &tiles, distance);
            }
        }
    });
}

// Whether a square board has a mirror image depends on where the goal has its blank.
#[test]
fn estimates_hold_for_any_goal_on_square_frames() {
    for_seeds(30, |random| {
        for side in 2..=4 {
            let frame = Frame::random(random, (side, side));
            let patterns = random_patterns(random, &frame.puzzle);
            for (tiles, distance) in frame.boards_within(8) {
                assert_admissible(&frame, &patterns, &tiles, distance);
            }
        }
    });
}

// For each way to place the group's tiles, their fewest moves if all other tiles move for free.
fn group_moves(frame: &Frame, group: &[u8]) -> BTreeMap<Vec<u8>, u64> {
    let mut queue = VecDeque::from([(masked(&frame.goal, group, 0), 0)]);
    let (mut seen, mut fewest) = (BTreeSet::new(), BTreeMap::new());
    while let Some((tiles, moves)) = queue.pop_front() {
        if seen.insert(tiles.clone()) {
            let placing = masked(&tiles, group, OTHER);
            for next in frame.moves(&tiles) {
                match masked(&next, group, OTHER) == placing {
                    true => queue.push_front((next, moves)),
                    false => queue.push_back((next, moves + 1)),
                }
            }
            fewest.entry(placing).or_insert(moves);
        }
    }
    fewest
}

const OTHER: u8 = 99;

fn masked(tiles: &[u8], group: &[u8], blank: u8) -> Vec<u8> {
    let mask = |&tile: &u8| match tile {
        0 => blank,
        _ if group.contains(&tile) => tile,
        _ => OTHER,
    };
    tiles.iter().map(mask).collect()
}

// These frames have no mirror image, which could raise the sum.
#[test]
fn an_estimate_is_the_sum_of_each_groups_fewest_moves() {
    for_seeds(1, |random| {
        for (shape, size) in [((2, 3), 2), ((4, 2), 4), ((2, 5), 4), ((3, 4), 3), ((4, 3), 3)] {
            let frame = Frame::random(random, shape);
            let tiles = Vec::from_iter(1..frame.goal.len() as u8);
            let groups = Vec::from_iter(tiles.chunks(size));
            let patterns = Patterns::new(&frame.puzzle, &groups);
            let fewest = Vec::from_iter(groups.iter().map(|group| group_moves(&frame, group)));
            for moves in 0..300 {
                let tiles = frame.scrambled(random, moves);
                let part = |at: usize| fewest[at][&masked(&tiles, groups[at], OTHER)];
                let sum: u64 = (0..groups.len()).map(part).sum();
                assert_eq!(patterns.estimate(board(&tiles)), sum, "{tiles:?} to {:?}", frame.goal);
            }
        }
    });
}

#[test]
fn tiles_of_one_group_must_pass_each_other() {
    let puzzle = Puzzle::new(3, 3, &[1, 2, 3, 4, 5, 6, 7, 8, 0]);
    let patterns = Patterns::new(&puzzle, &[&[1, 2, 3, 6], &[4, 5, 7, 8]]);
    let two_pairs_swapped = board(&[2, 1, 3, 4, 5, 6, 8, 7, 0]);
    assert!(patterns.estimate(two_pairs_swapped) >= puzzle.manhattan(two_pairs_swapped) + 4);
}

#[test]
fn a_space_moved_in_place_matches_a_fresh_one() {
    for_seeds(5, |random| {
        for shape in LARGE {
            let frame = Frame::random(random, shape);
            let patterns = random_patterns(random, &frame.puzzle);
            let mut tiles = frame.goal.clone();
            let mut space = Sliding::new(&patterns, board(&tiles));
            for _ in 0..200 {
                let slide = random.pick(&Vec::from_iter(space.moves(None)));
                assert_eq!(space.apply(slide), 1);
                if random.chance(25) {
                    space.undo(slide);
                } else {
                    tiles.swap(slide.from.into(), slide.to.into());
                }
                assert_eq!(space.estimate(), patterns.estimate(board(&tiles)));
                assert_eq!(space.is_goal(), tiles == frame.goal);
            }
        }
    });
}

#[test]
fn ida_star_takes_as_many_moves_as_bfs() {
    for_seeds(2, |random| {
        for (frame, boards) in solved_frames(random) {
            let (patterns, boards) =
                (random_patterns(random, &frame.puzzle), Vec::from_iter(boards));
            for _ in 0..20 {
                let (mut tiles, distance) = random.pick(&boards);
                let (cost, slides) =
                    ida_star(&mut Sliding::new(&patterns, board(&tiles)), distance).unwrap();
                assert_eq!((cost, slides.len() as u64), (distance, distance));
                for slide in slides {
                    let legal = frame.moves(&tiles);
                    assert_eq!(tiles[usize::from(slide.to)], 0);
                    tiles.swap(slide.from.into(), slide.to.into());
                    assert!(legal.contains(&tiles));
                }
                assert_eq!(tiles, frame.goal);
            }
        }
    });
}

#[test]
#[should_panic(expected = "just one group")]
fn refuses_a_tile_in_two_groups() {
    Patterns::new(&Puzzle::new(2, 2, &[1, 2, 3, 0]), &[&[1, 2], &[2, 3]]);
}

#[test]
fn a_limit_ends_the_search_on_an_unsolvable_board() {
    let puzzle = Puzzle::new(2, 2, &[1, 2, 3, 0]);
    let (patterns, start) = (Patterns::new(&puzzle, &[&[1, 2, 3]]), board(&[2, 1, 3, 0]));
    assert_eq!(patterns.estimate(start), 0);
    assert_eq!(ida_star(&mut Sliding::new(&patterns, start), 20), None);
}

// With every tile in one group nothing moves for free, so only the blank's way round is counted.
#[test]
fn one_group_of_all_tiles_gives_the_distance() {
    for_seeds(10, |random| {
        let frame = Frame::random(random, (2, 2));
        let patterns = Patterns::new(&frame.puzzle, &[&[1, 2, 3]]);
        for (tiles, distance) in frame.boards_within(6) {
            assert_eq!(patterns.estimate(board(&tiles)), distance);
        }
    });
}

#[test]
fn too_many_tiles_or_groups_are_refused_with_their_cause() {
    let puzzle = Puzzle::new(2, 3, &[1, 2, 3, 4, 5, 0]);
    assert_panics("at most 4 tiles", || Patterns::new(&puzzle, &[&[1, 2, 3, 4, 5]]));
    assert_panics("at most 4 groups", || Patterns::new(&puzzle, &[&[1], &[2], &[3], &[4], &[5]]));
}

#[test]
fn a_board_and_its_mirror_image_get_the_same_estimate() {
    let puzzle = Puzzle::new(3, 3, &[1, 2, 3, 4, 5, 6, 7, 8, 0]);
    let patterns = Patterns::new(&puzzle, &[&[1, 2, 3], &[4, 5, 6], &[7, 8]]);
    let across = |cell: usize| cell % 3 * 3 + cell / 3;
    for_seeds(200, |random| {
        let mut tiles = Vec::from_iter(0..9_u8);
        random.shuffle(&mut tiles);
        let renamed = |tile: u8| (across((usize::from(tile) + 8) % 9) as u8 + 1) % 9;
        let image = Vec::from_iter((0..9).map(|cell| renamed(tiles[across(cell)])));
        assert_eq!(patterns.estimate(board(&tiles)), patterns.estimate(board(&image)));
    });
}

#[test]
fn no_slide_undoes_the_last() {
    let puzzle = Puzzle::new(2, 2, &[1, 2, 3, 0]);
    let patterns = Patterns::new(&puzzle, &[&[1, 2, 3]]);
    let (mut space, last) = (Sliding::new(&patterns, puzzle.goal), Slide { from: 1, to: 3 });
    space.apply(last);
    assert!(space.moves(Some(last)).eq([Slide { from: 0, to: 1 }]));
}
