//! What a problem's address tells: its judge, and a name for it.

use super::site::Site;

/// They stand in most judges' addresses, and tell no problem from another.
const FILLERS: &str =
    "asp aspx content contest contests htm html index jsp php problem problems problemset task tasks";

pub struct Address<'a> {
    host: String,
    path: Vec<&'a str>,
    /// The values of its query and its fragment, but for the page's language.
    details: Vec<&'a str>,
}

impl<'a> Address<'a> {
    pub fn new(url: &'a str) -> Self {
        let url = url.split_once("://").map_or(url, |(_, rest)| rest).trim();
        let (place, details) = url.split_once(['?', '#']).unwrap_or((url, ""));
        let mut path = place.split('/').filter(|part| !part.is_empty());
        let host =
            path.next().unwrap_or("").to_ascii_lowercase().trim_start_matches("www.").to_owned();
        let pairs =
            details.split(['&', '#']).map(|pair| pair.split_once('=').unwrap_or(("", pair)));
        let details =
            pairs.filter(|(key, value)| !matches!(*key, "lang" | "locale") && !value.is_empty());
        Self { host, path: path.collect(), details: details.map(|(_, value)| value).collect() }
    }

    pub fn site(&self) -> Site {
        Site::at(&self.host)
    }

    /// Text for `Taken::free_like`. For a judge that we don't know, it is the first word of the
    /// host and then the last of the other words, which tell the most.
    pub fn name(&self, title: Option<&str>) -> String {
        self.known_name(title).unwrap_or_else(|| {
            let parts = self.path.iter().chain(&self.details);
            let words =
                parts.flat_map(|part| part.split(|letter: char| !letter.is_ascii_alphanumeric()));
            let is_telling = |word: &&str| !FILLERS.split(' ').chain([""]).any(|it| it == *word);
            let words = Vec::from_iter(words.filter(is_telling));
            let (host, words) = (self.host.split(['.', ':']).next().unwrap_or(""), words.join("-"));
            format!("{host:.15}-{}", &words[words.len().saturating_sub(34)..])
        })
    }

    /// The same for two addresses of one page.
    pub fn identity(&self, title: Option<&str>) -> String {
        self.known_name(title)
            .unwrap_or_else(|| format!("{} {:?} {:?}", self.host, self.path, self.details))
    }

    /// Other pages may hold several, as that of all the problems of a round does.
    pub fn is_of_one_problem(&self) -> bool {
        self.known_name(None).is_some()
    }

    fn known_name(&self, title: Option<&str>) -> Option<String> {
        let name = match (self.site(), &self.path[..]) {
            (Site::AtCoder, ["contests", _, "tasks", task]) => task.to_string(),
            (
                Site::Codeforces,
                [.., "contest" | "gym", round, "problem", letter]
                | ["problemset", "problem" | "gymProblem", round, letter],
            ) => format!("cf-{round}-{letter}"),
            (Site::Codeforces, [.., "contest" | "gym", round, "problems"]) => {
                format!("cf-{round}-{}", title?.split_once('.')?.0)
            }
            (Site::Cses, ["problemset", "task", number]) => format!("cses-{number}"),
            (Site::Kattis, [.., "problems", id]) => format!("kattis-{id}"),
            (Site::LeetCode, ["problems", id, ..] | ["contest", _, "problems", id, ..]) => {
                format!("lc-{id}")
            }
            (Site::LibraryChecker, ["problem", id]) => format!("yosupo-{id}"),
            (Site::Luogu, ["problem", id]) => format!("luogu-{id}"),
            _ => return None,
        };
        Some(name.to_ascii_lowercase())
    }
}
