#include "RuleObligation.h"
#include "Validate/SmtTheories.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using llvm::formatv;
using llvm::StringRef;

namespace fold {
namespace {

/// As in C, a truth value is a 0 or a 1 of the rule's type.
struct Meaning {
  std::string Value;
  std::string Defined = "true";

  std::string holds() const {
    return formatv("(not (equal {0} (number 0)))", Value);
  }
};

Meaning truth(const std::string &Formula, const std::string &Defined) {
  return {formatv("(ite {0} (number 1) (number 0))", Formula), Defined};
}

Meaning selection(const Meaning &If, const Meaning &Then, const Meaning &Else) {
  return {formatv("(ite {0} {1} {2})", If.holds(), Then.Value, Else.Value),
          formatv("(and {0} (ite {1} {2} {3}))", If.Defined, If.holds(),
                  Then.Defined, Else.Defined)};
}

class Encoder {
public:
  explicit Encoder(StringRef Theory) : Theory(Theory) {}

  Meaning encode(const Pattern &P) {
    std::vector<Meaning> Operands;
    Operands.reserve(P.Operands.size());
    for (const Pattern &Operand : P.Operands)
      Operands.push_back(encode(Operand));
    switch (P.Shape) {
    case Pattern::Variable:
    case Pattern::ConstantVariable:
    case Pattern::ConditionVariable:
      return variable(P);
    case Pattern::Literal:
      return {formatv(P.Number < 0 ? "(number (- {0}))" : "(number {0})",
                      std::abs(P.Number))};
    case Pattern::NegativeZero:
      return {use("negative-zero")};
    case Pattern::Width:
      return {use("width")};
    case Pattern::Apply:
      return operation(P.Kind, Operands);
    case Pattern::Fold:
      return {folded(Operands.front())};
    case Pattern::IsNormal:
    case Pattern::HasExactReciprocal:
      return truth(
          formatv("({0} {1})",
                  use(P.Shape == Pattern::IsNormal ? "is-normal"
                                                   : "has-exact-reciprocal"),
                  folded(Operands.front())),
          "true");
    }
    llvm_unreachable("not a pattern");
  }

  std::string Premises;
  bool IsExpressible = true;

private:
  std::string use(StringRef Name) {
    IsExpressible &= defines(Theory, Name);
    return Name.str();
  }

  /// The rule applies only where the engine can compute this constant.
  std::string folded(const Meaning &M) {
    Premises +=
        formatv("(assert (and {0} (is-constant {1})))\n", M.Defined, M.Value);
    return M.Value;
  }

  /// A variable stands for any term, which need not be defined.
  Meaning variable(const Pattern &P) {
    const Meaning Result{formatv("v{0}", P.Number), formatv("d{0}", P.Number)};
    if (!Declared.insert(P.Number).second)
      return Result;
    Premises += formatv("(declare-const {0} T) (declare-const {1} Bool) "
                        "(assert (is-value {0}))\n",
                        Result.Value, Result.Defined);
    if (P.Shape == Pattern::ConstantVariable)
      folded(Result);
    if (P.Shape == Pattern::ConditionVariable)
      Premises +=
          formatv("(assert (or (= {0} (number 0)) (= {0} (number 1))))\n",
                  Result.Value);
    return Result;
  }

  Meaning operation(Op Kind, llvm::ArrayRef<Meaning> Operands) {
    const Meaning &A = Operands.front();
    const Meaning &B = Operands.back();
    switch (Kind) {
    case Op::Plus:
    case Op::Convert:
      return A;
    case Op::Not:
      return truth("(not " + A.holds() + ")", A.Defined);
    case Op::And:
      return selection(A, truth(B.holds(), B.Defined), {"(number 0)"});
    case Op::Or:
      return selection(A, {"(number 1)"}, truth(B.holds(), B.Defined));
    case Op::Select:
      return selection(A, Operands[1], B);
    default:
      break;
    }
    const std::string Both = A.Defined + " " + B.Defined;
    if (ComparisonOps.contains(Kind))
      return truth(comparisonFormula(Kind, A.Value, B.Value),
                   "(and " + Both + ")");
    const std::string Name = use(operationName(Kind));
    const std::string Values =
        Operands.size() == 1 ? A.Value : A.Value + " " + B.Value;
    return {formatv("({0} {1})", Name, Values),
            formatv("(and {0} ({1}-ok {2}))", Both, Name, Values)};
  }

  StringRef Theory;
  std::set<int> Declared;
};

} // namespace

std::optional<Obligation> obligationOf(const Rule &R, StringRef Theory) {
  Encoder Sides(Theory);
  const Meaning From = Sides.encode(R.From);
  const Meaning Condition = Sides.encode(R.Condition);
  const Meaning To = Sides.encode(R.To);
  if (!Sides.IsExpressible)
    return std::nullopt;
  return Obligation{formatv("{0}{1}(assert (and {2} {3} {4}))\n", Theory,
                            Sides.Premises, From.Defined, Condition.Defined,
                            Condition.holds()),
                    formatv("(assert (not (and {0} (same {1} {2}))))\n",
                            To.Defined, From.Value, To.Value)};
}

} // namespace fold
