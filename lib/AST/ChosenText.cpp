#include "AST/ChosenText.h"
#include "AST/Conditionals.h"
#include "AST/MacroShape.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// How far a clause is followed to either side of its known part, in tokens.
constexpr size_t MaxClauseReach = 256;
constexpr int NoInvocation = -1;

/// The last token of the clause that has the token at \p From, going by \p Step
/// of 1 or -1. Whole groups in parentheses are part of it.
size_t edgeOfClause(ArrayRef<CodeToken> Code, size_t From, int Step) {
  const tok::TokenKind Opens = Step > 0 ? tok::l_paren : tok::r_paren;
  const tok::TokenKind Closes = Step > 0 ? tok::r_paren : tok::l_paren;
  int Depth = 0;
  for (size_t Count = 0; Count < MaxClauseReach && From + Step < Code.size();
       ++Count, From += Step) {
    const tok::TokenKind Next = Code[From + Step].Kind;
    if (Depth == 0 && (endsClause(Next) || Next == Closes ||
                       Next == tok::comma || Next == tok::equal))
      break;
    Depth += Next == Opens ? 1 : 0;
    Depth -= Next == Closes ? 1 : 0;
  }
  return From;
}

/// How many more braces \p Code opens than it closes.
int countOpenBraces(ArrayRef<CodeToken> Code) {
  int Count = 0;
  for (const CodeToken &Next : Code)
    Count += (Next.Kind == tok::l_brace ? 1 : 0) -
             (Next.Kind == tok::r_brace ? 1 : 0);
  return Count;
}

} // namespace

/// True if all definitions are alike, and spell no type or name themselves.
bool ChosenText::changesOnlyValues(StringRef Name, const UserMacro &Macro) {
  const IdentifierInfo &Identifier = Files.context().Idents.get(Name);
  const auto SpellsNothing = [this](const DefinitionText &Next) {
    const MacroBody Body = Macros.bodyOf(Next);
    return hasNoOwnWord(Body, Macros) && shapeOf(Body).size() == 1;
  };
  // Defining these away only helps an old compiler.
  if (isDecoration(Name) || Name == "const")
    return llvm::all_of(Macro.Definitions, SpellsNothing);
  // A keyword, or what is no macro in this build, has a meaning of its own.
  if (Identifier.getTokenID() != tok::identifier ||
      !Identifier.hadMacroDefinition() || Macro.Definitions.empty() ||
      Macro.MayBeUndefined)
    return false;
  const MacroBody First = Macros.bodyOf(Macro.Definitions.front());
  // A `-D` may give any words to a macro whose only definition is empty.
  if (Macro.Definitions.size() == 1 && First.Expansion.empty())
    return false;
  const auto FirstShape = shapeOf(First);
  return llvm::all_of(Macro.Definitions, [&](const DefinitionText &Next) {
    const MacroBody Body = Macros.bodyOf(Next);
    return hasNoOwnWord(Body, Macros) && shapeOf(Body) == FirstShape;
  });
}

const MacroChoices &ChosenText::choicesOf(StringRef Macro) {
  const auto [Entry, IsNew] = Choices.try_emplace(Macro);
  MacroChoices &Result = Entry->second;
  if (!IsNew)
    return Result;
  for (const StringRef Name : Macros.macrosBehind(Macro)) {
    const UserMacro &Next = *Macros.find(Name);
    SmallVector<SourceLocation> Places(Next.Removals.begin(),
                                       Next.Removals.end());
    for (const DefinitionText &Definition : Next.Definitions) {
      Places.push_back(Definition.Where);
      if (const SourceLocation Paste = Macros.firstPasteIn(Definition);
          Paste.isValid()) {
        Result.Pastes = true;
        Result.OfMeaning.push_back(Paste);
        ChosenPastes.insert(Paste);
      }
    }
    llvm::erase_if(Places,
                   [&](SourceLocation At) { return !Branches.mayChoose(At); });
    if (!Places.empty())
      llvm::append_range(changesOnlyValues(Name, Next) ? Result.OfValue
                                                       : Result.OfMeaning,
                         Places);
  }
  return Result;
}

