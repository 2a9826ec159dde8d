#include "Edit/FitsContext.h"
#include "AST/ConstantValue.h"
#include "AST/TypeModel.h"
#include "AST/Walk.h"
#include "Algebra/Contraction.h"
#include "Algebra/Typing.h"
#include "Edit/DroppedOperands.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace fold {
namespace {

bool hasConstantLeavesOnly(Term T, Lifter &From) {
  return llvm::all_of(leavesOf(T), [&](Term Leaf) {
    const Expr *Source = From.expressionOf(Leaf);
    return Source && (Source->isValueDependent() ||
                      presentValueOf(*Source, From.context()));
  });
}

/// Whether a value that depends on a template parameter would become constant.
/// `static_assert(sizeof(T) < 0)` would then fail without an instantiation.
bool losesDependence(const Occurrence &Root, Term Result, Lifter &From) {
  return Root.Inner->isValueDependent() &&
         llvm::all_of(leavesOf(Result), [&](Term Leaf) {
           const Expr *Source = From.expressionOf(Leaf);
           return Source && presentValueOf(*Source, From.context());
         });
}

/// Whether \p Root is a constant expression before the edit. In C, one with
/// floating arithmetic does not count.
bool isConstantAlready(const Occurrence &Root, Lifter &From) {
  return hasConstantLeavesOnly(Root.Value, From) &&
         (From.context().getLangOpts().CPlusPlus ||
          Root.Inner->isIntegerConstantExpr(From.context()));
}

/// Whether \p Result could be a null pointer constant. A macro may be 0 in
/// another build, and for MSVC and before C++11 any constant expression of
/// value 0 is one.
bool mayBeNullPointer(Term Result, const Occurrence &Root, Lifter &From) {
  if (!Result->Ty.isInteger())
    return false;
  if (Result->is(Op::Constant) && !Result->equals(0))
    return false;
  const Expr *Leaf = Result->is(Op::Leaf) ? From.expressionOf(Result) : nullptr;
  // GCC takes `int{}` for one too.
  const bool IsCastConstant =
      (Result->is(Op::Cast) ||
       llvm::isa_and_present<ExplicitCastExpr, CXXScalarValueInitExpr>(Leaf)) &&
      hasConstantLeavesOnly(Result, From);
  return (Result->is(Op::Constant) && !Result->Ty.isBool()) ||
         (Leaf && Leaf->getBeginLoc().isMacroID()) || IsCastConstant ||
         (hasConstantLeavesOnly(Result, From) &&
          !isConstantAlready(Root, From));
}

/// Whether \p Source, which stands for all of \p Root, is of the same type. A
/// typedef can give a type another alignment.
bool hasSameType(const Expr &Source, const Expr &Root,
                 const UseContext &Context, const ASTContext &AST) {
  return AST.hasSameUnqualifiedType(Source.getType(), Root.getType()) &&
         (Context.Sees > UseContext::TypeAndCategory ||
          AST.getTypeAlign(Source.getType()) ==
              AST.getTypeAlign(Root.getType()));
}

/// In `t.rank < n`, if any compiler takes `t` to be dependent, a template named
/// `rank` would take the `<` for its bracket. From C++20, so does the name of
/// any function.
bool mayOpenTemplateArguments(const Expr &Root, const UseContext &Context,
                              const ASTContext &AST) {
  if (!AST.getLangOpts().CPlusPlus)
    return false;
  llvm::SmallPtrSet<const Stmt *, 4> Callees;
  return anyBelow(Root, [&](const Stmt &S) {
    if (const auto *Call = dyn_cast<CallExpr>(&S))
      Callees.insert(Call->getCallee()->IgnoreParenImpCasts());
    const auto *Member = dyn_cast<MemberExpr>(&S);
    return isa<CXXDependentScopeMemberExpr>(S) ||
           (!Callees.contains(&S) &&
            (isa<OverloadExpr>(S) ||
             (Context.IsInTemplate && Member && !Member->isImplicitAccess()) ||
             llvm::isa_and_present<FunctionDecl>(declarationNamedBy(S))));
  });
}

bool namesLocalVariable(const Expr &E) {
  const auto *Variable = dyn_cast_if_present<VarDecl>(declarationNamedBy(E));
  return Variable && Variable->isLocalVarDecl();
}

/// An argument of enumeration type has the callee looked up in its namespace.
bool widensLookup(const UseContext &Context, const Printed &Text) {
  return Context.Callee && Context.Callee->getLangOpts().CPlusPlus &&
         Text.Source && Text.Source->Inner->getType()->isEnumeralType();
}

/// Whether the change from the type of \p Root to that of \p Text goes unseen.
/// \p IsOwnType is false if the two differ in a way that terms do not show.
bool acceptsType(const UseContext &Context, Term Root, Term Result,
                 const Printed &Text, bool IsOwnType,
                 const Semantics &Dialect) {
  const fold::Type Before = writtenType(Root, Dialect);
  const fold::Type After = writtenType(Result, Dialect);
  if (Before == After && IsOwnType &&
      (Text.Source || Before.Class != Rank::Narrow))
    return true;
  if (Before.isVector() || Context.Sees < UseContext::PromotedType ||
      (Result->is(Op::Convert) && Result->left()->is(Op::Convert)))
    return false;
  if (Context.Sees == UseContext::PromotedType)
    return Dialect.promoted(After) == Dialect.promoted(Before);
  if (Before.isFloat() != After.isFloat() && !Context.IsConverted &&
      !Context.IsCondition)
    return false;
  const Term Bare = stripConversions(Result);
  return isLossless(Bare->Ty, Result->Ty) || Result->Ty.isBool() ||
         (Bare->asInteger() && Bare->asInteger() == Result->asInteger());
}

} // namespace

