#include "Checks/Bugs/LostSign.h"
#include "AST/ChosenTypes.h"
#include "AST/Walk.h"
#include "Checks/Bugs/BoundTest.h"
#include "Checks/Bugs/Operands.h"
#include "Checks/Nearby.h"
#include "Edit/Literal.h"
#include "clang/AST/Stmt.h"

using namespace clang;

namespace fold {
namespace {

/// How many statements before a test are searched for the value that it tests.
constexpr size_t Reach = 4;

/// The sign of a plain `char` or an enumeration differs between targets, so a
/// test of it has its use.
bool isAlwaysUnsigned(QualType T) {
  const auto *Builtin = T->getAs<BuiltinType>();
  return Builtin && Builtin->isUnsignedInteger() &&
         !llvm::is_contained(
             {BuiltinType::Bool, BuiltinType::Char_U, BuiltinType::WChar_U},
             Builtin->getKind());
}

/// The result of \p Test, if it tells negative numbers from all others:
/// `n < 0`, `n >= 0`, and `n == -1` where `n` is promoted and -1 stays
/// negative.
std::optional<bool> resultWithoutSign(const BoundTest &Test) {
  if (Test.Bound.isZero() && Test.Kind == Op::Less)
    return false;
  if (Test.Bound.isZero() && Test.Kind == Op::GreaterEqual)
    return true;
  if (Test.Bound.isNegative() &&
      (Test.Kind == Op::Equal || Test.Kind == Op::NotEqual))
    return Test.Kind == Op::NotEqual;
  return std::nullopt;
}

/// The last write to \p Subject in \p S: a first value, the right side of an
/// assignment, or a whole update.
const Expr *valueGivenIn(const Stmt &S, const Expr &Subject,
                         const ASTContext &Context) {
  const Expr *Value = nullptr;
  anyBelow(S, [&](const Stmt &Part) {
    const auto *Binary = dyn_cast<BinaryOperator>(&Part);
    const auto *Unary = dyn_cast<UnaryOperator>(&Part);
    if (Binary && Binary->isAssignmentOp() &&
        areAlike(*Binary->getLHS(), Subject, Context))
      Value = Binary->isCompoundAssignmentOp() ? Binary : Binary->getRHS();
    if (Unary && Unary->isIncrementDecrementOp() &&
        areAlike(*Unary->getSubExpr(), Subject, Context))
      Value = Unary;
    if (const auto *Group = dyn_cast<DeclStmt>(&Part))
      for (const Decl *Declared : Group->decls())
        if (isa<VarDecl>(Declared) && Declared == declarationNamedBy(Subject))
          Value = cast<VarDecl>(Declared)->getInit();
    return false;
  });
  return Value;
}

/// What most likely gave \p Subject the value that the test at \p At sees.
const Expr *sourceOf(const Expr &Subject, Ancestors At, CheckContext &Ctx) {
  if (const BinaryOperator *Store = asBinary(Subject, {BO_Assign}))
    return Store->getRHS();
  if (!isa<DeclRefExpr, MemberExpr, ArraySubscriptExpr>(Subject) &&
      !(isa<UnaryOperator>(Subject) &&
        cast<UnaryOperator>(Subject).getOpcode() == UO_Deref))
    return &Subject;
  const Ancestors Condition = fullExpressionAt(At);
  const Ancestors Own = Condition.parent();
  const ASTContext &Context = Ctx.context();
  if (const auto *Loop = Own.as<ForStmt>(); Loop && Loop->getInc())
    return valueGivenIn(*Loop->getInc(), Subject, Context);
  if (const auto *Loop = Own.as<WhileStmt>())
    return valueGivenIn(*Loop->getBody(), Subject, Context);
  if (const auto *Loop = Own.as<DoStmt>())
    return valueGivenIn(*Loop->getBody(), Subject, Context);
  const Ancestors InBlock = Own.as<CompoundStmt>() ? Condition : Own;
  const auto *Block = InBlock.parent().as<CompoundStmt>();
  if (!Block || !InBlock.statement())
    return nullptr;
  const llvm::ArrayRef<Stmt *> Body(Block->body_begin(), Block->size());
  for (const Stmt *Earlier : llvm::reverse(
           Body.take_front(Ctx.indexOf(*InBlock.statement(), *Block, Body))
               .take_back(Reach)))
    if (const Expr *Value = valueGivenIn(*Earlier, Subject, Context))
      return Value;
  return nullptr;
}

bool subtracts(const Expr &E) {
  const auto *Unary = dyn_cast<UnaryOperator>(&E);
  return asBinary(E, {BO_Sub, BO_SubAssign}) ||
         (Unary && Unary->isDecrementOp());
}

bool mayBeNegative(const Expr &E, CheckContext &Ctx) {
  return E.getType()->isSignedIntegerType() && !E.getType()->isCharType() &&
         isUnbounded(possibleBits(E, Ctx));
}

/// `n < 0 || n > last`: the other bound catches what has wrapped round.
bool hasUpperBoundToo(const Expr &Subject, Ancestors At, CheckContext &Ctx) {
  return anyBelow(*fullExpressionAt(At).statement(), [&](const Stmt &S) {
    const auto *Other = dyn_cast<BinaryOperator>(&S);
    return Other && Other != At.statement() && Other->isRelationalOp() &&
           (areAlike(*Other->getLHS(), Subject, Ctx.context()) ||
            areAlike(*Other->getRHS(), Subject, Ctx.context()));
  });
}

Complaint complain(const BoundTest &Test, bool Result, const Expr &Source,
                   const ASTContext &Context) {
  const BinaryOperator *Store = asBinary(*Test.Subject, {BO_Assign});
  const Expr &Holder = Store ? *Store->getLHS() : *Test.Subject;
  const Integer Tried =
      Test.Bound.isNegative() ? Test.Bound.asInteger() : Integer(-1);
  const Integer Wrapped =
      Tried + powerOfTwo(Context.getIntWidth(Holder.getType()));
  Complaint Found{Level::Bugs,
                  "this test is " + verdict(Result) + ": " +
                      quoted(Holder, Context) + " has the unsigned type " +
                      quoted(Holder.getType().getUnqualifiedType(), Context),
                  "where " + quoted(Source, Context) + " should give " +
                      spellNumber(Tried) + ", the test sees " +
                      spellNumber(Wrapped)};
  if (!Store && &Source != Test.Subject)
    Found.Advice.push_back(
        {writtenAt(Source.getExprLoc(), Context), "the sign is lost here"});
  return Found;
}

} // namespace

std::optional<Complaint> testsLostSign(Ancestors At, CheckContext &Ctx) {
  const auto &E = *At.as<BinaryOperator>();
  const auto IsUnsigned = [](const Expr *Side) {
    return isAlwaysUnsigned(Side->IgnoreParenImpCasts()->getType());
  };
  const std::optional<BoundTest> Test =
      IsUnsigned(E.getLHS()) || IsUnsigned(E.getRHS()) ? boundTestOf(E, Ctx)
                                                       : std::nullopt;
  const std::optional<bool> Result =
      Test ? resultWithoutSign(*Test) : std::nullopt;
  if (!Test || !Result || !IsUnsigned(Test->Subject) ||
      (Test->Bound.isZero() && !isWrittenNumber(*Test->WrittenBound)) ||
      Ctx.constantOf(*Test->Subject) ||
      hasUpperBoundToo(*Test->Subject, At, Ctx))
    return std::nullopt;
  const Expr *Written = sourceOf(*Test->Subject, At, Ctx);
  const Expr *Source = Written ? Written->IgnoreParenImpCasts() : nullptr;
  if (!Source || !(subtracts(*Source) || mayBeNegative(*Source, Ctx)) ||
      ChosenTypes(Ctx.directives().conditionals(), E.getExprLoc(), At.owner())
          .choiceBehind(*Test->Subject))
    return std::nullopt;
  return complain(*Test, *Result, *Source, Ctx.context());
}

} // namespace fold
