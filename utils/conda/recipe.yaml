# rattler-build build --recipe utils/conda --channel conda-forge
context:
  llvm: ${{ cxx_compiler_version }}

package:
  name: clang-fold
  version: 0.1.0

source:
  path: ../..

build:
  number: 0
  string: llvm${{ llvm }}_h${{ hash }}_0
  # The programs find their files from their own place. Rewriting the prefix in
  # them would damage the strings that the linker has merged with its tail.
  prefix_detection:
    ignore_binary_files: true
  script:
    env:
      FOLD_CMAKE_OPTIONS: ${{ env.get("FOLD_CMAKE_OPTIONS", default="") }}
    content:
      - >-
        cmake -S . -B build-conda -G Ninja $CMAKE_ARGS -DBUILD_TESTING=OFF
        -DCMAKE_INSTALL_PREFIX="$PREFIX" -DFOLD_LLVM_VERSION=${{ llvm }}
        -DClang_DIR="$PREFIX/lib/cmake/clang" -DLLVM_DIR="$PREFIX/lib/cmake/llvm"
        -DPython3_EXECUTABLE="$BUILD_PREFIX/bin/python3" $FOLD_CMAKE_OPTIONS
      - cmake --build build-conda --parallel "$CPU_COUNT"
      - cmake --install build-conda

requirements:
  build:
    - ${{ compiler('c') }}
    - ${{ compiler('cxx') }}
    - ${{ stdlib('c') }}
    - cmake >=3.25
    - ninja
    - python >=3.11
  host:
    - clangdev ${{ llvm }}.*
    - llvmdev ${{ llvm }}.*
    - libclang-cpp ${{ llvm }}.*
    - llvm ${{ llvm }}.*
    - mpfr
    - zlib
  run:
    # It has Clang's own headers, and hosts the plugin.
    - clang-${{ llvm }}

tests:
  - script:
      - printf '#include <stddef.h>\nint same(int x) { return x * 1; }\n' > a.c
      - clang-${{ llvm }} -fplugin="$(clang-fold --print-plugin-path)" -fsyntax-only a.c 2>&1 | grep fold-identity
      - clang-fold --fix a.c --
      - grep -F 'return x;' a.c

about:
  summary: Finds truncation bugs and simplifies arithmetic in C and C++
  license: Apache-2.0 WITH LLVM-exception
  license_file: LICENSE
