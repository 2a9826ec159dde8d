"""Configures lit, which defines `config` before it runs this file."""

import os
import shutil

import lit.formats
import lit.util

config = globals()["config"]
config.name = "clang-fold"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".c", ".cpp", ".cl", ".cu", ".test"]
# The tests in long/ run only when they are named.
config.excludes = ["Inputs", "unit", "proof", "long"]
config.test_source_root = os.path.join(config.source_dir, "test")
config.test_exec_root = os.path.join(config.build_dir, "test")

# With LLVM's own directory ahead of the system's, `clang`, `clang-tidy` and
# `FileCheck` are those of the version that we were built for. conda-forge has
# the testing tools in libexec/.
path = [os.path.join(config.build_dir, "bin"), config.llvm_bin_dir,
        os.path.join(config.llvm_bin_dir, "..", "libexec", "llvm"), os.environ["PATH"]]
if lit.util.pythonize_bool(config.sanitize):
    config.available_features.add("sanitize")
    path.insert(0, os.path.join(config.test_exec_root, "sanitized"))
    # LLVM's inline code would poison memory that its libraries never unpoison.
    # Aborting keeps a report from passing for an expected exit status.
    config.environment["ASAN_OPTIONS"] = "allow_user_poisoning=0:abort_on_error=1"
    config.environment["UBSAN_OPTIONS"] = "print_stacktrace=1:abort_on_error=1"
config.environment["PATH"] = os.pathsep.join(path)
# No test may touch the user's own cache.
config.environment["XDG_CACHE_HOME"] = os.path.join(config.test_exec_root, "cache")
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
config.environment["PYTHONPATH"] = os.path.join(config.source_dir, "utils")

config.available_features.add(f"llvm-{config.llvm_version}")
if os.path.exists(os.path.join(config.build_dir, "bin", "clangd-fold")):
    config.available_features.add("clangd-fold")

if shutil.which("micromamba"):
    config.available_features.add("micromamba")

# The major versions of Clang that are installed besides ours.
others = [str(version) for version in range(14, 40)
          if str(version) != config.llvm_version and shutil.which(f"clang-{version}")]
if others:
    config.available_features.add("other-clang")

config.substitutions += [
    ("%plugin", os.path.join(config.build_dir, "lib", "ClangFold.so")),
    ("%modules", os.path.join(config.build_dir, "lib", "clang-fold", config.llvm_version)),
    ("%tidy-module", os.path.join(config.build_dir, "lib", "ClangFoldTidy.so")),
    ("%llvm-version", config.llvm_version),
    ("%other-versions", " ".join(others)),
    ("%python", config.python),
    ("%root", config.source_dir),
    ("%build", config.build_dir),
]
