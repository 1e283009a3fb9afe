#!/usr/bin/env bash
# Lies beside a contest's kit under several names. Under each, it acts as that helper of ours.
set -e
kit=${0%/*}

# Takes INPUT OUTPUT.
act_as_checker() {
    cd "$kit"
    exec bin/vis "$1" "$2"
}

# Takes SEED. Some kits read their seeds from the file that is named, and some from standard input.
act_as_generator() {
    cd "$(mktemp -d "$kit/seed-XXXXXX")"
    trap 'rm -r "$PWD"' EXIT
    echo "$1" >seeds.txt
    # shellcheck disable=SC2094 # The file is only read.
    ../bin/gen seeds.txt <seeds.txt >&2
    cat in*/*
}

# Takes INPUT LOG. A tester wants to start the solution itself. It starts the bridge instead, so
# that the solution stays under our limits.
act_as_interactor() {
    # 3 comes from the solution, 4 goes to it, and 5 is the log.
    exec 3<&0 4>&1 <"$1" >"$2" 5>&1
    cd "$kit"
    if grep -q '<input> <command>' src/bin/tester.rs; then
        set -- /dev/stdin ./bridge
    else
        set -- ./bridge
    fi
    # The substitution waits for all that hold 6, so the tester's last words reach the solution.
    _=$(bin/tester "$@" 6>&1 >&5)
}

# Passes the tester's words on to the solution, and the solution's back.
act_as_bridge() {
    cat <&0 >&4 &
    exec 6>&-
    cat <&3 || true
}

case $0 in
*-checker) act_as_checker "$@" ;;
*-generator) act_as_generator "$@" ;;
*-interactor) act_as_interactor "$@" ;;
*) act_as_bridge ;;
esac
