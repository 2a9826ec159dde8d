#include "Simplify/Pattern.h"
#include "Algebra/Typing.h"
#include "Simplify/NormalForm.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"
#include <array>

namespace fold {

Pattern operator+(const Pattern &A) { return {Op::Plus, {A}}; }
Pattern operator-(const Pattern &A) { return {Op::Negate, {A}}; }
Pattern operator~(const Pattern &A) { return {Op::Complement, {A}}; }
Pattern operator!(const Pattern &A) { return {Op::Not, {A}}; }

#define FOLD_DEFINE(Symbol, Kind)                                              \
  Pattern operator Symbol(const Pattern &A, const Pattern &B) {                \
    return {Op::Kind, {A, B}};                                                 \
  }
FOLD_PATTERN_OPERATORS(FOLD_DEFINE)
#undef FOLD_DEFINE

OpSet operationsOf(const Pattern &P) {
  OpSet Result;
  if (P.Shape == Pattern::Literal || P.Shape == Pattern::NegativeZero ||
      P.Shape == Pattern::ConstantVariable)
    Result.insert(Op::Constant);
  if (P.Shape == Pattern::Apply &&
      infoOf(P.Kind).Mirror.value_or(P.Kind) == P.Kind)
    Result.insert(P.Kind);
  for (const Pattern &Operand : P.Operands)
    Result.insert(operationsOf(Operand));
  return Result;
}

Rule Rule::over(Domains Only) && {
  Types = Only;
  return std::move(*this);
}

Rule Rule::when(Pattern Holds) && {
  Condition = std::move(Holds);
  return std::move(*this);
}

Rule Rule::needing(Liberties Parts) && {
  Needs = Parts;
  return std::move(*this);
}

namespace {

Domain domainOf(Type Ty, const Semantics &Dialect) {
  if (Ty.isFloat())
    return Domain::Float;
  if (!Ty.Signed)
    return Domain::Unsigned;
  return Dialect.SignedWraps ? Domain::WrappingSigned : Domain::Signed;
}

bool isNegativeZero(Term T) {
  return T->isKnown() && T->Ty.isFloat() &&
         llvm::all_of(T->Known, [](const Scalar &S) {
           return S.isZero() && S.isNegative();
         });
}

/// Tries one rule on one term, backtracking over the orders of operands.
class Matcher {
public:
  Matcher(const Rule &R, Term Subject, TermPool &Pool)
      : R(R), Subject(Subject), Pool(Pool) {}

  Term run() {
    return match(R.From, Subject, [this] { return finish(); });
  }

private:
  using Continuation = llvm::function_ref<Term()>;

  Term match(const Pattern &P, Term T, Continuation Next) {
    switch (P.Shape) {
    case Pattern::Literal:
      return T->equals(P.Number) ? Next() : nullptr;
    case Pattern::NegativeZero:
      return isNegativeZero(T) ? Next() : nullptr;
    case Pattern::Apply:
      return matchOperation(P, T, Next);
    case Pattern::ConstantVariable:
      return T->isKnown() && !T->Ty.isVector() ? bind(P, T, Next) : nullptr;
    case Pattern::ConditionVariable:
      return T->Ty.isBool() ? bind(P, T, Next) : nullptr;
    default:
      return bind(P, T, Next);
    }
  }

  Term bind(const Pattern &P, Term T, Continuation Next) {
    Term &Slot = Bound[P.Number];
    if (Slot)
      return Slot == T ? Next() : nullptr;
    const llvm::SaveAndRestore Binding(Slot, T);
    const llvm::SaveAndRestore Typing(
        Typed, Typed || P.Shape == Pattern::ConditionVariable ? Typed : T);
    return Next();
  }

  Term matchOperation(const Pattern &P, Term T, Continuation Next) {
    if (T->is(P.Kind)) {
      llvm::SmallVector<Term, 3> Operands = T->Operands;
      if (T->isIn(ShiftOps) &&
          P.Operands.back().Shape == Pattern::ConstantVariable) {
        if (!shiftCountOf(T))
          return nullptr;
        Operands.back() =
            Pool.number(T->Ty, T->right()->Known.front().asInteger());
      }
      if (const Term Result = matchAll(P.Operands, Operands, Next))
        return Result;
    }
    return infoOf(P.Kind).Mirror == T->Kind
               ? matchAll(P.Operands, {T->right(), T->left()}, Next)
               : nullptr;
  }

