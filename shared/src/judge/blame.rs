//! Nothing uses this module.
