#include "Checks/Fold/Settings.h"
#include "AST/Walk.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// How many tokens to either side are searched for another value of a setting.
constexpr size_t MaxTokensSearched = 20000;

/// An operation with a number that does nothing.
struct Neutral {
  const BinaryOperator &Operation;
  const Expr &Number;
  const Expr &Operand;
  const Candidate &At;

  bool isLeading() const {
    return Operation.getLHS()->IgnoreParenImpCasts() == &Number;
  }
};

/// `0x0` and `1.00f` are spelled like the other values that they stand among.
bool isSpelledAsColumn(const Neutral &N) {
  const std::string Spelling = describe(N.Number, N.At.Ctx.context());
  return StringRef(Spelling).starts_with_insensitive("0x") ||
         StringRef(Spelling).contains("00");
}

/// `2 + 1 * n`, `score += 1 * hits`, `cost + s->lambda * 1`: a leading 1, or
/// that of a member, is the weight of its term. A truth value has no weight.
bool isWeightOfTerm(const Neutral &N) {
  const Occurrence *Sum = N.At.Place.Parent;
  return N.Operation.getOpcode() == BO_Mul &&
         (N.isLeading() || isa<MemberExpr>(N.Operand)) &&
         !N.Operand.isKnownToHaveBooleanValue() &&
         (Sum ? Sum->Value->isIn(SumOps)
              : N.At.Root.consumer().as<CompoundAssignOperator>() != nullptr);
}

/// `step = 1 * size * depth`, `cell = font->size * 1`: a 1 is the count or the
/// scale of a quantity that the code goes on to use.
bool scalesQuantity(const Neutral &N) {
  const Occurrence *Outer = N.At.Place.Parent;
  return N.Operation.getOpcode() == BO_Mul &&
         !N.At.Root.consumer().as<ReturnStmt>() &&
         (isa<MemberExpr, CallExpr>(N.Operand) ||
          (Outer && Outer->Value->isIn({Op::Multiply, Op::Divide})));
}

/// `1.0 * a / b` and `1.0f * (a / b)` ask for floating arithmetic, or give a
/// unit, whatever types the names have.
bool leadsFloatingFormula(const Neutral &N) {
  const Occurrence *Outer = N.At.Place.Parent;
  return isa<FloatingLiteral>(N.Number) && N.isLeading() &&
         (isa<BinaryOperator>(N.Operand) ||
          (Outer && Outer->Value->isIn({Op::Multiply, Op::Divide})));
}

/// `skew / 1 * 4`: a whole divisor in a formula is a step or a sampling factor.
bool dividesInFormula(const Neutral &N) {
  return N.Operation.getOpcode() == BO_Div &&
         N.Operation.getType()->isIntegerType() && N.At.Place.Parent;
}

/// The text in which the name \p Named means the same thing: the function for a
/// local, and otherwise the file.
ArrayRef<CodeToken> tokensInScopeOf(const ValueDecl &Named, const Neutral &N) {
  const SourceManager &Sources = N.At.Ctx.sources();
  const auto [File, Offset] =
      Sources.getDecomposedExpansionLoc(N.Operation.getOperatorLoc());
  const ArrayRef<CodeToken> All = N.At.Ctx.outlines().codeOf(File);
  const auto IndexOf = [&](unsigned Place) {
    return N.At.Ctx.outlines().codeBefore(File, Place).size();
  };
  const size_t Own = IndexOf(Offset);
  size_t First = Own - std::min(Own, MaxTokensSearched);
  size_t End = std::min(All.size(), Own + MaxTokensSearched);
  const auto *Function =
      cast_if_present<Decl>(Named.getParentFunctionOrMethod());
  if (const std::optional<Extent> Body =
          Function ? extentOf(Function->getSourceRange(), N.At.Ctx.context())
                   : std::nullopt;
      Body && Body->File == File) {
    First = std::max(First, IndexOf(Body->Begin));
    End = std::min(End, IndexOf(Body->End));
  }
  return All.slice(First, End - std::min(First, End));
}

/// `font_size * 1` where other code has `font_size * 0.5`.
bool hasOtherValueElsewhere(const Neutral &N) {
  const auto *Call = dyn_cast<CallExpr>(&N.Operand);
  const ValueDecl *Named = declarationNamedBy(
      Call ? *Call->getCallee()->IgnoreParenImpCasts() : N.Operand);
  if (!Named || !Named->getIdentifier())
    return false;
  const auto IsOperator = [&](const CodeToken &T) {
    return N.Operation.isAdditiveOp()
               ? T.Kind == tok::plus || T.Kind == tok::minus
               : T.Kind == tok::star || T.Kind == tok::slash;
  };
  const auto ValueOf = [](StringRef Number) {
    const StringRef Digits = Number.rtrim("fFuUlL");
    return Digits.contains('.') ? Digits.rtrim('0').rtrim('.') : Digits;
  };
  const std::string Own = describe(N.Number, N.At.Ctx.context());
  const auto IsOtherNumber = [&](const CodeToken &T) {
    return T.Kind == tok::numeric_constant && ValueOf(T.Text) != ValueOf(Own);
  };
  const ArrayRef<CodeToken> Code = tokensInScopeOf(*Named, N);
  for (size_t Index = 2; Index + 4 < Code.size(); ++Index) {
    const size_t Next = Index + (Call ? 3 : 1);
    if (Code[Index].Text == Named->getName() &&
        ((IsOperator(Code[Next]) && IsOtherNumber(Code[Next + 1])) ||
         (IsOperator(Code[Index - 1]) && IsOtherNumber(Code[Index - 2]))))
      return true;
  }
  return false;
}

/// Cheapest first.
constexpr bool (*Signs[])(const Neutral &) = {
    isWeightOfTerm,   scalesQuantity,    leadsFloatingFormula,
    dividesInFormula, isSpelledAsColumn, hasOtherValueElsewhere};

} // namespace

bool isSettingOfOperand(const Candidate &At) {
  const auto *Operation = dyn_cast<BinaryOperator>(At.Place.Inner);
  if (!Operation || At.Place.Operands.size() != 2 ||
      !(Operation->isAdditiveOp() || Operation->isMultiplicativeOp()))
    return false;
  // In `speed * 5 / 5`, the first 5 is the setting.
  if (const auto *Product =
          dyn_cast<BinaryOperator>(At.Place.Operands.front()->Inner);
      Product && Operation->getOpcode() == BO_Div &&
      Product->getOpcode() == BO_Mul &&
      isa<IntegerLiteral>(Product->getRHS()->IgnoreParenImpCasts()) &&
      hasOtherValueElsewhere({*Product,
                              *Product->getRHS()->IgnoreParenImpCasts(),
                              *Product->getLHS()->IgnoreParenImpCasts(), At}))
    return true;
  return llvm::any_of(std::array{0, 1}, [&](int Side) {
    const Occurrence &Number = *At.Place.Operands[Side];
    const Neutral N{*Operation, *Number.Inner,
                    *At.Place.Operands[1 - Side]->Inner->IgnoreParenImpCasts(),
                    At};
    return isa<IntegerLiteral, FloatingLiteral>(Number.Inner) &&
           Number.Value->isKnown() &&
           isSameValue(
               Number.Value->Known.front(),
               Scalar::of(Number.Value->Known.front().Ty,
                          Integer(Operation->isAdditiveOp() ? 0 : 1))) &&
           llvm::any_of(Signs, [&N](const auto Sign) { return Sign(N); });
  });
}

} // namespace fold
