"""Configures lit, which defines `config` before it runs this file."""

import os

import lit.formats

config = globals()["config"]
config.name = "clang-fold"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".c", ".cpp", ".cl", ".cu", ".test"]
config.excludes = ["Inputs", "unit"]
config.test_source_root = os.path.join(config.source_dir, "test")
config.test_exec_root = os.path.join(config.build_dir, "test")

# With LLVM's own directory ahead of the system's, `clang`, `clang-tidy` and
# `FileCheck` are those of the version that we were built for.
config.environment["PATH"] = os.pathsep.join(
    [os.path.join(config.build_dir, "bin"), config.llvm_bin_dir, os.environ["PATH"]]
)
config.available_features.add(f"llvm-{config.llvm_version}")

config.substitutions += [
    ("%plugin", os.path.join(config.build_dir, "lib", "ClangFold.so")),
    ("%python", config.python),
    ("%root", config.source_dir),
    ("%build", config.build_dir),
]
