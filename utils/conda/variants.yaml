# The package is for the LLVM of the compiler that builds it. Choose another
# with `--variant cxx_compiler_version=20 --variant c_compiler_version=20`.
c_compiler: [clang]
c_compiler_version: ["21"]
cxx_compiler: [clangxx]
cxx_compiler_version: ["21"]
c_stdlib: [sysroot]
c_stdlib_version: ["2.28"]