std::optional<ChosenText::Span> ChosenText::spanOf(SourceRange Text) {
  const SourceManager &Sources = Files.context().getSourceManager();
  const SourceRange Written = Sources.getExpansionRange(Text).getAsRange();
  const auto [File, From] = Sources.getDecomposedLoc(Written.getBegin());
  const auto [LastFile, To] = Sources.getDecomposedLoc(Written.getEnd());
  if (File != LastFile || From > To)
    return std::nullopt;
  const ArrayRef<CodeToken> Code = Files.codeOf(File);
  // Clang splits a `>>` that closes two lists, so a place may lie in a token.
  const auto IndexOf = [&](unsigned Offset) {
    return Files.codeBefore(File, Offset + 1).size() - 1;
  };
  const Span Result{File, IndexOf(From), IndexOf(To)};
  return Result.First < Code.size() ? std::optional(Result) : std::nullopt;
}

bool ChosenText::mayBeDeclaredInstead(StringRef Word, SourceLocation Use) {
  const IdentifierInfo &Identifier = Files.context().Idents.get(Word);
  const UserMacro *Macro =
      Identifier.hadMacroDefinition() ? Macros.find(Word) : nullptr;
  const bool IsProvided =
      (Identifier.hadMacroDefinition() && (!Macro || Macro->IsOfLibrary)) ||
      llvm::is_contained({tok::kw_bool, tok::kw__Bool, tok::kw_wchar_t},
                         Identifier.getTokenID());
  return IsProvided && Branches.names().mayDeclareInPlaceOf(Word, Use);
}

/// Whether the token at \p Index is one of the brackets in `[[`.
static bool opensAttribute(ArrayRef<CodeToken> Code, size_t Index) {
  const auto IsBracket = [Code](size_t At) {
    return At < Code.size() && Code[At].Kind == tok::l_square;
  };
  return IsBracket(Index) &&
         (IsBracket(Index + 1) || (Index > 0 && IsBracket(Index - 1)));
}

/// Whether the token at \p Index may be the qualifier in `int a[volatile 2]`.
static bool mayQualifyArrayParameter(ArrayRef<CodeToken> Code, size_t Index,
                                     UserMacros &Macros) {
  static constexpr StringRef Qualifiers[] = {"volatile", "_Atomic"};
  return Index > 0 && Code[Index - 1].Kind == tok::l_square &&
         (llvm::is_contained(Qualifiers, Code[Index].Text) ||
          Macros.mayExpandTo(Code[Index].Text, Qualifiers));
}

bool ChosenText::varies(Span Text, Scrutiny How, SourceLocation Use) {
  const ArrayRef<CodeToken> Code = Files.codeOf(Text.File);
  // For each open brace or bracket, whether an outline leaves out its text, or
  // that of one round it.
  SmallVector<bool> IsHiding;
  bool HasChosenValue = false;
  bool PassedChoice = false;
  for (size_t Index = Text.First; Index <= Text.Last; ++Index) {
    const CodeToken &Next = Code[Index];
    const bool IsHidden = !IsHiding.empty() && IsHiding.back();
    const bool Counts = !IsHidden || How != Outline ||
                        mayQualifyArrayParameter(Code, Index, Macros);
    if (Next.Kind == tok::l_brace || Next.Kind == tok::l_square)
      IsHiding.push_back(IsHidden || !opensAttribute(Code, Index));
    // A brace may have been opened before the text.
    else if ((Next.Kind == tok::r_brace || Next.Kind == tok::r_square) &&
             !IsHiding.empty())
      IsHiding.pop_back();
    // Only a branch that this build skips can end a declaration half way.
    const bool EndsEarly =
        How == Outline && Next.Kind == tok::semi && Index < Text.Last;
    if (Counts && ((Index > Text.First && Next.FollowsChoice) ||
                   (EndsEarly && PassedChoice)))
      return true;
    PassedChoice |= Index > Text.First && Next.FollowsChoice;
    if (!Counts || Next.Kind != tok::raw_identifier)
      continue;
    // The type of a whole expression is taken, in which anything may matter.
    if (Next.Text.contains("typeof") || Next.Text == "decltype")
      How = Values;
    if (mayBeDeclaredInstead(Next.Text, Use))
      return true;
    if (!Macros.find(Next.Text))
      continue;
    const MacroChoices &Macro = choicesOf(Next.Text);
    if (Branches.chooseAny(Macro.OfMeaning, Use))
      return true;
    HasChosenValue |= Branches.chooseAny(Macro.OfValue, Use);
  }
  return HasChosenValue && How == Values;
}

bool ChosenText::varies(SourceRange Text, Scrutiny How, SourceLocation Use) {
  if (Branches.isBeyondDoubt(Text))
    return false;
  const std::optional<Span> Written = spanOf(Text);
  return !Written || Branches.choose(Text.getBegin(), Use) ||
         varies(*Written, How, Use);
}

