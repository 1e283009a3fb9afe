//! Tries every route that passes no city twice, always on the next train.

use shared::input::Input;

type Railway = ([usize; 2], u64, u64);

fn earliest(railways: &[Railway], route: &[usize], time: u64, goal: usize) -> Option<u64> {
    let city = route[route.len() - 1];
    let onward = railways.iter().filter(|railway| railway.0.contains(&city));
    let arrivals = onward.filter_map(|&([a, b], ride, every)| {
        let (next, wait) = (a + b - city, (every - time % every) % every);
        let longer = (!route.contains(&next)).then(|| [route, &[next]].concat())?;
        earliest(railways, &longer, time + wait + ride, goal)
    });
    (city == goal).then_some(time).or_else(|| arrivals.min())
}

fn main() {
    let mut input = Input::stdin();
    let [_, m, start, goal]: [usize; 4] = input.read();
    let time = earliest(&input.vec(m), &[start], 0, goal);
    println!("{}", time.map_or(-1, |time| time as i64));
}
