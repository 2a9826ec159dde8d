#include "Edit/DroppedOperands.h"
#include "AST/ConstantValue.h"
#include "AST/Instantiation.h"
#include "AST/Walk.h"
#include "Algebra/Effects.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace fold {
namespace {

/// A lambda that no longer mentions an object no longer copies it.
bool namesCapturedObject(const Stmt &S, const ASTContext &AST) {
  const auto *Name = dyn_cast<DeclRefExpr>(&S);
  if (!Name || !Name->refersToEnclosingVariableOrCapture())
    return false;
  // A constructor template can take the place of a trivial copy constructor.
  const CXXRecordDecl *Class =
      AST.getBaseElementType(Name->getType())->getAsCXXRecordDecl();
  return !Name->getType().isTriviallyCopyableType(AST) ||
         (Class && Class->hasDefinition() && !Class->isAggregate());
}

/// `0 * sizeof(T)` and `0 * sizeof(p == q)` are there to stop the build if the
/// operand is invalid. In `sizeof(T) - sizeof(T)` the size is only a number.
bool isLoneSizeof(const Occurrence &Place, const Occurrence &Root) {
  return anyBelow(
             *Place.Inner,
             [](const Stmt &S) { return isa<UnaryExprOrTypeTraitExpr>(S); }) &&
         !Root.find([&](const Occurrence &Other) {
           return &Other != &Place && Other.Value == Place.Value;
         });
}

bool isConstant(const Expr &E, const ASTContext &AST) {
  return E.isValueDependent() || presentValueOf(E, AST);
}

const VarDecl *plainVariableOf(const Expr *E) {
  const auto *Name = dyn_cast_if_present<DeclRefExpr>(E);
  const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  return Variable && !Variable->getType()->isReferenceType() ? Variable
                                                             : nullptr;
}

/// Whether evaluating \p E at compile time could fail, where evaluating the
/// code round it does not.
bool mayPreventConstantEvaluation(const Expr &E, const ASTContext &AST) {
  const VarDecl *Variable = plainVariableOf(&E);
  // A lambda may be evaluated without the function that it captures from.
  const bool IsOwnLocal =
      Variable && Variable->hasLocalStorage() &&
      !cast<DeclRefExpr>(E).refersToEnclosingVariableOrCapture();
  // A `const` that a call initialises is a constant only where the callee is
  // `constexpr`.
  const Expr *First = Variable && !Variable->isConstexpr()
                          ? Variable->getAnyInitializer()
                          : nullptr;
  return !IsOwnLocal &&
         (!isConstant(E, AST) || (First && anyBelow(*First, [](const Stmt &S) {
                                    return isa<CallExpr, DeclRefExpr>(S);
                                  })));
}

bool alwaysReadsMutableGlobal(Term T, const Lifter &From) {
  return !T->Contains.intersects(BranchOps) &&
         llvm::any_of(leavesOf(T), [&](Term Leaf) {
           const VarDecl *Variable = plainVariableOf(From.expressionOf(Leaf));
           return Variable && Variable->hasGlobalStorage() &&
                  !Variable->getType().isConstQualified();
         });
}

/// Whether \p T evaluates \p Leaf on every path.
bool alwaysEvaluates(Term T, Term Leaf) {
  if (T->isIn(BranchOps))
    return alwaysEvaluates(T->left(), Leaf);
  if (!T->Contains.intersects(BranchOps))
    return hasPart(T, Leaf);
  return llvm::any_of(T->Operands, [Leaf](Term Operand) {
    return alwaysEvaluates(Operand, Leaf);
  });
}

/// `K > 3 && ready && K > 5` is a constant for a small `K`, because it then
/// never reads `ready`. Without the first test it would be none.
bool uncoversRunTimeValue(const UseContext &Context, Term Root, Term Result,
                          const Lifter &From) {
  const bool NeedsConstants =
      Context.MustBeConstant || Context.ConstnessMatters;
  if (!NeedsConstants && !Context.MayRunAtCompileTime)
    return false;
  const auto IsUncovered = [&](Term Leaf) {
    const Expr *Source = From.expressionOf(Leaf);
    return Source && !alwaysEvaluates(Root, Leaf) &&
           (NeedsConstants
                ? !isConstant(*Source, From.context())
                : mayPreventConstantEvaluation(*Source, From.context()));
  };
  return !keepsGuards(Root, Result) &&
         llvm::any_of(leavesOf(Result), IsUncovered);
}

/// `K + n - n > 0 ? 1 : n` is no constant, because it always reads `n`. Once
/// the sum is gone it may be one, although `n` is still mentioned.
bool coversRunTimeValue(const UseContext &Context, const Occurrence &Root,
                        Term Result, const Printed &Text, const Lifter &From) {
  if (!Result->Contains.intersects(BranchOps))
    return false;
  const auto IsRunTime = [&](Term Leaf) {
    const Expr *Source = From.expressionOf(Leaf);
    return !Source ||
           (Context.ConstnessMatters && !isConstant(*Source, From.context())) ||
           (Context.MayRunAtCompileTime &&
            mayPreventConstantEvaluation(*Source, From.context()));
  };
  return (Context.ConstnessMatters || Context.MayRunAtCompileTime) &&
         llvm::any_of(leavesOf(Root.Value), [&](Term Leaf) {
           return IsRunTime(Leaf) && !alwaysEvaluates(Result, Leaf) &&
                  (alwaysEvaluates(Root.Value, Leaf) ||
                   Text.Form->count(Leaf) < Root.count(Leaf));
         });
}

/// Clang does not take `sqrt(4.0)` for a constant in C++, as it does `2.0`.
bool dropsRunTimeCall(const UseContext &Context, Term Root, Term Result) {
  return (Context.ConstnessMatters || Context.MayRunAtCompileTime) &&
         anyPart(Root, [Result](Term Part) {
           return Part->is(Op::Call) && !hasPart(Result, Part);
         });
}

bool isTest(Term T) {
  return T->isIn(ComparisonOps) || T->isIn(BranchOps) || T->is(Op::Not);
}

/// `char fits[N <= 4 ? 1 : -1]` and `1 / (N <= 4)` are assertions: they must
/// stop compiling when the test fails.
bool weakensCheck(const UseContext &Context, Term Root, Term Result,
                  Lifter &From) {
  const auto IsCheckedDivisor = [&](Term Divisor) {
    if (!anyPart(Divisor, isTest))
      return Context.MustBeConstant && !Divisor->isKnown();
    return Context.MustBeConstant || Context.MayRunAtCompileTime ||
           llvm::all_of(leavesOf(Divisor), [&](Term Leaf) {
             const Expr *Source = From.expressionOf(Leaf);
             return Source && isConstant(*Source, From.context());
           });
  };
  return anyPart(Root, [&](Term Old) {
    if (Context.MayBeAssertion && isTest(Old))
      return !hasPart(Result, Old) &&
             (Old->isKnown() || !anyPart(Result, [Old](Term New) {
                return isTest(New) && (Old->Leaves & ~New->Leaves) == 0;
              }));
    return Old->isIn(DivisionOps) && IsCheckedDivisor(Old->right()) &&
           !anyPart(Result, [Old](Term New) {
             return New->isIn(DivisionOps) && New->right() == Old->right();
           });
  });
}

} // namespace

