#!/usr/bin/env bash
# Starts a problem. See --help.
# shellcheck source=scripts/launch.bash
source "$(dirname -- "$0")/launch.bash" && launch new "$@"
