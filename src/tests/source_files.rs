use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// Like [`read_source_files`], for both crates.
pub fn read_rust_sources() -> impl Iterator<Item = (String, String)> {
    ["src", "core/src"].into_iter().flat_map(read_source_files)
}

/// Returns the path below `directory` and the text of each source file in it, without test code.
pub fn read_source_files(directory: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(directory);
    let mut files = Vec::new();
    for entry in WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        let name = path
            .strip_prefix(&root)
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/");
        let is_test =
            name.contains("/tests") || name.starts_with("tests/") || name.starts_with("testing/");
        if (name.ends_with(".rs") || name.ends_with(".css")) && !is_test {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("mod tests {").next().unwrap();
            files.push((name, code.into()));
        }
    }
    assert!(!files.is_empty(), "{directory} has no source files");
    files
}
