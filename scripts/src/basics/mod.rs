//! What every other folder stands on. Nothing here knows of problems.

pub mod cargo;
pub mod files;
pub mod json;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
