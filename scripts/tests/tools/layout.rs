//! The tool crate's folders import in one direction.

use crate::sandbox::{project, tree};
use std::fs;

#[test]
fn a_folder_imports_only_from_those_declared_above_it() {
    let source = project().join("scripts/src");
    let main = fs::read_to_string(source.join("main.rs")).unwrap();
    let folders = main.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    let (folders, mut imports): (Vec<_>, _) = (folders.collect(), 0);
    for (rank, folder) in folders.iter().enumerate() {
        for file in tree(&source.join(folder)).iter().filter(|path| path.is_file()) {
            let code = fs::read_to_string(file).unwrap();
            for path in code.lines().filter_map(|line| line.strip_prefix("use crate::")) {
                let is_above = folders[..rank].iter().any(|above| path.starts_with(above));
                assert!(is_above, "{} imports {path}", file.display());
                imports += 1;
            }
        }
    }
    assert!(imports > folders.len());
}
