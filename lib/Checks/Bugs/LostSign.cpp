#include "Checks/Bugs/LostSign.h"
#include "AST/Guards.h"
#include "Checks/Bugs/Operands.h"
#include "Checks/Nearby.h"
#include "Checks/Wording.h"
#include "Edit/Literal.h"

using namespace clang;

namespace fold {
namespace {

/// Plain `char`, `wchar_t` and enumerations have a sign on some targets.
bool isUnsignedEverywhere(QualType T) {
  return T->isUnsignedIntegerType() && T->isBuiltinType() &&
         !T->isBooleanType() && !T->isWideCharType() &&
         !T->isSpecificBuiltinType(BuiltinType::Char_U);
}

const CallExpr *asSignedCall(const Expr *Value) {
  const auto *Call =
      Value ? dyn_cast<CallExpr>(Value->IgnoreParenImpCasts()) : nullptr;
  return Call && Call->getType()->isSignedIntegerType() ? Call : nullptr;
}

/// The call with a signed result whose value \p Subject gets, in the test
/// itself, nearby or in its declaration. Null if there is none.
const CallExpr *signedSourceOf(const Expr &Subject, Ancestors At,
                               CheckContext &Ctx) {
  if (const auto *Store = dyn_cast<BinaryOperator>(&Subject))
    return Store->getOpcode() == BO_Assign ? asSignedCall(Store->getRHS())
                                           : nullptr;
  const auto *Variable = dyn_cast_if_present<VarDecl>(declarationOf(Subject));
  const CallExpr *Found =
      Variable ? asSignedCall(Variable->getInit()) : nullptr;
  const SourceManager &Sources = Ctx.sources();
  anyNearby(At, Ctx, [&](const BinaryOperator &Store) {
    if (!Found && Store.getOpcode() == BO_Assign &&
        areAlike(*Store.getLHS(), Subject, Ctx.context()) &&
        Sources.isBeforeInTranslationUnit(Store.getOperatorLoc(),
                                          Subject.getExprLoc()))
      Found = asSignedCall(Store.getRHS());
    return Found != nullptr;
  });
  return Found;
}

/// `n < 0 || n > size` is a range, whose other half catches what has wrapped.
bool isHalfOfRange(Ancestors At) {
  const auto *Chain = At.consumer().as<BinaryOperator>();
  return Chain && Chain->isLogicalOp() &&
         llvm::all_of(Chain->children(), [](const Stmt *Side) {
           return asBinary(*cast<Expr>(Side),
                           {BO_LT, BO_GT, BO_LE, BO_GE, BO_NE});
         });
}

} // namespace

std::optional<Complaint> testsLostSign(Ancestors At, CheckContext &Ctx) {
  const auto &Test = *At.as<BinaryOperator>();
  const ASTContext &Context = Ctx.context();
  const Expr &Subject = *Test.getLHS()->IgnoreParenImpCasts();
  const QualType T = Subject.getType();
  const bool TestsSign = Test.getOpcode() == BO_LT || Test.getOpcode() == BO_GE;
  if (!isUnsignedEverywhere(T) || !(TestsSign || Test.isEqualityOp()))
    return std::nullopt;
  // A comparison of unsigned values has made a negative bound a large one.
  const std::optional<Scalar> Bound = Ctx.constantOf(*Test.getRHS());
  if (!Bound ||
      !(TestsSign ? Bound->isZero()
                  : Bound->isNegative() &&
                        Test.getLHS()->getType()->isSignedIntegerType()) ||
      !isTested(At))
    return std::nullopt;
  const CallExpr *Source = signedSourceOf(Subject, At, Ctx);
  if (TestsSign && (!Source || isHalfOfRange(At)))
    return std::nullopt;
  const bool Holds = Test.getOpcode() == BO_GE || Test.getOpcode() == BO_NE;
  const auto *Store = dyn_cast<BinaryOperator>(&Subject);
  const Integer Meant = TestsSign ? Integer(-1) : Bound->asInteger();
  const Integer Modulus = powerOfTwo(Context.getIntWidth(T));
  Complaint Found{
      Level::Cleanup,
      std::string("this test is ") + (Holds ? "always" : "never") + " true: " +
          quoted(Store && Store->isAssignmentOp() ? *Store->getLHS() : Subject,
                 Context) +
          " has the unsigned type " + quoted(T.getUnqualifiedType(), Context),
      "in that type, " + spellNumber(Meant) + " becomes " +
          spellNumber((Meant % Modulus + Modulus) % Modulus)};
  if (Source)
    Found.Advice.push_back({Ctx.sources().getFileLoc(Source->getBeginLoc()),
                            "the value comes from this call, whose result is " +
                                quoted(Source->getType(), Context)});
  return Found;
}

} // namespace fold
