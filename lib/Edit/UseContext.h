#ifndef FOLD_EDIT_USECONTEXT_H
#define FOLD_EDIT_USECONTEXT_H

#include "AST/Ancestors.h"
#include "Algebra/Operation.h"

namespace fold {

/// What the context of an expression can tell about it, beyond its value.
struct UseContext {
  /// Each can tell less than the one before it.
  enum Sight : uint8_t {
    /// Its text: it is a statement, or part of a template's signature.
    Everything,
    /// Its type, and whether it is an lvalue.
    TypeAndCategory,
    TypeOnly,
    PromotedType,
    /// It is converted to a declared type, or only counts or is tested.
    ValueOnly,
  };

  Sight Sees = TypeAndCategory;
  bool IsConverted = false;
  bool IsCondition = false;
  /// A literal zero could become a null pointer.
  bool ZeroMatters = false;
  /// Becoming a constant expression could change a type.
  bool ConstnessMatters = false;
  /// A floating sum around it could fuse with a product.
  bool FeedsSum = false;
  /// A bare `>` could close a list of template arguments.
  bool MayEndTemplateArguments = false;
  /// A bare `T(x)` could be read as a type or a declaration.
  bool MayBeParsedAsType = false;
  /// A bare name could turn the `T(...)` around it into a declaration.
  bool MayBeParsedAsDeclarator = false;
  /// The loosest operator that can stand there bare.
  Precedence Loosest = Precedence::Primary;
  /// Parentheses around it that a primary expression can do without.
  const clang::ParenExpr *Grouping = nullptr;
};

/// \p At is the path to an expression.
UseContext useOf(Ancestors At, const clang::ASTContext &Context);

} // namespace fold

#endif
