// A `Unit` is one compilation of one file: what the build would run, and what
// has since been found out about it. It is plain data, so that it can be sent
// to a worker process.

#ifndef FOLD_COMPILE_UNIT_H
#define FOLD_COMPILE_UNIT_H

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace fold {

/// What a GCC or Clang says about itself, under one set of target flags.
struct CompilerFacts {
  std::string Target;
  /// The real paths of its system include directories, in order.
  std::vector<std::string> IncludeDirectories;
  /// The predefined macros that we have a use for. The name of a function-like
  /// macro includes its parameters.
  std::map<std::string, std::string> Macros;

  bool isClang() const { return Macros.contains("__clang__"); }
  /// The macro's text; empty if it is not defined.
  std::string valueOf(const std::string &Name) const {
    const auto Found = Macros.find(Name);
    return Found == Macros.end() ? "" : Found->second;
  }
};

struct Unit {
  /// The real path of the main file.
  std::string File;
  /// The file's name in the command. Through a symbolic link, `#include "x"`
  /// searches beside this name and not beside the real one.
  std::string Spelling;
  std::string Directory;
  std::vector<std::string> Command;
  /// The file whose command this one is modelled on; empty if it has its own.
  std::string GuessedFrom;
  /// Nobody named a compiler, and `Command` starts with our default.
  bool HasDefaultCompiler = false;
  /// Nothing told us the flags either.
  bool HasDefaultFlags = false;

  /// From the file's `.clang-fold`.
  std::vector<std::string> AddedFlags;
  std::vector<std::string> RemovedFlags;
  /// Set if the command's compiler has been asked.
  std::optional<CompilerFacts> Facts;
};

} // namespace fold

#endif
