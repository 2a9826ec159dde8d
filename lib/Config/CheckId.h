#ifndef FOLD_CONFIG_CHECKID_H
#define FOLD_CONFIG_CHECKID_H

#include "Algebra/EnumSet.h"
#include "llvm/ADT/StringRef.h"
#include <array>

namespace fold {

/// What a finding is about. When one fix takes steps of several checks, it
/// carries the name of the one that comes first here.
enum class CheckId : uint8_t {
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

inline constexpr std::array AllChecks = {CheckId::DivideBeforeMultiply,
                                         CheckId::TruncatedQuotient,
                                         CheckId::SuspiciousConstant,
                                         CheckId::UnsafeReassociation,
                                         CheckId::ErasedOperand,
                                         CheckId::Index,
                                         CheckId::Logic,
                                         CheckId::Bitwise,
                                         CheckId::Reassociate,
                                         CheckId::Identity,
                                         CheckId::Reciprocal,
                                         CheckId::Constant};

using CheckSet = EnumSet<CheckId>;

constexpr CheckSet everyCheck() {
  CheckSet Result;
  for (const CheckId C : AllChecks)
    Result.insert(C);
  return Result;
}

/// The name that users see, such as "fold-identity".
llvm::StringRef nameOf(CheckId C);

/// What the check finds, in one line.
llvm::StringRef summaryOf(CheckId C);

} // namespace fold

#endif
