// Finds the pragmas that bear on floating point in the text of the user's
// files, however they are spelled and whether or not this build obeys them.

#ifndef FOLD_AST_FLOATINGPRAGMAS_H
#define FOLD_AST_FLOATINGPRAGMAS_H

#include "AST/Conditionals.h"

namespace fold {

/// The files are searched when the first question is asked.
class FloatingPragmas {
public:
  FloatingPragmas(FileOutlines &Files, Conditionals &Branches)
      : Files(Files), Branches(Branches) {}

  bool exist() { return !mentions().empty(); }
  /// Whether the code at \p Use may obey other ones than Clang's tree shows:
  /// because GCC ignores them, or, unless \p IsOneBuild, because an `#if`
  /// chooses them.
  bool mayDifferAt(clang::SourceLocation Use, bool IsOneBuild);

private:
  struct Mention {
    clang::SourceLocation Where;
    /// It is a `#pragma`. Any other may take effect wherever a macro leads.
    bool IsDirective;
  };

  llvm::ArrayRef<Mention> mentions();

  FileOutlines &Files;
  Conditionals &Branches;
  std::optional<std::vector<Mention>> Mentions;
};

} // namespace fold

#endif
