//! Finds and loads problems. To load one, it reads nothing of the others.

use super::kit::{self, Kit};
use super::mirror::{without_dots, Mirror};
use super::rules::Rules;
use super::{cases, manifest, scoring, Dependency, Problem, Role};
use crate::basics::{files, json::Json, Result};
use std::path::{self, Path, PathBuf};
use std::process::Stdio;

/// The folder that holds `problems`, `testdata` and `shared`.
pub struct Workspace {
    pub root: PathBuf,
    /// The folder for builds.
    pub target: PathBuf,
}

impl Workspace {
    pub fn open(root: &Path) -> Result<Self> {
        let target = match std::env::var_os("CARGO_TARGET_DIR") {
            Some(folder) if !folder.is_empty() => folder.into(),
            _ => root.join("target"),
        };
        Ok(Self {
            root: without_dots(&path::absolute(root)?),
            target: without_dots(&path::absolute(target)?),
        })
    }

    /// The name of each folder in `problems`, in natural order.
    pub fn folder_names(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for name in files::names_in(&self.root.join("problems"))? {
            let name = name.display().to_string();
            if self.folder(&name).is_dir() {
                names.push(name);
            }
        }
        names.sort_by_cached_key(|name| cases::natural_order(name));
        Ok(names)
    }

    pub fn folder(&self, folder_name: &str) -> PathBuf {
        self.root.join("problems").join(folder_name)
    }

    /// The name of the folder that the user means by a problem's name, or by any path within the
    /// problem's folder or its cases.
    pub fn find(&self, given: &str) -> Option<String> {
        if self.is_folder_name(given) {
            return Some(given.to_owned());
        }
        let last_part = given.trim_end_matches('/').rsplit('/').next().unwrap_or(given);
        // The last part serves for `problems/NAME/`, typed in any folder.
        let name = self.name_in_path(Path::new(given)).unwrap_or_else(|| last_part.to_owned());
        if self.is_folder_name(&name) {
            return Some(name);
        }
        manifest::renamed_folder(&self.root, &name)
    }

    fn is_folder_name(&self, text: &str) -> bool {
        !matches!(text, "" | "." | "..") && !text.contains('/') && self.folder(text).is_dir()
    }

    /// What follows `problems` or `testdata` in a path that exists.
    fn name_in_path(&self, path: &Path) -> Option<String> {
        let as_written = without_dots(&path::absolute(path).ok()?);
        // The folder of a problem may be a link, and so may any folder on the way to it.
        for path in [path.canonicalize().ok()?, as_written] {
            for parent in ["problems", "testdata"].map(|name| self.root.join(name)) {
                let real_parent = parent.canonicalize().unwrap_or_else(|_| parent.clone());
                if let Ok(rest) = path.strip_prefix(real_parent).or(path.strip_prefix(parent)) {
                    return Some(rest.iter().next()?.to_string_lossy().into_owned());
                }
            }
        }
        None
    }

    /// The problem in `problems/FOLDER_NAME`. Its name is that of its package.
    pub fn load(&self, folder_name: &str) -> Result<Problem> {
        let folder = self.folder(folder_name);
        for file in ["Cargo.toml", "src/main.rs"] {
            if !folder.join(file).is_file() {
                let advice = "add one, or move the folder away";
                return Err(format!("problems/{folder_name} has no {file}: {advice}").into());
            }
        }
        let mirror = Mirror::new(&self.root, &self.target, folder_name)?;
        let package = ask_cargo(&mirror, &folder)?;
        let name = text_of(&package, "name");
        self.refuse_copy(folder_name, &name)?;

        let rules = Rules::read(package.get("metadata").get("judge"))
            .map_err(|error| format!("problems/{folder_name}/Cargo.toml: {error}"))?;
        let testdata = self.root.join("testdata").join(&name);
        let stored_files = files::below(&testdata)?;
        Ok(Problem {
            settings: rules.settings(text_of(&package, "edition").parse()?),
            dependencies: dependencies(&package),
            kit: kit::folder_among(&stored_files).map(|kit| Kit::open(testdata.join(kit))),
            examples: examples(&package, &name),
            has_scoring_source: scoring::has_scoring_source(&folder, &name),
            root: self.root.clone(),
            target: self.target.clone(),
            name,
            folder,
            testdata,
            mirror,
            rules,
        })
    }

    /// A copy of a problem that still has the original's name would get the original's cases.
    fn refuse_copy(&self, folder_name: &str, name: &str) -> Result<()> {
        let original = manifest::read(&self.folder(name));
        let is_taken = manifest::string(&original, "name").as_deref() == Some(name);
        // Some file systems take names that differ in case for the same.
        if is_taken && !folder_name.eq_ignore_ascii_case(name) {
            let clash = format!("problems/{folder_name} has the package name of problems/{name}");
            return Err(format!("{clash}: change `name` in its Cargo.toml").into());
        }
        Ok(())
    }
}

/// What cargo says of the package in `folder`.
fn ask_cargo(mirror: &Mirror, folder: &Path) -> Result<Json> {
    let mut cargo = mirror.cargo("metadata");
    let answer = cargo.args(["--no-deps", "--format-version=1"]).stderr(Stdio::piped()).output();
    let answer = files::at(Path::new("cargo"), answer)?;
    let metadata = Json::parse(&String::from_utf8_lossy(&answer.stdout)).unwrap_or(Json::Null);
    let manifest = mirror.image_of(folder).join("Cargo.toml");
    for package in metadata.get("packages").items() {
        if Path::new(&text_of(package, "manifest_path")) == manifest {
            return Ok(package.clone());
        }
    }
    let message = mirror.with_real_paths(String::from_utf8_lossy(&answer.stderr).trim());
    Err(format!("cargo can't load the problem\n{message}").into())
}

fn text_of(json: &Json, key: &str) -> String {
    json.get(key).text().unwrap_or("").to_owned()
}

fn dependencies(package: &Json) -> Vec<Dependency> {
    let mut dependencies = Vec::new();
    for entry in package.get("dependencies").items() {
        let dependency =
            Dependency { package: text_of(entry, "name"), version: text_of(entry, "req") };
        // Only those for tests, examples and build scripts have a kind.
        if entry.get("kind").text().is_none() && dependency.package != "shared" {
            dependencies.push(dependency);
        }
    }
    dependencies
}

fn examples(package: &Json, name: &str) -> Vec<Role> {
    let targets = package.get("targets").items();
    let is_there =
        |role: &Role| targets.iter().any(|target| text_of(target, "name") == role.program(name));
    Role::HELPERS.into_iter().filter(is_there).collect()
}
