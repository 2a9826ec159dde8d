#ifndef FOLD_CHECKS_FOLD_REWRITE_H
#define FOLD_CHECKS_FOLD_REWRITE_H

#include "Checks/CheckContext.h"
#include "Edit/FitsContext.h"
#include "Simplify/Simplify.h"

namespace fold {

/// The check that reports the steps of \p Group.
CheckId checkFor(RuleGroup Group);

/// The conditions under which an expression is simplified.
struct Setting {
  Level Shown;
  Assumptions Assume;
  LiftOptions Lifting;
  /// The operators that may be rewritten; all of them if unset.
  std::optional<OpSet> Suspects;
};

/// One outermost expression, and the simplest text that can take its place.
class Rewrite {
public:
  Rewrite(Ancestors At, const Setting &Given, CheckContext &Ctx);

  /// Null if the expression could not be lifted.
  const Occurrence *root() const { return Root; }
  Lifter &terms() { return Terms; }
  const UseContext &use();
  const Derivation &derivation() const { return Derived; }
  /// Nothing if it stays as it is.
  const std::optional<Printed> &text() const { return Text; }
  /// The operator that the first step changed.
  clang::SourceLocation location() const { return Location; }
  /// All that is known there, and those facts without which the result differs.
  llvm::ArrayRef<KnownFact> facts() const { return Facts; }
  llvm::SmallVector<KnownFact> neededFacts();

private:
  Derivation derive(llvm::ArrayRef<KnownFact> Known);
  bool permits(const Step &Next);
  std::optional<Printed> printFitting(Term Result);

  Ancestors At;
  Setting Given;
  CheckContext &Ctx;
  Lifter Terms;
  const Occurrence *Root;
  std::optional<UseContext> Context;
  llvm::SmallVector<KnownFact> Facts;
  bool LeansOnFacts = true;
  Derivation Derived;
  std::optional<Printed> Text;
  clang::SourceLocation Location;
};

} // namespace fold

#endif
