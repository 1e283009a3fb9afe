//! A cargo workspace that holds one problem, so that cargo never loads the others.
//!
//! It lies among the builds. It has a copy of the real workspace's manifest, and a link to the
//! problem and to each package that the problem reaches by a `path`. Each link lies at its
//! original's whole path, below the mirror's base, so that every relative path keeps its meaning.

use super::manifest;
use crate::basics::{cargo::cargo, files, Result};
use crate::process::lock;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

/// Where one problem's mirror lies, and what it is the mirror of.
pub struct Mirror {
    /// The real workspace's folder.
    root: PathBuf,
    /// What stands for `/`.
    base: PathBuf,
}

impl Mirror {
    /// Makes the mirror for the problem in `problems/FOLDER_NAME`, or brings it up to date.
    pub fn new(root: &Path, target: &Path, folder_name: &str) -> Result<Self> {
        let base = target.join("mirrors").join(folder_name);
        let mirror = Self { root: root.to_owned(), base };
        let _turn = mirror.lock()?;
        let member = format!("problems/{folder_name}");
        let real_manifest = files::read_text(&root.join("Cargo.toml"))?;
        mirror.write_manifest(&manifest::with_only_member(&real_manifest, &member))?;
        mirror.link_packages(&root.join(member))?;
        Ok(mirror)
    }

    pub fn cargo(&self, subcommand: &str) -> Command {
        cargo(subcommand, &self.image_of(&self.root), &self.root)
    }

    /// Copies the real `Cargo.lock` if it has changed, so that a build gets its versions of crates.
    pub fn take_over_versions(&self) -> Result<()> {
        let _turn = self.lock()?;
        let original = self.root.join("Cargo.lock");
        let copy = self.image_of(&original);
        let modified = |file: &Path| file.metadata().and_then(|facts| facts.modified()).ok();
        if modified(&original) > modified(&copy) {
            files::at(&copy, fs::write(&copy, files::read(&original)?))?;
        }
        Ok(())
    }

    /// Cargo's `message`, with the real files in the place of their images.
    pub fn with_real_paths(&self, message: &str) -> String {
        let image = self.image_of(&self.root);
        let from_root = image.strip_prefix(&self.root).unwrap_or(&image);
        let message = message.replace(&self.base.display().to_string(), "");
        message.replace(&format!("{}/", from_root.display()), "")
    }

    /// Where an absolute path lies in the mirror.
    pub fn image_of(&self, original: &Path) -> PathBuf {
        self.base.join(original.strip_prefix("/").unwrap_or(original))
    }

    fn lock(&self) -> Result<fs::File> {
        lock(&self.base.join(".lock"))
    }

    /// Another script's cargo may be reading the file, so it is left alone if it has this text.
    fn write_manifest(&self, text: &str) -> Result<()> {
        let folder = self.image_of(&self.root);
        if manifest::read(&folder) != text {
            files::create_folder(&folder)?;
            files::at(&folder, fs::write(folder.join("Cargo.toml"), text))?;
        }
        Ok(())
    }

    /// Links the problem, and each path that its manifest, the workspace's or theirs in turn name.
    fn link_packages(&self, problem: &Path) -> Result<()> {
        let mut reached = vec![self.root.clone(), problem.to_owned()];
        let mut next = 0;
        while let Some(original) = reached.get(next).cloned() {
            next += 1;
            self.link(&original)?;
            for path in manifest::paths(&manifest::read(&original)) {
                let named = without_dots(&original.join(path));
                if named.exists() && !reached.contains(&named) {
                    reached.push(named);
                }
            }
        }
        Ok(())
    }

    /// What lies within a linked folder has its image already.
    fn link(&self, original: &Path) -> Result<()> {
        let image = self.image_of(original);
        if !image.exists() {
            files::create_folder(image.parent().unwrap_or(&image))?;
            files::at(&image, symlink(original, &image))?;
        }
        Ok(())
    }
}

/// Resolves each `..` as cargo does, by the text alone and with no regard for links.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for component in path.components() {
        if component == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(component);
        }
    }
    resolved
}
