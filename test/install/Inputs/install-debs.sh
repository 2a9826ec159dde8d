#!/usr/bin/env bash
# usage: install-debs.sh ROOT PACKAGE...
#
# Installs the packages with dpkg below the new directory ROOT, and makes their
# absolute links work from outside it.
set -euo pipefail
root=$1
mkdir -p "$root"/{etc/alternatives,var/lib/dpkg,var/log}
PATH=$PATH:/usr/sbin:/sbin dpkg --root="$root" --log=/dev/null --force-not-root \
  --force-script-chrootless --force-depends --install "${@:2}"
find "$root" -lname '/*' -print0 | while read -r -d '' link; do
  ln -sfn "$root$(readlink "$link")" "$link"
done
