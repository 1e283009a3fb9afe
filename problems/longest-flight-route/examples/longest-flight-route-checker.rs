//! Accepts any route with the most cities, and IMPOSSIBLE only where there is no route.

use shared::checker::{check, ensure, parse_words};
use shared::input::Input;
use std::collections::BTreeSet;

type Flights = BTreeSet<(usize, usize)>;

fn main() {
    check(|input, actual, expected| {
        let mut input = Input::from_text(input);
        let (n, m): (usize, usize) = input.read();
        let flights: Flights = input.vec(m).into_iter().collect();
        let most = most_cities(n, &flights);
        let is_agreed = expected.first().map_or(true, |line| line.parse().ok() == most);
        assert!(is_agreed, "the expected output has another number of cities");
        match (actual, most) {
            (_, None) => ensure(actual == ["IMPOSSIBLE"], "there is no route"),
            ([count, route], Some(most)) => {
                ensure(*count == most.to_string(), format!("the most cities are {}", most))?;
                let route: Vec<usize> = parse_words(route)?;
                ensure(route.len() == most, format!("the route has {} cities", route.len()))?;
                ensure((route[0], route[most - 1]) == (1, n), "the route must lead from 1 to n")?;
                match route.windows(2).find(|step| !flights.contains(&(step[0], step[1]))) {
                    Some(step) => Err(format!("no flight leads from {} to {}", step[0], step[1])),
                    None => Ok(()),
                }
            }
            (_, Some(most)) => Err(format!("expected {}, and a line of as many cities", most)),
        }
    });
}

/// Depth first: a city is entered, and is finished once all that it leads to are.
fn most_cities(n: usize, flights: &Flights) -> Option<usize> {
    let onward = |city| flights.range((city, 0)..=(city, n)).map(|flight| flight.1);
    let (mut most, mut is_entered) = (vec![None; n + 1], vec![false; n + 1]);
    let mut stack = vec![(1, false)];
    while let Some((city, is_finished)) = stack.pop() {
        if is_finished {
            let rest = onward(city).filter_map(|to| most[to]).max();
            most[city] = if city == n { Some(1) } else { rest.map(|rest| rest + 1) };
        } else if !std::mem::replace(&mut is_entered[city], true) {
            stack.push((city, true));
            stack.extend(onward(city).map(|to| (to, false)));
        }
    }
    most[1]
}
