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

/// The operands for which `mayOverloadOperators` holds, if \p S is a built-in
/// operator that the user could overload.
llvm::SmallVector<const clang::Expr *, 2>
overloadableOperandsOf(const clang::Stmt &S, const clang::ASTContext &Context);

/// The enumerations whose values may not act as numbers in C++: some namespace
/// declares operators for them, or C++26 restricts their arithmetic. The search
/// is long, so each answer is kept.
class RestrictedEnumerations {
public:
  bool contains(const clang::EnumDecl &Enum);
  /// Whether \p E has a value of one that has no name.
  bool anyUnnamedIn(const clang::Expr &E);

private:
  llvm::DenseMap<const clang::EnumDecl *, bool> Known;
};

/// Whether the declarations of \p Function spell its parameters in different
/// ways, as `g(int)` and `g(int32_t)` do. Another build may see overloads.
bool mayBeSeveralFunctions(const clang::FunctionDecl &Function);

/// Whether the callee of \p Call was chosen among several, or may be.
bool isCalleeOverloaded(const clang::CallExpr &Call);

/// Whether the callee is a member, and a lookup in its own class finds all that
/// competes with it.
bool hasAllOverloadsInClass(const clang::CallExpr &Call);

/// Whether every compiler converts the arguments of \p Callee to the types of
/// its parameters. Clang also takes a prototype from a built-in function, an
/// old-style definition or another declaration, which another build may lack.
bool convertsArguments(const clang::FunctionDecl &Callee);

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
