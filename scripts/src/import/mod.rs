//! Reads what comes from a judge's page.

pub mod companion;
mod guess;
mod headings;
pub mod http;
mod layout;
mod prose;
pub mod samples;
mod sections;
