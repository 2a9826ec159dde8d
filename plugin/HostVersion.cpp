// Stops a program of another LLVM version before it runs any of our code, whose
// idea of Clang's classes would crash it.
//
// This file runs inside every version of Clang, so it uses only one function of
// the host, whose signature has never changed.

#include "clang/Basic/Version.h"
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

/// The priority puts it before the constructor that registers the plugin.
[[gnu::constructor(101)]] void requireMatchingHost() {
  static constexpr char Lead[] = "clang version ";
  const std::string Host = clang::getClangFullVersion();
  const char *Number = std::strstr(Host.c_str(), Lead);
  if (Number && std::strtol(Number + std::strlen(Lead), nullptr, 10) ==
                    CLANG_VERSION_MAJOR)
    return;
  std::fprintf(stderr,
               "error: clang-fold was built for Clang %d and cannot run in %s; "
               "use Clang %d, or build clang-fold for this version\n",
               CLANG_VERSION_MAJOR, Host.c_str(), CLANG_VERSION_MAJOR);
  std::_Exit(EXIT_FAILURE);
}

} // namespace
