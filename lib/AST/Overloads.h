#ifndef FOLD_AST_OVERLOADS_H
#define FOLD_AST_OVERLOADS_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

namespace fold {

// Whether an edit to an argument could make C++ call another function.

/// An arithmetic type other than an enumeration, or a vector or matrix of one.
bool isNumber(clang::QualType T);

/// Whether the user's operators are candidates beside \p Operand, even where a
/// built-in one is chosen now.
bool mayOverloadOperators(const clang::Expr &Operand,
                          const clang::ASTContext &Context);

/// Whether the callee of \p Call was chosen among several.
bool hadRivals(const clang::CallExpr &Call);

/// What, besides its type, a set of overloads can tell about a number.
enum class Discernment : uint8_t {
  Nothing,
  /// Whether it is a literal zero.
  Zero,
  /// Also whether it is an lvalue; or not all overloads are known.
  Anything,
};

/// For parameter \p Index of the member function that \p Call calls.
Discernment discernmentOf(const clang::CallExpr &Call, unsigned Index);
Discernment discernmentOf(const clang::CXXConstructExpr &Construct,
                          unsigned Index);

} // namespace fold

#endif
