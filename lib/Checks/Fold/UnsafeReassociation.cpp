#include "Checks/Fold/UnsafeReassociation.h"
#include "Checks/Fold/Contrast.h"
#include "Checks/Witness.h"
#include "Checks/Wording.h"
#include "Edit/Literal.h"
#include "Simplify/Simplify.h"

using namespace clang;

namespace fold {
namespace {

/// A form that is not always right.
struct Temptation {
  Term Original;
  Term Shorter;
  const Occurrence *Place;
  std::string Reason;
  std::string Remedy;
};

/// Empty if \p T cannot be written.
std::string fullText(Term T, Site &Here) {
  const std::optional<Printed> Text = print(T, *Here.root(), Here.terms());
  return Text ? Text->Text : "";
}

std::string spell(Term T, Site &Here) {
  const std::string Text = fullText(T, Here);
  return Text.empty() ? "" : "'" + abridge(Text) + "'";
}

/// The innermost operation of \p T that we cannot show to be defined.
Term firstUnproved(Term T, Prover &Strict) {
  if (Strict.isDefined(T))
    return nullptr;
  for (const Term Operand : T->Operands)
    if (const Term Found = firstUnproved(Operand, Strict))
      return Found;
  return T;
}

std::string missingFact(Term Shorter, Site &Here) {
  Budget Work;
  Prover Strict(Here.terms().pool(), Work, conditionsOf(Here.facts()));
  Strict.assumeDefined(Here.root()->Value);
  const Term Unproved = firstUnproved(Shorter, Strict);
  if (!Unproved)
    return "no intermediate result wraps";
  return spell(Unproved, Here) + " cannot overflow";
}

/// Whether any assumption could let constants merge or operands cancel.
bool mayBeHeldBack(Term T) {
  unsigned Constants = 0;
  bool Tempts = false;
  forEachPart(T, [&](Term Part) {
    const bool IsArithmetic = Part->isIn({Op::Add, Op::Subtract, Op::Multiply,
                                          Op::Divide, Op::Remainder}) &&
                              !Part->isKnown();
    const bool HasConstant =
        IsArithmetic && (Part->left()->isKnown() || Part->right()->isKnown());
    Constants += HasConstant ? 1 : 0;
    Tempts |= Part->Ty.isFloat()
                  ? HasConstant
                  : Part->isIn(DivisionOps) && T->Price.Operators > 2;
    return true;
  });
  return Tempts || Constants > 1;
}

/// Whether \p Shorter has fewer operators and fewer tokens than \p Current. A
/// test that vanishes where nothing overflows is a test for overflow, and
/// nobody wants it gone.
bool isTempting(Term Shorter, Term Current) {
  const auto CountTests = [](Term T) {
    unsigned Count = 0;
    forEachPart(T, [&Count](Term Part) {
      Count += Part->isIn(ComparisonOps) ? 1 : 0;
      return true;
    });
    return Count;
  };
  return Shorter->Price.Operators < Current->Price.Operators &&
         Shorter->Price.Tokens < Current->Price.Tokens &&
         CountTests(Shorter) >= CountTests(Current);
}

/// What the engine makes of the expression if overflow and rounding are
/// ignored.
std::optional<Temptation> underAssumption(Term Current, Site &Here) {
  TermPool &Pool = Here.terms().pool();
  if (Current->Ty.isVector() || !mayBeHeldBack(Current))
    return std::nullopt;
  const bool HasFloats =
      anyPart(Current, [](Term Part) { return Part->Ty.isFloat(); });
  const Assumption Lacking =
      HasFloats ? Assumption::FastMath : Assumption::NoOverflow;
  Semantics Relaxed = Pool.semantics();
  if (Relaxed.Assume.contains(Lacking))
    return std::nullopt;
  Relaxed.Assume.insert(Lacking);
  TermPool Other(Relaxed);
  llvm::SmallVector<Fact> Facts;
  for (const KnownFact &F : Here.facts())
    Facts.push_back({Other.import(F.Holds.Condition), F.Holds.IsDefinition});
  const Term Shorter =
      Pool.import(simplify(Other.import(Current), Other,
                           {.Facts = Facts, .Reciprocals = true})
                      .After);
  if (!isTempting(Shorter, Current) || spell(Shorter, Here).empty())
    return std::nullopt;
  const std::string Flag = "--assume=" + nameOf(Lacking).str();
  if (HasFloats)
    return Temptation{Here.root()->Value, Shorter, Here.root(),
                      "floating-point results differ",
                      Flag + " or -ffast-math would allow it"};
  return Temptation{Here.root()->Value, Shorter, Here.root(),
                    "they differ on overflow",
                    "it would be safe if " + missingFact(Shorter, Here) + "; " +
                        Flag + " would allow it"};
}

/// Whether \p T is `x * c / d` for literals with a quotient other than 0. Only
/// then would `x * (c / d)` fold into something simpler that looks right.
bool scalesByLiteralRatio(Term T) {
  if (!T->is(Op::Divide) || !T->Ty.isInteger() || T->isKnown() ||
      !T->left()->is(Op::Multiply))
    return false;
  const std::optional<Integer> Divisor = T->right()->asInteger();
  return Divisor && !T->left()->isKnown() &&
         llvm::any_of(T->left()->Operands, [&](Term Factor) {
           const std::optional<Integer> N = Factor->asInteger();
           return N && abs(*N) >= abs(*Divisor);
         });
}

/// `a * 3 / 2` is not `a * (3 / 2)`, under any assumption.
std::optional<Temptation> dividingFirst(Site &Here) {
  TermPool &Pool = Here.terms().pool();
  const Occurrence *Place = Here.root()->find(
      [](const Occurrence &S) { return scalesByLiteralRatio(S.Value); });
  if (!Place)
    return std::nullopt;
  const Term Product = Place->Value->left();
  const bool ConstantFirst = Product->left()->isKnown();
  const Term Ratio = Pool.apply(
      Op::Divide, {ConstantFirst ? Product->left() : Product->right(),
                   Place->Value->right()});
  const Term Shorter =
      Pool.apply(Op::Multiply,
                 {ConstantFirst ? Product->right() : Product->left(), Ratio});
  return Temptation{Place->Value, Shorter, Place,
                    "the division would truncate first",
                    "no assumption allows it; it is safe only where " +
                        spell(Ratio, Here) + " leaves no remainder"};
}

} // namespace

std::optional<std::string> showDifference(Term Original, Term Shorter,
                                          llvm::ArrayRef<Fact> Facts,
                                          const Semantics &Dialect,
                                          Site &Here) {
  std::string Text;
  const auto Differs = [&](const Input &At) {
    const std::optional<Scalar> Old = At.evaluate(Original);
    const std::optional<Scalar> New = Old ? At.evaluate(Shorter) : std::nullopt;
    if (!Old || (New && isSameValue(*Old, *New)))
      return false;
    Text = withValues(At, Original, Here.at(), Here.terms(), Here.unit()) +
           "this gives " + spellNumber(*Old) + ", but " + spell(Shorter, Here) +
           (New ? " gives " + spellNumber(*New) : " is undefined");
    return true;
  };
  if (!findInput(Original, Facts, Dialect, Differs))
    return std::nullopt;
  return Text;
}

std::optional<Suspicion> explainRefusal(Site &Here, CheckContext &Ctx) {
  for (const std::optional<Temptation> &T :
       {underAssumption(Here.root()->Value, Here), dividingFirst(Here)}) {
    const std::optional<std::string> Numbers =
        T ? showDifference(T->Original, T->Shorter,
                           constraintsOn(T->Original, Here.expression(),
                                         Here.at(), Here.terms(), Ctx),
                           Here.terms().pool().semantics(), Here)
          : std::nullopt;
    if (!T || !Numbers || Ctx.directives().touch(*T->Place->Inner))
      continue;
    const Expr &E = *T->Place->Inner;
    Suspicion Result =
        suspect(CheckId::UnsafeReassociation, Level::All, E.getExprLoc(), E,
                contrast(fullText(T->Original, Here), "cannot become",
                         fullText(T->Shorter, Here)) +
                    ": " + T->Reason,
                Ctx.context());
    const SourceLocation Where = Result.Found.Location;
    Result.Found.Notes = {{Where, *Numbers}, {Where, T->Remedy}};
    return Result;
  }
  return std::nullopt;
}

std::optional<std::string> shorterStill(Term Fixed, Site &Here) {
  const std::optional<Temptation> T = underAssumption(Fixed, Here);
  if (!T)
    return std::nullopt;
  return spell(T->Shorter, Here) + " is shorter still: " + T->Remedy;
}

} // namespace fold
