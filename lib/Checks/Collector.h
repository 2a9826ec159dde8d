#ifndef FOLD_CHECKS_COLLECTOR_H
#define FOLD_CHECKS_COLLECTOR_H

#include "Checks/CheckContext.h"
#include "Checks/UnitSuppressions.h"

namespace fold {

/// Collects what one level shows.
class Collector {
public:
  /// Unless \p Explained, the findings are only to be counted.
  Collector(Level Shown, bool Explained, CheckContext &Ctx,
            UnitSuppressions &Comments)
      : Shown(Shown), Explained(Explained), Ctx(Ctx), Comments(Comments) {}

  void add(const Suspicion &S);
  /// \p At leads to an outermost expression, whose operands have been visited.
  void simplify(Ancestors At);

  struct Entry {
    Finding Found;
    /// The operator that the finding is about, or the outermost one of a fix.
    clang::SourceLocation Anchor;
    /// The same, unless that is in a macro: then where the macro is used.
    clang::SourceLocation Use;
  };
  std::vector<Entry> Entries;
  std::vector<Note> Skipped;
  unsigned GiveUps = 0;

private:
  bool isWanted(const Finding &F);
  void dropSuperseded(const Extent &Whole, Term Result, const Occurrence &Root,
                      Finding &Outer);

  Level Shown;
  bool Explained;
  CheckContext &Ctx;
  UnitSuppressions &Comments;
  llvm::DenseSet<const clang::Expr *> Frozen;
  llvm::DenseSet<clang::SourceLocation> Rewritten;
  PendingEdits Applied;
};

} // namespace fold

#endif
