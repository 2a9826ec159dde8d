#include "Validate/SmtTheories.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

using llvm::formatv;
using llvm::StringRef;

namespace fold {
namespace {

constexpr llvm::StringLiteral BitVectors = R"smt(
; C's integers as bit-vectors.
(define-sort T () (_ BitVec $WIDTH))
(define-sort Wide () (_ BitVec $DOUBLE))
(define-fun number ((n Int)) T ((_ int2bv $WIDTH) n))
(define-fun width () T (number $WIDTH))
(define-fun least () T (number $HALF))
(define-fun wide ((a T)) Wide ((_ sign_extend $WIDTH) a))
(define-fun is-value ((a T)) Bool true)
(define-fun is-constant ((a T)) Bool true)
(define-fun same ((a T) (b T)) Bool (= a b))
(define-fun equal ((a T) (b T)) Bool (= a b))
(define-fun less ((a T) (b T)) Bool (ite $SIGNED (bvslt a b) (bvult a b)))

(define-fun negate ((a T)) T (bvneg a))
(define-fun negate-ok ((a T)) Bool (or $WRAPS (distinct a least)))
(define-fun add ((a T) (b T)) T (bvadd a b))
(define-fun add-ok ((a T) (b T)) Bool
  (or $WRAPS (= (wide (add a b)) (bvadd (wide a) (wide b)))))
(define-fun subtract ((a T) (b T)) T (bvsub a b))
(define-fun subtract-ok ((a T) (b T)) Bool
  (or $WRAPS (= (wide (subtract a b)) (bvsub (wide a) (wide b)))))
(define-fun multiply ((a T) (b T)) T (bvmul a b))
(define-fun multiply-ok ((a T) (b T)) Bool
  (or $WRAPS (= (wide (multiply a b)) (bvmul (wide a) (wide b)))))
(define-fun divide ((a T) (b T)) T (ite $SIGNED (bvsdiv a b) (bvudiv a b)))
(define-fun divide-ok ((a T) (b T)) Bool
  (not (or (= b (number 0)) (and $SIGNED (= a least) (= b (number (- 1)))))))
(define-fun remainder ((a T) (b T)) T (ite $SIGNED (bvsrem a b) (bvurem a b)))
(define-fun remainder-ok ((a T) (b T)) Bool (divide-ok a b))

; A rule must hold both before and since C++20.
(declare-const signed-shift-wraps Bool)
(define-fun shift-right ((a T) (b T)) T (ite $SIGNED (bvashr a b) (bvlshr a b)))
(define-fun shift-right-ok ((a T) (b T)) Bool (bvult b width))
(define-fun shift-left ((a T) (b T)) T (bvshl a b))
(define-fun shift-left-ok ((a T) (b T)) Bool
  (and (bvult b width)
       (or (not $SIGNED) signed-shift-wraps (bvule a (bvlshr (bvnot least) b)))))

(define-fun complement ((a T)) T (bvnot a))
(define-fun complement-ok ((a T)) Bool true)
(define-fun bit-and ((a T) (b T)) T (bvand a b))
(define-fun bit-and-ok ((a T) (b T)) Bool true)
(define-fun bit-xor ((a T) (b T)) T (bvxor a b))
(define-fun bit-xor-ok ((a T) (b T)) Bool true)
(define-fun bit-or ((a T) (b T)) T (bvor a b))
(define-fun bit-or-ok ((a T) (b T)) Bool true)
)smt";

constexpr llvm::StringLiteral Integers = R"smt(
; C's integers as a range of the mathematical ones, where solvers multiply and
; divide far better than on bit-vectors.
(define-sort T () Int)
(define-fun least () T (ite $SIGNED (- $HALF) 0))
(define-fun is-value ((a T)) Bool (and (<= least a) (< a (+ least $HALF $HALF))))
(define-fun is-constant ((a T)) Bool true)
(define-fun number ((n Int)) T (+ least (mod (- n least) (* 2 $HALF))))
(define-fun width () T (number $WIDTH))
(define-fun stored ((n Int)) T (ite (or (not $WRAPS) (is-value n)) n (number n)))
(define-fun stored-ok ((n Int)) Bool (or $WRAPS (is-value n)))
(define-fun same ((a T) (b T)) Bool (= a b))
(define-fun equal ((a T) (b T)) Bool (= a b))
(define-fun less ((a T) (b T)) Bool (< a b))

(define-fun negate ((a T)) T (stored (- a)))
(define-fun negate-ok ((a T)) Bool (stored-ok (- a)))
(define-fun add ((a T) (b T)) T (stored (+ a b)))
(define-fun add-ok ((a T) (b T)) Bool (stored-ok (+ a b)))
(define-fun subtract ((a T) (b T)) T (stored (- a b)))
(define-fun subtract-ok ((a T) (b T)) Bool (stored-ok (- a b)))
(define-fun multiply ((a T) (b T)) T (stored (* a b)))
(define-fun multiply-ok ((a T) (b T)) Bool (stored-ok (* a b)))
(define-fun divide ((a T) (b T)) T
  (let ((q (div (abs a) (abs b)))) (ite (= (< a 0) (< b 0)) q (- q))))
(define-fun divide-ok ((a T) (b T)) Bool
  (not (or (= b 0) (and (= a least) (= b (- 1))))))
(define-fun remainder ((a T) (b T)) T
  (let ((r (mod (abs a) (abs b)))) (ite (< a 0) (- r) r)))
(define-fun remainder-ok ((a T) (b T)) Bool (divide-ok a b))
)smt";

