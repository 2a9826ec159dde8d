// Finds out from the AST what another build may change about a value's type or
// about a function that is called. See `Origins`.

#ifndef FOLD_CHECKS_STATEMENTS_ORIGINS_H
#define FOLD_CHECKS_STATEMENTS_ORIGINS_H

#include "AST/ChosenTypes.h"
#include "Checks/CheckContext.h"
#include "Checks/Statements/Expression.h"

namespace fold::statements {

class Origins {
public:
  Origins(CheckContext &Ctx, Assumptions Assume, clang::SourceLocation Use,
          const clang::Decl &Owner)
      : Ctx(Ctx), Assume(Assume), Use(Use),
        Choices(Ctx.directives().conditionals(), Use, Owner) {}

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

  /// Whether another build may give effects to \p E, or to a read of \p
  /// Variable: a name may there be `volatile`, or a macro have an unlike
  /// definition.
  bool mayHaveEffects(const clang::Expr &E);
  bool mayBeVolatile(const clang::VarDecl &Variable);

  /// Whether a name in or beside \p E expands to other operators in another
  /// build.
  bool mayExpandOtherwise(const clang::Expr &E);

  /// Whether every build gives \p Function the attributes that it has now.
  bool hasFixedAttributes(const clang::FunctionDecl &Function);

  /// Whether every build calls \p Definition itself, with the body that we see.
  bool isTransparent(const clang::FunctionDecl &Definition);

private:
  bool hasOperators(const clang::EnumDecl &Enum);
  TypeOrigin widthOriginOf(clang::QualType T) const;

  CheckContext &Ctx;
  Assumptions Assume;
  clang::SourceLocation Use;
  ChosenTypes Choices;
};

/// The origin of a new literal with \p Value.
TypeOrigin originOfLiteral(const Scalar &Value, Assumptions Assume);

} // namespace fold::statements

#endif
