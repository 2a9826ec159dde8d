#ifndef FOLD_SOURCE_SHAPE_H
#define FOLD_SOURCE_SHAPE_H

#include "Algebra/MathFunction.h"
#include "Algebra/Operation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace fold {

/// How much of what the compiler sees is taken at face value.
enum class View : uint8_t {
  /// Only operators and literals that stand in the file: what a fix may touch.
  Written,
  /// Also those in the arguments of macros, such as the condition of `assert`.
  Arguments,
  /// Everything, with the values that names have in this build.
  Present,
};

bool isVisible(clang::SourceLocation Token, View Through,
               const clang::SourceManager &Sources);

struct Shape {
  Op Kind;
  /// Null from the first that the operator does not have.
  std::array<const clang::Expr *, 3> Slots;

  llvm::ArrayRef<const clang::Expr *> operands() const {
    return {Slots.data(), Slots[2] ? 3U : Slots[1] ? 2U : 1U};
  }
};

/// The operator or cast that \p E is, whatever its operands are.
std::optional<Shape> operatorOf(const clang::Expr &E, View Through,
                                const clang::SourceManager &Sources);

/// The same, if the engine models it and can keep its operands apart.
std::optional<Shape> shapeOf(const clang::Expr &E, View Through,
                             const clang::ASTContext &Context);

/// The operation of a binary operator or of a compound assignment.
std::optional<Op> operationOf(clang::BinaryOperatorKind Opcode);

/// Whether \p S only passes on the value of its operand, as parentheses and the
/// implicit conversions between numbers do.
bool isTransparent(const clang::Stmt &S, View Through,
                   const clang::SourceManager &Sources);
const clang::Expr *peel(const clang::Expr *E, View Through,
                        const clang::SourceManager &Sources);

/// The literal that \p E is, perhaps after a sign that does not wrap it.
const clang::Expr *literalOf(const clang::Expr &E, View Through,
                             const clang::SourceManager &Sources);

/// The function of the C library that \p Call reaches, unless the user has
/// defined their own or turned built-in functions off. With \p ByName, the name
/// is enough: that tells what the author meant, but not what the call returns.
std::optional<MathFunction> mathFunctionOf(const clang::CallExpr &Call,
                                           const clang::ASTContext &Context,
                                           bool ByName = false);

/// How tightly the text of \p Written holds together.
Precedence precedenceOf(const clang::Expr &Written);

} // namespace fold

#endif
