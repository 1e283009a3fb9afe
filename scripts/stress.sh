#!/usr/bin/env bash
# Hunts for a small input that a solution fails. See --help.
# shellcheck source=scripts/launch.bash
source "$(dirname -- "$0")/launch.bash" && launch stress "$@"
