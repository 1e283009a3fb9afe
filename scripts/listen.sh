#!/usr/bin/env bash
# Makes problems from clicks on Competitive Companion. See --help.
# shellcheck source=scripts/launch.bash
source "$(dirname -- "$0")/launch.bash" && launch listen "$@"
