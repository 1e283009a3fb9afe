#!/usr/bin/env bash
# Saves a sample pasted from the judge's page. See --help.
# shellcheck source=scripts/launch.bash
source "$(dirname -- "$0")/launch.bash" || exit
# A terminal that edits lines also cuts long ones, so the tool does the editing. The shell restores
# the terminal, as it outlives the tool however that ends.
if [[ -t 0 ]]; then
    as_found=$(stty -g) || exit
    trap 'stty "$as_found"' EXIT
    stty -icanon -echo min 1 time 0
fi
(launch sample "$@")
