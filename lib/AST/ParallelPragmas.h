// Finds the directives of OpenMP and OpenACC in the text, however they are
// spelled and whether or not this build obeys them.

#ifndef FOLD_AST_PARALLELPRAGMAS_H
#define FOLD_AST_PARALLELPRAGMAS_H

#include "AST/Ancestors.h"
#include "AST/UserMacros.h"

namespace fold {

class ParallelPragmas {
public:
  ParallelPragmas(FileOutlines &Files, UserMacros &Macros)
      : Files(Files), Context(Files.context()), Macros(Macros) {}

  bool occurIn(const clang::Stmt &Body);

  /// Whether one of them requires a certain form of the expression at \p At,
  /// as in an atomic update or the test of a parallel loop.
  bool prescribeForm(Ancestors At);

private:
  bool mayFollowUnseenDirective(const clang::Stmt &S);
  bool followsInlineDirective(const clang::Stmt &S);
  /// The directives that stand directly before \p S, if one may be a pragma.
  llvm::ArrayRef<Directive> pragmasBefore(const clang::Stmt &S);

  FileOutlines &Files;
  const clang::ASTContext &Context;
  UserMacros &Macros;
  llvm::DenseMap<clang::FileID, bool> MentionsPragma;
};

} // namespace fold

#endif