constexpr llvm::StringLiteral Floats = R"smt(
; IEEE 754, rounding to nearest. It has one NaN. Where NaNs or infinities are
; ruled out, an operation that takes or gives one is undefined.
(define-sort T () (_ FloatingPoint $FORMAT))
(define-fun number ((n Int)) T ((_ to_fp $FORMAT) RNE (to_real n)))
(define-fun negative-zero () T (_ -zero $FORMAT))
(define-fun is-value ((a T)) Bool
  (not (or (and $NO_NANS (fp.isNaN a)) (and $NO_INFINITIES (fp.isInfinite a)))))
(define-fun is-constant ((a T)) Bool (not (or (fp.isNaN a) (fp.isInfinite a))))
(define-fun same ((a T) (b T)) Bool (or (= a b) (and $NO_SIGNED_ZEROS (fp.eq a b))))
(define-fun equal ((a T) (b T)) Bool (fp.eq a b))
(define-fun less ((a T) (b T)) Bool (fp.lt a b))
(define-fun is-normal ((a T)) Bool (fp.isNormal a))
(define-fun has-exact-reciprocal ((a T)) Bool
  (let ((up (fp.div RTP (number 1) a)) (down (fp.div RTN (number 1) a)))
    (and (fp.isNormal a) (fp.isNormal up) (= up down))))

(define-fun negate ((a T)) T (fp.neg a))
(define-fun negate-ok ((a T)) Bool true)
(define-fun add ((a T) (b T)) T (fp.add RNE a b))
(define-fun add-ok ((a T) (b T)) Bool (is-value (add a b)))
(define-fun subtract ((a T) (b T)) T (fp.sub RNE a b))
(define-fun subtract-ok ((a T) (b T)) Bool (is-value (subtract a b)))
(define-fun multiply ((a T) (b T)) T (fp.mul RNE a b))
(define-fun multiply-ok ((a T) (b T)) Bool (is-value (multiply a b)))
(define-fun divide ((a T) (b T)) T (fp.div RNE a b))
(define-fun divide-ok ((a T) (b T)) Bool (is-value (divide a b)))
)smt";

constexpr llvm::StringLiteral Reals = R"smt(
; Floats under the liberties that give up rounding. Reassociation makes `+`, `-`
; and `*` those of the reals, and reciprocals make `a / b` into `a * (1 / b)`.
; Without its liberty, an operation is a function of which nothing is known.
(define-sort T () Real)
(declare-fun rounded-sum (T T) T)
(declare-fun rounded-product (T T) T)
(declare-fun rounded-quotient (T T) T)
(define-fun number ((n Int)) T (to_real n))
(define-fun is-value ((a T)) Bool true)
(define-fun is-constant ((a T)) Bool true)
(define-fun same ((a T) (b T)) Bool (= a b))
(define-fun equal ((a T) (b T)) Bool (= a b))
(define-fun less ((a T) (b T)) Bool (< a b))
(define-fun is-normal ((a T)) Bool (distinct a 0.0))

(define-fun negate ((a T)) T (- a))
(define-fun negate-ok ((a T)) Bool true)
(define-fun add ((a T) (b T)) T (ite $REASSOCIATE (+ a b) (rounded-sum a b)))
(define-fun add-ok ((a T) (b T)) Bool true)
(define-fun subtract ((a T) (b T)) T (add a (- b)))
(define-fun subtract-ok ((a T) (b T)) Bool true)
(define-fun multiply ((a T) (b T)) T
  (ite (or $REASSOCIATE (= a 1.0)) (* a b) (rounded-product a b)))
