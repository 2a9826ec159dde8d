#include "Checks/Fold/Siblings.h"
#include "AST/Walk.h"
#include "Checks/Nearby.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// How far to look: outwards, to either side in a list, and along a chain.
constexpr size_t MaxLevels = 8;
constexpr size_t Reach = 4;
constexpr size_t MaxChain = 32;

const Stmt *unwrapped(const Stmt *S) {
  const auto *E = dyn_cast_if_present<Expr>(S);
  for (const Expr *Before = nullptr; E && E != Before;) {
    Before = E;
    E = E->IgnoreImplicit()->IgnoreParens();
  }
  if (const auto *List = dyn_cast_if_present<InitListExpr>(E);
      List && List->getSyntacticForm())
    return List->getSyntacticForm();
  return E ? E : S;
}

/// `+` and `-` count as one operator, and so do `+=` and `=`.
bool haveSameOperator(const Stmt &A, const Stmt &B) {
  const auto *First = dyn_cast<BinaryOperator>(&A);
  const auto *Second = dyn_cast<BinaryOperator>(&B);
  if (!First || !Second)
    return A.getStmtClass() == B.getStmtClass();
  return First->getOpcode() == Second->getOpcode() ||
         (First->isAdditiveOp() && Second->isAdditiveOp()) ||
         (First->isAssignmentOp() && Second->isAssignmentOp()) ||
         (First->isComparisonOp() && Second->isComparisonOp());
}

bool isNumber(const Stmt &S) {
  const auto *Sign = dyn_cast<UnaryOperator>(&S);
  return isa<IntegerLiteral, FloatingLiteral>(
      Sign ? unwrapped(Sign->getSubExpr()) : &S);
}

/// Whether \p Other is \p Place with something else where \p Place has a
/// number.
bool varies(const Stmt &Place, const Stmt &Other, const ASTContext &Context) {
  if (!haveSameOperator(Place, Other))
    return false;
  bool Differs = false;
  for (const auto [Mine, Theirs] :
       llvm::zip(Place.children(), Other.children())) {
    const auto *A = cast<Expr>(unwrapped(Mine));
    const auto *B = cast<Expr>(unwrapped(Theirs));
    if (isNumber(*A))
      Differs |= !isSameTree(*A, *B, Context);
    else if (!haveSameOperator(*A, *B))
      return false;
    else if (isa<BinaryOperator>(A))
      Differs |= varies(*A, *B, Context);
  }
  return Differs;
}

/// Goes down from \p Other the way that \p Trail goes down from its last node.
const Stmt *follow(const Stmt *Other, llvm::ArrayRef<const Stmt *> Trail) {
  for (; Other && Trail.size() > 1; Trail = Trail.drop_back()) {
    if (!haveSameOperator(*Trail.back(), *Other))
      return nullptr;
    const Stmt *Next = nullptr;
    size_t Seen = 0;
    for (const auto [Mine, Theirs] :
         llvm::zip(Trail.back()->children(), Other->children()))
      if (++Seen > MaxChain || unwrapped(Mine) == Trail[Trail.size() - 2]) {
        Next = Seen > MaxChain ? nullptr : unwrapped(Theirs);
        break;
      }
    Other = Next;
  }
  return Other;
}

llvm::SmallVector<const Stmt *> operandsOfChain(const Stmt &Top) {
  llvm::SmallVector<const Stmt *> Operands;
  llvm::SmallVector<const Stmt *> Pending = {&Top};
  while (!Pending.empty() && Operands.size() + Pending.size() < MaxChain) {
    const Stmt *Next = unwrapped(Pending.pop_back_val());
    if (haveSameOperator(*Next, Top))
      llvm::append_range(Pending, Next->children());
    else
      Operands.push_back(Next);
  }
  return Operands;
}

