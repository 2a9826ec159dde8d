// Turns Clang's expressions into `Expression`s. It goes by a list of the forms
// that it knows; all else becomes opaque text. See `ExpressionReader::read`.

#ifndef FOLD_CHECKS_STATEMENTS_READEXPRESSION_H
#define FOLD_CHECKS_STATEMENTS_READEXPRESSION_H

#include "Checks/Collector.h"
#include "Checks/Statements/Body.h"
#include "Checks/Statements/Origins.h"

namespace fold::statements {

using DeclSet = llvm::DenseSet<const clang::Decl *>;

class ExpressionReader {
public:
  /// No mention of a declaration in \p Kept may be moved or deleted.
  ExpressionReader(Body &Into, clang::FileID File, const DeclSet &Kept,
                   Origins &Types, const Collector &Out)
      : Into(Into), File(File), Kept(Kept), Types(Types), Out(Out),
        Context(Into.Make.context()) {}

  /// The value of \p Written, or null if it has no text of its own.
  const Expression *read(const clang::Expr &Written) {
    return read(Written, nullptr, false, 0);
  }
  /// Stands for \p S, whose text is \p Text, as code that may do anything.
  const Expression &unknown(const clang::Stmt *S, ByteRange Text);

  std::optional<ByteRange> textOf(clang::SourceRange Range) const;
  /// Those in \p Text, without comments and directives.
  llvm::SmallVector<RawToken> tokensIn(ByteRange Text) const;
  /// Records that the names in \p Text are used in ways that we do not follow.
  void hide(ByteRange Text);

  llvm::DenseMap<const clang::Decl *, Local *> Tracked;
  /// The variables that something may read or write unseen.
  DeclSet Escaped;
  /// The function has control flow that we cannot follow.
  bool Failed = false;

private:
  /// An operand, and whether it is named rather than read.
  using Operand = llvm::PointerIntPair<const clang::Expr *, 1, bool>;
  using Operands = llvm::SmallVector<Operand, 3>;

  const Expression *read(const clang::Expr &Written, const clang::Expr *Home,
                         bool IsPlace, unsigned Depth);
  bool describe(const clang::Expr &E, Expression &Draft, Operands &Parts);
  bool describeName(const clang::Expr &E, Expression &Draft);
  bool describeMacro(const clang::Expr &E, Expression &Draft);
  bool describeUnary(const clang::UnaryOperator &E, Expression &Draft,
                     Operands &Parts);
  bool describeBinary(const clang::BinaryOperator &E, Expression &Draft,
                      Operands &Parts);
  bool describeCall(const clang::CallExpr &E, Expression &Draft,
                    Operands &Parts);
  bool readOperands(Expression &Draft, const Operands &Parts, ByteRange Text,
                    unsigned Depth);
  bool hasPlainGaps(const Expression &Draft, size_t Count);
  bool finish(Expression &Draft);
  Expression opaque(const clang::Expr &E, ByteRange Text);
  Effects examine(const clang::Stmt &S);

  Body &Into;
  clang::FileID File;
  const DeclSet &Kept;
  Origins &Types;
  const Collector &Out;
  const clang::ASTContext &Context;
  /// The arguments that a callee may see as more than a value.
  llvm::DenseSet<const clang::Expr *> Escaping;
};

} // namespace fold::statements

#endif
