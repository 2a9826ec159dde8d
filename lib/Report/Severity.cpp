#include "Report/Severity.h"

namespace fold {

Severity severityOf(const Diagnostic &D) {
  for (const CheckId C : AllChecks)
    if (nameOf(C) == D.CheckName && infoOf(C).From == Level::Bugs)
      return D.Least == Level::Bugs ? Severity::LikelyBug
                                    : Severity::PossibleBug;
  return Severity::Cleanup;
}

std::vector<const Diagnostic *> bySeverity(const Report &R) {
  std::vector<const Diagnostic *> Result;
  for (const Severity Wanted :
       {Severity::LikelyBug, Severity::PossibleBug, Severity::Cleanup})
    for (const Diagnostic &D : R.Findings)
      if (severityOf(D) == Wanted)
        Result.push_back(&D);
  return Result;
}

} // namespace fold
