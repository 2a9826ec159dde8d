#ifndef FOLD_LIFT_FACTFLOW_H
#define FOLD_LIFT_FACTFLOW_H

#include "Lift/Lift.h"
#include "Lift/TrackedLocals.h"
#include <vector>

namespace fold {

/// Something that the code establishes about local variables.
struct Premise {
  enum Form : uint8_t {
    /// `Source` is a condition.
    Holds,
    Fails,
    /// `Source` was assigned to `Variable`, which may since have risen or
    /// fallen.
    Equals,
    AtLeast,
    AtMost,
  };

  Form Kind;
  const clang::Expr *Source;
  const clang::VarDecl *Variable = nullptr;
  /// `Arguments` for the condition of an `assert`.
  MacroView Through = MacroView::Written;
  llvm::SmallVector<const clang::VarDecl *, 2> Mentioned;
};

/// The premises that hold on every path to each place in one function.
class FactFlow {
public:
  FactFlow(const clang::Decl &Function, clang::ASTContext &Context,
           Assumptions Assume)
      : Function(Function), Context(Context), Assume(Assume),
        Tracked(Function, Context) {}

  const TrackedLocals &variables() const { return Tracked; }
  /// Those that bear on the variables in \p E, where \p E is evaluated.
  llvm::SmallVector<const Premise *> premisesAt(const clang::Expr &E);
  /// \p P in the terms of \p Into; nothing if they cannot express it.
  std::optional<Fact> lift(const Premise &P, Lifter &Into) const;

private:
  class Solver;
  /// Indices of premises, ascending.
  using State = llvm::SmallVector<unsigned, 8>;

  void solve();

  const clang::Decl &Function;
  clang::ASTContext &Context;
  Assumptions Assume;
  TrackedLocals Tracked;
  bool IsSolved = false;
  std::vector<Premise> Premises;
  std::vector<State> States;
  llvm::DenseMap<const clang::Stmt *, unsigned> StateAtRead;
};

} // namespace fold

#endif
