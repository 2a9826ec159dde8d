#include "AST/MacroShape.h"

using namespace clang;

namespace fold {
namespace {

/// The attributes that are known to leave types, lookup and overloading alone.
bool isHarmlessAttribute(StringRef Name) {
  return llvm::is_contained<std::initializer_list<StringRef>>(
      {"aligned",    "alloc_size",  "always_inline", "cdecl",
       "clang",      "cold",        "deprecated",    "dllexport",
       "dllimport",  "fastcall",    "format",        "gnu",
       "gnu_inline", "hot",         "malloc",        "maybe_unused",
       "nodiscard",  "noinline",    "nonnull",       "noreturn",
       "nothrow",    "regparm",     "section",       "stdcall",
       "thread",     "unused",      "used",          "visibility",
       "weak",       "no_sanitize", "target",        "warn_unused_result"},
      Name.trim('_'));
}

/// The length of the attribute at the start of \p Tokens, or 0 if there is none
/// or if it may matter.
size_t lengthOfHarmlessAttribute(ArrayRef<RawToken> Tokens) {
  const bool IsStandard = Tokens.size() > 1 &&
                          Tokens[0].Kind == tok::l_square &&
                          Tokens[1].Kind == tok::l_square;
  const bool IsMicrosofts = Tokens[0].Text == "__declspec";
  if (!IsStandard && !IsMicrosofts && Tokens[0].Text != "__attribute__")
    return 0;
  // Words that lie deeper than this are arguments.
  const int DepthOfNames = IsMicrosofts ? 1 : 2;
  int Depth = 0;
  for (size_t Index = IsStandard ? 0 : 1; Index < Tokens.size(); ++Index) {
    const RawToken &Next = Tokens[Index];
    Depth += Next.Kind == tok::l_paren || Next.Kind == tok::l_square ? 1 : 0;
    Depth -= Next.Kind == tok::r_paren || Next.Kind == tok::r_square ? 1 : 0;
    if (Next.Kind == tok::raw_identifier && Depth <= DepthOfNames &&
        !isHarmlessAttribute(Next.Text))
      return 0;
    if (Depth == 0)
      return Index + 1;
  }
  return 0;
}

SmallVector<RawToken> withoutDecorations(ArrayRef<RawToken> Tokens) {
  SmallVector<RawToken> Result;
  while (!Tokens.empty()) {
    size_t Skipped = lengthOfHarmlessAttribute(Tokens);
    if (Tokens.size() > 1 && Tokens[0].Text == "extern" &&
        Tokens[1].Kind == tok::string_literal)
      Skipped = 2;
    if (Skipped == 0 && !isDecoration(Tokens.front().Text))
      Result.push_back(Tokens.front());
    Tokens = Tokens.drop_front(std::max<size_t>(Skipped, 1));
  }
  return Result;
}

/// The suffix of the number \p Text, after a mark if it is a floating one.
std::string kindOfNumber(StringRef Text) {
  const bool IsHex = Text.starts_with_insensitive("0x");
  const bool IsFloating =
      Text.find_first_of(IsHex ? ".pP" : ".eE") != StringRef::npos;
  const StringRef Digits = Text.rtrim(IsFloating ? "fFlL" : "uUlLzZ");
  std::string Kind =
      (IsFloating ? "." : "") + Text.drop_front(Digits.size()).lower();
  // A large integer has a wider or an unsigned type without any suffix.
  if (int32_t Value = 0; !IsFloating && Digits.getAsInteger(0, Value))
    Kind += Digits;
  return Kind;
}

} // namespace

bool isDecoration(StringRef Word) {
  return llvm::is_contained<std::initializer_list<StringRef>>(
      {"static",     "extern",        "inline",       "__inline",
       "__inline__", "__forceinline", "register",     "restrict",
       "__restrict", "__restrict__",  "__cdecl",      "__stdcall",
       "__fastcall", "__thread",      "thread_local", "_Thread_local",
       "_Noreturn",  "__extension__", "override",     "final",
       "noexcept"},
      Word);
}

SmallVector<std::string> shapeOf(const MacroBody &Body) {
  const SmallVector<RawToken> Tokens = withoutDecorations(Body.Expansion);
  const bool HasOnlyNumbers =
      Body.Parameters.empty() && llvm::none_of(Tokens, [](RawToken Next) {
        return Next.Kind == tok::raw_identifier;
      });
  SmallVector<std::string> Shape = {std::to_string(Body.Parameters.size())};
  int Depth = 0;
  for (const auto [Index, Next] : llvm::enumerate(Tokens)) {
    const bool IsNumber = Next.Kind == tok::numeric_constant;
    Depth += Next.Kind == tok::l_paren ? 1 : 0;
    const bool IsSign = Index == 0 && Next.Kind == tok::minus;
    const bool IsLooseOperator = Depth == 0 && !IsSign && !IsNumber;
    Depth -= Next.Kind == tok::r_paren ? 1 : 0;
    std::string Part = IsNumber ? kindOfNumber(Next.Text) : Next.Text.str();
    if (const auto *Parameter = llvm::find(Body.Parameters, Next.Text);
        Parameter != Body.Parameters.end())
      Part = "#" + std::to_string(Parameter - Body.Parameters.begin());
    if (!HasOnlyNumbers || IsLooseOperator || tok::isLiteral(Next.Kind))
      if (!HasOnlyNumbers || !IsNumber || !llvm::is_contained(Shape, Part))
        Shape.push_back(std::move(Part));
  }
  return Shape;
}

bool hasNoOwnWord(const MacroBody &Body, UserMacros &Macros) {
  return llvm::all_of(withoutDecorations(Body.Expansion), [&](RawToken Next) {
    return Next.Kind != tok::raw_identifier ||
           llvm::is_contained(Body.Parameters, Next.Text) ||
           Macros.countDefinitions(Next.Text) > 0;
  });
}

} // namespace fold
