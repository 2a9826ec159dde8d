// The user's functions by name, from all scopes. Clang keeps only the winner of
// an overloaded call, but a loser may win in another build. See `Namesakes`.

#ifndef FOLD_AST_NAMESAKES_H
#define FOLD_AST_NAMESAKES_H

#include "clang/AST/ASTContext.h"

namespace fold {

/// The unit is searched when the first question is asked.
class Namesakes {
public:
  explicit Namesakes(const clang::ASTContext &Context) : Context(Context) {}

  /// The declarations outside the system's headers that may compete with the
  /// function or the built-in operator that \p S calls.
  llvm::SmallVector<const clang::FunctionDecl *> rivalsAt(const clang::Stmt &S);

private:
  void index();

  const clang::ASTContext &Context;
  bool IsIndexed = false;
  llvm::DenseMap<clang::DeclarationName,
                 llvm::SmallVector<const clang::FunctionDecl *, 1>>
      ByName;
};

} // namespace fold

#endif
