fn main() {
    let seeds = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    std::fs::create_dir_all("in").unwrap();
    for (at, seed) in seeds.lines().enumerate() {
        std::fs::write(format!("in/{at:04}.txt"), format!("1\n{seed}\n")).unwrap();
    }
}
