// Gives text that was already lifted the types of another build, without
// lifting it again. See `Retyping::termOf`.

#ifndef FOLD_LIFT_RETYPING_H
#define FOLD_LIFT_RETYPING_H

#include "Lift/FactFlow.h"
#include <map>

namespace fold {

/// The types of one build. By default it is the build that was parsed.
struct TypeVariant {
  /// The types that differ. The key of a leaf is its term, and that of a cast
  /// is its expression.
  std::map<const void *, Type> Changed;
  /// The width of a `long` literal, or 0 if it is as parsed.
  unsigned LongWidth = 0;
};

/// The terms of one lifter as they would be in another build, or with other
/// assumptions.
class Retyping {
public:
  Retyping(Lifter &From, TypeVariant Types, Assumptions Assume);

  TermPool &pool() { return Pool; }
  /// The term for the text at \p Place, with the conversions that C would
  /// insert in that build. Null if the text does not compile there, as `x % 2`
  /// for a floating `x`, or if it has a new literal whose type is uncertain.
  Term termOf(const Occurrence &Place);
  /// Nothing if the premise is no fact about integers in that build.
  std::optional<Fact> factOf(const KnownFact &Known);

private:
  Type typeOf(const void *Key, Type Parsed) const;
  Term leafOf(Term Leaf);
  Term literalAt(const Occurrence &Place);

  Lifter &From;
  TypeVariant Types;
  TermPool Pool;
};

} // namespace fold

#endif
