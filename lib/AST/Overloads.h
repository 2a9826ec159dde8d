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

/// Whether a value of \p Enum may not act as a number in C++: some namespace
/// declares operators for it, or C++26 restricts its arithmetic. That is a long
/// search.
bool isRestrictedEnumeration(const clang::EnumDecl &Enum);

/// Whether \p E has such an enumeration without a name in it.
bool hasRestrictedEnumeration(const clang::Expr &E,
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
