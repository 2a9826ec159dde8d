// `Recorder` turns what the compiler and the analysis know about one unit into
// `RunResults`, which hold no Clang locations and so outlive the compiler.

#ifndef FOLD_PROJECT_RECORDER_H
#define FOLD_PROJECT_RECORDER_H

#include "Checks/Analyze.h"
#include "Project/ProjectTree.h"
#include "Project/RunResults.h"
#include "llvm/ADT/DenseMap.h"

namespace clang {
class SourceManager;
} // namespace clang

namespace fold {

/// For each time that a file was entered, the ranges that `#if` skipped.
using Readings = llvm::DenseMap<clang::FileID, std::vector<Span>>;

class Recorder {
public:
  Recorder(const clang::SourceManager &Sources, const ProjectTree &P,
           RunResults &Into)
      : Sources(Sources), P(P), Into(Into) {}

  /// Records which files the unit read, and which parts of them. A system
  /// header is not analysed, so it normally counts as unread. A witness is a
  /// unit that is run only for its votes: there the header counts as read, and
  /// so blocks every fix in it.
  void record(const Readings &Read, bool IsWitness);

  void record(const Analysis &Result);

private:
  /// Empty for a buffer that is no file.
  std::string nameOf(clang::FileID File);
  std::optional<Span> spanIn(clang::FileID File,
                             clang::CharSourceRange Range) const;
  /// Empty unless all edits of \p Change lie in \p File, apart from each other.
  TextEdits editsIn(clang::FileID File, const std::optional<Fix> &Change) const;
  void addVote(Vote::Category Kind, llvm::StringRef CheckName,
               const Finding &Found);

  const clang::SourceManager &Sources;
  const ProjectTree &P;
  RunResults &Into;
  llvm::DenseMap<clang::FileID, std::string> Names;
};

} // namespace fold

#endif
