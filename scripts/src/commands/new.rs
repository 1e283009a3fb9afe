use super::arguments::Arguments;
use crate::basics::Result;
use crate::build::{build, Profile};
use crate::problem::address::{Address, Site};
use crate::problem::make::{add_helpers, make, Description};
use crate::problem::rules::{Form, Rules};
use crate::problem::{cases, name::Taken, workspace::Workspace, Problem, Role};
use crate::terminal::report::say;
use std::path::{Path, PathBuf};

pub const HELP: &str = "\
Usage: new.sh NAME... [FLAG...]
       new.sh --url URL [FLAG...]

Makes problems/NAME and testdata/NAME. It overwrites nothing.

  --url URL              the problem's page, which also gives it a name if it has none
  --time-limit SECONDS   default 2
  --memory-limit MB      default 256
  --float-tolerance E    accept floats within this absolute or relative error
  --ignore-case          accept Yes for YES
  --leetcode             start from `impl Solution`, and bundle for LeetCode's editor
  --interactive          add an interactor, to an existing problem too
  --stress               add a generator and a brute force, to an existing problem too
  --checker              add a checker, to an existing problem too
  --help                 show this text";

/// One that the interactive templates pass.
const INTERACTOR_INPUT: &[u8] = b"1000 618\n";

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let mut rules = rules(&mut arguments)?;
    let helpers = helpers(&mut arguments);
    let (mut names, workspace, mut taken) =
        (arguments.names()?, Workspace::open(root)?, Taken::read(root));
    match (&names[..], &rules.url) {
        ([], None) => Err("name a problem, or give its --url: see --help")?,
        ([_, _, ..], Some(_)) => Err("--url is the address of one problem, so give one name")?,
        ([], Some(url)) => {
            if let Some(name) = taken.made_from(url, None) {
                Err(format!("that problem exists already, as {name}"))?;
            }
            let address = Address::new(url);
            names.push(taken.free_like(&address.name(None)));
            rules.form = if address.site() == Site::LeetCode { Form::LeetCode } else { rules.form };
        }
        _ => {}
    }
    if rules.form == Form::LeetCode && helpers.contains(&Role::Interactor) {
        return Err("LeetCode has no interactor: give --leetcode or --interactive".into());
    }

    // Nothing is written until every name will do.
    let (mut existing, mut fresh) = (Vec::new(), Vec::new());
    for name in names {
        match workspace.name_for(&name).filter(|_| !helpers.is_empty()) {
            Some(name) if rules != Rules::default() => Err(format!(
                "{name} exists already: change its rules in its Cargo.toml, \
                 and give only --stress, --checker or --interactive"
            ))?,
            Some(name) => existing.push(workspace.problem(&name)?),
            None => taken.claim(&name).map(|()| fresh.push(name))?,
        }
    }
    existing.iter().try_for_each(|problem| extend(problem, &helpers))?;
    fresh.iter().try_for_each(|name| {
        create(
            root,
            Description { name: name.clone(), rules: rules.clone(), helpers: helpers.clone() },
        )
    })?;

    // The first build also enters the problems in Cargo.lock.
    let workspace = Workspace::open(root)?;
    let problems = fresh.iter().map(|name| workspace.problem(name)).collect::<Result<Vec<_>>>()?;
    let built = build(&workspace, &problems, &[Role::Solution], Profile::Release)?;
    problems
        .iter()
        .try_for_each(|problem| built.path(problem, Role::Solution).map(drop))
        .map(|()| true)
}

fn rules(arguments: &mut Arguments) -> Result<Rules> {
    let usual = Rules::default();
    let rules = Rules {
        url: arguments.value("--url")?,
        seconds: arguments.value("--time-limit")?.unwrap_or(usual.seconds),
        megabytes: arguments.value("--memory-limit")?.unwrap_or(usual.megabytes),
        float_tolerance: arguments.value("--float-tolerance")?,
        ignore_case: arguments.flag("--ignore-case"),
        form: if arguments.flag("--leetcode") { Form::LeetCode } else { Form::Program },
        ..usual
    };
    rules.checked()
}

fn helpers(arguments: &mut Arguments) -> Vec<Role> {
    let [interactive, stress, checker] =
        ["--interactive", "--stress", "--checker"].map(|flag| arguments.flag(flag));
    let asked = [
        (interactive, Role::Interactor),
        (stress, Role::Generator),
        (stress && !interactive, Role::Brute),
        (checker, Role::Checker),
    ];
    asked.into_iter().filter_map(|(is_asked, role)| is_asked.then_some(role)).collect()
}

fn create(root: &Path, description: Description) -> Result<()> {
    let name = &description.name;
    tell(name, &make(root, &description)?, &description.helpers);
    if description.helpers.contains(&Role::Interactor) {
        let case =
            cases::save(&root.join("testdata").join(name), "template", INTERACTOR_INPUT, None)?;
        say(format!("made testdata/{name}/{case}.in: rewrite it along with the interactor"));
    } else {
        say(format!("made testdata/{name}: save a sample there with sample.sh {name}"));
    }
    Ok(())
}

fn extend(problem: &Problem, helpers: &[Role]) -> Result<()> {
    let is_needless =
        |role| problem.has(role) || (role == Role::Brute && problem.has(Role::Interactor));
    let missing: Vec<_> = helpers.iter().copied().filter(|&role| !is_needless(role)).collect();
    if missing.is_empty() {
        say(format!("{} has them already", problem.name));
    }
    add_helpers(problem, &missing).map(|files| tell(&problem.name, &files, &missing))
}

fn tell(name: &str, files: &[PathBuf], helpers: &[Role]) {
    files.iter().for_each(|file| say(format!("made problems/{name}/{}", file.display())));
    if helpers.contains(&Role::Generator) || helpers.contains(&Role::Brute) {
        say(format!(
            "the templates are for another problem: rewrite them, then run stress.sh {name}"
        ));
    }
}
