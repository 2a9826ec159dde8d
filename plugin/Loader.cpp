// The small library that users name: lib/ClangFold.so or lib/ClangFoldTidy.so.
// When it is loaded, `loadModule` opens the library of the same name in
// lib/clang-fold/<major>/, for the major version of the program that loads it.
//
// A module for another version would crash the host, or fail to load with a
// message about a mangled name. This file runs inside every version of Clang,
// so it uses only one function of the host, whose signature has never changed.

#include "clang/Basic/Version.h"
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <filesystem>
#include <string>

namespace {

/// The major version in a text such as "Debian clang version 19.1.7", or 0.
long majorVersionIn(const std::string &Description) {
  constexpr std::string_view Lead = "clang version ";
  const size_t Start = Description.find(Lead);
  if (Start == std::string::npos)
    return 0;
  return std::strtol(Description.c_str() + Start + Lead.size(), nullptr, 10);
}

/// The directory that holds this library, whatever link it was loaded through.
std::filesystem::path ownDirectory() {
  static const char Anchor = 0;
  Dl_info Self{};
  dladdr(&Anchor, &Self);
  std::error_code Ignored;
  return std::filesystem::canonical(Self.dli_fname, Ignored).parent_path();
}

/// Ends the host on failure: clang-tidy would go on without our checks, and
/// exit with 0.
[[gnu::constructor]] void loadModule() {
  const std::string Host = clang::getClangFullVersion();
  const long Major = majorVersionIn(Host);
  const std::filesystem::path Module =
      ownDirectory() / "clang-fold" / std::to_string(Major) / FOLD_MODULE_FILE;
  if (dlopen(Module.c_str(), RTLD_LAZY))
    return;
  std::error_code Ignored;
  if (Major == CLANG_VERSION_MAJOR || std::filesystem::exists(Module, Ignored))
    std::fprintf(stderr, "error: clang-fold cannot load its module: %s\n",
                 dlerror());
  else
    std::fprintf(stderr,
                 "error: clang-fold was built for Clang %d and cannot run in "
                 "%s; use Clang %d, or build clang-fold for this version\n",
                 CLANG_VERSION_MAJOR, Host.c_str(), CLANG_VERSION_MAJOR);
  std::_Exit(EXIT_FAILURE);
}

} // namespace
