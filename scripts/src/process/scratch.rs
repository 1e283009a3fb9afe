//! A folder for the files of one run of a script.

use super::system;
use crate::basics::{files, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

/// It is removed on drop. After Ctrl-C, the next script removes it.
pub struct Scratch {
    folder: PathBuf,
    /// How many unique paths it has handed out.
    path_count: AtomicU64,
}

impl Scratch {
    /// The folder of this process, within the folder for builds.
    pub fn new(target: &Path) -> Result<Self> {
        let parent = target.join("scratch");
        let our_id = std::process::id() as i32;
        for name in files::names_in(&parent)? {
            let Ok(owner) = name.to_string_lossy().parse() else { continue };
            // A folder with our id was left by an earlier process that had it.
            if owner == our_id || !system::exists(owner) {
                let _ = fs::remove_dir_all(parent.join(name));
            }
        }
        Self::create(parent.join(our_id.to_string()))
    }

    /// A folder within this one, for work that goes on beside other work.
    pub fn inner(&self) -> Result<Self> {
        Self::create(self.unique_path())
    }

    fn create(folder: PathBuf) -> Result<Self> {
        files::create_folder(&folder)?;
        Ok(Self { folder, path_count: AtomicU64::new(0) })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// A path that no other call gives.
    pub fn unique_path(&self) -> PathBuf {
        let number = self.path_count.fetch_add(1, Ordering::Relaxed);
        self.path(&number.to_string())
    }

    /// Writes the file of that name anew, and returns its path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path(name);
        files::at(&path, replace(&path)?.write_all(content.as_ref()))?;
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
    files::at(path, File::create(path))
}
