// Finds out from the AST what another build may change about a value's type or
// about a function that is called. See `Origins`.

#ifndef FOLD_CHECKS_STATEMENTS_ORIGINS_H
#define FOLD_CHECKS_STATEMENTS_ORIGINS_H

#include "Checks/CheckContext.h"
#include "Checks/Statements/Expression.h"

namespace fold::statements {

class Origins {
public:
  Origins(CheckContext &Ctx, Assumptions Assume, clang::SourceLocation Use)
      : Ctx(Ctx), Assume(Assume), Use(Use) {}

  bool isOneBuild() const { return Assume.contains(Assumption::OneBuild); }
  /// Whether the user's macros keep the types that they have now.
  bool knowsMacros() const {
    return isOneBuild() || Assume.contains(Assumption::NamedConstants);
  }

  /// The type of the value of \p E, after an array or a function has decayed.
  ValueType typeOf(const clang::Expr &E);
  ValueType typeOf(const clang::ValueDecl &D);
  /// \p Source is the declaration that \p T is written in, if there is one.
  ValueType typeOf(clang::QualType T, const clang::ValueDecl *Source);

  /// What a call of \p Callee does, if that is no more than to compute a value.
  /// Such a function keeps no reference to an argument.
  std::optional<Effects> effectsOf(const clang::FunctionDecl &Callee);

  /// Whether an `#if` chooses \p D among other declarations.
  bool isChosen(const clang::Decl &D);

  /// Whether every build calls \p Definition itself, with the body that we see.
  bool isTransparent(const clang::FunctionDecl &Definition);

private:
  bool hasOperators(const clang::EnumDecl &Enum);
  TypeOrigin originOf(clang::QualType T);

  CheckContext &Ctx;
  Assumptions Assume;
  clang::SourceLocation Use;
  llvm::DenseMap<const clang::Decl *, bool> Chosen;
  llvm::DenseMap<const clang::Decl *, bool> Overloaded;
};

/// The origin of a new literal with \p Value.
TypeOrigin originOfLiteral(const Scalar &Value, Assumptions Assume);

} // namespace fold::statements

#endif
