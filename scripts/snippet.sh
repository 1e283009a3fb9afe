#!/usr/bin/env bash
# Prints snippets, ready to paste. See --help.
# shellcheck source=scripts/launch.bash
source "$(dirname -- "$0")/launch.bash" && launch snippet "$@"
