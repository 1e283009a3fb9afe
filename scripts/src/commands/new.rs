use super::arguments::Arguments;
use crate::basics::Result;
use crate::build::{build, Profile};
use crate::problem::make::{add_helpers, make, Description};
use crate::problem::rules::{Form, Rules};
use crate::problem::{name::Taken, workspace::Workspace, Role};
use crate::terminal::report::say;
use std::path::{Path, PathBuf};

pub const HELP: &str = "\
Usage: new.sh NAME [--url URL] [--time-limit SECONDS] [--memory-limit MB] [--float-tolerance E]
                   [--leetcode] [--stress] [--checker]

Makes problems/NAME and testdata/NAME. It overwrites nothing.

  --url URL              the problem's page
  --time-limit SECONDS   default 2
  --memory-limit MB      default 256
  --float-tolerance E    accept floats within this absolute or relative error
  --leetcode             start from `impl Solution`, and bundle for LeetCode's editor
  --stress               add a generator and a brute force, to an existing problem too
  --checker              add a checker, to an existing problem too
  --help                 show this text";

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let mut helpers = Vec::new();
    if arguments.flag("--stress") {
        helpers.extend([Role::Generator, Role::Brute]);
    }
    if arguments.flag("--checker") {
        helpers.push(Role::Checker);
    }
    let sets_rules = arguments.0.len() > 1;
    let rules = rules(&mut arguments)?;
    let (name, workspace) = (arguments.one_name()?, Workspace::open(root)?);

    if !helpers.is_empty() && workspace.has_problem(&name) {
        let problem = workspace.problem(&name)?;
        if sets_rules {
            let advice = "change its rules in its Cargo.toml, and give only --stress or --checker";
            return Err(format!("{} exists already: {advice}", problem.name).into());
        }
        helpers.retain(|&role| !problem.has(role));
        if helpers.is_empty() {
            say(format!("{} has them already", problem.name));
        }
        tell(&problem.name, &add_helpers(&problem, &helpers)?, &helpers);
        return Ok(true);
    }
    Taken::read(root).claim(&name)?;
    let description = Description { name: name.clone(), rules, helpers };
    tell(&name, &make(root, &description)?, &description.helpers);
    say(format!("made testdata/{name}: save a sample there with sample.sh {name}"));

    // The first build also enters the problem in Cargo.lock.
    let problem = Workspace::open(root)?.problem(&name)?;
    let built = build(root, [&problem], &[Role::Solution], Profile::Release)?;
    built.path(&problem, Role::Solution).map(|_| true)
}

fn rules(arguments: &mut Arguments) -> Result<Rules> {
    let usual = Rules::default();
    let rules = Rules {
        url: arguments.value("--url")?,
        seconds: arguments.value("--time-limit")?.unwrap_or(usual.seconds),
        megabytes: arguments.value("--memory-limit")?.unwrap_or(usual.megabytes),
        float_tolerance: arguments.value("--float-tolerance")?,
        form: if arguments.flag("--leetcode") { Form::LeetCode } else { Form::Program },
    };
    rules.checked()
}

fn tell(name: &str, files: &[PathBuf], helpers: &[Role]) {
    files.iter().for_each(|file| say(format!("made problems/{name}/{}", file.display())));
    if helpers.contains(&Role::Generator) || helpers.contains(&Role::Brute) {
        say(format!("the templates only add up numbers: rewrite them, then run stress.sh {name}"));
    }
}
