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

/// Restates what the compiler and the analysis know about one unit in terms
/// that outlive them, in a survey of that unit alone.
class Recorder {
public:
  Recorder(const clang::SourceManager &Sources, const ProjectTree &P,
           RunResults &Into)
      : Sources(Sources), P(P), Into(Into) {}

  /// A witness that still takes a file for a system header dissents from all
  /// edits to it.
  void record(const Readings &Read, bool IsWitness);

  void record(const Analysis &Result);

private:
  /// Empty for a buffer that is no file.
  std::string nameOf(clang::FileID File);
  std::optional<Span> spanIn(clang::FileID File,
                             clang::CharSourceRange Range) const;
  std::optional<TextEdit> editIn(clang::FileID File,
                                 const std::optional<Fix> &Change) const;
  void observe(Vote::Category Kind, llvm::StringRef CheckName,
               const Finding &Found);

  const clang::SourceManager &Sources;
  const ProjectTree &P;
  RunResults &Into;
  llvm::DenseMap<clang::FileID, std::string> Names;
};

} // namespace fold

#endif
