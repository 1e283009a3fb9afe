//! Builds a heuristic contest's kit, once, in a copy that is a workspace of its own.

use super::cargo::{host, set_up_build};
use crate::basics::{cargo::cargo, files, Result};
use crate::problem::kit::Kit;
use crate::problem::{Fail, Problem, Role};
use crate::process::lock;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

const ADAPTER: &str = include_str!("kit-adapter.sh");
/// The adapter's names are made from this one, as a helper's is from its problem's.
const ADAPTER_STEM: &str = "kit";
/// A copy gets this file last of all.
const DONE: &str = "done";

/// A file that the kit is built from.
#[derive(Hash)]
struct Source {
    /// From the kit's folder.
    path: PathBuf,
    content: Vec<u8>,
}

/// The program by which the kit acts in this role.
pub fn helper(problem: &Problem, kit: &Kit, role: Role) -> Result<PathBuf, Fail> {
    let sources = sources(&kit.folder)?;
    let copy = problem.target.join("kits").join(files::fingerprint((&sources, ADAPTER)));
    let _turn = lock(&copy.with_extension("lock"))?;
    if !copy.join(DONE).exists() {
        eprintln!("building {}, once", kit.folder.display());
        write_copy(sources, &copy)?;
        if !compile(&copy, &problem.root)? {
            return Err(Fail::KitDoesNotBuild { folder: kit.folder.clone() });
        }
        files::create(&copy.join(DONE), "")?;
    }
    Ok(copy.join(role.program(ADAPTER_STEM)))
}

fn sources(folder: &Path) -> Result<Vec<Source>> {
    let mut sources = Vec::new();
    for path in files::below(folder)? {
        let extension = path.extension().unwrap_or_default();
        let is_code = ["rs", "toml", "lock"].iter().any(|known| extension == *known);
        if path.starts_with("src") || (is_code && !path.starts_with("target")) {
            sources.push(Source { content: files::read(&folder.join(&path))?, path });
        }
    }
    Ok(sources)
}

fn write_copy(sources: Vec<Source>, copy: &Path) -> Result<()> {
    let _ = fs::remove_dir_all(copy);
    for Source { path, mut content } in sources {
        if path == Path::new("Cargo.toml") && !str::from_utf8(&content)?.contains("[workspace") {
            content.extend(b"\n[workspace]\n");
        }
        files::create(&copy.join(path), content)?;
    }
    for role in [Role::Checker, Role::Interactor, Role::Generator] {
        files::create_script(&copy.join(role.program(ADAPTER_STEM)), ADAPTER)?;
    }
    files::create_script(&copy.join("bridge"), ADAPTER)
}

/// Says whether it compiled. The adapter then finds its programs in `bin`.
fn compile(copy: &Path, root: &Path) -> Result<bool> {
    let host = host(Path::new("rustc"))?;
    let mut command = cargo("build", copy, root);
    set_up_build(&mut command, &host, &copy.join("target"));
    // Today's lints may refuse an old contest's code.
    command.arg("--release").env("CARGO_ENCODED_RUSTFLAGS", "--cap-lints=allow");
    if !command.status()?.success() {
        return Ok(false);
    }
    files::at(copy, symlink(format!("target/{host}/release"), copy.join("bin")))?;
    Ok(true)
}
