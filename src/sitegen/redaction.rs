//! Keeps the builder's directories out of the program, whose panic messages name source files.
//!
//! `--remap-path-prefix` needs absolute paths, which Cargo's configuration cannot express, and
//! Cargo's `trim-paths` is unstable.

use memchr::memmem;
use std::path::PathBuf;
use std::{env, fs, io};

/// Returns the directories that can contain the source of a dependency, innermost first.
pub fn list_private_directories() -> io::Result<Vec<PathBuf>> {
    let mut directories = Vec::new();
    // There is one directory for each registry, and none if the dependencies are vendored.
    let registries = fs::read_dir(home::cargo_home()?.join("registry/src"));
    for registry in registries.into_iter().flatten() {
        directories.push(registry?.path());
    }
    directories.extend(env::home_dir().filter(|home| home.parent().is_some()));
    Ok(directories)
}

/// Overwrites each of `directories` in `program` with as many underscores as it has bytes, so that
/// every offset and string length remains valid.
pub fn redact_directories(program: &mut [u8], directories: &[PathBuf]) {
    for directory in directories {
        let prefix = directory.join("");
        let prefix = prefix.as_os_str().as_encoded_bytes();
        for start in Vec::from_iter(memmem::find_iter(program, prefix)) {
            program[start..start + prefix.len() - 1].fill(b'_');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_directory_names_are_overwritten() {
        let mut program = *b"/home/a/src/yew/lib.rs /home/a/core.rs /home/abc/main.rs";
        redact_directories(&mut program, &["/home/a/src".into(), "/home/a/".into()]);
        assert_eq!(
            &program,
            b"___________/yew/lib.rs _______/core.rs /home/abc/main.rs"
        );
    }
}
