#include "Simplify/Check.h"
#include "llvm/Support/ErrorHandling.h"

namespace fold {
namespace {

struct Description {
  llvm::StringRef Name;
  llvm::StringRef Summary;
};

Description describe(Check C) {
  switch (C) {
  case Check::DivideBeforeMultiply:
    return {"fold-divide-before-multiply",
            "An integer quotient is truncated and then scaled"};
  case Check::TruncatedQuotient:
    return {"fold-truncated-quotient",
            "An integer division stands where a fraction was meant"};
  case Check::SuspiciousConstant:
    return {"fold-suspicious-constant",
            "A constant overflows, wraps or is undefined"};
  case Check::UnsafeReassociation:
    return {"fold-unsafe-reassociation",
            "A tempting rewrite would change the result"};
  case Check::ErasedOperand:
    return {"fold-erased-operand", "An operand cannot affect the result"};
  case Check::Index:
    return {"fold-index", "Quotients and remainders can be simplified"};
  case Check::Logic:
    return {"fold-logic", "A comparison or condition can be simplified"};
  case Check::Bitwise:
    return {"fold-bitwise", "Shifts and masks can be simplified"};
  case Check::Reassociate:
    return {"fold-reassociate", "Constants or like terms can be merged"};
  case Check::Identity:
    return {"fold-identity", "An operation leaves its operand unchanged"};
  case Check::Reciprocal:
    return {"fold-reciprocal",
            "A division by a constant can be a multiplication"};
  case Check::Constant:
    return {"fold-constant", "An expression of literals can be one literal"};
  }
  llvm_unreachable("not a check");
}

} // namespace

llvm::StringRef nameOf(Check C) { return describe(C).Name; }
llvm::StringRef summaryOf(Check C) { return describe(C).Summary; }

} // namespace fold
