#include "Edit/Literal.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

using llvm::APFloat;
using llvm::StringRef;

namespace fold {
namespace {

/// An integer literal taken apart.
struct Manner {
  StringRef Prefix;
  StringRef Digits;
  StringRef Suffix;
  unsigned Radix = 10;

  Manner() = default;
  explicit Manner(StringRef Text) {
    Text = Text.ltrim("+- \t");
    if (Text.starts_with_insensitive("0x") ||
        Text.starts_with_insensitive("0b")) {
      Radix = llvm::toLower(Text[1]) == 'x' ? 16 : 2;
      Prefix = Text.take_front(2);
    } else if (Text.size() > 1 && Text[0] == '0' && llvm::isDigit(Text[1])) {
      Radix = 8;
      Prefix = Text.take_front(1);
    }
    Text = Text.drop_front(Prefix.size());
    Digits = Text.take_while(
        [](char C) { return llvm::isHexDigit(C) || C == '\''; });
    Suffix = Text.drop_front(Digits.size());
  }
};

std::string separated(std::string Digits, size_t Group) {
  for (size_t At = Digits.size(); Group != 0 && At > Group; At -= Group)
    Digits.insert(At - Group, "'");
  return Digits;
}

std::string integerSuffix(Type Ty, llvm::ArrayRef<Sample> Samples) {
  bool Upper = Ty.Class != Rank::Int;
  for (const Sample &Next : Samples) {
    const StringRef Suffix = Next.Ty.isFloat() ? "" : Manner(Next.Text).Suffix;
    const size_t Letters = (Ty.Signed ? 0 : 1) + static_cast<size_t>(Ty.Class) -
                           static_cast<size_t>(Rank::Int);
    if (Next.Ty == Ty && Suffix.size() == Letters &&
        !Suffix.contains_insensitive('z'))
      return Suffix.str();
    Upper |= Suffix.contains('U');
  }
  const StringRef Sign = Upper ? "U" : "u";
  return (Ty.Signed ? "" : Sign.str()) +
         std::string(static_cast<size_t>(Ty.Class) -
                         static_cast<size_t>(Rank::Int),
                     'L');
}

std::string spellInteger(const Scalar &S, llvm::ArrayRef<Sample> Samples,
                         bool IsMask) {
  Manner Model;
  bool Upper = true;
  size_t Group = 0;
  size_t Padding = 0;
  for (const Sample &Next : Samples) {
    const Manner Seen = Next.Ty.isFloat() ? Manner() : Manner(Next.Text);
    if (Model.Radix == 10 && Seen.Radix != 10) {
      Model = Seen;
      Group = 0;
    }
    if (Seen.Radix != Model.Radix)
      continue;
    Upper &= llvm::none_of(Seen.Digits, llvm::isLower);
    if (Seen.Digits.contains('\''))
      Group = Seen.Digits.rsplit('\'').second.size();
    if (Seen.Radix != 10 && Seen.Digits.starts_with("0"))
      Padding = std::max(Padding, Seen.Digits.size() - Seen.Digits.count('\''));
  }
  if (IsMask && Model.Radix == 10 && !S.isNegative() &&
      S.Bits.getActiveBits() > 8)
    Model = Manner("0x");

  llvm::SmallString<32> Digits;
  (S.isNegative() ? -S.Bits : S.Bits)
      .toString(Digits, Model.Radix, false, false, Upper);
  const std::string Padded =
      std::string(Padding - std::min(Padding, Digits.size()), '0') +
      Digits.str().str();
  return (S.isNegative() ? "-" : "") + Model.Prefix.str() +
         separated(Padded, Group) + integerSuffix(S.Ty, Samples);
}

/// `Digits[0].Digits[1...]` times ten to the power of `Exponent`.
struct Decimal {
  std::string Digits;
  int Exponent = 0;

  /// Enough digits of the positive \p F to round from.
  explicit Decimal(const APFloat &F) {
    constexpr unsigned Precision = 80;
    llvm::SmallString<96> Text;
    F.toString(Text, Precision, 0);
    const auto [Mantissa, Power] = Text.str().split('E');
    llvm::copy_if(Mantissa, std::back_inserter(Digits), llvm::isDigit);
    Power.ltrim('+').getAsInteger(10, Exponent);
  }

