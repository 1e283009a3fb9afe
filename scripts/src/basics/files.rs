//! File operations whose errors name the file.

use super::Result;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

pub fn at<T>(path: &Path, result: io::Result<T>) -> Result<T> {
    Ok(result.map_err(|error| format!("{}: {error}", path.display()))?)
}

pub fn open(path: &Path) -> Result<fs::File> {
    at(path, fs::File::open(path))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    at(path, fs::read(path))
}

/// It never overwrites.
pub fn create(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    at(path, fs::create_dir_all(path.parent().unwrap_or(path)))?;
    at(path, fs::File::create_new(path).and_then(|mut file| file.write_all(content.as_ref())))
}