(define-fun multiply-ok ((a T) (b T)) Bool true)
(define-fun divide ((a T) (b T)) T
  (ite $RECIPROCAL (multiply a (/ 1.0 b)) (rounded-quotient a b)))
(define-fun divide-ok ((a T) (b T)) Bool (distinct b 0.0))
)smt";

/// \p Template with a value for each `$PARAMETER`.
std::string instantiate(StringRef Template,
                        const std::map<std::string, std::string> &Arguments) {
  std::string Text = Template.str();
  for (const auto &[Parameter, Argument] : Arguments)
    for (size_t At; (At = Text.find("$" + Parameter)) != std::string::npos;)
      Text.replace(At, Parameter.size() + 1, Argument);
  return Text;
}

std::string flag(bool Set) { return Set ? "true" : "false"; }

std::string ofIntegers(StringRef Template, IntegerModel Ty) {
  const llvm::APInt Half = llvm::APInt::getSignMask(Ty.Width);
  return instantiate(Template, {{"WIDTH", std::to_string(Ty.Width)},
                                {"DOUBLE", std::to_string(2 * Ty.Width)},
                                {"HALF", llvm::toString(Half, 10, false)},
                                {"SIGNED", flag(Ty.Signed)},
                                {"WRAPS", flag(Ty.Wraps)}});
}

} // namespace

std::string bitVectorTheory(IntegerModel Ty) {
  return ofIntegers(BitVectors, Ty);
}

std::string integerTheory(IntegerModel Ty) { return ofIntegers(Integers, Ty); }

std::string floatTheory(unsigned ExponentBits, unsigned Precision,
                        Liberties Taken) {
  return instantiate(
      Floats,
      {{"FORMAT", formatv("{0} {1}", ExponentBits, Precision)},
       {"NO_NANS", flag(Taken.contains(Liberty::NoNaNs))},
       {"NO_INFINITIES", flag(Taken.contains(Liberty::NoInfinities))},
       {"NO_SIGNED_ZEROS", flag(Taken.contains(Liberty::NoSignedZeros))}});
}

std::string realTheory(Liberties Taken) {
  return instantiate(
      Reals, {{"REASSOCIATE", flag(Taken.contains(Liberty::Reassociate))},
              {"RECIPROCAL", flag(Taken.contains(Liberty::Reciprocal))}});
}

StringRef operationName(Op O) {
  constexpr std::pair<Op, StringRef> Names[] = {
      {Op::Negate, "negate"},          {Op::Complement, "complement"},
      {Op::Multiply, "multiply"},      {Op::Divide, "divide"},
      {Op::Remainder, "remainder"},    {Op::Add, "add"},
      {Op::Subtract, "subtract"},      {Op::ShiftLeft, "shift-left"},
      {Op::ShiftRight, "shift-right"}, {Op::BitAnd, "bit-and"},
      {Op::BitXor, "bit-xor"},         {Op::BitOr, "bit-or"}};
  for (const auto &[Kind, Name] : Names)
    if (Kind == O)
      return Name;
  return {};
}

bool defines(StringRef Theory, StringRef Name) {
  return Theory.contains(("(define-fun " + Name + " ").str());
}

std::string comparisonFormula(Op Comparison, StringRef A, StringRef B,
                              StringRef Prefix) {
  const std::string Equal = formatv("({0}equal {1} {2})", Prefix, A, B);
  if (Comparison == Op::Equal || Comparison == Op::NotEqual)
    return Comparison == Op::Equal ? Equal : "(not " + Equal + ")";
  if (Comparison == Op::Greater || Comparison == Op::GreaterEqual)
    return comparisonFormula(
        Comparison == Op::Greater ? Op::Less : Op::LessEqual, B, A, Prefix);
  const std::string Less = formatv("({0}less {1} {2})", Prefix, A, B);
  return Comparison == Op::Less ? Less : "(or " + Less + " " + Equal + ")";
}

std::string withPrefix(StringRef Theory, StringRef Prefix) {
  const StringRef Separators = "() \n";
  llvm::StringSet<> Names;
  std::string Result;
  bool IsNameNext = false;
  while (!Theory.empty()) {
    const StringRef Word = Theory.take_front(
        std::max<size_t>(Theory.find_first_of(Separators), 1));
    Theory = Theory.drop_front(Word.size());
    if (!Separators.contains(Word)) {
      if (IsNameNext)
        Names.insert(Word);
      IsNameNext = Word.starts_with("define-") || Word.starts_with("declare-");
    }
    Result += ((Names.contains(Word) ? Prefix : "") + Word).str();
  }
  return Result;
}

} // namespace fold
