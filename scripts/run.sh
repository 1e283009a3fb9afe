#!/usr/bin/env bash
# Runs a solution on one case, or on standard input. See --help.
# shellcheck source=scripts/launch.bash
source "$(dirname -- "$0")/launch.bash" && launch run "$@"
