//! File operations whose errors name the file.

use super::Result;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// The `result` of an operation on `path`, with that path in its error.
pub fn at<T>(path: &Path, result: io::Result<T>) -> Result<T> {
    result.map_err(|error| format!("{}: {error}", path.display()).into())
}

pub fn open(path: &Path) -> Result<fs::File> {
    at(path, fs::File::open(path))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    at(path, fs::read(path))
}

pub fn read_text(path: &Path) -> Result<String> {
    at(path, fs::read_to_string(path))
}

/// The names in a folder, in no order. Where there is no folder, there are none.
pub fn names_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    if folder.is_dir() {
        for entry in at(folder, folder.read_dir())? {
            names.push(at(folder, entry)?.file_name().into());
        }
    }
    Ok(names)
}

/// The files in `folder` and below it, by their paths from there. Hidden ones are left out.
pub fn below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for name in names_in(folder)? {
        if name.to_string_lossy().starts_with('.') {
            continue;
        }
        let path = folder.join(&name);
        if path.is_dir() {
            files.extend(below(&path)?.iter().map(|file| name.join(file)));
        } else {
            files.push(name);
        }
    }
    Ok(files)
}

/// Makes the folder and those above it, unless they exist.
pub fn create_folder(path: &Path) -> Result<()> {
    at(path, fs::create_dir_all(path))
}

/// Writes a new file. It never overwrites one, and leaves none that it could not fill.
pub fn create(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    create_folder(path.parent().unwrap_or(path))?;
    let mut file = at(path, fs::File::create_new(path))?;
    let written = file.write_all(content.as_ref());
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    at(path, written)
}

/// Writes a new file that can be run.
pub fn create_script(path: &Path, text: &str) -> Result<()> {
    create(path, text)?;
    at(path, fs::set_permissions(path, fs::Permissions::from_mode(0o755)))
}

/// A name for a file, which changes with the content.
pub fn fingerprint(content: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:x}", hasher.finish())
}
