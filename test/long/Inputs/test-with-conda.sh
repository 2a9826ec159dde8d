#!/usr/bin/env bash
# usage: test-with-conda.sh SOURCES VERSION
#
# Installs that LLVM from conda-forge in llvm-VERSION/, builds against it in
# build-VERSION/, and runs the tests that need no Debian package of that LLVM.
set -euxo pipefail
version=$2
llvm=$PWD/llvm-$version
build=build-$version
# An older Clang cannot read the newest libstdc++.
micromamba create -qy -p "$llvm" -c conda-forge "clangdev=$version" "llvmdev=$version" \
  "libstdcxx-devel_linux-64<15" "libgcc-devel_linux-64<15"
# The lit of the default LLVM runs with the Python that has the tests' modules.
cmake -S "$1" -B "$build" -G Ninja "-DFOLD_LLVM_VERSION=$version" \
  "-DClang_DIR=$llvm/lib/cmake/clang" "-DLLVM_DIR=$llvm/lib/cmake/llvm" \
  "-DFOLD_LIT=$(llvm-config --bindir)/lit" \
  -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_{EXE,MODULE}_LINKER_FLAGS=-fuse-ld=lld
cmake --build "$build"
"$build/test/lit" -sv "$build"/test/{checks,tool,plugin,tidy}
