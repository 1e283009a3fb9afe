//! A folder for the files of one run of a script.

use super::system;
use crate::basics::{files::at, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

/// Removed on drop, or after Ctrl-C by the next one.
pub struct Scratch {
    folder: PathBuf,
    count: AtomicU64,
}

impl Scratch {
    pub fn new(target: &Path) -> Result<Self> {
        let (all, us) = (target.join("scratch"), std::process::id() as i32);
        for entry in all.read_dir().into_iter().flatten().flatten() {
            let owner = entry.file_name().to_string_lossy().parse();
            if owner.is_ok_and(|owner| owner == us || !system::exists(owner)) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        let folder = all.join(us.to_string());
        at(&folder, fs::create_dir_all(&folder))?;
        Ok(Self { folder, count: AtomicU64::new(0) })
    }

    /// One within this one, for work that goes on beside other work.
    pub fn inner(&self) -> Result<Self> {
        let folder = self.unique_path();
        at(&folder, fs::create_dir(&folder))?;
        Ok(Self { folder, count: AtomicU64::new(0) })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn unique_path(&self) -> PathBuf {
        self.path(&self.count.fetch_add(1, Ordering::Relaxed).to_string())
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path(name);
        at(&path, replace(&path)?.write_all(content.as_ref()))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// A new file in place of a scratch file. To truncate it would make some file systems flush it.
pub fn replace(path: &Path) -> Result<File> {
    let _ = fs::remove_file(path);
    at(path, File::create(path))
}
