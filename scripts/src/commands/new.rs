//! `new.sh`

use super::arguments::Arguments;
use super::prepare;
use crate::basics::Result;
use crate::judging::judge::Judge;
use crate::problem::{address::Address, cases, make::Plan, name::Taken, site::Site};
use crate::problem::{rules::Rules, workspace::Workspace, Problem, Role};
use crate::terminal::say;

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

/// A first case for the interactor's template: n, and the secret that the solution must guess.
const INTERACTOR_INPUT: &[u8] = b"1000 618\n";

pub fn run(workspace: &Workspace, mut arguments: Arguments) -> Result<bool> {
    let mut rules = read_rules(&mut arguments)?;
    let is_scored = arguments.flag("--scored");
    let helpers = read_helpers(&mut arguments, is_scored);
    let mut taken = Taken::read(&workspace.root)?;
    let names = names(arguments.names()?, rules.url.as_deref(), &taken)?;
    let is_interactive = helpers.contains(&Role::Interactor);
    if rules.leetcode && is_interactive {
        return Err("LeetCode has no interactor: give --leetcode or --interactive".into());
    }
    // An address at LeetCode does as much as the flag.
    rules.leetcode = rules.site() == Site::LeetCode && !is_interactive;
    let sets_rules = rules.to_toml() != Rules::default().to_toml();

    // Nothing is written until every name will do.
    let mut existing = Vec::new();
    let mut new_names = Vec::new();
    for name in names {
        if helpers.is_empty() || workspace.find(&name).is_none() {
            taken.claim(&name)?;
            new_names.push(name);
        } else if sets_rules {
            let advice = "in its Cargo.toml, and give only --stress, --checker or --interactive";
            return Err(format!("{name} exists already: change its rules {advice}").into());
        } else {
            existing.push(prepare::problem(workspace, &name)?);
        }
    }

    for problem in existing {
        add_helpers(problem, &helpers, is_scored)?;
    }
    if is_scored || rules.is_of_a_heuristic_contest() {
        rules.scored = Some(true);
    }
    for name in &new_names {
        create(&Plan { root: &workspace.root, name, rules: &rules, helpers: &helpers })?;
    }
    Ok(true)
}

fn read_rules(arguments: &mut Arguments) -> Result<Rules> {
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
    rules.check()?;
    Ok(rules)
}

fn read_helpers(arguments: &mut Arguments, is_scored: bool) -> Vec<Role> {
    let is_interactive = arguments.flag("--interactive");
    let wants_stress = arguments.flag("--stress");
    let wants_checker = arguments.flag("--checker");
    let mut helpers = Vec::new();
    if is_interactive {
        helpers.push(Role::Interactor);
    }
    if wants_stress || is_scored {
        helpers.push(Role::Generator);
    }
    if wants_stress && !is_interactive && !is_scored {
        helpers.push(Role::Brute);
    }
    if wants_checker || (is_scored && !is_interactive) {
        helpers.push(Role::Checker);
    }
    helpers
}

/// The `given` names, or else one that is made from the address.
fn names(given: Vec<String>, url: Option<&str>, taken: &Taken) -> Result<Vec<String>> {
    match (given.len(), url) {
        (0, None) => Err("name a problem, or give its --url: see --help".into()),
        (0, Some(url)) => match taken.made_from(url, None) {
            Some(name) => Err(format!("that problem exists already, as {name}").into()),
            None => Ok(vec![taken.free_like(&Address::new(url).name(None))]),
        },
        (2.., Some(_)) => Err("--url is the address of one problem, so give one name".into()),
        _ => Ok(given),
    }
}

fn create(plan: &Plan) -> Result<()> {
    let name = plan.name;
    plan.make()?;
    say_made(name, &[Role::Solution]);
    say_made(name, plan.helpers);
    if plan.helpers.contains(&Role::Interactor) {
        let testdata = plan.root.join("testdata").join(name);
        let case = cases::save(&testdata, "template", INTERACTOR_INPUT, None)?;
        say(format!("made testdata/{name}/{case}.in: rewrite it along with the interactor"));
    } else if plan.rules.scored.is_some() {
        say(format!("made testdata/{name}: unpack the contest's tools.zip there, if it has one"));
    } else {
        say(format!("made testdata/{name}: save a sample there with sample.sh {name}"));
    }
    Ok(())
}

/// Gives an existing problem those of the `wanted` helpers that it lacks and has a use for.
fn add_helpers(mut problem: Problem, wanted: &[Role], wants_scores: bool) -> Result<()> {
    let becomes_scored = wants_scores && !problem.is_scored();
    // This and `helpers` only choose the templates. The manifest stays as it is.
    problem.rules.scored = Some(wants_scores || problem.is_scored());
    let mut helpers = wanted.to_vec();
    if problem.has_own_helper(Role::Interactor) {
        helpers.push(Role::Interactor);
    }
    let is_interactive = helpers.contains(&Role::Interactor);
    let mut missing = wanted.to_vec();
    missing.retain(|&role| !problem.has_own_helper(role));
    missing.retain(|&role| has_use_for(&problem, role, is_interactive));

    let name = &problem.name;
    let is_kept = |role: &Role| wanted.contains(role) && problem.has_own_helper(*role);
    if becomes_scored && let Some(kept) = Judge::ROLES.into_iter().find(is_kept) {
        let file = kept.file(name);
        say(format!("kept problems/{name}/{file}, which gives no score: add `Score = N` to it"));
    } else if missing.is_empty() {
        say(format!("{name} has them already"));
    }
    let plan = Plan { root: &problem.root, name, rules: &problem.rules, helpers: &helpers };
    for &role in &missing {
        plan.write_program(role, &problem.folder)?;
    }
    say_made(name, &missing);
    Ok(())
}

/// An interactor takes the place of a brute force, and a contest's kit that of all but a generator.
fn has_use_for(problem: &Problem, role: Role, is_interactive: bool) -> bool {
    match role {
        Role::Generator => true,
        Role::Brute if is_interactive => false,
        _ => problem.kit.is_none(),
    }
}

fn say_made(name: &str, roles: &[Role]) {
    for role in roles {
        say(format!("made problems/{name}/{}", role.file(name)));
    }
    if roles.contains(&Role::Generator) || roles.contains(&Role::Brute) {
        let advice = format!("rewrite them, then run stress.sh {name}");
        say(format!("the templates are for another problem: {advice}"));
    }
}
