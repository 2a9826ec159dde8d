// Which assignment reaches which read, and what may change in between. A `Flow`
// describes a `Body` for as long as its control flow stays the same.

#ifndef FOLD_CHECKS_STATEMENTS_FLOW_H
#define FOLD_CHECKS_STATEMENTS_FLOW_H

#include "Checks/Statements/Body.h"
#include <map>
#include <set>

namespace fold::statements {

/// The local that \p A sets as the last thing that it does, or null.
Local *targetOf(const Action &A);

/// The value that \p A gives to its target, before the conversion to its type.
/// For `x += e` it is `x + e`. Null if that cannot be said.
const Expression *valueOf(const Action &A, Expressions &Make);

/// A condition that was tested on the way to some code.
struct Guard {
  const Action *Test = nullptr;
  bool Holds = true;
  /// The positions of that code. A jump from elsewhere would avoid the test.
  unsigned First = 0;
  unsigned Last = 0;
  /// Set if the code is the body of this loop. `Test` may then be null.
  const Statement *Loop = nullptr;
  const Guard *Outer = nullptr;
};

class Flow {
public:
  using Accesses = std::map<unsigned, Action *>;

  explicit Flow(Body &Code);

  Body &body() const { return Code; }
  /// Gives \p A another expression; null deletes it.
  void change(Action &A, const Expression *Root);

  const Accesses &readsOf(const Local &Variable) { return Reads[&Variable]; }
  const Accesses &writesOf(const Local &Variable) { return Writes[&Variable]; }
  const Guard *guardOf(const Action &A) const {
    return Places.lookup(&A).Under;
  }

  /// The actions that may read the value that \p Definition gives to its
  /// target, in order. Nothing if finding them would take too long.
  std::optional<llvm::SmallVector<Action *>>
  readersOf(const Action &Definition);

  /// The last position that can run after \p From and before \p To, which lies
  /// beyond \p To in a loop. Nothing unless every path to \p To passes \p From.
  /// \p To must lie in the statements that follow or depend on \p From.
  std::optional<unsigned> spanOf(unsigned From, unsigned To) const;
  /// The same for a read of what \p Definition assigns.
  std::optional<unsigned> spanOf(const Action &Definition,
                                 const Action &Use) const;
  /// Whether no local in \p E is written after \p From, up to \p End, which is
  /// the span of \p Use.
  bool keepsLocals(const Expression &E, unsigned From, unsigned End,
                   const Action &Use);
  /// Whether an action after \p From and before \p To may store to memory.
  bool storesBetween(unsigned From, unsigned To) const;
  /// Whether \p Second always follows \p First, with nothing in between that
  /// could tell if the effects of \p First came later.
  bool areAdjacent(const Action &First, const Action &Second) const;

  /// The one assignment whose value \p Variable has at \p Use, or null.
  Action *definitionOf(const Local &Variable, const Action &Use);

private:
  /// A run of positions that has no jump out of or into its middle.
  struct Run {
    unsigned Begin = 0;
    unsigned End = 0;
    llvm::SmallVector<unsigned, 2> Next;
  };
  struct Place {
    unsigned RunIndex = 0;
    /// The end of the block that holds the action.
    unsigned Horizon = 0;
    const Guard *Under = nullptr;
  };
  /// The first and the last position from which a jump comes.
  struct Entry {
    unsigned Earliest = ~0U;
    unsigned Latest = 0;
  };
  class Builder;

  void index(Action &A, bool IsAdded);

  Body &Code;
  std::vector<Run> Runs;
  std::map<unsigned, Entry> Entries;
  std::deque<Guard> Guards;
  llvm::DenseMap<const Action *, Place> Places;
  /// A `std::map` keeps references valid while it grows.
  std::map<const Local *, Accesses> Reads;
  std::map<const Local *, Accesses> Writes;
  /// The positions that store, and those that store, load or may trap.
  std::set<unsigned> Stores;
  std::set<unsigned> Observers;
};

} // namespace fold::statements

#endif
