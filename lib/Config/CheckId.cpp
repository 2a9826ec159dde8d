#include "Config/CheckId.h"
#include "llvm/Support/ErrorHandling.h"

namespace fold {
namespace {

struct Description {
  llvm::StringRef Name;
  llvm::StringRef Summary;
};

Description describe(CheckId C) {
  switch (C) {
  case CheckId::DivideBeforeMultiply:
    return {"fold-divide-before-multiply",
            "An integer quotient is truncated and then scaled"};
  case CheckId::TruncatedQuotient:
    return {"fold-truncated-quotient",
            "An integer division stands where a fraction was meant"};
  case CheckId::SuspiciousConstant:
    return {"fold-suspicious-constant",
            "A constant overflows, wraps or is undefined"};
  case CheckId::UnsafeReassociation:
    return {"fold-unsafe-reassociation",
            "A tempting rewrite would change the result"};
  case CheckId::ErasedOperand:
    return {"fold-erased-operand", "An operand cannot affect the result"};
  case CheckId::Index:
    return {"fold-index", "Quotients and remainders can be simplified"};
  case CheckId::Logic:
    return {"fold-logic", "A comparison or condition can be simplified"};
  case CheckId::Bitwise:
    return {"fold-bitwise", "Shifts and masks can be simplified"};
  case CheckId::Reassociate:
    return {"fold-reassociate", "Constants or like terms can be merged"};
  case CheckId::Identity:
    return {"fold-identity", "An operation leaves its operand unchanged"};
  case CheckId::Reciprocal:
    return {"fold-reciprocal",
            "A division by a constant can be a multiplication"};
  case CheckId::Constant:
    return {"fold-constant", "An expression of literals can be one literal"};
  }
  llvm_unreachable("not a check");
}

} // namespace

llvm::StringRef nameOf(CheckId C) { return describe(C).Name; }
llvm::StringRef summaryOf(CheckId C) { return describe(C).Summary; }

} // namespace fold
