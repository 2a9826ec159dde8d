// `RunResults` holds what the analysed units said, file by file: which parts of
// the file each unit read, and how many units gave each diagnostic. The results
// of one unit, of a shard and of a whole run have this form, and `merge` adds
// them up in any order.

#ifndef FOLD_PROJECT_RUNRESULTS_H
#define FOLD_PROJECT_RUNRESULTS_H

#include "Report/Diagnostic.h"
#include <cstdint>
#include <map>
#include <set>

namespace fold {

/// A diagnostic, and the number of units that gave it.
struct Vote {
  /// The list of the `Analysis` that it came from.
  enum Category : uint8_t { Shown, Hidden, UnusedSuppression, Skipped };

  Diagnostic What;
  Category Kind = Shown;
  /// The lines that its place, its underline and its fix span.
  unsigned FirstLine = 0;
  unsigned LastLine = 0;
  unsigned Count = 1;
  /// The user asked about this place. If not, it is counted but not reported.
  bool Wanted = false;
};

struct FileRecord {
  /// One for each text that the file had during the run.
  std::set<std::string> Digests;
  /// It was analysed as the main file of a unit.
  bool Main = false;
  bool Included = false;
  /// Some unit took it for a system header, and so did not analyse it.
  bool AsSystem = false;
  /// How many units read it with each set of ranges skipped by `#if`.
  std::map<std::vector<Span>, unsigned> Readings;
  /// Hard links to it that were analysed under names of their own.
  std::set<std::string> Links;
  /// The diagnostics in this file, in order and each once.
  std::vector<Vote> Votes;

  /// The number of units that saw the text at \p Offset.
  unsigned readingsOf(unsigned Offset) const;

  /// Puts `Votes` in order, and adds up those for the same diagnostic.
  void countVotes();
};

/// A unit that could not be analysed.
struct Failure {
  std::string File;
  std::string Reason;
  bool Crashed = false;

  std::string message() const {
    return "cannot analyse '" + File + "': " + Reason;
  }
  auto operator<=>(const Failure &) const = default;
};

/// This grows with the number of files and findings, not with the number of
/// units that see them.
struct RunResults {
  std::map<std::string, FileRecord> Files;
  std::set<Failure> Failures;
  /// For the user, but neither findings nor errors.
  std::set<std::string> Notices;
  uint64_t Units = 0;
  uint64_t Expressions = 0;
  uint64_t GiveUps = 0;

  void merge(RunResults Other);

  /// Moves all that is known about the file \p From to the file \p To.
  void rename(const std::string &From, const std::string &To);
};

/// A short hash, which tells whether a file still has the text \p Text.
std::string digestOf(llvm::StringRef Text);

} // namespace fold

#endif