  Term matchAll(llvm::ArrayRef<Pattern> Patterns, llvm::ArrayRef<Term> Terms,
                Continuation Next) {
    if (Patterns.empty())
      return Next();
    return match(Patterns.front(), Terms.front(), [&] {
      return matchAll(Patterns.drop_front(), Terms.drop_front(), Next);
    });
  }

  Type type() const { return (Typed ? Typed : Subject)->Ty; }

  Term finish() {
    const Semantics &Dialect = Pool.semantics();
    if (!R.Types.contains(domainOf(type(), Dialect)) ||
        (type().isFloat() && !Dialect.allows(R.Needs)))
      return nullptr;
    const Term Condition = instantiate(R.Condition);
    if (!Condition || !Condition->equals(1))
      return nullptr;
    const Term Result = instantiate(R.To);
    if (!Result || !isNewTextWritable(R.To, Result))
      return nullptr;
    const Term Converted = Pool.convert(inWrittenOrder(Result), Subject->Ty);
    return Converted->Price < Subject->Price ? Converted : nullptr;
  }

  /// A rule that matched in mirror image gives its result in mirror image.
  Term inWrittenOrder(Term Result) const {
    if (R.To.Shape != Pattern::Apply || !Result->isIn(ComparisonOps))
      return Result;
    const Term First = findPart(Subject, [Result](Term Part) {
      return llvm::is_contained(Result->Operands, Part);
    });
    if (First != Result->right() ||
        (First->isKnown() && First == Subject->right()))
      return Result;
    return Pool.make(infoOf(Result->Kind).Mirror.value_or(Result->Kind),
                     Result->Ty, {Result->right(), Result->left()});
  }

  bool isNewTextWritable(const Pattern &P, Term T) const {
    if (P.Shape != Pattern::Apply)
      return true;
    T = stripConversions(T);
    return isWritable(T, Pool.semantics()) &&
           T->Operands.size() == P.Operands.size() &&
           llvm::all_of(
               llvm::zip(P.Operands, T->Operands), [&](const auto &Pair) {
                 return isNewTextWritable(std::get<0>(Pair), std::get<1>(Pair));
               });
  }

  Term instantiate(const Pattern &P) {
    llvm::SmallVector<Term, 3> Operands;
    for (const Pattern &Operand : P.Operands)
      if (!Operands.emplace_back(instantiate(Operand)))
        return nullptr;
    switch (P.Shape) {
    case Pattern::Literal:
      return Pool.number(type(), Integer(P.Number));
    case Pattern::Width:
      return Pool.number(type(), Integer(type().Width));
    case Pattern::Apply:
      if (ShiftOps.contains(P.Kind) && Operands.back()->is(Op::Constant))
        Operands.back() =
            Pool.convert(Operands.back(), Pool.semantics().intType());
      return Pool.apply(P.Kind, Operands);
    case Pattern::Fold:
      return Operands.front()->isKnown()
                 ? Pool.constant(Operands.front()->Ty, Operands.front()->Known)
                 : nullptr;
    case Pattern::IsNormal:
    case Pattern::HasExactReciprocal: {
      if (!Operands.front()->isKnown())
        return nullptr;
      const llvm::APFloat F = Operands.front()->Known.front().asFloat();
      return Pool.boolean(F.isNormal() && (P.Shape == Pattern::IsNormal ||
                                           F.getExactInverse(nullptr)));
    }
    default:
      return Bound[P.Number];
    }
  }

  const Rule &R;
  Term Subject;
  TermPool &Pool;
  std::array<Term, MaxVariables> Bound{};
  /// The first term bound that is not a condition: it gives the rule's type.
  Term Typed = nullptr;
};

} // namespace

Term applyRule(const Rule &R, Term T, TermPool &Pool) {
  return T->Contains.includes(R.Mentions) ? Matcher(R, T, Pool).run() : nullptr;
}

} // namespace fold
