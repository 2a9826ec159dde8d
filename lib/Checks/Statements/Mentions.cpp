#include "Checks/Statements/Mentions.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang;

namespace fold::statements {
namespace {

/// Adds the declarations that \p Root uses. Setting a variable is no use.
void addUses(const Expression &Root, bool IsDiscarded, DeclSet &Into) {
  const Expression *Target =
      IsDiscarded && Root.assigns() ? &Root.left() : nullptr;
  forEachPart(Root, [&](const Expression &E) {
    const auto *Name = dyn_cast_if_present<DeclRefExpr>(E.Source);
    if (&E != Target && (E.Variable || Name))
      Into.insert((E.Variable ? E.Variable->Declaration : Name->getDecl())
                      ->getCanonicalDecl());
  });
}

bool warnsIfUnused(const Decl &D, EnabledWarnings &Warnings) {
  if (D.hasAttr<UnusedAttr>())
    return false;
  const auto IsEnabled = [&](unsigned ID) {
    return Warnings.contain(ID, D.getLocation());
  };
  if (isa<ParmVarDecl>(D))
    return IsEnabled(diag::warn_unused_parameter) ||
           IsEnabled(diag::warn_unused_but_set_parameter);
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return !Function->isExternallyVisible() &&
           IsEnabled(diag::warn_unused_function);
  const auto *Variable = dyn_cast<VarDecl>(&D);
  return Variable && (Variable->isLocalVarDecl() ||
                      (!Variable->isExternallyVisible() &&
                       IsEnabled(diag::warn_unused_variable)));
}

} // namespace

bool addLostMentions(const Body &Code, EnabledWarnings &Warnings,
                     DeclSet &Kept) {
  DeclSet Before;
  DeclSet After;
  for (const Action &Next : Code.Actions) {
    const bool IsDiscarded = Next.Use.Sees == Slot::Discarded;
    addUses(*Next.Original, IsDiscarded, Before);
    if (Next.Root)
      addUses(*Next.Root, IsDiscarded, After);
  }
  // Only a local whose declaration is still there can be unused.
  DeclSet Standing;
  forEachStatement(*Code.Root, [&](const Statement &S) {
    for (const Declarator &Part : S.Declarators)
      if (!Part.Variable || !Part.Variable->IsRemoved)
        Standing.insert(Part.Declaration);
  });
  for (const Statement &S : Code.Statements)
    for (const Declarator &Part : S.Declarators)
      if (!Standing.contains(Part.Declaration))
        Before.erase(Part.Declaration);
  bool Added = false;
  for (const Decl *D : Before)
    if (!After.contains(D) && warnsIfUnused(*D, Warnings))
      Added |= Kept.insert(D).second;
  return Added;
}

} // namespace fold::statements
