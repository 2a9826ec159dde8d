// Runs the simplifier on an `Expression`, which may have been put together from
// several statements, and checks the result as for any other fix. See `Folder`.

#ifndef FOLD_CHECKS_STATEMENTS_ARITHMETIC_H
#define FOLD_CHECKS_STATEMENTS_ARITHMETIC_H

#include "Algebra/Budget.h"
#include "Checks/Statements/Facts.h"
#include "Simplify/RuleGroup.h"

namespace fold::statements {

class Folder {
public:
  /// With \p OnlyWider, it leaves alone what the check of single expressions
  /// sees.
  Folder(Flow &Paths, RuleGroups Disabled, bool OnlyWider = false)
      : Paths(Paths), Make(Paths.body().Make), Disabled(Disabled),
        OnlyWider(OnlyWider) {}

  /// The simplest form of \p Root, were it the expression of \p At.
  const Expression &fold(const Expression &Root, const Action &At);
  /// The same with less effort, for an expression that is only being tried.
  const Expression &foldOnTrial(const Expression &Root, const Action &At);
  /// Folds the expression of \p A in place. True if that changed it.
  bool settle(Action &A);

private:
  const Expression &foldPart(const Expression &E, Slot Place, const Action &At);
  const Expression &foldOperation(const Expression &E, Slot Place,
                                  const Action &At);
  const Expression &foldLeaves(const Expression &E, const Action &At);
  const Expression &foldCall(const Expression &E, Slot Place, const Action &At);
  const Expression &foldOffsets(const Expression &E, const Action &At);
  const Expression *simplified(const Expression &E, Slot Place,
                               const Action &At);

  Flow &Paths;
  Expressions &Make;
  RuleGroups Disabled;
  bool OnlyWider;
  int64_t Allowance = Budget::Default;
};

} // namespace fold::statements

#endif