SmallVector<const Occurrence *> droppedOperands(const Occurrence &Root,
                                                const Printed &Text) {
  const auto KeyOf = [](const Occurrence &Place) -> const void * {
    if (Place.Value->is(Op::Leaf))
      return Place.Value;
    return Place.IsNamedConstant ? &Place : nullptr;
  };
  llvm::SmallPtrSet<const void *, 16> Kept;
  Text.Form->find([&](const Occurrence &Place) {
    if (const void *Key = KeyOf(Place))
      Kept.insert(Key);
    return false;
  });
  SmallVector<const Occurrence *> Result;
  Root.find([&](const Occurrence &Place) {
    if (const void *Key = KeyOf(Place); Key && Kept.insert(Key).second)
      Result.push_back(&Place);
    return false;
  });
  return Result;
}

bool dropsSomethingNeeded(const UseContext &Context, const Occurrence &Root,
                          Term Result, const Printed &Text, Lifter &From) {
  const ASTContext &AST = From.context();
  const auto IsNeeded = [&](const Occurrence *Place) {
    const auto Matters = [&](const Stmt &S) {
      return namesCapturedObject(S, AST) ||
             (!Place->IsNamedConstant && mayInstantiate(S, AST));
    };
    return anyBelow(*Place->Inner, Matters) ||
           (!Place->IsNamedConstant && isLoneSizeof(*Place, Root)) ||
           (Context.MayRunAtCompileTime &&
            mayPreventConstantEvaluation(*Place->Inner, AST) &&
            !alwaysReadsMutableGlobal(Result, From));
  };
  return dropsRunTimeCall(Context, Root.Value, Result) ||
         weakensCheck(Context, Root.Value, Result, From) ||
         uncoversRunTimeValue(Context, Root.Value, Result, From) ||
         coversRunTimeValue(Context, Root, Result, Text, From) ||
         llvm::any_of(droppedOperands(Root, Text), IsNeeded);
}

} // namespace fold
