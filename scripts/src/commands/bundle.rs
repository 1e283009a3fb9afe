use super::arguments::Arguments;
use crate::basics::Result;
use crate::build::crates::{self, Crate};
use crate::build::{build, rustc::Rustc, Profile};
use crate::bundle::{self, Bundle};
use crate::judging::judge::Judge;
use crate::leetcode;
use crate::problem::{workspace::Workspace, Problem};
use crate::snippets::library::Library;
use crate::syntax::load;
use crate::terminal::{clipboard, report::Report};
use std::path::{Path, PathBuf};

pub const HELP: &str = "\
Usage: bundle.sh PROBLEM [--copy] [--unchecked] [--rustc PATH] [--edition YEAR]

Prints the one file to submit: the solution and the snippets that it uses. First it compiles that
file with plain rustc and runs it on the problem's cases. If one fails, it prints nothing.

  --copy           also put it on the clipboard
  --unchecked      neither compile nor run it, and take any size
  --rustc PATH     check with this compiler, such as the judge's version
  --edition YEAR   check in this edition (default: the judge's, or else the problem's own)
  --help           show this text";

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let (copy, unchecked) = (arguments.flag("--copy"), arguments.flag("--unchecked"));
    let (path, edition) = (arguments.value::<PathBuf>("--rustc")?, arguments.value("--edition")?);
    let workspace = Workspace::open(root)?;
    let problem = workspace.problem(&arguments.one_name()?)?;

    let (library, source) = (Library::open(root)?, problem.folder.join("src"));
    let solution = load::deep(&source.join("main.rs"), &source)?;
    let snippets = bundle::needed_snippets(&library, &solution)?;
    let bundle = match problem.rules.leetcode {
        false => bundle::join(solution, snippets)?,
        true => leetcode::bundle(&library, solution, snippets)?,
    };
    let (terms, size) = (problem.rules.site().terms(), bundle.submission.len());
    let judges = problem.rules.edition.or(terms.edition).unwrap_or(problem.edition);
    let mut rustc = Rustc { path: path.as_deref(), edition: edition.unwrap_or(judges) };
    if edition.is_none() && judges > problem.edition && path.is_some() && !rustc.knows_edition() {
        eprintln!("note: that rustc lacks edition {judges}");
        rustc.edition = problem.edition;
    }
    let fault = match terms.most_bytes.filter(|&most| size > most) {
        Some(most) => Some(format!("has {size} bytes, past the judge's limit of {most}")),
        None if unchecked => None,
        None => check(&workspace, &problem, &bundle, &rustc)?,
    };
    bundle.notes.iter().for_each(|note| eprintln!("{note}"));
    match fault.map(|fault| format!("the bundle {fault}")) {
        Some(fault) if unchecked => eprintln!("warning: {fault}"),
        Some(fault) => Err(format!("{fault}, so it is not printed (--unchecked prints it)"))?,
        None if unchecked => eprintln!("{size} bytes, unchecked"),
        None => eprintln!("{size} bytes, checked in edition {}", rustc.edition),
    }
    clipboard::print(&bundle.submission, copy).map(|()| true)
}

// What is wrong with the bundle, if anything.
fn check(
    workspace: &Workspace,
    problem: &Problem,
    bundle: &Bundle,
    rustc: &Rustc,
) -> Result<Option<String>> {
    let built = build(workspace, [problem], &Judge::ROLES, Profile::Release)?;
    let all = crates::build(workspace, problem, rustc.path)?;
    let (mut provided, mut lacking) = (all.clone(), String::new());
    for Crate { package, name, series, .. } in &all {
        match problem.rules.site().terms().crates.map(|crates| crates.get(&**package).copied()) {
            _ if !bundle.submission.contains(name) => {}
            None => eprintln!("warning: it is not known whether the judge has {package}"),
            Some(Some(same)) if same == series => {}
            Some(Some(its)) => eprintln!("warning: the judge has {package} {its}, not {series}"),
            Some(None) => {
                provided.retain(|it| it.package != *package);
                lacking += &format!(", and the judge lacks the crate {package}");
            }
        }
    }
    let name = format!("{}-bundle", problem.name);
    let compile = |code, crates| rustc.compile(&name, code, crates, &built.scratch);
    let crates = if bundle.without_driver.is_some() { &all } else { &provided };
    let Some(program) = compile(&bundle.program, crates)? else {
        return Ok(Some(format!("does not compile in edition {}{lacking}", rustc.edition)));
    };
    if let Some(code) = &bundle.without_driver
        && compile(code, &provided)?.is_none()
    {
        return Ok(Some(format!("needs code that only the local `main` brings along{lacking}")));
    }
    let mut report = Report::to(std::io::stderr());
    report.cases(&Judge::new(problem, &program, &built)?)?;
    Ok((!report.finish()?).then(|| "fails its check".to_owned()))
}
