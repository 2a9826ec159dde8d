#include "Algebra/Assumption.h"
#include "llvm/Support/ErrorHandling.h"

namespace fold {

llvm::StringRef nameOf(Assumption A) {
  switch (A) {
  case Assumption::FastMath:
    return "fast-math";
  case Assumption::ExactLibm:
    return "exact-libm";
  case Assumption::NamedConstants:
    return "named-constants";
  case Assumption::Assertions:
    return "assertions";
  case Assumption::NoOverflow:
    return "no-overflow";
  case Assumption::NonNegative:
    return "non-negative";
  case Assumption::OneBuild:
    return "one-build";
  }
  llvm_unreachable("not an assumption");
}

} // namespace fold
