#ifndef FOLD_AST_DIRECTIVES_H
#define FOLD_AST_DIRECTIVES_H

#include "AST/Ancestors.h"
#include "AST/Text.h"
#include "llvm/ADT/DenseMap.h"
#include <vector>

namespace fold {

/// The preprocessor directives in a unit's files, whether or not this build
/// heeds them. A file is lexed only once a question needs that.
class Directives {
public:
  explicit Directives(const clang::ASTContext &Context) : Context(Context) {}

  /// Whether another configuration could parse \p E differently: a directive
  /// stands in it or next to it, or its text is part of a macro.
  bool touch(const clang::Expr &E);

  /// Whether OpenMP or OpenACC requires a certain form of the expression at
  /// \p At, as in an atomic update or the test of a parallel loop.
  bool prescribeForm(Ancestors At);

private:
  struct Table {
    /// The directives, each with the parentheses and the space around it.
    std::vector<Extent> Zones;
    /// The text of OpenMP and OpenACC pragmas, by the offset of what follows.
    llvm::DenseMap<unsigned, llvm::StringRef> Pragmas;
  };

  const Table &tableOf(clang::FileID File);
  llvm::StringRef pragmaBefore(const clang::Stmt &S);

  const clang::ASTContext &Context;
  llvm::DenseMap<clang::FileID, Table> Tables;
  llvm::DenseMap<clang::FileID, bool> MayHavePragmas;
};

} // namespace fold

#endif
