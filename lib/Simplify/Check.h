#ifndef FOLD_SIMPLIFY_CHECK_H
#define FOLD_SIMPLIFY_CHECK_H

#include "Algebra/EnumSet.h"
#include "llvm/ADT/StringRef.h"
#include <array>

namespace fold {

/// What a finding is about. When one fix takes steps of several checks, it
/// carries the name of the one that comes first here.
enum class Check : uint8_t {
  DivideBeforeMultiply,
  TruncatedQuotient,
  SuspiciousConstant,
  UnsafeReassociation,
  ErasedOperand,
  Index,
  Logic,
  Bitwise,
  Reassociate,
  Identity,
  Reciprocal,
  Constant,
};

inline constexpr std::array AllChecks = {Check::DivideBeforeMultiply,
                                         Check::TruncatedQuotient,
                                         Check::SuspiciousConstant,
                                         Check::UnsafeReassociation,
                                         Check::ErasedOperand,
                                         Check::Index,
                                         Check::Logic,
                                         Check::Bitwise,
                                         Check::Reassociate,
                                         Check::Identity,
                                         Check::Reciprocal,
                                         Check::Constant};

using CheckSet = EnumSet<Check>;

constexpr CheckSet everyCheck() {
  CheckSet Result;
  for (const Check C : AllChecks)
    Result.insert(C);
  return Result;
}

/// The name that users see, such as "fold-identity".
llvm::StringRef nameOf(Check C);

/// What the check finds, in one line.
llvm::StringRef summaryOf(Check C);

} // namespace fold

#endif
