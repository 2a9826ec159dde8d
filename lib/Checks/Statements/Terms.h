// Translates between an `Expression` and the terms of the simplifier.
// `Translation::termOf` goes one way, and `expressionOf` the other.

#ifndef FOLD_CHECKS_STATEMENTS_TERMS_H
#define FOLD_CHECKS_STATEMENTS_TERMS_H

#include "Checks/Statements/Facts.h"
#include "Edit/Literal.h"

namespace fold::statements {

/// Whether the simplifier looks into \p E.
bool isOperation(const Expression &E);

/// The terms of some expressions in one build. Equal leaves become one term.
class Translation {
public:
  /// With \p AmidStores, two loads of one place may give two values.
  Translation(Expressions &Make, Build Types, bool AmidStores)
      : Make(Make), Types(Types), AmidStores(AmidStores), Pool(Make.dialect()) {
  }

  TermPool &pool() { return Pool; }
  /// Null if the type of some part is unknown.
  Term termOf(const Expression &E);
  /// Leaves out what cannot be stated.
  llvm::SmallVector<Fact> factsOf(llvm::ArrayRef<Knowledge> Known);
  /// Text for \p T, from the parts that `termOf` has seen. Null if there is
  /// none. Only translating it again shows whether C reads it as \p T.
  const Expression *expressionOf(Term T, bool IsCondition,
                                 bool IsTypedBySibling = false,
                                 bool IsMask = false);

private:
  Term translate(const Expression &E);
  Term leafOf(const Expression &E, Type Ty);
  const Expression *literalOf(const Scalar &Value, bool IsTypedBySibling,
                              bool IsMask);

  Expressions &Make;
  Build Types;
  bool AmidStores;
  TermPool Pool;
  llvm::SmallVector<const Expression *> Leaves;
  llvm::SmallVector<const Expression *> Casts;
  /// Those after these come from facts.
  size_t UsableCasts = 0;
  llvm::SmallVector<const Expression *> Literals;
  llvm::DenseMap<Term, const Expression *> Written;
};

} // namespace fold::statements

#endif
