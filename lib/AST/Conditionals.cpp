#include "AST/Conditionals.h"
#include "AST/Text.h"
#include "AST/WrittenType.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include <functional>

using namespace clang;

namespace fold {
namespace {

/// The tokens of \p D after its `#`, without comments.
SmallVector<RawToken> tokensOf(const Directive &D, FileID File,
                               const ASTContext &Context) {
  SmallVector<RawToken> Tokens = tokenize({File, D.Begin, D.End}, Context);
  llvm::erase_if(Tokens, [](RawToken T) { return T.Kind == tok::comment; });
  Tokens.erase(Tokens.begin());
  return Tokens;
}

/// `ifdef X` and `if defined(X)` give the same text.
std::string conditionOf(const Directive &D, FileID File,
                        const ASTContext &Context) {
  const SmallVector<RawToken> Tokens = tokensOf(D, File, Context);
  const bool TestsOneName = D.Words.size() == 3 && D.word(1) == "defined";
  std::string Text;
  for (const RawToken &Next : Tokens) {
    if (Next.Text == "ifdef" || Next.Text == "ifndef")
      Text += Next.Text == "ifdef" ? "if defined " : "if ! defined ";
    else if (!TestsOneName ||
             (Next.Kind != tok::l_paren && Next.Kind != tok::r_paren))
      Text += (Next.Text + " ").str();
  }
  return Text;
}

/// Whether the first of \p Rest, whose condition is \p Condition, tests a macro
/// that is defined before any code follows.
bool opensGuard(StringRef Condition, ArrayRef<Directive> Rest) {
  const Directive &Test = Rest.front();
  if (Condition != ("if ! defined " + Test.Words.back() + " ").str())
    return false;
  for (const Directive &Next : Rest.drop_front()) {
    if (Next.NextToken != Test.NextToken ||
        (Next.word(0) != "pragma" && Next.word(0) != "define"))
      return false;
    if (Next.word(0) == "define" && Next.word(1) == Test.Words.back())
      return true;
  }
  return false;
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

/// What is left of the definition \p D without the values of its numbers. For
/// plain arithmetic on numbers, that is only the kinds of numbers, and the
/// operators outside parentheses.
SmallVector<std::string> shapeOf(const Directive &D, FileID File,
                                 const ASTContext &Context) {
  const SmallVector<RawToken> Tokens = tokensOf(D, File, Context);
  const bool HasOnlyNumbers = D.Words.size() == 2;
  SmallVector<std::string> Shape;
  int Depth = 0;
  for (const auto [Index, Next] : llvm::enumerate(Tokens)) {
    Depth += Next.Kind == tok::l_paren ? 1 : 0;
    const bool IsLooseOperator =
        Depth == 0 && Index > 2 && Next.Kind != tok::numeric_constant;
    Depth -= Next.Kind == tok::r_paren ? 1 : 0;
    const bool IsNumber = Next.Kind == tok::numeric_constant;
    std::string Part = IsNumber ? kindOfNumber(Next.Text) : Next.Text.str();
    if (!HasOnlyNumbers || IsLooseOperator ||
        (IsNumber && !llvm::is_contained(Shape, Part)))
      Shape.push_back(std::move(Part));
  }
  return Shape;
}

/// Whether \p Matches holds for a place in the definition of some macro that
/// makes \p Token or passes it on.
bool anyMacroBehind(SourceLocation Token, const SourceManager &Sources,
                    llvm::function_ref<bool(SourceLocation)> Matches) {
  llvm::SmallSetVector<SourceLocation, 8> Trail;
  Trail.insert(Token);
  for (size_t Index = 0; Index < Trail.size(); ++Index) {
    const SourceLocation Next = Trail[Index];
    if (!Next.isMacroID())
      continue;
    const SourceLocation Spelled = Sources.getImmediateSpellingLoc(Next);
    if (Sources.isMacroArgExpansion(Next))
      Trail.insert(Spelled);
    else if (Spelled.isFileID() && Matches(Spelled))
      return true;
    Trail.insert(Sources.getImmediateExpansionRange(Next).getBegin());
  }
  return false;
}

} // namespace

const std::vector<Conditionals::Branch> &Conditionals::branchesOf(FileID File) {
  const FileOutline &Outline = Files.of(File);
  const auto [Entry, IsNew] = Branches.try_emplace(&Outline);
  std::vector<Branch> &Result = Entry->second;
  if (!IsNew)
    return Result;
  // For each conditional that is open: its branch, and whether that is a guard.
  SmallVector<std::pair<int, bool>> Open;
  for (const auto [Index, Next] : llvm::enumerate(Outline.Directives)) {
    if (!Next.isConditional() || (Open.empty() && !Next.opensConditional()))
      continue;
    std::string Condition;
    size_t First = Result.size();
    if (!Next.opensConditional()) {
      const auto [Last, IsGuard] = Open.pop_back_val();
      Result[Last].End = Next.Begin;
      if (Next.word(0) == "endif") {
        if (IsGuard)
          Result[Last].Condition.clear();
        continue;
      }
      First = Result[Last].First;
      // A hash keeps the text short in a long chain of `#elif`.
      Condition = llvm::utohexstr(llvm::hash_value(Result[Last].Condition));
    }
    Condition += conditionOf(Next, File, Files.context());
    const bool IsGuard =
        opensGuard(Condition, ArrayRef(Outline.Directives).drop_front(Index)) &&
        // After other code, it may guard a default that another branch
        // replaces.
        (Next.Surroundings.Begin == 0 ||
         Unseen.countDefinitions(Next.Words.back()) == 1);
    Result.push_back({{Next.End, UINT_MAX},
                      std::move(Condition),
                      Open.empty() ? NoBranch : Open.back().first,
                      First});
    Open.emplace_back(Result.size() - 1, IsGuard);
  }
  return Result;
}

SmallVector<StringRef> Conditionals::conditionsAt(SourceLocation Where) {
  const SourceManager &Sources = Files.context().getSourceManager();
  SmallVector<StringRef> Result;
  while (Where.isValid() && !Sources.isInSystemHeader(Where)) {
    const auto [File, Offset] = Sources.getDecomposedExpansionLoc(Where);
    const std::vector<Branch> &All = branchesOf(File);
    const auto After = llvm::partition_point(
        All, [Offset](const Branch &B) { return B.Begin <= Offset; });
    for (int Index = static_cast<int>(After - All.begin()) - 1;
         Index != NoBranch; Index = All[Index].Parent)
      if (Offset < All[Index].End && !All[Index].Condition.empty())
        Result.push_back(All[Index].Condition);
    Where = Sources.getIncludeLoc(File);
  }
  return Result;
}

bool Conditionals::choose(SourceLocation Text, SourceLocation Use) {
  if (Text.isInvalid() || Use.isInvalid())
    return false;
  // Most names are declared just above their use, and that needs no lexing.
  constexpr unsigned Nearby = 4096;
  const SourceManager &Sources = Files.context().getSourceManager();
  const auto [File, From] = Sources.getDecomposedExpansionLoc(Text);
  const auto [UseFile, To] = Sources.getDecomposedExpansionLoc(Use);
  if (File == UseFile && From <= To && To - From < Nearby &&
      !mayHoldDirective(textOf({File, From, To}, Files.context())))
    return false;
  const SmallVector<StringRef> Needed = conditionsAt(Text);
  if (Needed.empty())
    return false;
  const SmallVector<StringRef> Given = conditionsAt(Use);
  return llvm::any_of(Needed, [&](StringRef Condition) {
    return !llvm::is_contained(Given, Condition);
  });
}

bool Conditionals::liesWithin(SourceRange Tokens) {
  const SourceManager &Sources = Files.context().getSourceManager();
  if (Tokens.isInvalid() || Sources.isInSystemHeader(Tokens.getEnd()))
    return false;
  const auto [File, From] =
      Sources.getDecomposedExpansionLoc(Tokens.getBegin());
  const auto [EndFile, To] = Sources.getDecomposedExpansionLoc(Tokens.getEnd());
  return File == EndFile && From < To &&
         mayHoldDirective(textOf({File, From, To}, Files.context())) &&
         llvm::any_of(Files.of(File).directivesIn({From, To}),
                      std::mem_fn(&Directive::isConditional));
}

/// Whether a conditional ends just before \p First, and a word just before
/// that. The word may be a specifier that this build skips.
bool Conditionals::mayPrependWord(SourceLocation First) {
  const SourceManager &Sources = Files.context().getSourceManager();
  if (First.isInvalid() || Sources.isInSystemHeader(First))
    return false;
  const auto [File, Offset] = Sources.getDecomposedExpansionLoc(First);
  const StringRef Text = Sources.getBufferData(File);
  for (const Directive &Next :
       llvm::reverse(Files.of(File).directivesIn({0, Offset}))) {
    if (Next.NextToken != Offset)
      break;
    if (Next.word(0) == "endif")
      return Next.Surroundings.Begin > 0 &&
             isAsciiIdentifierContinue(Text[Next.Surroundings.Begin - 1]);
  }
  return false;
}

/// Whether a directive stands between \p D and its semicolon, where another
/// build may give a field a width.
static bool isFollowedByDirective(const FieldDecl &D,
                                  const ASTContext &Context) {
  const std::optional<Token> Next = Lexer::findNextToken(
      D.getEndLoc(), Context.getSourceManager(), Context.getLangOpts());
  return Next && Next->is(tok::hash);
}

bool Conditionals::chooseDeclaration(const Decl &D, SourceLocation Use) {
  // What follows the name of a field or a typedef is a width or an attribute.
  const SourceLocation Last =
      isa<FieldDecl, TypedefNameDecl>(D) ? D.getEndLoc() : D.getLocation();
  // A tag that the declaration defines has conditionals of its own.
  const TypeSourceInfo *Written = typeWrittenIn(D);
  const SourceRange Body =
      definesTag(Written)
          ? baseTypeOf(*Written).getType()->getAsTagDecl()->getBraceRange()
          : SourceRange(Last, Last);
  return choose(D.getLocation(), Use) || choose(D.getBeginLoc(), Use) ||
         liesWithin({D.getBeginLoc(), Body.getBegin()}) ||
         liesWithin({Body.getEnd(), Last}) || mayPrependWord(D.getBeginLoc()) ||
         (isa<FieldDecl>(D) &&
          isFollowedByDirective(cast<FieldDecl>(D), Files.context())) ||
         redefineMacroAt(D.getLocation(), Use) ||
         Unseen.mayChange({D.getBeginLoc(), D.getLocation()},
                          MacroEffect::Declaration, Use);
}

bool Conditionals::choose(const Decl &D, SourceLocation Use) {
  return llvm::all_of(D.redecls(), [&](const Decl *Next) {
    return chooseDeclaration(*Next, Use);
  });
}

bool Conditionals::chooseAttributesOf(const Decl &D, SourceLocation Use) {
  return llvm::any_of(D.redecls(), [&](const Decl *Next) {
    return chooseDeclaration(*Next, Use) ||
           llvm::any_of(Next->attrs(), [&](const Attr *Attribute) {
             return !Attribute->isImplicit() &&
                    (choose(Attribute->getLocation(), Use) ||
                     redefineMacroAt(Attribute->getLocation(), Use));
           });
  });
}

bool Conditionals::chooseMacroAt(SourceLocation Token, SourceLocation Use) {
  return anyMacroBehind(
      Token, Files.context().getSourceManager(),
      [&](SourceLocation InDefinition) { return choose(InDefinition, Use); });
}

ArrayRef<SourceLocation>
Conditionals::unlikeDefinitions(SourceLocation InDefinition) {
  const ASTContext &Context = Files.context();
  const SourceManager &Sources = Context.getSourceManager();
  if (Sources.isInSystemHeader(InDefinition))
    return {};
  const auto [File, Offset] = Sources.getDecomposedLoc(InDefinition);
  if (!Sources.getFileEntryRefForID(File))
    return {};
  const FileOutline &Outline = Files.of(File);
  const ArrayRef<Directive> Own = Outline.directivesIn({Offset, Offset + 1});
  if (Own.empty())
    return {};
  const auto [Entry, IsNew] = Unlike.try_emplace(Own.data());
  if (IsNew)
    for (const Directive &D : Outline.Directives)
      if (D.word(1) == Own.front().word(1) && D.word(0) == "define" &&
          shapeOf(D, File, Context) != shapeOf(Own.front(), File, Context))
        Entry->second.push_back(Sources.getComposedLoc(File, D.Begin));
  return Entry->second;
}

bool Conditionals::redefineMacroAt(SourceLocation Token, SourceLocation Use) {
  return anyMacroBehind(
      Token, Files.context().getSourceManager(), [&](SourceLocation Parsed) {
        // A default is not chosen itself, but what overrides it is.
        return llvm::any_of(unlikeDefinitions(Parsed),
                            [&](SourceLocation Other) {
                              return choose(Parsed, Use) || choose(Other, Use);
                            });
      });
}

bool Conditionals::offerVolatile(SourceLocation Where) {
  const auto [File, Offset] =
      Files.context().getSourceManager().getDecomposedExpansionLoc(Where);
  const std::vector<Branch> &All = branchesOf(File);
  int Own = static_cast<int>(llvm::partition_point(All,
                                                   [Offset](const Branch &B) {
                                                     return B.Begin <= Offset;
                                                   }) -
                             All.begin()) -
            1;
  while (Own != NoBranch && All[Own].End <= Offset)
    Own = All[Own].Parent;
  const auto HasVolatile = [&](const Branch &B) {
    return B.First == All[Own].First &&
           textOf({File, B.Begin, B.End}, Files.context()).contains("volatile");
  };
  return Own != NoBranch && llvm::any_of(All, HasVolatile);
}

bool Conditionals::mayOverload(const FunctionDecl &Function,
                               SourceLocation Use) {
  const SourceManager &Sources = Files.context().getSourceManager();
  const IdentifierInfo *Name =
      isa<CXXConstructorDecl>(Function)
          ? cast<CXXRecordDecl>(Function.getParent())->getIdentifier()
          : Function.getIdentifier();
  const auto DeclaresItInFileOf = [&](SourceLocation Where) {
    if (Where.isInvalid() || Sources.isInSystemHeader(Where))
      return false;
    const FileID File = Sources.getFileID(Sources.getExpansionLoc(Where));
    const auto &Known = Files.of(File).ConditionalDeclarators;
    const auto Found = Known.find(Name ? Name->getName() : "operator");
    return Found != Known.end() &&
           llvm::any_of(Found->second, [&](PossibleDeclarator Next) {
             return (Next.FollowsType || isa<CXXConstructorDecl>(Function)) &&
                    choose(Sources.getComposedLoc(File, Next.Offset), Use);
           });
  };
  return DeclaresItInFileOf(Function.getCanonicalDecl()->getLocation()) ||
         DeclaresItInFileOf(Use);
}

} // namespace fold
