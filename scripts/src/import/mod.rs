//! Reads what comes from a judge's page.

pub mod samples;
