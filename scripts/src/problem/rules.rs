//! A judge's rules for one problem: `[package.metadata.judge]` in its manifest.

use super::address::Address;
use super::settings::{Edition, Settings};
use super::site::Site;
use crate::basics::json::{quote, Json};
use crate::basics::Result;
use crate::process::{Limits, MEGABYTE};
use std::ops::RangeInclusive;
use std::time::Duration;

pub const USUAL_SECONDS: f64 = 2.0;
pub const USUAL_MEGABYTES: f64 = 256.0;
pub const SECONDS: RangeInclusive<f64> = 0.001..=3600.0;
pub const MEGABYTES: RangeInclusive<f64> = 1.0..=65536.0;

const BAD_EDITION: &str = "an edition is the year of one of Rust's, such as 2021";
const KEYS: &str = "The judge's table takes the strings url, title and edition, \
    the numbers time-limit-seconds, memory-limit-mb, source-limit-bytes and float-tolerance, \
    and ignore-case, any-order, leetcode and scored as true or false";

/// The keys of that table. A limit that is not set is the usual one.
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
    /// Where this is not set, the problem's helpers tell.
    pub scored: Option<bool>,
    /// These two stand in place of the judge's own settings.
    pub edition: Option<Edition>,
    pub most_bytes: Option<usize>,
}

impl Rules {
    /// Reads the table as cargo gives it. A problem may have none.
    pub fn read(table: &Json) -> Result<Self> {
        let mut rules = Self::default();
        if let Json::Object(members) = table {
            for (key, value) in members {
                rules.set(key, value)?;
            }
        }
        rules.check()?;
        Ok(rules)
    }

    fn set(&mut self, key: &str, value: &Json) -> Result<()> {
        match (key, value) {
            ("url", Json::Text(url)) => self.url = Some(url.clone()),
            ("title", Json::Text(title)) => self.title = Some(title.clone()),
            ("time-limit-seconds", &Json::Number(seconds)) => self.seconds = Some(seconds),
            ("memory-limit-mb", &Json::Number(most)) => self.megabytes = Some(most),
            ("float-tolerance", &Json::Number(error)) => self.float_tolerance = Some(error),
            ("ignore-case", &Json::Bool(is_on)) => self.ignore_case = is_on,
            ("any-order", &Json::Bool(is_on)) => self.any_order = is_on,
            ("leetcode", &Json::Bool(is_on)) => self.leetcode = is_on,
            ("scored", &Json::Bool(is_on)) => self.scored = Some(is_on),
            ("edition", Json::Text(year)) => {
                self.edition = Some(year.parse().map_err(|_| BAD_EDITION)?);
            }
            ("edition", &Json::Number(year)) => {
                self.edition = Some(year.to_string().parse().map_err(|_| BAD_EDITION)?);
            }
            ("source-limit-bytes", &Json::Number(most)) => {
                if most < 1.0 {
                    return Err(format!("a source limit of {most} bytes is below 1").into());
                }
                self.most_bytes = Some(most as usize);
            }
            _ => return Err(format!("can't use `{key}`. {KEYS}").into()),
        }
        Ok(())
    }

    /// Refuses values that no judge has.
    pub fn check(&self) -> Result<()> {
        if let Some(seconds) = self.seconds
            && !SECONDS.contains(&seconds)
        {
            return Err(format!("a time limit of {seconds} s is outside {SECONDS:?}").into());
        }
        if let Some(megabytes) = self.megabytes
            && !MEGABYTES.contains(&megabytes)
        {
            return Err(format!("a memory limit of {megabytes} MB is outside {MEGABYTES:?}").into());
        }
        if self.float_tolerance.is_some_and(|tolerance| !(0.0..1.0).contains(&tolerance)) {
            return Err("a float tolerance lies between 0 and 1, such as 1e-6".into());
        }
        // There is one every three years.
        if self.edition.is_some_and(|year| year < 2015 || year % 3 != 2015 % 3) {
            return Err(BAD_EDITION.into());
        }
        Ok(())
    }

    /// The lines of the table, for those rules that a new problem can be given.
    pub fn to_toml(&self) -> String {
        let mut lines = Vec::new();
        if let Some(url) = &self.url {
            lines.push(format!("url = {}", quote(url)));
        }
        if let Some(title) = &self.title {
            lines.push(format!("title = {}", quote(title)));
        }
        lines.push(format!("time-limit-seconds = {}", self.seconds.unwrap_or(USUAL_SECONDS)));
        lines.push(format!("memory-limit-mb = {}", self.megabytes.unwrap_or(USUAL_MEGABYTES)));
        if let Some(tolerance) = self.float_tolerance {
            lines.push(format!("float-tolerance = {tolerance:e}"));
        }
        let switches = [
            ("ignore-case", self.ignore_case),
            ("any-order", self.any_order),
            ("leetcode", self.leetcode),
        ];
        for (key, is_on) in switches {
            if is_on {
                lines.push(format!("{key} = true"));
            }
        }
        if let Some(is_on) = self.scored {
            lines.push(format!("scored = {is_on}"));
        }
        lines.join("\n")
    }

    pub fn site(&self) -> Site {
        if self.leetcode {
            Site::LeetCode
        } else {
            self.address().site()
        }
    }

    pub fn is_of_a_heuristic_contest(&self) -> bool {
        self.site() == Site::AtCoder && self.address().name(None).starts_with("ahc")
    }

    fn address(&self) -> Address<'_> {
        Address::new(self.url.as_deref().unwrap_or(""))
    }

    pub fn limits(&self) -> Limits {
        let time = Duration::from_secs_f64(self.seconds.unwrap_or(USUAL_SECONDS));
        let memory = self.megabytes.unwrap_or(USUAL_MEGABYTES) * MEGABYTE as f64;
        self.site().limits(time, memory as u64)
    }

    /// How the solution is built, for a package of that edition.
    pub fn settings(&self, package_edition: Edition) -> Settings {
        let judges = self.site().settings(package_edition);
        Settings {
            edition: self.edition.unwrap_or(judges.edition),
            most_bytes: self.most_bytes.or(judges.most_bytes),
            ..judges
        }
    }
}
