#ifndef FOLD_PROJECT_RUNRESULTS_H
#define FOLD_PROJECT_RUNRESULTS_H

#include "Report/Diagnostic.h"
#include <cstdint>
#include <map>
#include <set>

namespace fold {

/// One thing that the analysis said.
struct Vote {
  enum Category : uint8_t { Finding, Hidden, UnusedSuppression, Skipped };

  Diagnostic What;
  Category Kind = Finding;
  /// The lines that it spans.
  unsigned FirstLine = 0;
  unsigned LastLine = 0;

  auto operator<=>(const Vote &) const = default;
};

struct Tally {
  /// The units that made the observation.
  unsigned Votes = 0;
  /// The user asked about this place. If not, it only counts as a vote.
  bool Wanted = false;
};

struct FileRecord {
  /// One for each text that the file had during the run.
  std::set<std::string> Digests;
  /// It was analysed as the main file of a unit.
  bool Main = false;
  bool Included = false;
  /// Some unit took it for a system header, and has yet to be asked about it.
  bool AsSystem = false;
  /// How many units read it with each set of ranges skipped by `#if`.
  std::map<std::vector<Span>, unsigned> Readings;
  /// Hard links to it that were surveyed under names of their own.
  std::set<std::string> Links;

  /// The number of units that saw the text at \p Offset.
  unsigned readingsOf(unsigned Offset) const;
};

struct Failure {
  std::string File;
  std::string Reason;
  bool Crashed = false;

  std::string message() const {
    return "cannot analyse '" + File + "': " + Reason;
  }
  auto operator<=>(const Failure &) const = default;
};

/// What some units showed. It grows with the files and findings, not with how
/// often they are seen, and surveys can be merged in any order.
struct RunResults {
  std::map<std::string, FileRecord> Files;
  std::map<Vote, Tally> Observations;
  std::set<Failure> Failures;
  /// For the user, but neither findings nor errors.
  std::set<std::string> Notices;
  uint64_t Units = 0;
  uint64_t Expressions = 0;
  uint64_t GiveUps = 0;

  void merge(const RunResults &Other);

  /// Moves all that is known about the file \p From to the file \p To.
  void rename(const std::string &From, const std::string &To);
};

std::string digestOf(llvm::StringRef Text);

} // namespace fold

#endif
