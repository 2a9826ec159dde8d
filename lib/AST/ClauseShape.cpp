#include "AST/ClauseShape.h"

using namespace clang;

namespace fold {

bool hasWord(ArrayRef<RawToken> Tokens, StringRef Word) {
  return llvm::any_of(Tokens, [Word](RawToken T) { return T.Text == Word; });
}

SmallVector<StringRef> wordsOf(ArrayRef<RawToken> Tokens) {
  SmallVector<StringRef> Result;
  for (const RawToken &Next : Tokens)
    if (Next.Kind == tok::raw_identifier)
      Result.push_back(Next.Text);
  return Result;
}

bool bringsInNames(ArrayRef<RawToken> Clause) {
  return std::ranges::adjacent_find(
             Clause, [](RawToken First, RawToken Second) {
               return (First.Text == "using" || First.Text == "inline") &&
                      (Second.Text == "namespace" || Second.Text == "enum");
             }) != Clause.end();
}

bool letsNamesOut(ArrayRef<RawToken> Head) {
  if (Head.empty())
    return false;
  const bool IsAnonymous =
      llvm::is_contained({"struct", "union"}, Head.back().Text);
  return IsAnonymous || hasWord(Head, "namespace") ||
         Head.back().Kind == tok::string_literal ||
         (hasWord(Head, "enum") && Head.back().Kind != tok::r_paren);
}

bool mayLetNamesOut(ArrayRef<RawToken> Head, UserMacros &Macros) {
  static constexpr StringRef Openers[] = {
      "struct", "union", "class", "enum", "extern", "export", "namespace"};
  const auto MayOpen = [&](RawToken T) {
    return llvm::is_contained(Openers, T.Text) ||
           Macros.mayExpandTo(T.Text, Openers);
  };
  const auto IsPlainName = [&](RawToken T) {
    return T.Kind == tok::raw_identifier && !Macros.isEverMacro(T.Text) &&
           !T.Text.starts_with("_") && T.Text != "alignas";
  };
  const auto *First = llvm::find_if(Head, MayOpen);
  if (First == Head.end())
    return false;
  // A name after the opener is a tag or a function's type, except in an
  // enumeration's head.
  return First->Text == "enum" || First->Text == "namespace" ||
         Macros.mayExpandTo(First->Text, {"enum", "namespace"}) ||
         First + 1 == Head.end() || !IsPlainName(First[1]);
}

bool definesType(ArrayRef<RawToken> Head) {
  const auto IsKey = [](RawToken T) {
    return llvm::is_contained({"struct", "union", "class", "enum"}, T.Text);
  };
  const auto *Key = llvm::find_if(Head, IsKey);
  // An attribute's parentheses come directly after the key.
  const auto IsParenthesis = [](RawToken T) { return T.Kind == tok::l_paren; };
  return Key != Head.end() &&
         (Head.back().Kind != tok::r_paren ||
          std::find_if(Key, Head.end(), IsParenthesis) - Key == 2);
}

bool keepsNamesIn(ArrayRef<RawToken> Expansion) {
  int Depth = 0;
  std::string Outermost;
  for (const RawToken &Next : Expansion) {
    Depth -= Next.Kind == tok::r_paren || Next.Kind == tok::r_brace ? 1 : 0;
    if (Depth <= 0)
      Outermost += Next.Text;
    Depth += Next.Kind == tok::l_paren || Next.Kind == tok::l_brace ? 1 : 0;
  }
  return Depth == 0 && (StringRef(Outermost).ltrim("()").empty() ||
                        StringRef(Outermost).rtrim(';') == "do{}while()");
}

bool isUnbalanced(ArrayRef<RawToken> Expansion) {
  int Depth = 0;
  for (const RawToken &Next : Expansion) {
    Depth += Next.Kind == tok::l_paren || Next.Kind == tok::l_brace ? 1 : 0;
    Depth -= Next.Kind == tok::r_paren || Next.Kind == tok::r_brace ? 1 : 0;
    if (Depth < 0)
      break;
  }
  return Depth != 0;
}

bool mayBeginLambda(ArrayRef<RawToken> Tokens) {
  for (const auto [Index, Next] : llvm::enumerate(Tokens))
    if (Next.Kind == tok::l_square &&
        (Index == 0 || Tokens[Index - 1].Text == "return" ||
         (Tokens[Index - 1].Kind != tok::raw_identifier &&
          Tokens[Index - 1].Kind != tok::r_square)))
      return true;
  return false;
}

bool passesTextOn(const MacroBody &Body) {
  int Depth = 0;
  return llvm::any_of(Body.Expansion, [&](RawToken Next) {
    Depth += Next.Kind == tok::l_paren ? 1 : 0;
    Depth -= Next.Kind == tok::r_paren ? 1 : 0;
    return Depth == 0 && llvm::is_contained(Body.Parameters, Next.Text);
  });
}

bool customises(ArrayRef<RawToken> Clause) {
  const auto *Key =
      llvm::find_if(Clause, [](RawToken T) { return T.Text == "template"; });
  const auto *Class = std::adjacent_find(
      Key, Clause.end(), [](RawToken First, RawToken Second) {
        return First.Text.ends_with(">") &&
               (Second.Text == "struct" || Second.Text == "class");
      });
  const auto *Stop = std::find_if(Class, Clause.end(), [](RawToken T) {
    return T.Kind == tok::less || T.Kind == tok::colon;
  });
  return Stop != Clause.end() && Stop->Kind == tok::less;
}

} // namespace fold
