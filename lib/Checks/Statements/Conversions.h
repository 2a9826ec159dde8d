// What the place of an expression can tell about its type, in this build and in
// others. The entry points are `slotOf` and `mayStandFor`.

#ifndef FOLD_CHECKS_STATEMENTS_CONVERSIONS_H
#define FOLD_CHECKS_STATEMENTS_CONVERSIONS_H

#include "Checks/Statements/Expression.h"

namespace fold::statements {

/// How a value is used.
struct Slot {
  enum Sight : uint8_t {
    /// Its very type may matter, as to an overloaded function.
    Exact,
    /// It is converted to the type of `Other`.
    Converted,
    /// It meets `Other` in the usual arithmetic conversions.
    Balanced,
    Promoted,
    /// Only its value matters: it is an index or the count of a shift.
    Count,
    Condition,
    Discarded,
  };
  Sight Sees = Exact;
  const Expression *Other = nullptr;
  /// It is an arm of `?:`, which C++ does not always promote.
  bool IsArm = false;
  /// It is an argument, by whose type C++ looks for further overloads.
  bool IsArgument = false;
};

Slot slotOf(const Expression &Parent, unsigned Index);

/// \p E with each operand replaced by what \p Change makes of it. Each call
/// sees the slot as the calls before it have left it.
const Expression &mapOperands(
    const Expression &E, Expressions &Make,
    llvm::function_ref<const Expression &(const Expression &, Slot)> Change);

/// The origins of `long` and of plain `char`, which the target sets.
extern const TypeOrigin LongOrigin;
extern const TypeOrigin CharOrigin;

/// The types of one build. By default it is the one that was parsed.
struct Build {
  enum Change : uint8_t { None, OtherWidth, Widest, OtherSign, Replaced };
  Change How = None;
  /// The types that change; all that can, if this is not set.
  TypeOrigin Varied;
  /// What they become if they are `Replaced`.
  std::optional<Type> Replacement;
};

/// Nothing if \p E is no number, or if in \p B its type is unknown or it does
/// not compile.
std::optional<Type> typeIn(const Expression &E, Build B,
                           const Semantics &Dialect);

/// The builds in which some part of \p Parts has another type, after the one
/// that was parsed. Those in which a part does not compile are left out. Empty
/// if there are too many to try.
llvm::SmallVector<Build> buildsFor(llvm::ArrayRef<const Expression *> Parts,
                                   const Semantics &Dialect);

/// Whether, in every build, \p New in \p Place has the effect that it has after
/// a conversion to the type of \p Old. Unless \p MayChangeValue, that
/// conversion must also keep the value.
bool mayStandFor(const Expression &New, const Expression &Old, Slot Place,
                 const Expressions &Make, bool MayChangeValue = false);

} // namespace fold::statements

#endif
