#!/usr/bin/env bash
# Lies beside a contest's tools under several names, and makes each look like that helper of ours.
set -e
case $0 in
*-checker)
    cd "${0%/*}" && exec release/vis "$1" "$2" ;;
*-generator)
    cd "$(mktemp -d "${0%/*}/seed-XXXXXX")"
    trap 'rm -r "$PWD"' EXIT
    echo "$1" >seeds.txt && ../release/gen seeds.txt >&2 && cat in/* ;;
*-interactor)
    # The tester starts the bridge in place of the solution, which thus stays under our limits.
    exec 3<&0 4>&1 <"$1" >"$2" 5>&1
    cd "${0%/*}"
    if grep -q '<input> <command>' src/bin/tester.rs; then set -- /dev/stdin; else set --; fi
    # The substitution waits for all that hold 6, so the tester's last words reach the solution.
    _=$(release/tester "$@" ./bridge 6>&1 >&5) ;;
*)
    cat <&0 >&4 &
    exec 6>&-
    cat <&3 || true ;;
esac
