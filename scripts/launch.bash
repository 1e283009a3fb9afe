# shellcheck shell=bash
# Each script sources this to build and start the program in src. It stays in the caller's folder.

# Takes the workspace's folder, and the file to build. Cargo would load every problem first, and the
# program needs no crate, so plain rustc builds it.
build_program() {
    local root=$1 program=$2 draft status=0
    if [[ -t 2 ]]; then
        echo 'building the scripts, once' >&2
    fi
    mkdir -p "${program%/*}" || return
    draft=$(mktemp -d "$program-draft-XXXXXX") || return
    rustc --edition=2024 --cap-lints=allow -Copt-level="${CARGO_PROFILE_RELEASE_OPT_LEVEL:-3}" \
        -Cstrip=debuginfo -o "$draft/contest-tools" "$root/scripts/src/main.rs" &&
        mv "$draft/contest-tools" "$program" || status=$?
    rm -r "$draft"
    if ((status != 0)); then
        echo "error: the scripts need Rust 1.88 or later, and don't build with $(rustc -V)" >&2
    fi
    return "$status"
}

launch() {
    local root sources checksum program
    root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd) || exit

    # Rustup obeys a rust-toolchain file in the current folder or above it, and may download what
    # that names. So it is asked once where no such file is, and then held to its answer.
    export RUSTUP_AUTO_INSTALL=0
    RUSTUP_TOOLCHAIN=$(cd / && rustc --print sysroot) || exit
    export RUSTUP_TOOLCHAIN

    # The program is named after the content of its sources, as their times may mislead.
    sources=("$root/scripts/src" "$root"/scripts/templates/*.*)
    checksum=$(find "${sources[@]}" -type f -exec cat {} + | cksum)
    program=${CARGO_TARGET_DIR:-$root/target}/scripts/contest-tools-${checksum%% *}
    if [[ ! -x $program ]]; then
        build_program "$root" "$program" || exit
    fi
    exec "$program" "$root" "$@"
}
