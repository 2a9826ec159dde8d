// A `Baseline` lists the findings that a project has accepted for now, so that
// only new ones are reported. `--write-baseline` stores it and `--baseline`
// reads it.

#ifndef FOLD_PROJECT_BASELINE_H
#define FOLD_PROJECT_BASELINE_H

#include "Report/Report.h"
#include "llvm/Support/Error.h"

namespace fold {

/// A finding is recognised by its file, its check and the text of its lines, so
/// it stays known when it moves or is indented anew.
class Baseline {
public:
  static Baseline of(const Report &R);
  static llvm::Expected<Baseline> parse(llvm::StringRef Text);

  std::string serialize() const;

  /// Removes the known findings from \p R, and returns their number.
  size_t removeFrom(Report &R) const;

private:
  struct Entry {
    std::string File;
    std::string CheckName;
    /// Without white space.
    std::string Code;

    auto operator<=>(const Entry &) const = default;
  };
  static Entry entryFor(const Diagnostic &D, const Report &R);

  std::map<Entry, uint64_t> Counts;
};

} // namespace fold

#endif
