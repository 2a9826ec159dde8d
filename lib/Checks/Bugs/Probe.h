// A `Probe` lets a bug check put questions about an expression to the engine,
// with the values that macros and names have in this build.

#ifndef FOLD_CHECKS_BUGS_PROBE_H
#define FOLD_CHECKS_BUGS_PROBE_H

#include "Checks/Witness.h"

namespace fold {

/// Making one is dear, so a check first looks at the AST.
class Probe {
public:
  /// \p E lies at or below \p At.
  Probe(const clang::Expr &E, Ancestors At, CheckContext &Ctx);

  /// Null if we have no model of the expression.
  Term term() const { return Root; }
  /// The term for another expression nearby, with the same leaves; or null.
  Term lift(const clang::Expr &Other);
  TermPool &pool() { return Terms.pool(); }
  Lifter &terms() { return Terms; }

  /// Adds to what `example` must satisfy.
  void require(Fact Holds) { Required.push_back(Holds); }
  /// A possible input for the leaves of \p T on which \p Wanted holds.
  std::optional<Input> example(Term T,
                               llvm::function_ref<bool(const Input &)> Wanted);
  /// The same with the least values, none of them negative.
  std::optional<Input>
  smallestExample(Term T, llvm::function_ref<bool(const Input &)> Wanted);
  /// "with a = 1 " for the leaves of \p T.
  std::string describe(const Input &Values, Term T,
                       llvm::StringRef Preposition = "with") {
    return withValues(Values, T, At, Terms, Ctx, Preposition);
  }
  /// Whether code that we do not see may set a leaf.
  bool hasLentLeaf() { return fold::hasLentLeaf(Root, At, Terms, Ctx); }
  /// Whether the function keeps a leaf within limits that no fact records.
  bool hasClampedLeaf();

private:
  llvm::SmallVector<Fact> constraints(Term T);

  const clang::Expr &E;
  Ancestors At;
  CheckContext &Ctx;
  Lifter Terms;
  Term Root;
  llvm::SmallVector<Fact> Required;
};

} // namespace fold

#endif
