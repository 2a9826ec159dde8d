#include "AST/UnseenMacros.h"
#include "AST/Conditionals.h"
#include "AST/Text.h"
#include "clang/Basic/OperatorPrecedence.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

using Expansion = SmallVector<RawToken>;

/// The tokens that the `#define` \p D puts in the place of its name.
Expansion expansionOf(const Directive &D, FileID File,
                      const ASTContext &Context) {
  Expansion Tokens = tokenize({File, D.Begin, D.End}, Context);
  llvm::erase_if(Tokens, [](RawToken T) { return T.Kind == tok::comment; });
  // The first three are the `#`, the word `define` and the name.
  size_t Skipped = 3;
  if (Tokens.size() > Skipped && Tokens[Skipped].Kind == tok::l_paren &&
      Tokens[Skipped].Text.begin() == Tokens[Skipped - 1].Text.end())
    while (Skipped < Tokens.size() && Tokens[Skipped - 1].Kind != tok::r_paren)
      ++Skipped;
  Tokens.erase(Tokens.begin(), Tokens.begin() + Skipped);
  return Tokens;
}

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

bool qualifies(const Expansion &Tokens) {
  return hasWord(outermost(Tokens),
                 {"volatile", "const", "constexpr", "_Atomic", "signed",
                  "unsigned", "short", "long", ":", "&", "&&"});
}

/// The files outside the system's directories, with those of a preamble.
SmallVector<FileID> userFilesOf(const SourceManager &Sources) {
  SmallVector<FileID> Result;
  const auto Add = [&](const SrcMgr::SLocEntry &Entry) {
    if (Entry.isFile() && Entry.getFile().getContentCache().OrigEntry &&
        !SrcMgr::isSystem(Entry.getFile().getFileCharacteristic()))
      Result.push_back(Sources.getFileID(
          SourceLocation::getFromRawEncoding(Entry.getOffset())));
  };
  for (unsigned Index = 0; Index < Sources.loaded_sloc_entry_size(); ++Index)
    Add(Sources.getLoadedSLocEntry(Index));
  for (unsigned Index = 0; Index < Sources.local_sloc_entry_size(); ++Index)
    Add(Sources.getLocalSLocEntry(Index));
  return Result;
}

bool isSameExpansion(const Expansion &A, const Expansion &B) {
  return std::ranges::equal(A, B, {}, &RawToken::Text, &RawToken::Text);
}

} // namespace

void UnseenMacros::readDefinitions(FileID File) {
  const FileOutline &Outline = Files.of(File);
  if (!Read.insert(&Outline).second)
    return;
  for (const Directive &Next : Outline.Directives)
    if (Next.word(0) == "define" && !Next.word(1).empty())
      ByName[Next.word(1)].Definitions.emplace_back(File, &Next);
    else if (Next.word(0) == "undef")
      Removals[Next.word(1)].push_back(
          Files.context().getSourceManager().getComposedLoc(File, Next.Begin));
}

void UnseenMacros::readUserFiles() {
  if (Read.empty())
    for (const FileID Next : userFilesOf(Files.context().getSourceManager()))
      readDefinitions(Next);
}

size_t UnseenMacros::countDefinitions(StringRef Name) {
  readUserFiles();
  const auto Found = ByName.find(Name);
  return Found == ByName.end() ? 0 : Found->second.Definitions.size();
}

bool UnseenMacros::mayBeUndefined(StringRef Name, SourceLocation Use) {
  readUserFiles();
  return llvm::any_of(Removals.lookup(Name), [&](SourceLocation Removal) {
    return Branches.choose(Removal, Use);
  });
}

