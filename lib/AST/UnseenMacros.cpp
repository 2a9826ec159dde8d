#include "AST/UnseenMacros.h"
#include "AST/Conditionals.h"
#include "AST/MacroShape.h"
#include "clang/Basic/OperatorPrecedence.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"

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

/// \p Name, and each macro that it expands to outside all parentheses.
SmallVector<StringRef> macrosExposedBy(StringRef Name, UserMacros &Macros) {
  llvm::SmallSetVector<StringRef, 4> Names;
  Names.insert(Name);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (size_t Index = 0; Index < Names.size(); ++Index)
    for (const DefinitionText &Text : Macros.find(Names[Index])->Definitions)
      for (const RawToken Next : outermost(Macros.bodyOf(Text).Expansion))
        if (Macros.find(Next.Text))
          Names.insert(Next.Text);
  return llvm::to_vector(Names);
}

bool isSameBody(const MacroBody &A, const MacroBody &B) {
  return A.Parameters == B.Parameters &&
         std::ranges::equal(A.Expansion, B.Expansion, {}, &RawToken::Text,
                            &RawToken::Text);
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

/// What the definitions of \p Name differ in, not counting the macros that they
/// use. Nothing if they do not differ.
std::optional<EnumSet<MacroEffect>> UnseenMacros::ownEffectsOf(StringRef Name) {
  using Effects = EnumSet<MacroEffect>;
  const UserMacro &Macro = *Macros.find(Name);
  const IdentifierInfo &Identifier = Files.context().Idents.get(Name);
  if (llvm::is_contained({tok::kw_char, tok::kw_short, tok::kw_int,
                          tok::kw_long, tok::kw_float, tok::kw_double},
                         Identifier.getTokenID()))
    return Effects{MacroEffect::Expression};
  // Defining these only helps an old compiler.
  if (isDecoration(Name) || Name == "const")
    return std::nullopt;
  // A build without exceptions may define `try` and `catch` away.
  if (Identifier.getTokenID() != tok::identifier)
    return Effects{MacroEffect::Flow};
  if (!Identifier.hadMacroDefinition())
    return Effects{MacroEffect::Expression, MacroEffect::Flow};
  SmallVector<MacroBody, 2> All;
  for (const DefinitionText &Definition : Macro.Definitions)
    All.push_back(Macros.bodyOf(Definition));
  if (!Macro.MayBeUndefined && llvm::all_of(All, [&](const MacroBody &Next) {
        return isSameBody(Next, All.front());
      }))
    return std::nullopt;
  const bool IsLoose = llvm::any_of(All, [](const MacroBody &Next) {
    return hasLooseOperator(Next.Expansion);
  });
  Effects Result;
  if (IsLoose || llvm::any_of(All, [](const MacroBody &Next) {
        return Next.Expansion.empty();
      }))
    Result.insert(MacroEffect::Expression);
  if (IsLoose)
    Result.insert(MacroEffect::Flow);
  return Result;
}

EnumSet<MacroEffect> UnseenMacros::effectsOf(StringRef Name) {
  if (Branches.text().choicesOf(Name).Pastes)
    return {MacroEffect::Expression, MacroEffect::Flow};
  EnumSet<MacroEffect> Result;
  for (const StringRef Exposed : macrosExposedBy(Name, Macros))
    Result.insert(ownEffectsOf(Exposed).value_or(EnumSet<MacroEffect>()));
  // One macro may decide whether the jump or the write in another takes place.
  bool Differs = false;
  bool ShapesFlow = false;
  for (const StringRef Behind : Macros.macrosBehind(Name)) {
    const std::optional<EnumSet<MacroEffect>> Own = ownEffectsOf(Behind);
    Differs |= Own.has_value();
    ShapesFlow |= Own && Own->contains(MacroEffect::Flow);
    for (const DefinitionText &Definition : Macros.find(Behind)->Definitions)
      ShapesFlow |= shapesFlow(Macros.bodyOf(Definition).Expansion);
  }
  if (Differs && ShapesFlow)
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
  const auto MentionIn = [&](const CodeToken &Word) {
    const UserMacro *Named =
        Word.Kind == tok::raw_identifier ? Macros.find(Word.Text) : nullptr;
    if (!Named)
      return Mention();
    const auto [Known, IsFirst] = Effects.try_emplace(Named);
    if (IsFirst)
      Known->second = effectsOf(Word.Text);
    return Mention{{}, Word.Text, Known->second};
  };
  // The `)` that ends an invocation counts as its name, for the code after it.
  SmallVector<Mention> BeforeOpen;
  Mention Current;
  for (const auto [Index, Next] : llvm::enumerate(Code)) {
    if (Next.Kind == tok::l_paren)
      BeforeOpen.push_back(Current);
    Current = Next.Kind == tok::r_paren && !BeforeOpen.empty()
                  ? BeforeOpen.pop_back_val()
                  : MentionIn(Next);
    Current.Begin = Code[Index == 0 ? 0 : Index - 1].Offset;
    Current.End = Code[std::min(Index + 1, Code.size() - 1)].Offset + 1;
    if (!Current.Effects.empty())
      Result.push_back(Current);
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
  const auto IsChosen = [&](StringRef Name) {
    const MacroChoices &Choices = Branches.text().choicesOf(Name);
    return Branches.chooseAny(Choices.OfMeaning, Use) ||
           Branches.chooseAny(Choices.OfValue, Use);
  };
  const std::vector<Mention> &All = mentionsIn(File);
  for (auto Next = llvm::partition_point(
           All, [First](const Mention &M) { return M.End <= First; });
       Next != All.end() && (File != LastFile || Next->Begin <= Last); ++Next)
    if (Next->Effects.contains(Effect) && IsChosen(Next->Name))
      return true;
  return false;
}

} // namespace fold
