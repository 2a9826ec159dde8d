// Whether anything in a whole statement depends on an `#if`. A table may be one
// statement with thousands of findings, so `StatementChoices` keeps its
// answers.

#ifndef FOLD_AST_STATEMENTCHOICES_H
#define FOLD_AST_STATEMENTCHOICES_H

#include "AST/Ancestors.h"
#include "AST/Conditionals.h"

namespace fold {

/// Whether the node \p E is syntax of the kind that all code has, and that all
/// compilers read alike.
bool isEverydayExpression(const clang::Expr &E);

/// The outermost of the expressions that enclose \p At without a gap.
Ancestors fullExpressionAt(Ancestors At);

/// The body of the outermost function round \p At, or null.
const clang::Stmt *outermostBlockOf(Ancestors At);

class StatementChoices {
public:
  explicit StatementChoices(Conditionals &Branches) : Branches(Branches) {}

  /// Whether the tokens of the statement round the expression at \p At, or the
  /// head of its function, may differ in another build.
  bool textVaries(Ancestors At);
  /// The same for the whole body of that function, which may then put the
  /// statement in another scope.
  bool functionVaries(Ancestors At);
  /// Whether a type or a callee may differ in that statement, or in what takes
  /// its value.
  bool typesVary(Ancestors At);
  /// Whether that statement has an extension, a builtin, a bit-field or a
  /// dependent type in it. Compilers and instantiations differ most on these.
  bool hasRareSyntax(Ancestors At);

private:
  Conditionals &Branches;
  llvm::DenseMap<const clang::Stmt *, bool> OfText;
  llvm::DenseMap<const clang::Stmt *, bool> OfTypes;
  llvm::DenseMap<const clang::Stmt *, bool> OfSyntax;
};

} // namespace fold

#endif