bool UnseenMacros::addWordsBehind(llvm::StringSet<> &Names,
                                  SourceLocation Use) {
  readUserFiles();
  const SourceManager &Sources = Files.context().getSourceManager();
  SmallVector<StringRef> Pending = llvm::to_vector(Names.keys());
  while (!Pending.empty()) {
    const auto Found = ByName.find(Pending.pop_back_val());
    if (Found == ByName.end())
      continue;
    for (const auto &[File, Definition] : Found->second.Definitions) {
      if (Branches.choose(Sources.getComposedLoc(File, Definition->Begin),
                          Use) &&
          hasWord(expansionOf(*Definition, File, Files.context()), {"##"}))
        return false;
      for (const StringRef Word : Definition->Words)
        if (Names.insert(Word).second)
          Pending.push_back(Word);
    }
  }
  return true;
}

EnumSet<MacroEffect> UnseenMacros::effectsOf(StringRef Name,
                                             const Macro &M) const {
  const ASTContext &Context = Files.context();
  const IdentifierInfo &Identifier = Context.Idents.get(Name);
  if (llvm::is_contained({tok::kw_char, tok::kw_short, tok::kw_int,
                          tok::kw_long, tok::kw_float, tok::kw_double},
                         Identifier.getTokenID()))
    return {MacroEffect::Expression, MacroEffect::Declaration};
  // Defining `inline` or `const` only helps an old compiler.
  if (Identifier.getTokenID() != tok::identifier)
    return {};
  if (!Identifier.hadMacroDefinition())
    return {MacroEffect::Expression, MacroEffect::Declaration,
            MacroEffect::Flow};
  SmallVector<Expansion, 2> All;
  for (const auto &[File, Definition] : M.Definitions)
    All.push_back(expansionOf(*Definition, File, Context));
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
  if (llvm::any_of(All, qualifies))
    Result.insert(MacroEffect::Declaration);
  return Result;
}

const std::vector<UnseenMacros::Mention> &
UnseenMacros::mentionsIn(FileID File) {
  const ASTContext &Context = Files.context();
  const SourceManager &Sources = Context.getSourceManager();
  const FileOutline &Outline = Files.of(File);
  if (const auto Known = Mentions.find(&Outline); Known != Mentions.end())
    return Known->second;
  readUserFiles();
  readDefinitions(File);

  std::vector<Mention> &Result = Mentions[&Outline];
  const StringRef Text = Sources.getBufferData(File);
  const auto OffsetOf = [&](const char *Place) -> unsigned {
    return Place - Text.begin();
  };
  SmallVector<RawToken> Tokens;
  if (!ByName.empty())
    Tokens = tokenize(Text, Text, Context.getLangOpts());
  llvm::erase_if(Tokens, [](RawToken T) { return T.Kind == tok::comment; });
  for (const auto [Index, Next] : llvm::enumerate(Tokens)) {
    const auto Found = ByName.find(Next.Text);
    const unsigned Offset = OffsetOf(Next.Text.begin());
    if (Found == ByName.end() ||
        !Outline.directivesIn({Offset, Offset + 1}).empty())
      continue;
    Macro &Named = Found->second;
    if (!Named.Effects)
      Named.Effects = effectsOf(Next.Text, Named);
    if (!Named.Effects->empty())
      Result.push_back(
          {{OffsetOf(Tokens[Index == 0 ? 0 : Index - 1].Text.begin()),
            OffsetOf(
                Tokens[std::min(Index + 1, Tokens.size() - 1)].Text.end())},
           &Named});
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
  const auto IsChosen = [&](std::pair<FileID, const Directive *> Definition) {
    return Branches.choose(
        Sources.getComposedLoc(Definition.first, Definition.second->Begin),
        Use);
  };
  const std::vector<Mention> &All = mentionsIn(File);
  for (auto Next = llvm::partition_point(
           All, [First](const Mention &M) { return M.End <= First; });
       Next != All.end() && (File != LastFile || Next->Begin <= Last); ++Next)
    if (Next->Named->Effects.value_or(EnumSet<MacroEffect>())
            .contains(Effect) &&
        llvm::any_of(Next->Named->Definitions, IsChosen))
      return true;
  return false;
}

} // namespace fold
