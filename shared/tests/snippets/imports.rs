//! Our snippets name each other in one direction, so that each can be read after those it needs.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

/// For each module that `lib.rs` gives a `#[path]`, the modules that its code names.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(source.join("lib.rs")).unwrap();
    let ours = lib.split("// Your own snippets").next().unwrap();
    let mut imports = BTreeMap::new();
    for path in ours.split("#[path = \"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        let code = fs::read_to_string(source.join(path)).unwrap();
        let mut named = BTreeSet::new();
        for rest in code.split("super::").skip(1) {
            let group = rest.strip_prefix('{').map(|group| group.split('}').next().unwrap());
            for import in group.map_or(vec![rest], |group| group.split(',').collect()) {
                named.insert(import.split("::").next().unwrap().trim().to_owned());
            }
        }
        imports.insert(Path::new(path).file_stem().unwrap().to_str().unwrap().to_owned(), named);
    }
    imports
}

#[test]
fn no_snippets_form_a_circle() {
    let mut left = imports();
    assert!(left["table"].contains("flat_table") && left["input"].contains("readable"));
    while !left.is_empty() {
        let names = BTreeSet::from_iter(left.keys().cloned());
        left.retain(|_, named| !named.is_disjoint(&names));
        assert!(left.len() < names.len(), "these lie on a circle or need one: {names:?}");
    }
}
