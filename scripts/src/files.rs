//! File operations whose errors name the file, and a scratch folder.

use crate::Result;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn at<T>(path: &Path, result: io::Result<T>) -> Result<T> {
    Ok(result.map_err(|error| format!("{}: {error}", path.display()))?)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    at(path, fs::read(path))
}

/// The only way that the tools write outside a scratch folder. It never overwrites.
pub fn create(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    at(path, fs::create_dir_all(path.parent().unwrap_or(path)))?;
    at(path, fs::File::create_new(path).and_then(|mut file| file.write_all(content.as_ref())))
}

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
