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
  /// Whether one may act otherwise at \p Use than it does in Clang's tree: an
  /// `#if` may choose it, or the compiler is GCC, which ignores most of them.
  bool mayDiffer(clang::SourceLocation Use);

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
