#!/usr/bin/env bash
# Saves a sample pasted from the judge's page. See --help.
# shellcheck source=scripts/launch.bash
source "$(dirname -- "$0")/launch.bash" && launch sample "$@"
