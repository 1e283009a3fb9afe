#!/usr/bin/env bash
# Prints the one file to submit. See --help.
# shellcheck source=scripts/launch.bash
source "$(dirname -- "$0")/launch.bash" && launch bundle "$@"
