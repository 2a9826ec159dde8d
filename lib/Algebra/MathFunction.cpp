#include "Algebra/MathFunction.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Error.h"
#include <mpfr.h>

using llvm::APFloat;

namespace fold {
namespace {

struct Definition {
  llvm::StringLiteral Name;
  int (*Unary)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t) = nullptr;
  int (*Binary)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t) = nullptr;
  /// IEEE 754 requires the correctly rounded result.
  bool Mandated = false;
  /// C lets it return either of two zeros that differ in sign.
  bool PicksAnyZero = false;
  /// Libraries are known to miss even a result that needs no rounding.
  bool MayMissExact = false;
};

// The parentheses name the functions, where MPFR has macros of the same name.
constexpr Definition Definitions[] = {
    {.Name = "sqrt", .Unary = mpfr_sqrt, .Mandated = true},
    {.Name = "cbrt", .Unary = mpfr_cbrt},
    {.Name = "pow", .Binary = mpfr_pow},
    {.Name = "exp", .Unary = mpfr_exp},
    {.Name = "exp2", .Unary = mpfr_exp2},
    {.Name = "log", .Unary = mpfr_log},
    {.Name = "log2", .Unary = mpfr_log2},
    {.Name = "log10", .Unary = mpfr_log10},
    {.Name = "sin", .Unary = mpfr_sin},
    {.Name = "cos", .Unary = mpfr_cos},
    {.Name = "tan", .Unary = mpfr_tan},
    {.Name = "asin", .Unary = mpfr_asin},
    {.Name = "acos", .Unary = mpfr_acos},
    {.Name = "atan", .Unary = mpfr_atan},
    {.Name = "atan2", .Binary = mpfr_atan2},
    {.Name = "sinh", .Unary = mpfr_sinh},
    {.Name = "cosh", .Unary = mpfr_cosh},
    {.Name = "tanh", .Unary = mpfr_tanh},
    {.Name = "asinh", .Unary = mpfr_asinh},
    {.Name = "acosh", .Unary = mpfr_acosh},
    {.Name = "atanh", .Unary = mpfr_atanh},
    {.Name = "expm1", .Unary = mpfr_expm1},
    {.Name = "exp10", .Unary = mpfr_exp10, .MayMissExact = true},
    {.Name = "log1p", .Unary = mpfr_log1p},
    {.Name = "erf", .Unary = mpfr_erf},
    {.Name = "erfc", .Unary = mpfr_erfc},
    // `lgamma` is missing because it also sets `signgam`.
    {.Name = "tgamma", .Unary = mpfr_gamma, .MayMissExact = true},
    {.Name = "hypot", .Binary = mpfr_hypot},
    {.Name = "fabs", .Unary = (mpfr_abs)},
    {.Name = "abs", .Unary = (mpfr_abs)},
    {.Name = "floor", .Unary = mpfr_rint_floor},
    {.Name = "ceil", .Unary = mpfr_rint_ceil},
    {.Name = "trunc", .Unary = mpfr_rint_trunc},
    {.Name = "round", .Unary = mpfr_rint_round},
    // Only the default rounding mode is modelled.
    {.Name = "rint", .Unary = mpfr_rint_roundeven},
    {.Name = "nearbyint", .Unary = mpfr_rint_roundeven},
    {.Name = "roundeven", .Unary = mpfr_rint_roundeven},
    {.Name = "remainder", .Binary = mpfr_remainder},
    {.Name = "fdim", .Binary = mpfr_dim, .Mandated = true},
    {.Name = "fmod", .Binary = mpfr_fmod},
    {.Name = "fmin", .Binary = mpfr_min, .PicksAnyZero = true},
    {.Name = "fmax", .Binary = mpfr_max, .PicksAnyZero = true},
    {.Name = "copysign", .Binary = (mpfr_copysign)},
};

const Definition &definitionOf(MathFunction F) {
  return Definitions[static_cast<size_t>(F)];
}

/// An MPFR number with the precision of one of the target's formats. Values go
/// in and out as hexadecimal text, which is exact for every format.
class Real {
public:
  explicit Real(const Scalar &From) : Format(*From.Ty.Format) {
    mpfr_init2(Number, APFloat::semanticsPrecision(Format));
    Text Digits;
    From.asFloat().convertToHexString(Digits.data(), 0, false,
                                      APFloat::rmNearestTiesToEven);
    mpfr_set_str(Number, Digits.data(), 0, MPFR_RNDN);
  }
  Real(const Real &) = delete;
  Real &operator=(const Real &) = delete;
  ~Real() { mpfr_clear(Number); }

  mpfr_ptr get() { return Number; }

  /// Nothing if the number is not a zero or a normal number of the format.
  std::optional<APFloat> toFloat() {
    if (!mpfr_number_p(Number))
      return std::nullopt;
    Text Digits;
    mpfr_snprintf(Digits.data(), Digits.size(), "%Ra", Number);
    APFloat Result(Format);
    const APFloat::opStatus Status = llvm::cantFail(
        Result.convertFromString(Digits.data(), APFloat::rmNearestTiesToEven));
    if (Status != APFloat::opOK || Result.isDenormal())
      return std::nullopt;
    return Result;
  }

private:
  using Text = std::array<char, 64>;

  const llvm::fltSemantics &Format;
  mpfr_t Number;
};

std::optional<Scalar> absoluteValue(const Scalar &N) {
  if (N.Ty.Signed && N.Bits.isMinSignedValue())
    return std::nullopt;
  return N.isNegative() ? Scalar{N.Ty, -N.Bits} : N;
}

} // namespace

std::optional<MathFunction> mathFunctionNamed(llvm::StringRef Name) {
  for (const auto &[Index, Row] : llvm::enumerate(Definitions))
    if (Row.Name == Name)
      return static_cast<MathFunction>(Index);
  return std::nullopt;
}

llvm::StringRef nameOf(MathFunction F) { return definitionOf(F).Name; }
unsigned arityOf(MathFunction F) { return definitionOf(F).Unary ? 1 : 2; }

std::optional<Scalar> evaluate(MathFunction F, llvm::ArrayRef<Scalar> Arguments,
                               bool TrustLibrary) {
  const Definition &Row = definitionOf(F);
  const Scalar &First = Arguments.front();
  const Scalar &Last = Arguments.back();
  if (!First.Ty.isFloat())
    return absoluteValue(First);
  if (!First.isFinite() || !Last.isFinite())
    return std::nullopt;
  if (Row.PicksAnyZero && First.isZero() && Last.isZero() &&
      First.Bits != Last.Bits)
    return std::nullopt;

  Real X(First);
  Real Y(Last);
  const int Error = Row.Unary
                        ? Row.Unary(X.get(), X.get(), MPFR_RNDN)
                        : Row.Binary(X.get(), X.get(), Y.get(), MPFR_RNDN);
  mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
  const bool Exact = Error == 0;
  const std::optional<APFloat> Result = X.toFloat();
  if (!Result || (Row.MayMissExact && !TrustLibrary) ||
      (!Exact && (Result->isZero() || !(Row.Mandated || TrustLibrary))))
    return std::nullopt;
  return Scalar{First.Ty, Result->bitcastToAPInt(), Exact};
}

} // namespace fold