  Decimal rounded(size_t Count) const {
    Decimal Result = *this;
    Result.Digits.resize(Count, '0');
    if (Count < Digits.size() && Digits[Count] >= '5') {
      while (!Result.Digits.empty() && Result.Digits.back() == '9')
        Result.Digits.pop_back();
      if (Result.Digits.empty()) {
        Result.Digits = "0";
        ++Result.Exponent;
      }
      ++Result.Digits.back();
    }
    return Result;
  }

  std::string spelled(size_t Group = 0) const {
    if (Exponent < -5 || Exponent > 15)
      return Digits.substr(0, 1) +
             (Digits.size() > 1 ? "." + Digits.substr(1) : "") + "e" +
             std::to_string(Exponent);
    if (Exponent < 0)
      return "0." + std::string(-Exponent - 1, '0') + Digits;
    const size_t Whole = Exponent + 1;
    std::string Padded = Digits;
    Padded.resize(std::max(Digits.size(), Whole + 1), '0');
    return separated(Padded.substr(0, Whole), Group) + "." +
           Padded.substr(Whole);
  }
};

std::string shortestDecimal(const APFloat &F, size_t Group) {
  const std::string Sign = F.isNegative() ? "-" : "";
  if (F.isZero())
    return Sign + "0.0";
  const APFloat Magnitude = abs(F);
  const Decimal Exact(Magnitude);
  size_t Count = 1;
  while (!APFloat(F.getSemantics(), Exact.rounded(Count).spelled())
              .bitwiseIsEqual(Magnitude))
    ++Count;
  return Sign + Exact.rounded(Count).spelled(Group);
}

std::string spellFloat(const Scalar &S, const Semantics &Dialect,
                       llvm::ArrayRef<Sample> Samples) {
  const auto Any = [&](auto Test) {
    return llvm::any_of(Samples, [&](const Sample &Next) {
      return Next.Ty.isFloat() && Test(Next.Text);
    });
  };
  APFloat AsRead = S.asFloat();
  if (bool Lost = false; Dialect.hasExcessPrecision(S.Ty))
    AsRead.convert(APFloat::IEEEquad(), APFloat::rmNearestTiesToEven, &Lost);
  std::string Text = shortestDecimal(
      AsRead, Any([](StringRef T) { return T.contains('\''); }) ? 3 : 0);
  if (Any([](StringRef T) { return T.contains_insensitive('x'); })) {
    std::array<char, 64> Hex{};
    S.asFloat().convertToHexString(Hex.data(), 0, false,
                                   APFloat::rmNearestTiesToEven);
    Text = Hex.data();
  }
  switch (S.Ty.Class) {
  case Rank::Float16:
    return Text + "f16";
  case Rank::Float:
    return Text +
           (Any([](StringRef T) { return T.ends_with("F"); }) ? "F" : "f");
  case Rank::LongDouble:
    return Text + "L";
  case Rank::Float128:
    return Text + "Q";
  default:
    return Text;
  }
}

} // namespace

std::string spellLiteral(const Scalar &S, const Semantics &Dialect,
                         llvm::ArrayRef<Sample> Samples, bool IsMask) {
  if (S.Ty.isBool())
    return S.isZero() ? "false" : "true";
  return S.Ty.isFloat() ? spellFloat(S, Dialect, Samples)
                        : spellInteger(S, Samples, IsMask);
}

std::string spellNumber(const Scalar &S) {
  if (!S.Ty.isFloat())
    return llvm::toString(S.Bits, 10, S.Ty.Signed);
  if (S.asFloat().isNaN())
    return "NaN";
  if (!S.isFinite())
    return S.isNegative() ? "-infinity" : "infinity";
  return shortestDecimal(S.asFloat(), 0);
}

std::string spellNumber(const Integer &N) {
  std::string Text;
  llvm::raw_string_ostream(Text) << N;
  return Text;
}

} // namespace fold
