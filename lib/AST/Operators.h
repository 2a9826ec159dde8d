// Maps Clang's operators and casts to the engine's operations.
// `modelledOperatorOf` decides whether an expression becomes an operation or
// stays an opaque leaf.

#ifndef FOLD_AST_OPERATORS_H
#define FOLD_AST_OPERATORS_H

#include "AST/MacroView.h"
#include "Algebra/Operation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// An operator or a cast in the source, with its operands.
struct WrittenOperator {
  Op Kind;
  /// The operands, followed by nulls if there are fewer than three.
  std::array<const clang::Expr *, 3> Slots;

  llvm::ArrayRef<const clang::Expr *> operands() const {
    return {Slots.data(), Slots[2] ? 3U : Slots[1] ? 2U : 1U};
  }
};

/// The operator or cast that \p E is, whatever its operands are.
std::optional<WrittenOperator> operatorOf(const clang::Expr &E,
                                          MacroView Through,
                                          const clang::SourceManager &Sources);

/// Like `operatorOf`, but only if the engine models the operation on these
/// types, and each operand has text of its own that an edit can copy.
std::optional<WrittenOperator>
modelledOperatorOf(const clang::Expr &E, MacroView Through,
                   const clang::ASTContext &Context);

/// The operation of a binary operator or of a compound assignment.
std::optional<Op> operationOf(clang::BinaryOperatorKind Opcode);

/// The precedence of the outermost operator in the text of \p Written.
Precedence precedenceOf(const clang::Expr &Written);

} // namespace fold

#endif
