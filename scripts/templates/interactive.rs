//! TITLE

use shared::input::Input;

// `println!` flushes each line. With `Output`, call `flush` before each read.
fn main() {
    let mut input = Input::stdin();
    let n: u64 = input.read();
    let (mut low, mut high) = (1, n);
    while low < high {
        let middle = (low + high) / 2;
        println!("? {}", middle);
        if input.word() == "higher" {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    println!("! {}", low);
}
