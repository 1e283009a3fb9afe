//! Stands in for the judge's crate of this name, so that the test needs no network.

#[macro_export]
macro_rules! input {
    ($($name:ident: $kind:ty),*) => {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        let mut words = line.split_whitespace();
        $(let $name: $kind = words.next().unwrap().parse().unwrap();)*
    };
}
