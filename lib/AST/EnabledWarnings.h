// Which of the compiler's warnings are on, in this build or by a pragma that
// only another build obeys. See `EnabledWarnings`.

#ifndef FOLD_AST_ENABLEDWARNINGS_H
#define FOLD_AST_ENABLEDWARNINGS_H

#include "AST/Conditionals.h"

namespace fold {

class EnabledWarnings {
public:
  EnabledWarnings(const clang::ASTContext &Context, Conditionals &Branches)
      : Context(Context), Branches(Branches) {}

  /// Whether the command, a pragma before \p Where, or a pragma that an `#if`
  /// chooses turns the warning \p ID on. `-w` does not count for the command's
  /// warnings, because a host may add it to silence the compiler.
  bool contain(unsigned ID, clang::SourceLocation Where = {});

private:
  void readPragmas(clang::FileID File);

  const clang::ASTContext &Context;
  Conditionals &Branches;
  std::optional<llvm::DenseSet<unsigned>> OfChosenPragmas;
};

} // namespace fold

#endif
