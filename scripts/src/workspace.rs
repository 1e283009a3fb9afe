//! The problems, as cargo finds them, with the judge's rules from their manifests.

use crate::json::Json;
use crate::process::{Limits, MEGABYTE};
use crate::{cargo, cases, Result};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    metadata: Json,
}

pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub testdata: PathBuf,
    pub edition: String,
    pub rules: Rules,
    examples: Vec<String>,
}

/// `[package.metadata.judge]`.
pub struct Rules {
    pub limits: Limits,
    pub float_tolerance: Option<f64>,
    pub leetcode: bool,
}

/// The programs that a problem may have. All but the solution are cargo examples.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solution,
    Checker,
    Generator,
    Brute,
    Compare,
}

impl Role {
    pub fn program(self, problem: &str) -> String {
        let suffix = match self {
            Self::Solution => "",
            Self::Checker => "-checker",
            Self::Generator => "-generator",
            Self::Brute => "-brute",
            Self::Compare => "-compare",
        };
        format!("{problem}{suffix}")
    }
}

impl Workspace {
    pub fn open(root: &Path) -> Result<Self> {
        let metadata = cargo::metadata(root)?;
        let path = |key| metadata.get(key).text().map(PathBuf::from).ok_or("cargo gave no paths");
        Ok(Self { root: path("workspace_root")?, target: path("target_directory")?, metadata })
    }

    pub fn names(&self) -> Vec<String> {
        let names = self.packages().filter_map(|(package, _)| package.get("name").text());
        let mut names: Vec<_> = names.map(str::to_owned).collect();
        names.sort_by_cached_key(|name| cases::natural_order(name));
        names
    }

    /// Takes a name, or the path to its folder as the shell completes it.
    pub fn problem(&self, name: &str) -> Result<Problem> {
        let name = last_part(name);
        let named = |json: &Json| json.get("name").text().map(str::to_owned);
        let mut packages = self.packages();
        let found = packages.find(|(package, _)| named(package).is_some_and(|n| n == name));
        let (package, folder) = found.ok_or_else(|| {
            format!("no problem is named {name:?}. These are:\n  {}", self.names().join("\n  "))
        })?;
        let rules = Rules::read(package.get("metadata").get("judge"));
        Ok(Problem {
            name: name.to_owned(),
            folder: folder.to_owned(),
            testdata: self.root.join("testdata").join(name),
            edition: package.get("edition").text().unwrap_or("2021").to_owned(),
            rules: rules.map_err(|error| format!("problems/{name}/Cargo.toml: {error}"))?,
            examples: package.get("targets").items().iter().filter_map(named).collect(),
        })
    }

    pub fn has_problem(&self, name: &str) -> bool {
        self.names().iter().any(|known| known == last_part(name))
    }

    fn packages(&self) -> impl Iterator<Item = (&Json, &Path)> {
        self.metadata.get("packages").items().iter().filter_map(|package| {
            let folder = Path::new(package.get("manifest_path").text()?).parent()?;
            (folder.parent()? == self.root.join("problems")).then_some((package, folder))
        })
    }
}

fn last_part(path: &str) -> &str {
    path.trim_end_matches('/').rsplit('/').next().unwrap_or(path)
}

impl Problem {
    pub fn has(&self, role: Role) -> bool {
        role == Role::Solution || self.examples.contains(&role.program(&self.name))
    }
}

impl Rules {
    pub const DEFAULT_SECONDS: f64 = 2.0;
    pub const DEFAULT_MEGABYTES: f64 = 256.0;

    pub fn new(
        seconds: f64,
        megabytes: f64,
        tolerance: Option<f64>,
        leetcode: bool,
    ) -> Result<Self> {
        if !(0.001..=3600.0).contains(&seconds) {
            return Err(format!("a time limit of {seconds} s is outside 0.001 to 3600").into());
        } else if !(1.0..=65536.0).contains(&megabytes) {
            return Err(format!("a memory limit of {megabytes} MB is outside 1 to 65536").into());
        } else if tolerance.is_some_and(|tolerance| !(0.0..1.0).contains(&tolerance)) {
            return Err("a float tolerance lies between 0 and 1, such as 1e-6".into());
        }
        let (time, memory) = (Duration::from_secs_f64(seconds), megabytes * MEGABYTE as f64);
        Ok(Self {
            limits: Limits { time, memory: memory as u64 },
            float_tolerance: tolerance,
            leetcode,
        })
    }

    fn read(table: &Json) -> Result<Self> {
        let (mut seconds, mut megabytes) = (Self::DEFAULT_SECONDS, Self::DEFAULT_MEGABYTES);
        let (mut tolerance, mut leetcode) = (None, false);
        if let Json::Object(members) = table {
            for (key, value) in members {
                match (key.as_str(), value) {
                    ("url", Json::Text(_)) => {}
                    ("time-limit-seconds", &Json::Number(value)) => seconds = value,
                    ("memory-limit-mb", &Json::Number(value)) => megabytes = value,
                    ("float-tolerance", &Json::Number(value)) => tolerance = Some(value),
                    ("leetcode", &Json::Bool(value)) => leetcode = value,
                    _ => Err(format!(
                        "can't use `{key}`. The judge's table takes the string url, the numbers \
                         time-limit-seconds, memory-limit-mb and float-tolerance, and leetcode = true"
                    ))?,
                }
            }
        }
        Self::new(seconds, megabytes, tolerance, leetcode)
    }
}
