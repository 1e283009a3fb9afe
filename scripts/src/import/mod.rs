//! Reads what comes from a judge's page.

pub mod companion;
mod headings;
pub mod http;
mod prose;
pub mod samples;
