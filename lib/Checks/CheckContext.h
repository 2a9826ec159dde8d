// What every check is given: the AST, the user's options, and analyses that are
// worked out on demand and kept for the other checks. See `CheckContext`.

#ifndef FOLD_CHECKS_CHECKCONTEXT_H
#define FOLD_CHECKS_CHECKCONTEXT_H

#include "AST/Ancestors.h"
#include "AST/Directives.h"
#include "AST/LastingReads.h"
#include "AST/LocalChanges.h"
#include "AST/Overloads.h"
#include "Checks/Finding.h"
#include "Lift/FactFlow.h"
#include "llvm/ADT/DenseSet.h"
#include <memory>

namespace fold {

/// No answer depends on which check asked before.
class CheckContext {
public:
  CheckContext(clang::ASTContext &Context, const Options &Opts)
      : Context(Context), Opts(Opts), Files(Context), Preprocessing(Files),
        Reads(Preprocessing.conditionals()) {}

  clang::ASTContext &context() const { return Context; }
  const clang::SourceManager &sources() const {
    return Context.getSourceManager();
  }
  const Options &options() const { return Opts; }
  FileOutlines &outlines() { return Files; }
  LastingReads &lastingReads() { return Reads; }
  Directives &directives() { return Preprocessing; }
  RestrictedEnumerations &restrictedEnumerations() { return Restricted; }

  /// Null outside functions. Built when first asked for.
  FactFlow *flowAt(Ancestors At);
  /// Null outside functions. Also built when first asked for.
  const LocalChanges *changesAt(Ancestors At);
  /// What is known about the variables of \p E, which lies at or below \p At.
  llvm::SmallVector<KnownFact> factsAt(Ancestors At, const clang::Expr &E,
                                       Lifter &Into);

  /// The value that the integer \p E has in this build, if it is a constant
  /// that C defines.
  std::optional<Scalar> constantOf(const clang::Expr &E, unsigned Depth = 0);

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

private:
  std::optional<Scalar> resultOf(const clang::BinaryOperator &E,
                                 unsigned Depth);

  clang::ASTContext &Context;
  const Options &Opts;
  FileOutlines Files;
  Directives Preprocessing;
  LastingReads Reads;
  RestrictedEnumerations Restricted;
  llvm::DenseMap<const clang::Decl *, std::unique_ptr<FactFlow>> Flows;
  llvm::DenseMap<const clang::Expr *, std::optional<Scalar>> Constants;
  llvm::DenseMap<const clang::Decl *, std::unique_ptr<LocalChanges>> Changes;
  llvm::DenseMap<const clang::Stmt *, size_t> LastIndex;
  llvm::DenseMap<const clang::Stmt *, llvm::DenseSet<size_t>> Remainders;
  llvm::DenseMap<clang::FileID, bool> Generated;
};

llvm::SmallVector<Fact> conditionsOf(llvm::ArrayRef<KnownFact> Facts);

} // namespace fold

#endif
