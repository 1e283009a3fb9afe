//! What a problem's address tells: its judge, and a name for it.

use super::site::Site;

/// Words that stand in most judges' addresses, and so tell no problem from another.
const FILLERS: &str =
    "asp aspx content contest contests htm html index jsp php problem problems problemset task tasks";
/// So much of the host, and of the rest, goes into the name of an unknown judge's problem.
const HOST_LETTERS: usize = 15;
const OTHER_LETTERS: usize = 34;

/// The parts of a URL that tell one problem from another.
pub struct Address<'a> {
    host: String,
    path: Vec<&'a str>,
    /// The values of its query and its fragment, except for the page's language.
    details: Vec<&'a str>,
}

impl<'a> Address<'a> {
    pub fn new(url: &'a str) -> Self {
        let url = url.split_once("://").map_or(url, |(_, rest)| rest).trim();
        let (place, query) = url.split_once(['?', '#']).unwrap_or((url, ""));
        let mut parts = place.split('/').filter(|part| !part.is_empty());
        let host = parts.next().unwrap_or("").to_ascii_lowercase();
        let mut details = Vec::new();
        for pair in query.split(['&', '#']) {
            let (key, value) = pair.split_once('=').unwrap_or(("", pair));
            if !matches!(key, "lang" | "locale") && !value.is_empty() {
                details.push(value);
            }
        }
        Self { host: host.trim_start_matches("www.").to_owned(), path: parts.collect(), details }
    }

    pub fn site(&self) -> Site {
        Site::at(&self.host)
    }

    /// The text from which `Taken::free_like` makes a problem's name.
    pub fn name(&self, title: Option<&str>) -> String {
        self.known_name(title).unwrap_or_else(|| self.guessed_name())
    }

    /// A text that is the same for two addresses of one page.
    pub fn identity(&self, title: Option<&str>) -> String {
        self.known_name(title)
            .unwrap_or_else(|| format!("{} {:?} {:?}", self.host, self.path, self.details))
    }

    /// Whether it is known to be the page of a single problem. Another page may hold a whole round.
    pub fn is_of_one_problem(&self) -> bool {
        self.known_name(None).is_some()
    }

    /// The first word of the host, and then the last of the other words, which tell the most.
    fn guessed_name(&self) -> String {
        let host = self.host.split(['.', ':']).next().unwrap_or("");
        let words: Vec<&str> = self
            .path
            .iter()
            .chain(&self.details)
            .flat_map(|part| part.split(|letter: char| !letter.is_ascii_alphanumeric()))
            .filter(|word| !word.is_empty() && !FILLERS.split(' ').any(|filler| filler == *word))
            .collect();
        let rest = words.join("-");
        let end_of_rest = &rest[rest.len().saturating_sub(OTHER_LETTERS)..];
        format!("{host:.HOST_LETTERS$}-{end_of_rest}")
    }

    /// The name by its judge's own pattern, if we know that.
    fn known_name(&self, title: Option<&str>) -> Option<String> {
        let name = match (self.site(), &self.path[..]) {
            (Site::AtCoder, ["contests", _, "tasks", task]) => task.to_string(),
            (
                Site::Codeforces,
                [.., "contest" | "gym", round, "problem", letter]
                | ["problemset", "problem" | "gymProblem", round, letter],
            ) => format!("cf-{round}-{letter}"),
            (Site::Codeforces, [.., "contest" | "gym", round, "problems"]) => {
                // This page holds all of a round's problems, each with a title such as `B. Routes`.
                let (letter, _) = title?.split_once('.')?;
                format!("cf-{round}-{letter}")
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
