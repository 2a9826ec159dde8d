#ifndef FOLD_AST_OPERATORS_H
#define FOLD_AST_OPERATORS_H

#include "AST/MacroView.h"
#include "Algebra/Operation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

struct WrittenOperator {
  Op Kind;
  /// Null from the first that the operator does not have.
  std::array<const clang::Expr *, 3> Slots;

  llvm::ArrayRef<const clang::Expr *> operands() const {
    return {Slots.data(), Slots[2] ? 3U : Slots[1] ? 2U : 1U};
  }
};

/// The operator or cast that \p E is, whatever its operands are.
std::optional<WrittenOperator> operatorOf(const clang::Expr &E,
                                          MacroView Through,
                                          const clang::SourceManager &Sources);

/// The same, if the engine models it and can keep its operands apart.
std::optional<WrittenOperator>
modelledOperatorOf(const clang::Expr &E, MacroView Through,
                   const clang::ASTContext &Context);

/// The operation of a binary operator or of a compound assignment.
std::optional<Op> operationOf(clang::BinaryOperatorKind Opcode);

/// How tightly the text of \p Written holds together.
Precedence precedenceOf(const clang::Expr &Written);

} // namespace fold

#endif
