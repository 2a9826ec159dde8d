// What the code around an expression can observe besides its value: its type,
// whether it is an lvalue, whether it is constant. The entry point is `useOf`.

#ifndef FOLD_EDIT_USECONTEXT_H
#define FOLD_EDIT_USECONTEXT_H

#include "AST/Ancestors.h"
#include "Algebra/Operation.h"

namespace fold {

/// What the context of an expression can tell about it, beyond its value.
struct UseContext {
  /// How much the context can observe, from the most to the least.
  enum Sight : uint8_t {
    /// Its text: it is a statement, or part of a template's signature.
    Everything,
    /// Its type, and whether it is an lvalue.
    TypeAndCategory,
    /// Its exact type.
    TypeOnly,
    /// Its type after the integer promotions.
    PromotedType,
    /// It is converted to a declared type, or only counts or is tested.
    ValueOnly,
  };

  Sight Sees = TypeAndCategory;
  /// The value is converted to a declared arithmetic type.
  bool IsConverted = false;
  /// Only whether the value is zero matters.
  bool IsCondition = false;
  /// A literal zero could become a null pointer.
  bool ZeroMatters = false;
  /// Becoming a constant expression could change a type.
  bool ConstnessMatters = false;
  /// It may be evaluated at compile time, as part of an initialiser that would
  /// otherwise be dynamic.
  bool MayRunAtCompileTime = false;
  /// The build fails unless it is a constant.
  bool MustBeConstant = false;
  /// Besides, its value can make the build fail, as a negative array size does.
  bool MayBeAssertion = false;
  /// A floating sum around it could fuse with a product.
  bool FeedsSum = false;
  /// A bare `>` could close a list of template arguments.
  bool MayEndTemplateArguments = false;
  /// It is a default argument or a member's initialiser. Compilers find the end
  /// of these by guessing which `<` and `>` are brackets.
  bool IsParsedLate = false;
  /// It stands in a template. Compilers disagree on which operands depend on
  /// the template's parameters.
  bool IsInTemplate = false;
  /// It stands in the parentheses of a call, which a macro would split at each
  /// comma.
  bool IsInCall = false;
  /// It is the result of a function for which `mayElideCopyOfNumber` holds.
  bool MayElideCopy = false;
  /// A bare `T(x)` could be read as a type or a declaration.
  bool MayBeParsedAsType = false;
  /// A bare name could turn the `T(...)` around it into a declaration.
  bool MayBeParsedAsDeclarator = false;
  /// The lowest precedence that can stand there without parentheses.
  Precedence Loosest = Precedence::Primary;
  /// The function or constructor that it is an argument of, if that is known.
  const clang::FunctionDecl *Callee = nullptr;
  /// Parentheses around it that a primary expression can do without.
  const clang::ParenExpr *Grouping = nullptr;
};

/// How the expression at \p At is used.
UseContext useOf(Ancestors At, const clang::ASTContext &Context);

/// Whether \p E begins as `T(x)` does. So do `T(x)[2]` and `T()()`, which can
/// be read as declarators too.
bool beginsWithType(const clang::Expr &E);

} // namespace fold

#endif
