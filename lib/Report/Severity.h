// How much a finding matters to a reviewer. Each format that ranks findings
// gives its own names to what `severityOf` returns.

#ifndef FOLD_REPORT_SEVERITY_H
#define FOLD_REPORT_SEVERITY_H

#include "Report/Report.h"

namespace fold {

/// The most serious comes first.
enum class Severity : uint8_t {
  /// There is evidence of a mistake, so the level `bugs` reports it.
  LikelyBug,
  /// A check for bugs reports it, but only from a higher level.
  PossibleBug,
  Cleanup,
};

Severity severityOf(const Diagnostic &D);

/// The most serious first, and otherwise in the order of the report.
std::vector<const Diagnostic *> bySeverity(const Report &R);

} // namespace fold

#endif
