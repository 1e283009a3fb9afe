//! game

use shared::input::Input;

// `println!` flushes each line. With `Output`, call `flush` before each read.
fn main() {
    let mut input = Input::stdin();
    let (mut low, mut high): (u64, u64) = (1, input.read());
    while low < high {
        let middle = (low + high) / 2;
        println!("? {}", middle);
        match input.word().as_str() {
            "higher" => low = middle + 1,
            _ => high = middle,
        }
    }
    println!("! {}", low);
}
