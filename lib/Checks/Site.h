// A `Site` is one expression with all that the checks want to know about it:
// its term, the facts that hold there, and what its context can observe.

#ifndef FOLD_CHECKS_SITE_H
#define FOLD_CHECKS_SITE_H

#include "Checks/CheckContext.h"
#include "Edit/UseContext.h"

namespace fold {

/// Each answer is worked out when it is first asked for, and only once, however
/// many checks and levels ask.
class Site {
public:
  Site(Ancestors At, CheckContext &Ctx, LiftOptions How)
      : At(At), Ctx(Ctx), How(How) {}

  CheckContext &unit() const { return Ctx; }
  Ancestors at() const { return At; }
  const clang::Expr &expression() const { return *At.as<clang::Expr>(); }

  Lifter &terms();
  /// Null if we have no model of the expression, or if it is too large.
  const Occurrence *root();
  /// What the function establishes about the variables. The first call in a
  /// function builds its control-flow graph.
  llvm::ArrayRef<KnownFact> facts();
  const UseContext &use();

  /// The first place where \p Part is written, or else the root.
  const Occurrence &placeOf(Term Part);

private:
  Ancestors At;
  CheckContext &Ctx;
  LiftOptions How;
  std::optional<Lifter> Terms;
  std::optional<const Occurrence *> Root;
  std::optional<llvm::SmallVector<KnownFact, 2>> Facts;
  std::optional<UseContext> Use;
};

/// Whether the expression at \p At is no operand of an operator that the engine
/// models, and so is the root of a term.
bool isOutermost(Ancestors At, MacroView Through, const CheckContext &Ctx);

} // namespace fold

#endif
