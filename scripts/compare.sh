#!/usr/bin/env bash
# Runs the searches side by side on one input. See --help.
# shellcheck source=scripts/launch.bash
source "$(dirname -- "$0")/launch.bash" && launch compare "$@"
