fn main() {
    let files = Vec::from_iter(std::env::args().skip(1).flat_map(std::fs::read_to_string));
    match &files[..] {
        [input, output] => println!("{}", tools::report(input, output)),
        _ => eprintln!("Usage: vis <input> <output>"),
    }
}
