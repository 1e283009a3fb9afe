//! A folder for the files of a run.

use crate::basics::{files::at, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// A folder of this process's own, removed on drop.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new(target: &Path) -> Result<Self> {
        let folder = target.join("scratch").join(std::process::id().to_string());
        at(&folder, fs::create_dir_all(&folder))?;
        Ok(Self(folder))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path(name);
        // Some file systems flush a file that is truncated and rewritten, which is slow.
        let _ = fs::remove_file(&path);
        at(&path, fs::write(&path, content))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
