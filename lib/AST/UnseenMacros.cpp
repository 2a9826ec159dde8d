#include "AST/UnseenMacros.h"
#include "AST/Conditionals.h"
#include "clang/Basic/OperatorPrecedence.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

using Expansion = SmallVector<RawToken>;

bool hasWord(ArrayRef<RawToken> Tokens,
             std::initializer_list<StringRef> Words) {
  return llvm::any_of(
      Tokens, [&](RawToken T) { return llvm::is_contained(Words, T.Text); });
}

prec::Level levelOf(RawToken Token) {
  return getBinOpPrecedence(Token.Kind, /*GreaterThanIsOperator=*/true,
                            /*CPlusPlus11=*/true);
}

/// The tokens that are in no parentheses, brackets or braces.
Expansion outermost(const Expansion &Tokens) {
  Expansion Result;
  int Depth = 0;
  for (const RawToken Next : Tokens) {
    Depth += hasWord(Next, {"(", "[", "{"}) ? 1 : 0;
    if (Depth == 0)
      Result.push_back(Next);
    Depth -= hasWord(Next, {")", "]", "}"}) ? 1 : 0;
  }
  return Result;
}

/// Whether an operator in \p Tokens competes with those round the name. The
/// sign of a number does not.
bool hasLooseOperator(const Expansion &Tokens) {
  const bool IsNumber = Tokens.size() == 2 &&
                        Tokens.back().Kind == tok::numeric_constant &&
                        hasWord(Tokens.front(), {"+", "-"});
  return !IsNumber && llvm::any_of(outermost(Tokens), [](RawToken Next) {
    return levelOf(Next) != prec::Unknown;
  });
}

/// A further `return` only ends some paths, so what holds on all paths stays.
bool shapesFlow(const Expansion &Tokens) {
  const bool IsOneStatement = !Tokens.empty() && Tokens.front().Text == "do";
  return llvm::any_of(
             Tokens,
             [](RawToken Next) { return levelOf(Next) == prec::Assignment; }) ||
         hasWord(Tokens, {"++", "--", "goto", "break", "continue", "case",
                          "default", "static"}) ||
         (!IsOneStatement &&
          hasWord(outermost(Tokens), {"if", "else", "for", "while", "switch"}));
}

bool isSameExpansion(const Expansion &A, const Expansion &B) {
  return std::ranges::equal(A, B, {}, &RawToken::Text, &RawToken::Text);
}

} // namespace

bool UnseenMacros::addWordsBehind(llvm::StringSet<> &Names,
                                  SourceLocation Use) {
  for (const StringRef Written : llvm::to_vector(Names.keys()))
    for (const StringRef Name : Macros.macrosBehind(Written))
      for (const DefinitionText &Next : Macros.find(Name)->Definitions) {
        if (Branches.choose(Next.Where, Use) && Macros.bodyOf(Next).pastes())
          return false;
        Names.insert(Next.Line->Words.begin(), Next.Line->Words.end());
      }
  return true;
}

EnumSet<MacroEffect> UnseenMacros::effectsOf(StringRef Name,
                                             const UserMacro &Macro) {
  const ASTContext &Context = Files.context();
  const IdentifierInfo &Identifier = Context.Idents.get(Name);
  if (llvm::is_contained({tok::kw_char, tok::kw_short, tok::kw_int,
                          tok::kw_long, tok::kw_float, tok::kw_double},
                         Identifier.getTokenID()))
    return {MacroEffect::Expression};
  // Defining `inline` or `const` only helps an old compiler.
  if (Identifier.getTokenID() != tok::identifier)
    return {};
  if (!Identifier.hadMacroDefinition())
    return {MacroEffect::Expression, MacroEffect::Flow};
  SmallVector<Expansion, 2> All;
  for (const DefinitionText &Definition : Macro.Definitions)
    All.push_back(Macros.bodyOf(Definition).Expansion);
  if (llvm::all_of(All, [&](const Expansion &Next) {
        return isSameExpansion(Next, All.front());
      }))
    return {};
  const bool IsLoose = llvm::any_of(All, hasLooseOperator);
  EnumSet<MacroEffect> Result;
  if (IsLoose ||
      llvm::any_of(All, [](const Expansion &Next) { return Next.empty(); }))
    Result.insert(MacroEffect::Expression);
  if (IsLoose || llvm::any_of(All, shapesFlow))
    Result.insert(MacroEffect::Flow);
  return Result;
}

const std::vector<UnseenMacros::Mention> &
UnseenMacros::mentionsIn(FileID File) {
  const auto [Entry, IsNew] = Mentions.try_emplace(&Files.of(File));
  std::vector<Mention> &Result = Entry->second;
  if (!IsNew || Macros.empty() || !Branches.exist())
    return Result;
  llvm::DenseMap<const UserMacro *, EnumSet<MacroEffect>> Effects;
  const ArrayRef<CodeToken> Code = Files.codeOf(File);
  for (const auto [Index, Next] : llvm::enumerate(Code)) {
    const UserMacro *Named =
        Next.Kind == tok::raw_identifier ? Macros.find(Next.Text) : nullptr;
    if (!Named)
      continue;
    const auto [Known, IsFirst] = Effects.try_emplace(Named);
    if (IsFirst)
      Known->second = effectsOf(Next.Text, *Named);
    const CodeToken &Before = Code[Index == 0 ? 0 : Index - 1];
    const CodeToken &After = Code[std::min(Index + 1, Code.size() - 1)];
    if (!Known->second.empty())
      Result.push_back(
          {{Before.Offset, After.Offset + 1}, Named, Known->second});
  }
  return Result;
}

bool UnseenMacros::mayChange(SourceRange Tokens, MacroEffect Effect,
                             SourceLocation Use) {
  const SourceManager &Sources = Files.context().getSourceManager();
  if (Tokens.isInvalid() || Sources.isInSystemHeader(Tokens.getBegin()))
    return false;
  const SourceRange Written = Sources.getExpansionRange(Tokens).getAsRange();
  const auto [File, First] = Sources.getDecomposedLoc(Written.getBegin());
  const auto [LastFile, Last] = Sources.getDecomposedLoc(Written.getEnd());
  const auto IsChosen = [&](const DefinitionText &Definition) {
    return Branches.choose(Definition.Where, Use);
  };
  const std::vector<Mention> &All = mentionsIn(File);
  for (auto Next = llvm::partition_point(
           All, [First](const Mention &M) { return M.End <= First; });
       Next != All.end() && (File != LastFile || Next->Begin <= Last); ++Next)
    if (Next->Effects.contains(Effect) &&
        llvm::any_of(Next->Named->Definitions, IsChosen))
      return true;
  return false;
}

} // namespace fold
