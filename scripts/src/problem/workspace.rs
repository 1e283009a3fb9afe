//! The problems, as cargo finds them, with the judge's rules from their manifests.

use super::rules::Rules;
use super::{cases, scoring, Problem, Role};
use crate::basics::{cargo::cargo, files, json::Json, Result};
use std::path::{Path, PathBuf};

/// A problem's name, its folder, and all that cargo says of it.
type Package<'a> = (&'a str, &'a Path, &'a Json);

pub struct Workspace {
    root: PathBuf,
    target: PathBuf,
    metadata: Json,
}

impl Workspace {
    pub fn open(root: &Path) -> Result<Self> {
        let listed = cargo(root, "metadata").args(["--no-deps", "--format-version=1"]).output()?;
        let metadata = Json::parse(str::from_utf8(&listed.stdout)?);
        let metadata = metadata.ok_or("cargo can't load the workspace")?;
        let path = |key| metadata.get(key).text().map(PathBuf::from).ok_or("cargo gave no paths");
        Ok(Self { root: path("workspace_root")?, target: path("target_directory")?, metadata })
    }

    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::from_iter(self.packages().map(|(name, ..)| name.to_owned()));
        names.sort_by_cached_key(|name| cases::natural_order(name));
        names
    }

    /// Takes a name, or any path within the problem's folder or its cases.
    pub fn problem(&self, given: &str) -> Result<Problem> {
        let Some((name, folder, package)) = self.find(given) else {
            let all = self.names().join("\n  ");
            Err(format!("no problem is named {given:?} or holds that path. These are:\n  {all}"))?
        };
        let text = |json: &Json, key| json.get(key).text().unwrap_or("").to_owned();
        let crates = package.get("dependencies").items().iter();
        let crates =
            crates.filter(|it| text(it, "kind").is_empty() && text(it, "name") != "shared");
        let rules = Rules::read(package.get("metadata").get("judge"));
        let rules = rules.map_err(|error| format!("problems/{name}/Cargo.toml: {error}"))?;
        let mut settings = rules.site().settings(text(package, "edition").parse()?);
        settings.edition = rules.edition.unwrap_or(settings.edition);
        settings.most_bytes = rules.most_bytes.or(settings.most_bytes);
        let testdata = self.root.join("testdata").join(name);
        let problem = Problem {
            name: name.to_owned(),
            folder: folder.to_owned(),
            tools: scoring::tools_among(&files::below(&testdata)?).map(|it| testdata.join(it)),
            testdata,
            root: self.root.clone(),
            target: self.target.clone(),
            settings,
            rules,
            dependencies: crates.map(|it| (text(it, "name"), text(it, "req"))).collect(),
            has_a_scorer: scoring::has_a_scorer(folder, name),
            examples: package.get("targets").items().iter().map(|it| text(it, "name")).collect(),
        };
        note_what_is_not_run(&problem, Path::new(given)).map(|()| problem)
    }

    pub fn has(&self, given: &str) -> bool {
        self.find(given).is_some()
    }

    fn find(&self, given: &str) -> Option<Package<'_>> {
        let path = Path::new(given).canonicalize().unwrap_or_default();
        let holds = |folder: &Path| folder.canonicalize().is_ok_and(|it| path.starts_with(it));
        let testdata = self.root.join("testdata");
        let named = |wanted| self.packages().find(|&(name, ..)| name == wanted);
        named(given)
            .or_else(|| self.packages().find(|it| holds(it.1) || holds(&testdata.join(it.0))))
            // This is for `problems/NAME/`, typed in any folder.
            .or_else(|| named(given.trim_end_matches('/').rsplit('/').next()?))
    }

    fn packages(&self) -> impl Iterator<Item = Package<'_>> {
        self.metadata.get("packages").items().iter().filter_map(|package| {
            let folder = Path::new(package.get("manifest_path").text()?).parent()?;
            let is_problem = folder.parent()? == self.root.join("problems");
            is_problem.then_some((package.get("name").text()?, folder, package))
        })
    }
}

fn note_what_is_not_run(
    problem @ Problem { name, folder, .. }: &Problem,
    given: &Path,
) -> Result<()> {
    use Role::{Brute, Checker, Compare, Generator, Interactor};
    let helpers = [Checker, Interactor, Generator, Brute, Compare];
    for file in files::below(folder)?.iter().flat_map(|file| file.to_str()) {
        // What lies deeper may be a module.
        let is_program = file.ends_with(".rs") && !file.replace("examples/", "").contains('/');
        if is_program && !helpers.iter().any(|&it| problem.has(it) && it.file(name) == file) {
            eprintln!("note: no script runs problems/{name}/{file}: see new.sh --help");
        }
    }
    if given.is_file() && !given.canonicalize()?.ends_with(Role::Solution.file(name)) {
        eprintln!("note: the solution is problems/{name}/src/main.rs, not {}", given.display());
    }
    Ok(())
}
