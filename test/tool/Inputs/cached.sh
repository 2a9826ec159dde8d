#!/bin/sh
# cached.sh COUNT ARGUMENT...
# Demands that clang-fold takes COUNT units from its cache, and says all that it says without one.
set -eu
expected=$1
shift
clang-fold --exit-zero --statistics "$@" >.with 2>&1
clang-fold --exit-zero --statistics --no-cache "$@" >.without 2>&1
grep -v 'taken from the cache' .with | diff - .without
found=$(awk '/taken from the cache/ { print $1 }' .with)
[ "${found:-0}" = "$expected" ] || {
  echo "${found:-0} units came from the cache, not $expected" >&2
  exit 1
}
