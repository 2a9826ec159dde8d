#!/usr/bin/env bash
# usage: use.sh PREFIX
#
# Does what a new user does with the clang-fold under PREFIX, outside the
# checkout: builds a project with the plugin, fixes it, and builds it again.
set -euxo pipefail
prefix=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$(dirname "$0")"/project/. "$work"
cd "$work"

CC=clang CXX=clang++ cmake -S . -B build -G Ninja "-DClangFold_ROOT=$prefix"
grep -F "$prefix/lib/ClangFold.so" build/compile_commands.json
ninja -C build | tee before.log
grep 'main.cpp:3:.*warning: .*\[fold-identity\]' before.log
grep 'width.c:2:.*warning: .*\[fold-constant\]' before.log
build/meter

"$prefix/bin/clang-fold" --fix
grep -F 'width(count)' main.cpp
grep -F 'm = 14;' width.c
ninja -C build | tee after.log
grep Linking after.log
if grep warning: after.log; then exit 1; fi
build/meter
