#ifndef FOLD_CHECKS_CHECKCONTEXT_H
#define FOLD_CHECKS_CHECKCONTEXT_H

#include "AST/Ancestors.h"
#include "AST/Directives.h"
#include "Checks/Finding.h"
#include "Lift/FactFlow.h"
#include "llvm/ADT/DenseSet.h"
#include <memory>

namespace fold {

/// A finding of a bug check, before level and suppressions have had their say.
struct Suspicion {
  Finding Found;
  /// The lowest level that shows it.
  Level Least = Level::Cleanup;
  /// Where the macro is used, if the finding stands in its definition.
  clang::SourceLocation Expansion;
  /// A fix would bury the evidence of this expression, so none may touch it.
  const clang::Expr *Evidence = nullptr;
};

/// A premise, and what it says in the terms of one expression.
struct KnownFact {
  const Premise *Source;
  Fact Holds;
};

/// One translation unit, and what the checks have worked out about it so far.
class CheckContext {
public:
  CheckContext(clang::ASTContext &Context, const Options &Opts)
      : Context(Context), Opts(Opts), Files(Context), Preprocessing(Files) {}

  clang::ASTContext &context() const { return Context; }
  const clang::SourceManager &sources() const {
    return Context.getSourceManager();
  }
  const Options &options() const { return Opts; }
  FileOutlines &outlines() { return Files; }
  Directives &directives() { return Preprocessing; }

  /// Null outside functions. Built when first asked for.
  FactFlow *flowAt(Ancestors At);
  /// What is known about the variables of \p E, which lies at or below \p At.
  llvm::SmallVector<KnownFact> factsAt(Ancestors At, const clang::Expr &E,
                                       Lifter &Into);

  /// The value that the integer \p E has in this build, if it is a constant
  /// that C defines. Binary operators count once they have been remembered.
  std::optional<Scalar> constantOf(const clang::Expr &E,
                                   unsigned Depth = 0) const;
  void remember(const clang::BinaryOperator &E, const Scalar &Result) {
    Constants.try_emplace(&E, Result);
  }

  /// The position of \p Child among \p Siblings, the children of \p Parent.
  /// Quick if children are asked for in order.
  size_t indexOf(const clang::Stmt &Child, const clang::Stmt &Parent,
                 llvm::ArrayRef<clang::Stmt *> Siblings);

  /// Whether the function around \p At takes the remainder that belongs to this
  /// quotient.
  bool takesRemainder(Ancestors At, const clang::Expr &Dividend,
                      const clang::Expr &Divisor);

  /// Whether the file of \p Where says near its top that it is generated.
  bool isGenerated(clang::SourceLocation Where);

  /// Local variables that were assigned an integer quotient.
  llvm::DenseSet<const clang::Decl *> Carriers;

private:
  clang::ASTContext &Context;
  const Options &Opts;
  FileOutlines Files;
  Directives Preprocessing;
  llvm::DenseMap<const clang::Decl *, std::unique_ptr<FactFlow>> Flows;
  llvm::DenseMap<const clang::Expr *, Scalar> Constants;
  llvm::DenseMap<const clang::Stmt *, size_t> LastIndex;
  llvm::DenseMap<const clang::Stmt *, llvm::DenseSet<size_t>> Remainders;
  llvm::DenseMap<clang::FileID, bool> Generated;
};

llvm::SmallVector<Fact> conditionsOf(llvm::ArrayRef<KnownFact> Facts);

} // namespace fold

#endif
