// Gives text that was already lifted the types of another build, without
// looking at the AST again. See `Retyping::termOf`.

#ifndef FOLD_LIFT_RETYPING_H
#define FOLD_LIFT_RETYPING_H

#include "Lift/FactFlow.h"

namespace fold {

/// The terms of one lifter as they would be in another build, or with other
/// assumptions.
class Retyping {
public:
  Retyping(Lifter &From, TypeVariant Types, Assumptions Assume);

  TermPool &pool() { return Pool; }
  /// The term for the text at \p Place, with the conversions that C would
  /// insert in that build.
  Term termOf(const Occurrence &Place);
  /// Nothing if the premise is no fact about integers in that build.
  std::optional<Fact> factOf(const KnownFact &Known);

private:
  Term leafOf(Term Leaf);

  Lifter &From;
  TypeVariant Types;
  TermPool Pool;
};

} // namespace fold

#endif