bool isIndistinguishable(const UseContext &Context, const Occurrence &Root,
                         Term Result, const Printed &Text, Lifter &From) {
  if (Context.Sees == UseContext::Everything ||
      (Context.Sees == UseContext::TypeAndCategory && Text.IsLvalue))
    return false;
  const Term Bare = stripConversions(Result);
  if (Context.ZeroMatters && mayBeNullPointer(Bare, Root, From))
    return false;
  if (Context.MayBeParsedAsType && Text.Source &&
      beginsWithType(*Text.Source->Inner))
    return false;
  if (Context.ConstnessMatters && hasConstantLeavesOnly(Result, From) &&
      !isConstantAlready(Root, From))
    return false;
  if (StringRef(Text.Text).contains('<') &&
      mayOpenTemplateArguments(*Root.Inner, Context, From.context()))
    return false;
  if (Context.IsParsedLate &&
      StringRef(Text.Text).find_first_of("<>") != StringRef::npos)
    return false;
  if (Context.IsInCall &&
      hasLooseComma(Text.Text, From.context().getLangOpts()))
    return false;
  if (mayPairOddTypes(*Root.Inner, From.context()) ||
      widensLookup(Context, Text))
    return false;
  if (Context.MayElideCopy && Text.Source &&
      namesLocalVariable(*Text.Source->Inner))
    return false;
  if (Context.MayBeParsedAsDeclarator && Bare->is(Op::Leaf))
    return false;
  if (losesDependence(Root, Result, From) ||
      dropsSomethingNeeded(Context, Root, Result, Text, From))
    return false;
  if (Context.FeedsSum &&
      !fusesAlike(Root.Value, Result, From.pool().semantics()))
    return false;
  const bool IsOwnType =
      !Text.Source ||
      hasSameType(*Text.Source->Inner, *Root.Inner, Context, From.context());
  return acceptsType(Context, Root.Value, Result, Text, IsOwnType,
                     From.pool().semantics());
}

bool fitsWhenRetyped(const UseContext &Context, Term Before, Term After,
                     const Printed &Text, TermPool &Pool) {
  // `TermPool::convert` would hide the type that a literal is written with.
  const Term Result =
      After->is(Op::Constant) && After->Ty != Before->Ty && !Before->Ty.isBool()
          ? Pool.make(Op::Convert, Before->Ty, After)
          : Pool.convert(After, Before->Ty);
  return Context.IsCondition ||
         ((!Context.FeedsSum || fusesAlike(Before, Result, Pool.semantics())) &&
          acceptsType(Context, Before, Result, Text, true, Pool.semantics()));
}

} // namespace fold