bool ChosenText::variesInClause(SourceRange Text, Scrutiny How,
                                SourceLocation Use) {
  if (Branches.isBeyondDoubt(Text))
    return false;
  std::optional<Span> Clause = spanOf(Text);
  if (!Clause || Branches.choose(Text.getBegin(), Use))
    return true;
  const ArrayRef<CodeToken> Code = Files.codeOf(Clause->File);
  if (Code[Clause->First].Kind != tok::r_brace)
    Clause->First = edgeOfClause(Code, Clause->First, -1);
  // A directive may also stand before the token that ends the clause.
  if (Code[Clause->Last].Kind != tok::r_brace || How == Outline)
    Clause->Last =
        std::min(edgeOfClause(Code, Clause->Last, 1) + 1, Code.size() - 1);
  return varies(*Clause, How, Use) ||
         Branches.mayPrependWord(
             Files.context().getSourceManager().getComposedLoc(
                 Clause->File, Code[Clause->First].Offset));
}

const std::vector<ChosenText::Invocation> &
ChosenText::invocationsIn(FileID File) {
  const auto [Entry, IsNew] = Invocations.try_emplace(&Files.of(File));
  std::vector<Invocation> &Result = Entry->second;
  if (!IsNew)
    return Result;
  // For each open parenthesis, the innermost invocation at it or round it.
  SmallVector<int> Open = {NoInvocation};
  StringRef Name;
  for (const CodeToken &Next : Files.codeOf(File)) {
    if (Next.Kind == tok::l_paren && !Name.empty() &&
        Macros.isEverMacro(Name)) {
      Result.push_back({{Next.Offset, UINT_MAX}, Name, Open.back()});
      Open.push_back(static_cast<int>(Result.size()) - 1);
    } else if (Next.Kind == tok::l_paren) {
      Open.push_back(Open.back());
    } else if (Next.Kind == tok::r_paren && Open.size() > 1) {
      if (const int Closed = Open.pop_back_val(); Closed != Open.back())
        Result[Closed].End = Next.Offset;
    }
    // What a macro expands to may be the name of another.
    if (Next.Kind != tok::r_paren || Result.empty() ||
        Result.back().End != Next.Offset)
      Name = Next.Kind == tok::raw_identifier ? Next.Text : StringRef();
    else
      Name = Result.back().Macro;
  }
  return Result;
}

SmallVector<ChosenText::Invocation>
ChosenText::invocationsRound(FileID File, unsigned Offset) {
  const std::vector<Invocation> &All = invocationsIn(File);
  const auto After = llvm::partition_point(
      All, [Offset](const Invocation &Next) { return Next.Begin < Offset; });
  SmallVector<Invocation> Result;
  for (int Index = static_cast<int>(After - All.begin()) - 1;
       Index != NoInvocation; Index = All[Index].Outer)
    if (Offset <= All[Index].End)
      Result.push_back(All[Index]);
  return Result;
}

bool ChosenText::endsInvocation(FileID File, unsigned Offset) {
  return llvm::any_of(
      invocationsRound(File, Offset),
      [Offset](const Invocation &Next) { return Next.End == Offset; });
}

bool ChosenText::mayBeArgumentOfMacro(SourceLocation Use) {
  if (Branches.isBeyondDoubt(Use))
    return false;
  const SourceManager &Sources = Files.context().getSourceManager();
  const auto [File, Offset] = Sources.getDecomposedLoc(Sources.getFileLoc(Use));
  for (const Invocation &Next : invocationsRound(File, Offset)) {
    const MacroChoices &Macro = choicesOf(Next.Macro);
    // Text that is no argument in this build can only become one.
    if (Branches.chooseAny(Macro.OfMeaning, Use) ||
        Branches.choose(Sources.getComposedLoc(File, Next.Begin), Use) ||
        (Use.isFileID() &&
         (Next.Macro == "assert" || Branches.chooseAny(Macro.OfValue, Use))))
      return true;
  }
  return false;
}

bool ChosenText::mayLieDeeper(SourceLocation Opening, SourceLocation Inner) {
  if (Branches.isBeyondDoubt({Opening, Inner}) ||
      !Branches.liesWithin({Opening, Inner}))
    return false;
  const std::optional<Span> Text = spanOf({Opening, Inner});
  return !Text || countOpenBraces(
                      Files.codeOf(Text->File)
                          .slice(Text->First, Text->Last - Text->First)) != 1;
}

} // namespace fold
