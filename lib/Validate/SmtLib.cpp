#include "Validate/SmtLib.h"
#include "Algebra/BitIdioms.h"
#include "Validate/SmtTheories.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

using llvm::APFloat;
using llvm::ArrayRef;
using llvm::formatv;
using llvm::StringRef;

namespace fold {
namespace {

/// The formulas that describe one term.
struct Meaning {
  std::string Value;
  std::string Defined = "true";
  /// Holds if evaluating the term keeps the promise of `no-overflow`.
  std::string Fits = "true";
};

std::string numeral(const Integer &N) {
  std::string Digits;
  llvm::raw_string_ostream(Digits) << abs(N);
  return N < 0 ? "(- " + Digits + ")" : Digits;
}

/// The bits of the integer \p Value that \p Mask has, as a sum over its runs.
std::string maskedBits(StringRef Value, const llvm::APInt &Mask) {
  std::string Sum = "(+ 0 0";
  for (unsigned Bit = 1; Bit <= Mask.getBitWidth(); ++Bit) {
    const bool IsSet = Bit < Mask.getBitWidth() && Mask[Bit];
    if (IsSet != Mask[Bit - 1])
      Sum += formatv(IsSet ? " (- (mod {0} {1}))" : " (mod {0} {1})", Value,
                     numeral(powerOfTwo(Bit)));
  }
  return Sum + ")";
}

/// Gives each part of a claim names for its meaning, so that a shared part is
/// written once.
class Encoder {
public:
  Encoder(const Semantics &Dialect, Encoding How)
      : Dialect(Dialect), How(How) {}

  Meaning encode(Term T) {
    if (const auto Entry = Named.find(T); Entry != Named.end())
      return Entry->second;
    const Meaning Full = describe(T);
    const size_t Id = Named.size();
    const std::string Sort = prefixOf(T->Ty) + "T";
    Script += formatv("(define-fun v{0} () {1} {2})\n"
                      "(define-fun d{0} () Bool {3})\n"
                      "(define-fun f{0} () Bool {4})\n",
                      Id, Sort, Full.Value, Full.Defined, Full.Fits);
    return Named[T] = {formatv("v{0}", Id), formatv("d{0}", Id),
                       formatv("f{0}", Id)};
  }

  void assume(const Fact &F) {
    const Meaning Whole = encode(F.Condition);
    const std::string Holds =
        F.IsDefinition
            ? formatv("(= {0} {1})", encode(F.Condition->left()).Value,
                      encode(F.Condition->right()).Value)
                  .str()
            : isTrue(Whole.Value, F.Condition->Ty);
    Script += formatv("(assert (and {0} {1} {2}))\n", Whole.Defined, Whole.Fits,
                      Holds);
  }

  std::string converted(StringRef Value, Type From, Type To) {
    if (From == To)
      return Value.str();
    if (To.isBool())
      return truthValue(isTrue(Value, From));
    if (From.isFloat() || To.isFloat())
      return unsupported();
    if (How == Encoding::Integers)
      return isLossless(From, To) ? Value.str() : call(To, "number", Value);
    if (To.Width <= From.Width)
      return formatv("((_ extract {0} 0) {1})", To.Width - 1, Value);
    return formatv("((_ {0}_extend {1}) {2})", From.Signed ? "sign" : "zero",
                   To.Width - From.Width, Value);
  }

  /// Applies the function \p Name of the theory of \p Ty.
  std::string call(Type Ty, StringRef Name, StringRef Arguments) {
    const std::string Function = prefixOf(Ty) + Name.str();
    if (!defines(Theories[prefixOf(Ty)], Function))
      return unsupported();
    return formatv("({0} {1})", Function, Arguments);
  }

  std::string Script;
  bool IsExpressible = true;
  /// `no-overflow` does not apply to the types that wrap.
  bool KeepsWrapping = false;

private:
  std::string unsupported() {
    IsExpressible = false;
    return {};
  }

  std::string theoryOf(Type Ty) {
    const IntegerModel Model{Ty.Width, Ty.Signed, Dialect.wraps(Ty)};
    if (!Ty.isFloat())
      return How == Encoding::Integers ? integerTheory(Model)
                                       : bitVectorTheory(Model);
    if ((Ty.Format != &APFloat::IEEEsingle() &&
         Ty.Format != &APFloat::IEEEdouble()) ||
        Dialect.allows({Liberty::Reassociate}) ||
        Dialect.allows({Liberty::Reciprocal}))
      return unsupported();
    const unsigned Precision = APFloat::semanticsPrecision(*Ty.Format);
    return floatTheory(Ty.Width - Precision, Precision, Dialect.Allowed);
  }

