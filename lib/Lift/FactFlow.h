// What the conditions and assignments of a function establish about its local
// integers, such as `i < 8` after `if (i >= 8) return;`. The entry point is
// `FactFlow::premisesAt`.

#ifndef FOLD_LIFT_FACTFLOW_H
#define FOLD_LIFT_FACTFLOW_H

#include "Lift/FlowDoubts.h"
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
  /// A write to any of these variables ends the premise.
  llvm::SmallVector<const clang::VarDecl *, 2> Mentioned;
};

/// A premise, and what it says in the terms of one expression.
struct KnownFact {
  const Premise *Source;
  /// The lifted `Premise::Source`.
  const Occurrence *Written;
  Fact Holds;
};

/// What \p P says, given the terms for its source and for its variable, if it
/// has one. Nothing if they cannot express it.
std::optional<Fact> stateFact(const Premise &P, Term Source, Term Variable,
                              TermPool &Pool);

/// The premises that hold on every path to each place in one function.
class FactFlow {
public:
  FactFlow(const clang::Decl &Function, clang::ASTContext &Context,
           Directives &Preprocessing, Assumptions Assume)
      : Function(Function), Context(Context), Preprocessing(Preprocessing),
        Assume(Assume), Tracked(Function, Context, Preprocessing,
                                !Assume.contains(Assumption::OneBuild)) {}

  const TrackedLocals &variables() const { return Tracked; }
  /// The premises that hold where \p E is evaluated, and concern its variables.
  llvm::SmallVector<const Premise *> premisesAt(const clang::Expr &E);
  /// \p P in the terms of \p Into; nothing if they cannot express it.
  std::optional<KnownFact> lift(const Premise &P, Lifter &Into) const;

  /// Whether \p P also holds where macros and conditionals turn out otherwise.
  /// The first call lexes the function.
  bool holdsInEveryBuild(const Premise &P);
  /// See `fold::isSelfContained`. Any function is if there is only one build.
  bool isSelfContained();
  /// See `fold::mayNameMacro`. No function does if there is only one build.
  bool mayNameMacro();

private:
  class Solver;
  /// Indices of premises, ascending.
  using State = llvm::SmallVector<unsigned, 8>;

  void solve();

  const clang::Decl &Function;
  clang::ASTContext &Context;
  Directives &Preprocessing;
  Assumptions Assume;
  std::optional<FlowDoubts> Doubts;
  std::optional<bool> IsSelfContained;
  std::optional<bool> MayNameMacro;
  TrackedLocals Tracked;
  bool IsSolved = false;
  std::vector<Premise> Premises;
  std::vector<State> States;
  llvm::DenseMap<const clang::Stmt *, unsigned> StateAtRead;
};

} // namespace fold

#endif
