// What a finding is recognised by in a later run, after the code around it has
// moved. Baselines store `codeOf`; GitHub and GitLab get `Fingerprints`.

#ifndef FOLD_REPORT_FINGERPRINT_H
#define FOLD_REPORT_FINGERPRINT_H

#include "Report/SourceFile.h"
#include "llvm/ADT/StringMap.h"

namespace fold {

/// The text of the lines of \p D without white space, or that of its expression
/// alone if the lines are very long.
std::string codeOf(const Diagnostic &D, const SourceFile &File);

/// To be asked once about each finding of a report, in order.
class Fingerprints {
public:
  /// A digest of the file's name, the check, the code, and the number of
  /// earlier findings that share those. No two findings get the same.
  std::string next(const Diagnostic &D, const SourceFile &File);

  /// The `primaryLocationLineHash` of the line where \p D starts. GitHub's
  /// upload action computes the same value and warns about any other.
  std::string lineHash(const Diagnostic &D, const SourceFile &File);

private:
  llvm::StringMap<unsigned> Counts;
  const SourceFile *Hashed = nullptr;
  std::vector<std::string> LineHashes;
};

} // namespace fold

#endif
