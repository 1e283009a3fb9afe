//! The problems, as cargo finds them, with the judge's rules from their manifests.

use super::rules::Rules;
use super::{cases, Problem};
use crate::basics::{cargo::cargo, json::Json, Result};
use std::path::{Path, PathBuf};

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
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
        let names = self.packages().filter_map(|(package, _)| package.get("name").text());
        let mut names: Vec<_> = names.map(str::to_owned).collect();
        names.sort_by_cached_key(|name| cases::natural_order(name));
        names
    }

    /// Takes a name, or any path within the problem's folder or its cases.
    pub fn problem(&self, name: &str) -> Result<Problem> {
        let name = &*self.name_for(name).ok_or_else(|| {
            format!(
                "no problem is named {name:?} or holds that path. These are:\n  {}",
                self.names().join("\n  ")
            )
        })?;
        let named = |json: &Json| json.get("name").text().map(str::to_owned);
        let mut packages = self.packages();
        let found = packages.find(|(package, _)| named(package).is_some_and(|n| n == name));
        let (package, folder) = found.ok_or("cargo lists no such package")?;
        let rules = Rules::read(package.get("metadata").get("judge"));
        Ok(Problem {
            name: name.to_owned(),
            folder: folder.to_owned(),
            testdata: self.root.join("testdata").join(name),
            edition: package.get("edition").text().unwrap_or("2021").parse()?,
            rules: rules.map_err(|error| format!("problems/{name}/Cargo.toml: {error}"))?,
            examples: package.get("targets").items().iter().filter_map(named).collect(),
        })
    }

    pub fn name_for(&self, given: &str) -> Option<String> {
        let (names, path) = (self.names(), Path::new(given).canonicalize().unwrap_or_default());
        let holds =
            |folder: &Path| folder.canonicalize().is_ok_and(|folder| path.starts_with(folder));
        let holder = self.packages().find_map(|(package, folder)| {
            let name = package.get("name").text()?;
            (holds(folder) || holds(&self.root.join("testdata").join(name))).then_some(name)
        });
        // The last part is for `problems/NAME/`, typed in any folder.
        let meanings = [Some(given), holder, given.trim_end_matches('/').rsplit('/').next()];
        meanings.into_iter().flatten().map(str::to_owned).find(|name| names.contains(name))
    }

    fn packages(&self) -> impl Iterator<Item = (&Json, &Path)> {
        self.metadata.get("packages").items().iter().filter_map(|package| {
            let folder = Path::new(package.get("manifest_path").text()?).parent()?;
            (folder.parent()? == self.root.join("problems")).then_some((package, folder))
        })
    }
}
