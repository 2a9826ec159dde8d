// A `Report` is the outcome of a run, and each output format is one function
// that prints it. Format.h gives them the names that `--format` takes.

#ifndef FOLD_REPORT_REPORT_H
#define FOLD_REPORT_REPORT_H

#include "Report/SourceFile.h"
#include "llvm/ADT/iterator_range.h"
#include "llvm/Support/raw_ostream.h"
#include <algorithm>
#include <deque>

namespace fold {

using FindingRange = llvm::iterator_range<std::deque<Diagnostic>::iterator>;

/// All that a run has to tell.
struct Report {
  /// The project's root directory.
  std::string Root;
  /// In order of file and offset. A deque grows in small blocks, so it reuses
  /// the memory that the votes give up while it is filled.
  std::deque<Diagnostic> Findings;
  /// Every file that a finding or one of its notes names.
  SourceFiles Sources;
  /// What could not be done.
  std::vector<std::string> Errors;

  FindingRange findingsIn(llvm::StringRef File) {
    const auto [First, End] =
        std::ranges::equal_range(Findings, File, {}, [](const Diagnostic &D) {
          return llvm::StringRef(D.File);
        });
    return {First, End};
  }
};

/// Clang's own format, in colour if \p OS has colours enabled. Files below
/// the working directory are named relative to it.
void printText(const Report &R, llvm::raw_ostream &OS);

void printJson(const Report &R, llvm::raw_ostream &OS);
void printSarif(const Report &R, llvm::raw_ostream &OS);
void printGitHub(const Report &R, llvm::raw_ostream &OS);
void printGitLab(const Report &R, llvm::raw_ostream &OS);
void printHtml(const Report &R, llvm::raw_ostream &OS);

/// The input of clang-apply-replacements.
void printFixesYaml(const Report &R, llvm::raw_ostream &OS);

/// A patch for `git apply` that makes \p Edits, which are in order and do not
/// overlap, to \p Text, the contents of the file \p Name. With
/// \p GitHeader, git takes \p Name from the top of its tree, and without it
/// from the working directory.
void printDiff(llvm::StringRef Name, llvm::StringRef Text,
               llvm::ArrayRef<TextEdit> Edits, bool GitHeader,
               llvm::raw_ostream &OS);

} // namespace fold

#endif
