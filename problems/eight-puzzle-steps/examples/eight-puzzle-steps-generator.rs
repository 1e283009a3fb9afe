//! A board some moves from the goal, or shuffled. Some small ones are unsolvable.

use shared::generator::generate;
use shared::output::Output;
use shared::random::Random;

const GOAL: [char; 9] = ['1', '2', '3', '8', '0', '4', '7', '6', '5'];
const THIRTY_MOVES: &str = "567408321";

fn main() {
    generate(small, &[("random", far), ("hardest", |_, output| output.line(THIRTY_MOVES))]);
}

fn small(random: &mut Random, output: &mut Output) {
    let mut board = GOAL;
    if random.chance(15) {
        random.shuffle(&mut board);
    } else {
        if random.chance(10) {
            board.swap(7, 8);
        }
        let moves = random.int(0..=24);
        scramble(random, &mut board, moves);
    }
    output.line(String::from_iter(board));
}

fn far(random: &mut Random, output: &mut Output) {
    let (mut board, moves) = (GOAL, random.int(1_000..=1_001));
    scramble(random, &mut board, moves);
    output.line(String::from_iter(board));
}

fn scramble(random: &mut Random, board: &mut [char; 9], moves: usize) {
    let (mut blank, mut came_from) = (4_usize, 4);
    for _ in 0..moves {
        let touches =
            |cell: usize| (cell / 3).abs_diff(blank / 3) + (cell % 3).abs_diff(blank % 3) == 1;
        let onward: Vec<_> = (0..9).filter(|&cell| touches(cell) && cell != came_from).collect();
        (came_from, blank) = (blank, random.pick(&onward));
        board.swap(came_from, blank);
    }
}
