//! Checks of the source tree. An integration test would compile the crate once more.

mod import_rules;
mod source_files;
mod view_conventions;
