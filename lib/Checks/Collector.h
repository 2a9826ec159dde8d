// Takes what the checks find, and decides what the user sees: it applies the
// level, the chosen checks and `NOLINT`, and keeps fixes from overlapping.

#ifndef FOLD_CHECKS_COLLECTOR_H
#define FOLD_CHECKS_COLLECTOR_H

#include "Checks/Analyze.h"
#include "Checks/CheckContext.h"
#include "Checks/UnitSuppressions.h"
#include "Edit/MinimalEdit.h"
#include <set>

namespace fold {

/// A finding of a bug check, with what the collector needs to place it.
struct Suspicion {
  Finding Found;
  /// Where the macro is used, if the finding stands in its definition.
  clang::SourceLocation Expansion;
  /// A fix would bury the evidence of this expression, so none may touch it.
  const clang::Expr *Evidence = nullptr;
  /// From `all` up, the evidence is folded after all, under this check's name.
  bool FoldsFromAll = false;
};

/// A finding that simplifies one outermost expression.
struct Simplification {
  Finding Found;
  const clang::Expr *Root = nullptr;
  /// The text of the expression, and the edit that `Found.Proposed` holds.
  Extent Whole;
  std::optional<Replacement> Edit;
  /// The evidence of suspicions that is gone from the result.
  llvm::SmallVector<const clang::Expr *, 1> Folded;
};

class Collector {
public:
  Collector(CheckContext &Ctx, const Request &Asked);

  const Request &request() const { return Asked; }
  /// The level that the user chose; then `all`, if that is higher and the host
  /// wants to know what it would add.
  llvm::SmallVector<Level, 2> levels() const;

  void add(const Suspicion &S);
  /// Takes the place of the fixes inside it, which it includes.
  void add(Simplification S, Level At);
  /// Removes and returns the findings with a fix in \p Body, the function that
  /// was visited last, so that one finding for all of it can take their place.
  std::vector<Finding> takeFixesIn(const Extent &Body);
  /// That finding. Its location must have been given to `addOperator`.
  void addForFunction(Finding Found);
  /// Tells the user of an expression that was past a limit.
  void addSkipped(Note Why) { Skipped.push_back(std::move(Why)); }
  /// Records that the checks have seen an operator that a fix could edit.
  void addOperator(clang::SourceLocation Where) { Operators.push_back(Where); }
  Statistics &counts() { return Counts; }

  /// The expressions that no fix may touch at any level.
  const llvm::DenseSet<const clang::Expr *> &evidence() const {
    return Evidence;
  }
  bool foldsFromAll(const clang::Expr &E) const {
    return Foldable.contains(&E);
  }
  const PendingEdits &pendingEdits(Level At) { return listFor(At).Applied; }
  /// The traversal meets some expressions twice, such as those of a list.
  bool hasSimplified(const clang::Expr &Root, Level At) {
    return listFor(At).Simplified.contains(Root.getExprLoc());
  }

  /// The checks that a `NOLINT` turns off on any line of \p Tokens.
  CheckSet suppressedIn(clang::SourceRange Tokens) {
    return Comments.covering(Tokens);
  }
  /// Whether \p Kind is among those. If so, the comment counts as used.
  bool suppress(clang::SourceRange Tokens, CheckId Kind) {
    return Comments.suppress(Tokens, Kind);
  }

  Analysis finish();

private:
  struct Entry {
    Finding Found;
    /// The operator that the finding is about, or the outermost one of a fix.
    clang::SourceLocation Anchor;
    /// The same, unless that is in a macro: then where the macro is used.
    clang::SourceLocation Use;
    const clang::Expr *Evidence = nullptr;
  };
  /// What one level shows.
  struct List {
    Level Shown;
    std::vector<Entry> Entries;
    llvm::DenseSet<clang::SourceLocation> Simplified;
    PendingEdits Applied;
  };

  List &listFor(Level At) {
    return At == Lists.front().Shown ? Lists.front() : Lists.back();
  }
  void absorbInner(Simplification &Outer, List &Into);
  bool mayBeSkipped(clang::SourceLocation At) const;
  std::set<clang::SourceLocation>
  readingsOf(clang::SourceLocation Anchor) const;
  std::vector<Entry> merged(std::vector<Entry> Entries) const;

  CheckContext &Ctx;
  const Request &Asked;
  UnitSuppressions Comments;
  llvm::SmallVector<List, 2> Lists;
  llvm::DenseSet<const clang::Expr *> Evidence;
  llvm::DenseSet<const clang::Expr *> Foldable;
  std::vector<clang::SourceLocation> Operators;
  std::vector<Note> Skipped;
  Statistics Counts;
};

} // namespace fold

#endif
