//! A judge's rules for one problem: `[package.metadata.judge]` in its manifest.

use super::address::Address;
use super::{settings::Edition, site::Site};
use crate::basics::json::{quote, Json};
use crate::basics::Result;
use crate::process::{Limits, MEGABYTE};
use std::ops::RangeInclusive;
use std::time::Duration;

pub const USUAL_SECONDS: f64 = 2.0;
pub const USUAL_MEGABYTES: f64 = 256.0;
pub const SECONDS: RangeInclusive<f64> = 0.001..=3600.0;
pub const MEGABYTES: RangeInclusive<f64> = 1.0..=65536.0;

#[derive(Default)]
pub struct Rules {
    pub url: Option<String>,
    /// It tells apart problems that share an address.
    pub title: Option<String>,
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    pub float_tolerance: Option<f64>,
    pub ignore_case: bool,
    pub any_order: bool,
    /// Whether to submit only the code that LeetCode's own `main` calls.
    pub leetcode: bool,
    pub scored: Option<bool>,
    /// These two stand in place of the judge's.
    pub edition: Option<Edition>,
    pub most_bytes: Option<usize>,
}

impl Rules {
    pub fn limits(&self) -> Limits {
        let time = Duration::from_secs_f64(self.seconds.unwrap_or(USUAL_SECONDS));
        let memory = (self.megabytes.unwrap_or(USUAL_MEGABYTES) * MEGABYTE as f64) as u64;
        self.site().limits(time, memory)
    }

    pub fn site(&self) -> Site {
        let address = Address::new(self.url.as_deref().unwrap_or(""));
        if self.leetcode {
            Site::LeetCode
        } else {
            address.site()
        }
    }

    pub fn is_of_a_heuristic_contest(&self) -> bool {
        let name = Address::new(self.url.as_deref().unwrap_or("")).name(None);
        self.site() == Site::AtCoder && name.starts_with("ahc")
    }

    pub fn checked(self) -> Result<Self> {
        if let Some(seconds) = self.seconds.filter(|it| !SECONDS.contains(it)) {
            Err(format!("a time limit of {seconds} s is outside {SECONDS:?}").into())
        } else if let Some(megabytes) = self.megabytes.filter(|it| !MEGABYTES.contains(it)) {
            Err(format!("a memory limit of {megabytes} MB is outside {MEGABYTES:?}").into())
        } else if self.float_tolerance.is_some_and(|tolerance| !(0.0..1.0).contains(&tolerance)) {
            Err("a float tolerance lies between 0 and 1, such as 1e-6".into())
        } else if self.edition.is_some_and(|year| year < 2015 || year % 3 != 2015 % 3) {
            Err("an edition is the year of one of Rust's, such as 2021".into())
        } else {
            Ok(self)
        }
    }

    pub fn read(table: &Json) -> Result<Self> {
        let mut rules = Self::default();
        let Json::Object(members) = table else { return Ok(rules) };
        for (key, value) in members {
            match (key.as_str(), value) {
                ("url", Json::Text(url)) => rules.url = Some(url.clone()),
                ("time-limit-seconds", &Json::Number(seconds)) => rules.seconds = Some(seconds),
                ("memory-limit-mb", &Json::Number(most)) => rules.megabytes = Some(most),
                ("float-tolerance", &Json::Number(error)) => rules.float_tolerance = Some(error),
                ("title", Json::Text(title)) => rules.title = Some(title.clone()),
                ("ignore-case", &Json::Bool(ignore)) => rules.ignore_case = ignore,
                ("any-order", &Json::Bool(any)) => rules.any_order = any,
                ("edition", Json::Text(year)) => rules.edition = Some(year.parse().unwrap_or(0)),
                ("edition", &Json::Number(year)) => rules.edition = Some(year as Edition),
                ("source-limit-bytes", &Json::Number(most)) => rules.most_bytes = Some(most as usize),
                ("leetcode", &Json::Bool(is_on)) => rules.leetcode = is_on,
                ("scored", &Json::Bool(is_on)) => rules.scored = Some(is_on),
                _ => Err(format!(
                    "can't use `{key}`. The judge's table takes the strings url, title and edition, \
                     the numbers time-limit-seconds, memory-limit-mb, source-limit-bytes and \
                     float-tolerance, and ignore-case, any-order, leetcode and scored as true or false"
                ))?,
            }
        }
        rules.checked()
    }

    /// Those that a new problem can be given.
    pub fn to_toml(&self) -> String {
        let lines = [
            self.url.as_ref().map(|url| format!("url = {}", quote(url))),
            self.title.as_ref().map(|title| format!("title = {}", quote(title))),
            Some(format!("time-limit-seconds = {}", self.seconds.unwrap_or(USUAL_SECONDS))),
            Some(format!("memory-limit-mb = {}", self.megabytes.unwrap_or(USUAL_MEGABYTES))),
            self.float_tolerance.map(|tolerance| format!("float-tolerance = {tolerance:e}")),
            self.ignore_case.then(|| "ignore-case = true".to_owned()),
            self.any_order.then(|| "any-order = true".to_owned()),
            self.leetcode.then(|| "leetcode = true".to_owned()),
            self.scored.map(|is_on| format!("scored = {is_on}")),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}
