//! What every other folder stands on. Nothing here knows of problems.

pub mod cargo;
pub mod files;
pub mod json;

pub type Error = Box<dyn std::error::Error + Send + Sync>;
pub type Result<T> = std::result::Result<T, Error>;
