#!/usr/bin/env bash
# Stands between cargo and a rustc before 1.80, and drops the flag that such a rustc refuses.
command=()
while (($# > 0)); do
    if [[ $1 == --check-cfg ]]; then
        shift 2
    else
        command+=("$1")
        shift
    fi
done
exec "${command[@]}"
