//! A judge's rules for one problem: `[package.metadata.judge]` in its manifest.

use crate::basics::json::{quote, Json};
use crate::basics::Result;
use crate::process::{Limits, MEGABYTE};
use std::ops::RangeInclusive;
use std::time::Duration;

pub const SECONDS: RangeInclusive<f64> = 0.001..=3600.0;
pub const MEGABYTES: RangeInclusive<f64> = 1.0..=65536.0;

/// Rust's, by its year.
pub type Edition = u16;

#[derive(Clone, PartialEq)]
pub struct Rules {
    pub url: Option<String>,
    pub seconds: f64,
    pub megabytes: f64,
    pub float_tolerance: Option<f64>,
    pub form: Form,
}

/// What the judge takes as a submission.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Program,
    /// Only the code that LeetCode's own `main` calls.
    LeetCode,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            url: None,
            seconds: 2.0,
            megabytes: 256.0,
            float_tolerance: None,
            form: Form::Program,
        }
    }
}

impl Rules {
    pub fn limits(&self) -> Limits {
        let memory = (self.megabytes * MEGABYTE as f64) as u64;
        Limits { time: Duration::from_secs_f64(self.seconds), memory }
    }

    /// The one that the judge compiles in, where that is known.
    pub fn edition(&self) -> Option<Edition> {
        (self.form == Form::LeetCode).then_some(2024)
    }

    pub fn checked(self) -> Result<Self> {
        let Self { seconds, megabytes, .. } = self;
        if !SECONDS.contains(&seconds) {
            Err(format!("a time limit of {seconds} s is outside {SECONDS:?}").into())
        } else if !MEGABYTES.contains(&megabytes) {
            Err(format!("a memory limit of {megabytes} MB is outside {MEGABYTES:?}").into())
        } else if self.float_tolerance.is_some_and(|tolerance| !(0.0..1.0).contains(&tolerance)) {
            Err("a float tolerance lies between 0 and 1, such as 1e-6".into())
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
                ("time-limit-seconds", &Json::Number(seconds)) => rules.seconds = seconds,
                ("memory-limit-mb", &Json::Number(megabytes)) => rules.megabytes = megabytes,
                ("float-tolerance", &Json::Number(error)) => rules.float_tolerance = Some(error),
                ("leetcode", Json::Bool(true)) => rules.form = Form::LeetCode,
                ("leetcode", Json::Bool(false)) => {}
                _ => Err(format!(
                    "can't use `{key}`. The judge's table takes the string url, the numbers \
                     time-limit-seconds, memory-limit-mb and float-tolerance, and leetcode = true"
                ))?,
            }
        }
        rules.checked()
    }

    pub fn to_toml(&self) -> String {
        let lines = [
            self.url.as_ref().map(|url| format!("url = {}", quote(url))),
            Some(format!("time-limit-seconds = {}", self.seconds)),
            Some(format!("memory-limit-mb = {}", self.megabytes)),
            self.float_tolerance.map(|tolerance| format!("float-tolerance = {tolerance:e}")),
            (self.form == Form::LeetCode).then(|| "leetcode = true".to_owned()),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}
