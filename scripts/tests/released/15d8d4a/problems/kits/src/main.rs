//! Every kit, the reader and the writer. Globs from std stand beside ours.

use shared::grid::{Grid, Trail, WALL};
use shared::ida_star::{ida_star, Space};
use shared::patterns::{Layout, Patterns};
use shared::puzzle::{Board, Puzzle};
use shared::sliding::{Slide, Slides, Sliding};
use shared::{bfs::bfs, input::*, output::*, random::Random, words::Words};
use std::io::*;

struct Countdown(u64);

impl Space for Countdown {
    type Move = u64;
    type Moves = Option<u64>;
    type Key = u64;
    fn moves(&self, _: Option<u64>) -> Option<u64> {
        Some(self.0.min(2))
    }
    fn apply(&mut self, step: u64) -> u64 {
        self.0 -= step;
        1
    }
    fn undo(&mut self, step: u64) {
        self.0 += step;
    }
    fn estimate(&self) -> u64 {
        self.0 / 2
    }
    fn is_goal(&self) -> bool {
        self.0 == 0
    }
    fn key(&self) -> u64 {
        self.0
    }
}

struct Point(i32, i32);

impl Print for Point {
    fn print(&self, text: &mut Vec<u8>) {
        (self.0, self.1).print(text);
    }
}

trait Walls {
    fn walls(&self) -> usize;
}

impl Walls for Grid {
    fn walls(&self) -> usize {
        self.find(WALL).count()
    }
}

fn grids(mut grid: Grid) {
    let (start, goal) = (grid.cell(0, 0), grid.find(b'B').next().unwrap());
    assert_eq!((grid.shape(), grid.position(goal), grid.walls()), ((2, 3), (0, 2), 1));
    assert!(goal < grid.size() && grid.step(start, 0, 2) == Some(goal));
    assert_eq!(grid.around4(start).map(|cell| grid[cell]), [WALL, WALL, WALL, b'.']);
    assert_eq!([grid.neighbours4(start).count(), grid.neighbours8(start).count()], [1, 2]);
    let corner = grid.cell(1, 2);
    let apart = [grid.manhattan(start, corner), grid.chebyshev(start, corner)];
    assert_eq!((apart, grid.octile(start, corner, 10, 14)), ([3, 2], 24));
    let trail: Trail = Grid::clone(&grid).trail();
    let path = bfs(trail, [start], |&cell| grid.around4(cell), |&cell| cell == goal).path();
    let steps = path.as_deref().unwrap().windows(2);
    assert_eq!(steps.map(|step| grid.letter(step[0], step[1])).collect::<String>(), "DRRU");
    grid[start + 1] = 46;
    assert_eq!(grid.neighbours4(start).count(), 2);
    assert_eq!(Grid::new(vec![[35, 46]]).walls() + Grid::new(["##"]).walls(), 3);
}

fn puzzles() {
    let puzzle = Puzzle::new(2, 3, &[1, 2, 3, 4, 5, 0]);
    let board = Board::new(&[1, 2, 3, 4, 0, 5]).unwrap();
    assert_eq!((puzzle.rows, puzzle.columns, puzzle.cells(), puzzle.board_count()), (2, 3, 6, 360));
    assert_eq!((board.tile(5), board.blank(), board.cell_of(3)), (5, 4, 2));
    assert!(board.slide(5, 4) == puzzle.goal && Board::default() < board);
    assert!(puzzle.solvable(board) && puzzle.rank(board) < 360);
    assert_eq!((puzzle.moves(board).count(), puzzle.letter(board, puzzle.goal)), (3, 'r'));
    let guesses = [Puzzle::misplaced, Puzzle::manhattan, Puzzle::linear_conflicts];
    assert_eq!(guesses.map(|guess| guess(&puzzle, board)), [1; 3]);

    let patterns = Patterns::new(&puzzle, &[&[1, 2, 3], &[4, 5]]);
    let solved: Layout = patterns.moved(patterns.layout(board), 5, 5, 4);
    assert_eq!((patterns.estimate(board), patterns.look_up(solved)), (1, 0));
    let mut sliding = Sliding::new(&patterns, board);
    let slides: Slides = sliding.moves(None);
    assert_eq!(slides.count(), 3);
    assert_eq!(ida_star(&mut sliding, 9), Some((1, vec![Slide { from: 5, to: 4 }])));
    assert_eq!(ida_star(&mut Countdown(3), u64::MAX), Some((2, vec![2, 1])));
}

fn words_and_choices() {
    let words = Words::new(["hot", "DOT", "dog"]);
    assert_eq!((words.count(), words.number("dot")), (3, Some(1)));
    assert!(words.neighbours(0).eq([1]) && words.differing_letters(0, 2) == 2);

    let mut random = Random::replaying(1, vec![2, 1, 99, 1, 1, 0]);
    assert_eq!((random.int(5..=9), random.below(3), random.chance(1)), (7, 1, true));
    let mut pair = [random.pick(&['a', 'b']), 'c'];
    random.shuffle(&mut pair);
    assert_eq!((pair, random.choices().len()), (['c', 'b'], 6));
    // SplitMix64's published first output from the seed 0.
    assert_eq!(Random::new(0).int(0..=u64::MAX), 0xE220_A839_7B1D_CDAF);
}

fn first_byte(mut source: impl Read) -> Result<u8> {
    let mut byte = [0];
    source.read_exact(&mut byte).map(|()| byte[0])
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let (rows, columns) = (input.int(1..=9), input.int(..));
    grids(Grid::new((0..rows).map(|_| input.row(columns, b".#AB"))));
    puzzles();
    words_and_choices();
    output.line((input.float() / 3.0, input.word(), input.symbol(b"+-"), input.line()));
    if !input.is_done() {
        input.fail("too much");
    }
    input.end();
    let mut other = Input::new(Cursor::new("-4"));
    output.line(vec![Point(other.int(..), other.valid(first_byte(&b"A"[..])).into())]);
    output.flush();
    output.line(([1_u8, 2], &[3_i64][..], 'c', true, 4_u128));
}
