//! Boards some moves from the goal, or shuffled. Some are unsolvable.

use shared::generator::generate;
use shared::output::Output;
use shared::random::Random;

type Board = [char; 9];

const GOAL: Board = ['1', '2', '3', '4', '5', '6', '7', '8', 'x'];
/// The only two that need 31 moves.
const HARDEST: [&str; 2] = ["8 6 7 2 5 4 3 x 1", "6 4 7 8 5 x 3 2 1"];

fn main() {
    generate(
        small,
        &[
            ("hardest", |random, output| output.line(random.pick(&HARDEST))),
            ("many-boards", many_boards),
        ],
    );
}

fn small(random: &mut Random, output: &mut Output) {
    for _ in 0..random.int(1..=3) {
        let board = if random.chance(15) { shuffled(random) } else { scrambled(random) };
        output.line(&board[..]);
    }
}

fn many_boards(random: &mut Random, output: &mut Output) {
    (0..10_000).for_each(|_| output.line(&shuffled(random)[..]));
}

fn shuffled(random: &mut Random) -> Board {
    let mut board = GOAL;
    random.shuffle(&mut board);
    board
}

fn scrambled(random: &mut Random) -> Board {
    let (mut board, mut blank, mut came_from) = (GOAL, 8_usize, 8);
    if random.chance(10) {
        board.swap(6, 7);
    }
    for _ in 0..random.int(0..=24) {
        let touches =
            |cell: usize| (cell / 3).abs_diff(blank / 3) + (cell % 3).abs_diff(blank % 3) == 1;
        let onward: Vec<_> = (0..9).filter(|&cell| touches(cell) && cell != came_from).collect();
        (came_from, blank) = (blank, random.pick(&onward));
        board.swap(came_from, blank);
    }
    board
}
