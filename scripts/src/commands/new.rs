use super::arguments::Arguments;
use crate::basics::{cargo::cargo, files, Result};
use crate::judging::judge::Judge;
use crate::problem::{address::Address, cases, make, name::Taken, site::Site};
use crate::problem::{rules::Rules, workspace::Workspace, Problem, Role};
use crate::terminal::report::say;
use std::path::Path;
use std::process::Stdio;

pub const HELP: &str = "\
Usage: new.sh NAME... [FLAG...]
       new.sh --url URL [FLAG...]

Makes problems/NAME and testdata/NAME. It overwrites nothing. To start from a file of your own, save
it as scripts/templates/own/solution.rs. The other programs lie in the problem's examples, as
NAME-checker.rs, NAME-interactor.rs, NAME-generator.rs and NAME-brute.rs. A heuristic contest's tools
in testdata/NAME take the place of the checker, the interactor and the brute force.

  --url URL              the problem's page, which also gives it a name if it has none
  --time-limit SECONDS   default 2
  --memory-limit MB      default 256
  --float-tolerance E    accept floats within this absolute or relative error
  --ignore-case          accept Yes for YES
  --any-order            accept a JSON list's outer items, or else the lines, in any order
  --leetcode             start from `impl Solution`, and bundle for LeetCode's editor
  --interactive          add an interactor, to an existing problem too
  --stress               add a generator and a brute force, to an existing problem too
  --checker              add a checker, to an existing problem too
  --scored               add a checker that gives a score, and a generator, but no brute force
  --help                 show this text";

/// One that the interactive templates pass.
const INTERACTOR_INPUT: &[u8] = b"1000 618\n";

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let mut rules = rules(&mut arguments)?;
    let scored = arguments.flag("--scored");
    let helpers = helpers(&mut arguments, scored);
    let (mut names, workspace) = (arguments.names()?, Workspace::open(root)?);
    let mut taken = Taken::read(root);
    match (&names[..], &rules.url) {
        ([], None) => Err("name a problem, or give its --url: see --help")?,
        ([_, _, ..], Some(_)) => Err("--url is the address of one problem, so give one name")?,
        ([], Some(url)) => {
            if let Some(name) = taken.made_from(url, None) {
                Err(format!("that problem exists already, as {name}"))?;
            }
            names.push(taken.free_like(&Address::new(url).name(None)));
        }
        _ => {}
    }
    if rules.leetcode && helpers.contains(&Role::Interactor) {
        return Err("LeetCode has no interactor: give --leetcode or --interactive".into());
    }
    rules.leetcode = rules.site() == Site::LeetCode && !helpers.contains(&Role::Interactor);

    // Nothing is written until every name will do.
    let (mut existing, mut fresh) = (Vec::new(), Vec::new());
    for name in names {
        if helpers.is_empty() || !workspace.has(&name) {
            taken.claim(&name).map(|()| fresh.push(name))?;
        } else if rules.to_toml() == Rules::default().to_toml() {
            existing.push(workspace.problem(&name)?);
        } else {
            let advice = "in its Cargo.toml, and give only --stress, --checker or --interactive";
            Err(format!("{name} exists already: change its rules {advice}"))?;
        }
    }
    existing.into_iter().try_for_each(|problem| extend(root, problem, &helpers, scored))?;
    rules.scored = (scored || rules.is_of_a_heuristic_contest()).then_some(true);
    fresh.iter().try_for_each(|name| create(root, name, &rules, &helpers))?;

    // It enters the problems in Cargo.lock. If it can't, the next build does.
    cargo(root, "update").args(["--workspace", "--offline"]).stderr(Stdio::null()).status()?;
    Ok(true)
}

fn rules(arguments: &mut Arguments) -> Result<Rules> {
    let rules = Rules {
        url: arguments.value("--url")?,
        seconds: arguments.value("--time-limit")?,
        megabytes: arguments.value("--memory-limit")?,
        float_tolerance: arguments.value("--float-tolerance")?,
        ignore_case: arguments.flag("--ignore-case"),
        any_order: arguments.flag("--any-order"),
        leetcode: arguments.flag("--leetcode"),
        ..Rules::default()
    };
    rules.checked()
}

fn helpers(arguments: &mut Arguments, scored: bool) -> Vec<Role> {
    let [interactive, stress, checker] =
        ["--interactive", "--stress", "--checker"].map(|flag| arguments.flag(flag));
    let asked = [
        (interactive, Role::Interactor),
        (stress || scored, Role::Generator),
        (stress && !interactive && !scored, Role::Brute),
        (checker || (scored && !interactive), Role::Checker),
    ];
    asked.into_iter().filter_map(|(is_asked, role)| is_asked.then_some(role)).collect()
}

fn create(root: &Path, name: &str, rules: &Rules, helpers: &[Role]) -> Result<()> {
    make::make(root, name, rules, helpers)?;
    tell(name, &[&[Role::Solution], helpers].concat());
    if helpers.contains(&Role::Interactor) {
        let testdata = root.join("testdata").join(name);
        let case = cases::save(&testdata, "template", INTERACTOR_INPUT, None)?;
        say(format!("made testdata/{name}/{case}.in: rewrite it along with the interactor"));
    } else if rules.scored.is_some() {
        say(format!("made testdata/{name}: unpack the contest's tools.zip there, if it has one"));
    } else {
        say(format!("made testdata/{name}: save a sample there with sample.sh {name}"));
    }
    Ok(())
}

fn extend(root: &Path, mut problem: Problem, helpers: &[Role], scored: bool) -> Result<()> {
    let was_scored = problem.is_scored();
    problem.rules.scored = Some(scored || was_scored);
    let (name, mut all, mut missing) = (&problem.name, helpers.to_vec(), helpers.to_vec());
    all.extend(problem.has(Role::Interactor).then_some(Role::Interactor));
    missing.retain(|&role| match role {
        Role::Brute if all.contains(&Role::Interactor) => false,
        _ => !problem.has(role) && (role == Role::Generator || problem.tools.is_none()),
    });
    let kept = Judge::ROLES.into_iter().find(|role| helpers.contains(role) && problem.has(*role));
    if let Some(file) = kept.filter(|_| scored && !was_scored).map(|role| role.file(name)) {
        say(format!("kept problems/{name}/{file}, which gives no score: add `Score = N` to it"));
    } else if missing.is_empty() {
        say(format!("{name} has them already"));
    }
    for &role in &missing {
        let source = make::program(root, role, name, &problem.rules, &all)?;
        files::create(&problem.folder.join(role.file(name)), source)?;
    }
    tell(name, &missing);
    Ok(())
}

fn tell(name: &str, made: &[Role]) {
    made.iter().for_each(|role| say(format!("made problems/{name}/{}", role.file(name))));
    if made.contains(&Role::Generator) || made.contains(&Role::Brute) {
        let advice = format!("rewrite them, then run stress.sh {name}");
        say(format!("the templates are for another problem: {advice}"));
    }
}
