# shellcheck shell=bash
# Each script sources this to build and start the tool crate, without leaving the caller's folder.
launch() {
    local root folder
    root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd) || exit
    # Cargo can't load the workspace then, so the tool would never get to say it.
    for folder in "$root"/problems/{*,.[!.]*}/; do
        if [[ -d $folder && ! -f ${folder}Cargo.toml ]]; then
            echo "error: problems/$(basename -- "$folder") has no Cargo.toml: add one, or move the folder away" >&2
            exit 1
        fi
    done
    exec cargo run -q --release --manifest-path "$root/scripts/Cargo.toml" -- "$root" "$@"
}
