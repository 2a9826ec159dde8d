// Whether an edit to an operand or an argument could make C++ call another
// function. The entry points are `mayOverloadOperators` and `sensitivityOf`.

#ifndef FOLD_AST_OVERLOADS_H
#define FOLD_AST_OVERLOADS_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

namespace fold {

/// Whether \p T is a vector, a matrix or an arithmetic type other than an
/// enumeration.
bool isNumber(clang::QualType T);

/// Whether the user's operators are candidates beside \p Operand, even where a
/// built-in one is chosen now.
bool mayOverloadOperators(const clang::Expr &Operand,
                          const clang::ASTContext &Context);

/// Whether \p E has an unnamed enumeration in it for which some other namespace
/// declares operators. That is a long search, so it is made only for an edit.
bool mayMeetDistantOperator(const clang::Expr &E,
                            const clang::ASTContext &Context);

/// Whether the callee of \p Call was chosen among several.
bool isCalleeOverloaded(const clang::CallExpr &Call);

/// What, besides the type of a numeric argument, can decide between overloads.
enum class OverloadSensitivity : uint8_t {
  Nothing,
  /// Whether it is a literal zero, which also converts to a pointer.
  Zero,
  /// Whether it is an lvalue, too. This is also the answer if some overloads
  /// are unknown.
  Anything,
};

/// The sensitivity at parameter \p Index of the member function or the
/// constructor that is called.
OverloadSensitivity sensitivityOf(const clang::CallExpr &Call, unsigned Index);
OverloadSensitivity sensitivityOf(const clang::CXXConstructExpr &Construct,
                                  unsigned Index);

} // namespace fold

#endif
