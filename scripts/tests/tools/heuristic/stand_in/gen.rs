fn main() {
    let seeds = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    std::fs::create_dir_all("in").unwrap();
    for (at, seed) in seeds.lines().enumerate() {
        let input = format!("{}\n", seed.parse::<u64>().unwrap() % 100);
        std::fs::write(format!("in/{at:04}.txt"), input).unwrap();
    }
}
