use crate::child::assert_panics;
use crate::frame::{board, shuffled_tiles, solved_frames, Frame, LARGE, SMALL};
use crate::{brute, seeds::for_seeds};
use shared::{
    puzzle::{Board, Puzzle},
    random::Random,
};
use std::collections::BTreeMap;

fn for_random_boards(mut test: impl FnMut(&Frame, &[u8], usize)) {
    for_seeds(300, |random| {
        for (rows, columns) in SMALL.into_iter().chain(LARGE) {
            let frame = Frame::random(random, (rows, columns));
            test(&frame, &shuffled_tiles(random, rows * columns), columns);
        }
    });
}

#[test]
fn a_board_keeps_its_tiles() {
    for_random_boards(|_, tiles, _| {
        let board = board(tiles);
        assert_eq!(Vec::from_iter((0..tiles.len()).map(|cell| board.tile(cell) as u8)), tiles);
        assert_eq!(tiles[board.blank()], 0);
    });
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    let cause = |tiles: &[u8]| Board::new(tiles).unwrap_err();
    assert!(cause(&[0, 1, 2, 2]).contains("tile 2 is repeated"));
    assert!(cause(&[0, 1, 2, 0]).contains("blank is repeated"));
    assert!(cause(&[0, 1, 2, 4]).contains("tile 4 is too large"));
    assert!(cause(&Vec::from_iter(0..17)).contains("tile 16 is too large"));
}

#[test]
fn moves_and_their_letters_match_plain_slides() {
    for_random_boards(|Frame { puzzle, .. }, tiles, columns| {
        let from = board(tiles);
        let mut found = Vec::from_iter(puzzle.moves(from).map(|to| (puzzle.letter(from, to), to)));
        let slides = brute::slides(tiles, columns).into_iter();
        let mut expected = Vec::from_iter(slides.map(|(letter, tiles)| (letter, board(&tiles))));
        found.sort_unstable();
        expected.sort_unstable();
        assert_eq!(found, expected);
    });
}

#[test]
fn solvable_means_reachable_on_small_frames() {
    for_seeds(3, |random| {
        for shape in SMALL {
            let frame = Frame::random(random, shape);
            let reachable = frame.boards_within(u64::MAX);
            for tiles in (0..1000).map(|_| shuffled_tiles(random, frame.goal.len())) {
                assert_eq!(frame.puzzle.solvable(board(&tiles)), reachable.contains_key(&tiles));
            }
        }
    });
}

#[test]
fn moves_keep_a_board_solvable_and_a_swap_does_not() {
    for_seeds(100, |random| {
        for shape in LARGE {
            let frame = Frame::random(random, shape);
            let moves = random.below(100);
            let mut tiles = frame.scrambled(random, moves);
            assert!(frame.puzzle.solvable(board(&tiles)));
            let mut cells = Vec::from_iter((0..tiles.len()).filter(|&cell| tiles[cell] != 0));
            random.shuffle(&mut cells);
            tiles.swap(cells[0], cells[1]);
            assert!(!frame.puzzle.solvable(board(&tiles)));
        }
    });
}

#[test]
fn rank_numbers_the_solvable_boards_without_gap_or_repeat() {
    let random = &mut Random::new(0);
    for shape in SMALL.into_iter().chain([(3, 3)]) {
        let frame = Frame::random(random, shape);
        let boards = frame.boards_within(u64::MAX);
        let mut ranks = Vec::from_iter(boards.keys().map(|tiles| frame.puzzle.rank(board(tiles))));
        ranks.sort_unstable();
        assert!(ranks.into_iter().eq(0..frame.puzzle.board_count()), "{shape:?}");
    }
}

#[test]
fn ranks_stay_apart_and_in_range_on_large_frames() {
    let random = &mut Random::new(0);
    for shape in LARGE {
        let (frame, mut owners) = (Frame::random(random, shape), BTreeMap::new());
        let mut tiles = frame.goal.clone();
        for _ in 0..5000 {
            tiles = random.pick(&frame.moves(&tiles));
            let rank = frame.puzzle.rank(board(&tiles));
            assert!(rank < frame.puzzle.board_count());
            assert_eq!(*owners.entry(rank).or_insert_with(|| tiles.clone()), tiles);
        }
    }
}

#[test]
fn heuristics_match_their_definitions() {
    for_random_boards(|Frame { puzzle, goal, .. }, tiles, columns| {
        let (board, apart) = (board(tiles), brute::tile_distances(tiles, goal, columns));
        let (manhattan, in_the_way) =
            (apart.iter().sum(), brute::tiles_in_the_way(tiles, goal, columns));
        assert_eq!(
            puzzle.misplaced(board),
            apart.iter().filter(|&&steps| steps > 0).count() as u64
        );
        assert_eq!(puzzle.manhattan(board), manhattan);
        assert_eq!(puzzle.linear_conflicts(board), manhattan + 2 * in_the_way);
    });
}

#[test]
fn heuristics_grow_in_strength_and_never_overestimate() {
    for (Frame { puzzle, .. }, boards) in solved_frames(&mut Random::new(0)) {
        for (tiles, distance) in boards {
            let board = board(&tiles);
            let bounds = [
                puzzle.misplaced(board),
                puzzle.manhattan(board),
                puzzle.linear_conflicts(board),
                distance,
            ];
            assert!(bounds.windows(2).all(|pair| pair[0] <= pair[1]), "{bounds:?} for {tiles:?}");
        }
    }
}

#[test]
fn a_board_of_another_size_is_not_solvable() {
    let solved = |cells: u8| Vec::from_iter((1..cells).chain([0]));
    for (rows, columns) in [(2, 2), (2, 3), (3, 3), (3, 5), (4, 4)] {
        let puzzle = Puzzle::new(rows, columns, &solved((rows * columns) as u8));
        for cells in 0..=16 {
            for tiles in [solved(cells), Vec::from_iter(0..cells)] {
                let is_solvable = puzzle.solvable(Board::new(&tiles).unwrap());
                assert!(!is_solvable || tiles.len() == puzzle.cells(), "{tiles:?}");
            }
        }
    }
}

#[test]
fn a_bad_frame_is_refused_with_its_cause() {
    assert_panics("at least 2 rows", || Puzzle::new(1, 4, &[1, 2, 3, 0]));
    assert_panics("one tile for each cell", || Puzzle::new(2, 3, &[1, 2, 3, 0]));
    assert_panics("at most 16 cells", || Puzzle::new(3, 6, &Vec::from_iter(0..18)));
}