/// \p Outward starts with the parent of \p Written.
llvm::SmallVector<const Stmt *>
neighboursOf(const Stmt &Written, llvm::ArrayRef<const Stmt *> Outward,
             CheckContext &Ctx) {
  const Stmt &Parent = *Outward.front();
  if (isa<BinaryOperator>(Parent)) {
    const Stmt *Top = &Parent;
    for (const Stmt *Outer : Outward.drop_front()) {
      if (unwrapped(Outer) == Outer && !haveSameOperator(*Outer, Parent))
        break;
      Top = unwrapped(Outer);
    }
    return operandsOfChain(*Top);
  }
  llvm::ArrayRef<Stmt *> List;
  if (const auto *Block = dyn_cast<CompoundStmt>(&Parent))
    List = {Block->body_begin(), Block->size()};
  if (const auto *Elements = dyn_cast<InitListExpr>(&Parent))
    List = {reinterpret_cast<Stmt *const *>(Elements->getInits()),
            Elements->getNumInits()};
  llvm::SmallVector<const Stmt *> Result;
  if (List.empty()) {
    for (const Stmt *Child : Parent.children())
      if (Result.size() < MaxChain)
        Result.push_back(Child);
    return Result;
  }
  const size_t Index = Ctx.indexOf(Written, Parent, List);
  llvm::append_range(Result, List.drop_front(Index - std::min(Index, Reach))
                                 .take_front((2 * Reach) + 1));
  return Result;
}

} // namespace

bool hasSibling(const Expr &Place, llvm::ArrayRef<const Stmt *> Between,
                Ancestors Root, CheckContext &Ctx) {
  llvm::SmallVector<const Stmt *> Around = {&Place};
  Around.append(Between.begin(), Between.end());
  for (Ancestors Outer = Root.parent();
       !Outer.empty() && Around.size() < 4 * MaxLevels; Outer = Outer.parent())
    if (Outer.statement())
      Around.push_back(Outer.as<InitListExpr>() ? unwrapped(Outer.statement())
                                                : Outer.statement());

  llvm::SmallVector<const Stmt *> Trail = {&Place};
  for (size_t Index = 1; Index < Around.size() && Trail.size() <= MaxLevels;
       ++Index) {
    if (unwrapped(Around[Index]) != Around[Index])
      continue;
    for (const Stmt *Neighbour : neighboursOf(
             *Around[Index - 1], llvm::ArrayRef(Around).drop_front(Index), Ctx))
      if (const Stmt *Other = follow(unwrapped(Neighbour), Trail);
          Other && varies(Place, *Other, Ctx.context()))
        return true;
    Trail.push_back(Around[Index]);
  }
  return false;
}

bool continuesSeries(const BinaryOperator &Place, Ancestors Root,
                     CheckContext &Ctx) {
  const auto Varies = [&](const Expr *Mine, const Expr *Theirs) {
    return isNumber(*unwrapped(Mine)) && isNumber(*unwrapped(Theirs)) &&
           !areAlike(*Mine, *Theirs, Ctx.context());
  };
  // A bare name meets the same operator too often by chance.
  const auto Recurs = [&](const Expr *Mine, const Expr *Theirs) {
    return !isa<DeclRefExpr>(unwrapped(Mine)) &&
           areAlike(*Mine, *Theirs, Ctx.context());
  };
  return anyNearby(Root, Ctx, [&](const BinaryOperator &Other) {
    return haveSameOperator(Place, Other) &&
           ((Varies(Place.getLHS(), Other.getLHS()) &&
             Recurs(Place.getRHS(), Other.getRHS())) ||
            (Varies(Place.getRHS(), Other.getRHS()) &&
             Recurs(Place.getLHS(), Other.getLHS())));
  });
}

bool isHabit(const BinaryOperator &Place, Ancestors Root, CheckContext &Ctx) {
  const auto SharesNumber = [&](const Expr *Mine, const Expr *Theirs) {
    return isNumber(*unwrapped(Mine)) &&
           areAlike(*Mine, *Theirs, Ctx.context());
  };
  return isHabitNearby(Root, Ctx, [&](const BinaryOperator &Other) {
    return Other.getOpcode() == Place.getOpcode() &&
           (SharesNumber(Place.getLHS(), Other.getLHS()) ||
            SharesNumber(Place.getRHS(), Other.getRHS()));
  });
}

bool hasTwinInMacro(const BinaryOperator &Place, Ancestors Root,
                    CheckContext &Ctx) {
  const SourceManager &Sources = Ctx.sources();
  const SourceLocation Mine = Place.getOperatorLoc();
  return anyNearby(Root, Ctx, [&](const BinaryOperator &Other) {
    const SourceLocation Theirs = Other.getOperatorLoc();
    return (Mine.isMacroID() || Theirs.isMacroID()) &&
           Other.getOpcode() == Place.getOpcode() &&
           Sources.getSpellingLoc(Mine) != Sources.getSpellingLoc(Theirs) &&
           areAlike(Place, Other, Ctx.context());
  });
}

} // namespace fold
