#!/usr/bin/env bash
# Runs solutions on their cases, as a judge would. See --help.
# shellcheck source=scripts/launch.bash
source "$(dirname -- "$0")/launch.bash" && launch check "$@"
