//! File operations whose errors name the file.

use super::Result;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn at<T>(path: &Path, result: io::Result<T>) -> Result<T> {
    Ok(result.map_err(|error| format!("{}: {error}", path.display()))?)
}

pub fn open(path: &Path) -> Result<fs::File> {
    at(path, fs::File::open(path))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    at(path, fs::read(path))
}

/// The files in `folder` and below it, by their paths from there, but for hidden ones.
pub fn below(folder: &Path) -> Result<Vec<PathBuf>> {
    let (entries, mut files) = (folder.is_dir().then(|| folder.read_dir()), Vec::new());
    for entry in at(folder, entries.transpose())?.into_iter().flatten() {
        let name = PathBuf::from(entry?.file_name());
        if name.to_string_lossy().starts_with('.') {
            continue;
        } else if folder.join(&name).is_dir() {
            files.extend(below(&folder.join(&name))?.iter().map(|file| name.join(file)));
        } else {
            files.push(name);
        }
    }
    Ok(files)
}

/// It never overwrites, and leaves no file that it could not fill.
pub fn create(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    at(path, fs::create_dir_all(path.parent().unwrap_or(path)))?;
    let mut file = at(path, fs::File::create_new(path))?;
    at(path, file.write_all(content.as_ref()).inspect_err(|_| _ = fs::remove_file(path)))
}

/// A file's name that changes with the content.
pub fn fingerprint(content: impl Hash) -> String {
    format!("{:x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(content))
}
