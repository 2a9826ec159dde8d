// Matches paths against the patterns that `Exclude` and `--exclude` take.
// See `PathPatterns`.

#ifndef FOLD_CONFIG_PATHPATTERNS_H
#define FOLD_CONFIG_PATHPATTERNS_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace fold {

/// A set of files, given by patterns in the manner of .gitignore. A pattern
/// with no slash before its end matches a name at any depth below its base, any
/// other is a path from there. `**` stands for any number of directories. A
/// pattern that matches a directory matches all that is in it.
class PathPatterns {
public:
  /// \p Base is an absolute directory.
  llvm::Error add(llvm::StringRef Spelling, llvm::StringRef Base);

  /// \p Path is absolute, and has no `.` or `..` in it.
  bool matches(llvm::StringRef Path) const;

  bool empty() const { return Patterns.empty(); }

  /// The patterns as they were written.
  std::vector<std::string> spellings() const;

private:
  struct Pattern {
    std::string Spelling;
    std::string Base;
    /// One glob for each component of a path.
    std::vector<std::string> Globs;
  };
  std::vector<Pattern> Patterns;
};

/// Whether \p Path is \p Directory or lies below it, going by the text alone.
bool isWithin(llvm::StringRef Path, llvm::StringRef Directory);

} // namespace fold

#endif
