//! A problem as it is stored: its folder, its judge's rules and its cases.

pub mod address;
pub mod cases;
pub mod make;
pub mod name;
pub mod rules;
mod scoring;
pub mod settings;
pub mod site;
mod toolchains;
pub mod workspace;

use rules::Rules;
use std::path::PathBuf;

pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub testdata: PathBuf,
    /// Those of a heuristic contest, unpacked among its cases.
    pub tools: Option<PathBuf>,
    /// The workspace's folder, and cargo's for its builds.
    pub root: PathBuf,
    pub target: PathBuf,
    /// Its judge's, but for what its rules say.
    pub settings: settings::Settings,
    pub rules: Rules,
    /// The crates beside `shared` that its solution may use, each with the version asked for.
    pub dependencies: Vec<(String, String)>,
    examples: Vec<String>,
    has_a_scorer: bool,
}

impl Problem {
    pub fn has(&self, role: Role) -> bool {
        let judges = matches!(role, Role::Checker | Role::Interactor | Role::Brute);
        let is_there = self.examples.contains(&role.program(&self.name));
        role == Role::Solution || is_there && !(judges && self.tools.is_some())
    }

    /// It has that program, or one of its tools acts as that.
    pub fn uses(&self, role: Role) -> bool {
        self.has(role) || self.has_tool(role)
    }
}

/// The programs that a problem may have. All but the solution are cargo examples.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solution,
    Checker,
    /// It makes the problem interactive.
    Interactor,
    Generator,
    Brute,
    Compare,
}

impl Role {
    pub fn program(self, problem: &str) -> String {
        let suffix = match self {
            Self::Solution => "",
            Self::Checker => "-checker",
            Self::Interactor => "-interactor",
            Self::Generator => "-generator",
            Self::Brute => "-brute",
            Self::Compare => "-compare",
        };
        format!("{problem}{suffix}")
    }

    /// Within the problem's folder.
    pub fn file(self, problem: &str) -> String {
        match self {
            Self::Solution => "src/main.rs".to_owned(),
            _ => format!("examples/{}.rs", self.program(problem)),
        }
    }
}
