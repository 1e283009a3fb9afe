use crate::arguments::Arguments;
use crate::cargo::{self, Profile};
use crate::json::quote;
use crate::report::say;
use crate::workspace::{Role, Rules, Workspace};
use crate::{files, Result};
use std::path::Path;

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

/// Rust's keywords, its own crates, and the folders that cargo keeps beside the binaries.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
    ref return self static struct super trait true try type typeof unsafe unsized use virtual where \
    while yield alloc core proc-macro std test build deps examples incremental";

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let mut roles = Vec::new();
    if arguments.flag("--stress") {
        roles.extend([Role::Generator, Role::Brute]);
    }
    if arguments.flag("--checker") {
        roles.push(Role::Checker);
    }
    let sets_rules = arguments.0.len() > 1;
    let url: Option<String> = arguments.value("--url")?;
    let seconds = arguments.value("--time-limit")?.unwrap_or(Rules::DEFAULT_SECONDS);
    let megabytes = arguments.value("--memory-limit")?.unwrap_or(Rules::DEFAULT_MEGABYTES);
    let tolerance = arguments.value("--float-tolerance")?;
    let rules = Rules::new(seconds, megabytes, tolerance, arguments.flag("--leetcode"))?;
    let (name, workspace) = (arguments.one_name()?, Workspace::open(root)?);

    if !roles.is_empty() && workspace.has_problem(&name) {
        let problem = workspace.problem(&name)?;
        if sets_rules {
            let advice = "change its rules in its Cargo.toml, and give only --stress or --checker";
            return Err(format!("{} exists already: {advice}", problem.name).into());
        }
        roles.retain(|&role| !problem.has(role));
        if roles.is_empty() {
            say(format!("{} has them already", problem.name));
        }
        write_templates(&problem.folder, &problem.name, &roles, problem.rules.leetcode, "")?;
        return Ok(true);
    }
    check_name(&workspace, &name)?;
    let (folder, testdata) = (root.join("problems").join(&name), root.join("testdata").join(&name));
    files::at(&testdata, std::fs::create_dir_all(&testdata))?;
    let mut judge = url.iter().map(|url| format!("url = {}\n", quote(url))).collect::<String>();
    judge += &format!("time-limit-seconds = {seconds}\nmemory-limit-mb = {megabytes}\n");
    judge.extend(tolerance.map(|tolerance| format!("float-tolerance = {tolerance:e}\n")));
    judge.extend(rules.leetcode.then_some("leetcode = true\n"));
    let manifest = include_str!("../../templates/manifest.toml").replace("NAME", &name);
    files::create(&folder.join("Cargo.toml"), manifest.replace("# RULES", judge.trim_end()))?;
    roles.insert(0, Role::Solution);
    // Escaped, so that no character of it can end the comment.
    let link = url.map(|url| url.chars().map(comment_safe).collect::<String>());
    write_templates(
        &folder,
        &name,
        &roles,
        rules.leetcode,
        &link.map(|url| format!(": <{url}>")).unwrap_or_default(),
    )?;
    say(format!("made testdata/{name}: save a sample there with sample.sh {name}"));

    // The first build also enters the problem in Cargo.lock.
    let problem = Workspace::open(root)?.problem(&name)?;
    cargo::build(root, [&problem], &[Role::Solution], Profile::Release)?
        .path(&problem, Role::Solution)
        .map(|_| true)
}

fn comment_safe(letter: char) -> String {
    if matches!(letter, '"' | '\'' | '\\') {
        letter.into()
    } else {
        letter.escape_debug().to_string()
    }
}

fn write_templates(
    folder: &Path,
    name: &str,
    roles: &[Role],
    leetcode: bool,
    link: &str,
) -> Result<()> {
    for &role in roles {
        let template = match (role, leetcode) {
            (Role::Solution | Role::Brute, false) => include_str!("../../templates/solution.rs"),
            (Role::Solution | Role::Brute, true) => include_str!("../../templates/leetcode.rs"),
            (Role::Generator, false) => include_str!("../../templates/generator.rs"),
            (Role::Generator, true) => include_str!("../../templates/leetcode-generator.rs"),
            (Role::Checker | Role::Compare, _) => include_str!("../../templates/checker.rs"),
        };
        let file = match role {
            Role::Solution => "src/main.rs".to_owned(),
            _ => format!("examples/{}.rs", role.program(name)),
        };
        let title = match role {
            Role::Brute => "The plainest method that is surely right, for small inputs.".to_owned(),
            _ => format!("{name}{link}"),
        };
        files::create(&folder.join(&file), template.replace("TITLE", &title))?;
        say(format!("made problems/{name}/{file}"));
    }
    if roles.contains(&Role::Generator) || roles.contains(&Role::Brute) {
        say(format!("the templates only add up numbers: rewrite them, then run stress.sh {name}"));
    }
    Ok(())
}

fn check_name(workspace: &Workspace, name: &str) -> Result<()> {
    // File systems may ignore case, and crate names don't tell `-` from `_`.
    let plain = |name: &str| name.to_ascii_lowercase().replace('_', "-");
    let lock = std::fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    // A deleted problem stays in the lock file for a while, but as a package with no source.
    let dependencies = lock.split("[[package]]").filter(|package| package.contains("\nsource = "));
    let dependencies = dependencies.filter_map(|package| package.split('"').nth(1));
    let crates: Vec<_> =
        dependencies.chain(["shared", env!("CARGO_PKG_NAME")]).map(plain).collect();
    let problems: Vec<_> = workspace.names().iter().map(|name| plain(name)).collect();
    let is_allowed =
        |letter: char| letter.is_ascii_alphanumeric() || letter == '-' || letter == '_';
    let fault = |name: &str| {
        if !name.starts_with(|first: char| first.is_ascii_alphabetic())
            || !name.chars().all(is_allowed)
            || name.len() > 64
        {
            Some("must be a letter and then up to 63 letters, digits, - and _")
        } else if problems.contains(&plain(name))
            || workspace.root.join("problems").join(name).exists()
        {
            Some("exists already")
        } else if crates.contains(&plain(name))
            || RESERVED.split(' ').any(|word| word == plain(name))
        {
            Some("is taken by Rust, cargo or a crate of this workspace")
        } else {
            None
        }
    };
    let Some(cause) = fault(name) else { return Ok(()) };
    let words: Vec<_> =
        name.split(|letter| !is_allowed(letter)).filter(|word| !word.is_empty()).collect();
    let stem = format!("{:.50}", words.join("-").to_ascii_lowercase());
    let prefixed = format!("p-{stem}").trim_end_matches('-').to_owned();
    let numbered = (2..u32::MAX)
        .flat_map(|number| [format!("{stem}-{number}"), format!("{prefixed}-{number}")]);
    let first = if problems.contains(&plain(&stem)) {
        vec![]
    } else {
        vec![stem.clone(), prefixed.clone()]
    };
    let free =
        first.into_iter().chain(numbered).find(|name| fault(name).is_none()).unwrap_or_default();
    Err(format!("the name {name:?} {cause}. Try: {free}").into())
}