  /// Adds the theory of \p Ty to the script when the type is first met.
  std::string prefixOf(Type Ty) {
    IsExpressible &= !Ty.isVector();
    const char *Kind = Ty.isFloat() ? "float" : Ty.Signed ? "int" : "uint";
    std::string Prefix = formatv("{0}{1}.", Kind, Ty.Width);
    if (const auto [Entry, IsNew] = Theories.try_emplace(Prefix); IsNew) {
      Entry->second = withPrefix(theoryOf(Ty), Prefix);
      Script += Entry->second;
      if (!Ty.isFloat() && How == Encoding::BitVectors)
        Script += formatv("(assert (= {0}signed-shift-wraps {1}))\n", Prefix,
                          Dialect.SignedShiftWraps);
    }
    return Prefix;
  }

  std::string constant(const Scalar &S) {
    if (S.Ty.isFloat()) {
      const unsigned Precision = APFloat::semanticsPrecision(*S.Ty.Format);
      return formatv("((_ to_fp {0} {1}) (_ bv{2} {3}))",
                     S.Ty.Width - Precision, Precision,
                     llvm::toString(S.Bits, 10, false), S.Ty.Width);
    }
    if (How == Encoding::Integers)
      return numeral(S.asInteger());
    return formatv("(_ bv{0} {1})", llvm::toString(S.Bits, 10, false),
                   S.Ty.Width);
  }

  std::string isTrue(StringRef Value, Type Ty) {
    return comparisonFormula(Op::NotEqual, Value, constant(Scalar::of(Ty, 0)),
                             prefixOf(Ty));
  }

  std::string truthValue(StringRef Formula) {
    return formatv("(ite {0} {1} {2})", Formula,
                   constant(Scalar::of(Type::boolean(), 1)),
                   constant(Scalar::of(Type::boolean(), 0)));
  }

  /// A leaf may be a load that is undefined unless a condition guards it.
  Meaning leaf(Term T) {
    const Meaning Result{formatv("leaf{0}", Named.size()),
                         formatv("readable{0}", Named.size())};
    const std::string Prefix = prefixOf(T->Ty);
    Script += formatv("(declare-const {0} {1}T) (declare-const {2} Bool) "
                      "(assert ({1}is-value {0}))\n",
                      Result.Value, Prefix, Result.Defined);
    if (T->Own.contains(Trait::Readable))
      Script += formatv("(assert {0})\n", Result.Defined);
    if (Dialect.Assume.contains(Assumption::NonNegative) &&
        T->Own.contains(Trait::Variable) && !T->Ty.isFloat())
      Script +=
          formatv("(assert {0})\n",
                  comparisonFormula(Op::GreaterEqual, Result.Value,
                                    constant(Scalar::of(T->Ty, 0)), Prefix));
    return Result;
  }

  Meaning branch(Term T, ArrayRef<Meaning> Operands) {
    const Meaning &If = Operands.front();
    const Meaning &Then = T->is(Op::Or) ? If : Operands[1];
    const Meaning &Else = T->is(Op::And) ? If : Operands.back();
    const std::string Taken = isTrue(If.Value, Type::boolean());
    const auto Chosen = [&](std::string Meaning::*Part) -> std::string {
      return formatv("(ite {0} {1} {2})", Taken, Then.*Part, Else.*Part);
    };
    return {Chosen(&Meaning::Value),
            formatv("(and {0} {1})", If.Defined, Chosen(&Meaning::Defined)),
            formatv("(and {0} {1})", If.Fits, Chosen(&Meaning::Fits))};
  }

  /// Over the integers, a shift or a mask is arithmetic with powers of two.
  Meaning bitsAsArithmetic(Term T, const std::string &A, const std::string &B) {
    if (T->is(Op::Complement))
      return {call(T->Ty, "number", "(- (- 1) " + A + ")")};
    const bool IsSwapped = T->isIn(BitOps) && T->left()->isKnown();
    const std::optional<Integer> N =
        (IsSwapped ? T->left() : T->right())->asInteger();
    if (!N || (T->isIn(ShiftOps) && (*N < 0 || *N >= T->Ty.Width)))
      return {unsupported()};
    if (T->isIn(BitOps)) {
      // a | b is a + b - (a & b), and a ^ b loses the common bits twice.
      const std::string Common =
          maskedBits(IsSwapped ? B : A, toBits(*N, T->Ty.Width));
      return {call(T->Ty, "number",
                   T->is(Op::BitAnd)
                       ? Common
                       : formatv("(- (+ {0} {1}) (* {2} {3}))", A, B,
                                 T->is(Op::BitOr) ? 1 : 2, Common)
                             .str())};
    }
    const std::string Power = numeral(powerOfTwo(static_cast<int64_t>(*N)));
    if (T->is(Op::ShiftRight))
      return {formatv("(div {0} {1})", A, Power)};
    const std::string Exact = formatv("(* {0} {1})", A, Power);
    Meaning Result{call(T->Ty, "number", Exact)};
    if (T->Ty.Signed && !Dialect.SignedShiftWraps)
      Result.Defined =
          formatv("(and (>= {0} 0) {1})", A, call(T->Ty, "is-value", Exact));
    return Result;
  }

  Meaning shift(Term T, const std::string &A, const std::string &Count) {
    const Type CountType = T->right()->Ty;
    const std::string Narrowed = converted(Count, CountType, T->Ty);
    const std::string Name = operationName(T->Kind).str();
    return {call(T->Ty, Name, A + " " + Narrowed),
            formatv("(and (= {0} {1}) {2})", Count,
                    converted(Narrowed, T->Ty, CountType),
                    call(T->Ty, Name + "-ok", A + " " + Narrowed))};
  }

  std::string keepsPromise(Term T, const std::string &Arguments) {
    if (!Dialect.Assume.contains(Assumption::NoOverflow) || T->Ty.isFloat() ||
        (KeepsWrapping && Dialect.wraps(T->Ty)) ||
        !T->isIn({Op::Add, Op::Subtract, Op::Multiply, Op::Negate}))
      return "true";
    if (How == Encoding::BitVectors)
      return unsupported();
    return call(
        T->Ty, "is-value",
        formatv("({0} {1})", infoOf(T->Kind).Spelling, Arguments).str());
  }

  /// The outermost operation of \p T, given that its operands are defined.
  Meaning operation(Term T, const std::string &A, const std::string &B) {
    const Type From = T->left()->Ty;
    if (T->isIn({Op::Barrier, Op::Evaluated, Op::Plus, Op::Convert, Op::Truth,
                 Op::Cast}))
      return {converted(A, From, T->Ty)};
    if (T->is(Op::Not))
      return {truthValue("(not " + isTrue(A, From) + ")")};
    if (T->isIn(ComparisonOps))
      return {truthValue(comparisonFormula(T->Kind, A, B, prefixOf(From)))};
    if (How == Encoding::Integers && (T->isIn(BitOps) || T->isIn(ShiftOps)))
      return bitsAsArithmetic(T, A, B);
    if (T->isIn(ShiftOps))
      return shift(T, A, B);
    const std::string Name = operationName(T->Kind).str();
    const std::string Arguments = T->Operands.size() == 1 ? A : A + " " + B;
    return {call(T->Ty, Name, Arguments), call(T->Ty, Name + "-ok", Arguments),
            keepsPromise(T, Arguments)};
  }

  Meaning describe(Term T) {
    if (T->isKnown())
      return {constant(T->Known.front())};
    if (T->is(Op::Leaf))
      return leaf(T);
    llvm::SmallVector<Meaning, 3> Operands;
    for (const Term Operand : T->Operands)
      Operands.push_back(encode(Operand));
    if (T->isIn(BranchOps))
      return branch(T, Operands);
    const Meaning &A = Operands.front();
    const Meaning &B = Operands.back();
    const Meaning Own = operation(T, A.Value, B.Value);
    return {Own.Value,
            formatv("(and {0} {1} {2})", A.Defined, B.Defined, Own.Defined),
            formatv("(and {0} {1} {2})", A.Fits, B.Fits, Own.Fits)};
  }

  const Semantics &Dialect;
  Encoding How;
  std::map<std::string, std::string> Theories;
  llvm::DenseMap<Term, Meaning> Named;
};

} // namespace

std::optional<Obligation> obligationOf(const Claim &C, const Semantics &Dialect,
                                       Encoding How) {
  Semantics Assuming = Dialect;
  Assuming.Assume = C.Assumed;
  Encoder Sides(Assuming, How);
  Sides.KeepsWrapping = wrapsOnPurpose(C, Dialect);
  for (const Fact &F : C.Facts)
    Sides.assume(F);
  const Meaning Old = Sides.encode(C.Before);
  const Meaning New = Sides.encode(C.After);
  const std::string Same = Sides.call(
      C.Before->Ty, "same",
      Old.Value + " " + Sides.converted(New.Value, C.After->Ty, C.Before->Ty));
  if (!Sides.IsExpressible)
    return std::nullopt;
  return Obligation{
      formatv("{0}(assert (and {1} {2} {3}))\n", Sides.Script, Old.Defined,
              Old.Fits, New.Fits),
      formatv("(assert (not (and {0} {1})))\n", New.Defined, Same)};
}

} // namespace fold
