#include "AST/Conditionals.h"
#include "AST/MacroShape.h"
#include "AST/MacroView.h"
#include "AST/StandardHeaders.h"
#include "AST/WrittenType.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include <functional>

using namespace clang;

namespace fold {

const std::vector<Branch> &Conditionals::branchesOf(FileID File) {
  const auto [Entry, IsNew] = Branches.try_emplace(&Files.of(File));
  if (IsNew)
    Entry->second = readBranches(File, Files, Macros);
  return Entry->second;
}

/// The macro that names the header, with its arguments, if an `#include` with
/// one stands at \p Offset. It chooses the header's text as a condition would.
StringRef Conditionals::computedInclusionAt(FileID File, unsigned Offset) {
  const ArrayRef<Directive> Found =
      Files.of(File).directivesIn({Offset, Offset + 1});
  if (Found.empty() || !Found.front().isInclusion())
    return {};
  const SmallVector<RawToken> Tokens =
      tokensOf(Found.front(), File, Files.context());
  return Tokens.size() > 2 && Tokens[2].Kind == tok::raw_identifier
             ? StringRef(Tokens[2].Text.begin(),
                         Tokens.back().Text.end() - Tokens[2].Text.begin())
             : StringRef();
}

SmallVector<Conditionals::Test> Conditionals::conditionsAt(SourceLocation Where,
                                                           FileID Outermost) {
  const SourceManager &Sources = Files.context().getSourceManager();
  SmallVector<Test> Result;
  Where = placeThatBringsIn(Where, Sources);
  while (Where.isValid()) {
    const auto [File, Offset] = Sources.getDecomposedExpansionLoc(Where);
    const std::vector<Branch> &All = branchesOf(File);
    const auto After = llvm::partition_point(
        All, [Offset](const Branch &B) { return B.Begin <= Offset; });
    if (const StringRef Name = computedInclusionAt(File, Offset); !Name.empty())
      Result.push_back({Name, File, NoBranch});
    for (int Index = static_cast<int>(After - All.begin()) - 1;
         Index != NoBranch; Index = All[Index].Parent)
      if (Offset < All[Index].End && !All[Index].Condition.empty())
        Result.push_back({All[Index].Condition, File, Index});
    Where = File == Outermost
                ? SourceLocation()
                : placeThatBringsIn(Sources.getIncludeLoc(File), Sources);
  }
  return Result;
}

/// The innermost header round \p Use that other branches may include too,
/// unless it holds \p Where as well. The conditions outside it are not given at
/// \p Use.
FileID Conditionals::sharedHeaderRound(SourceLocation Use,
                                       SourceLocation Where) {
  const SourceManager &Sources = Files.context().getSourceManager();
  const auto FilesRound = [&Sources](SourceLocation At) {
    SmallVector<FileID> Chain;
    for (; At.isValid(); At = Sources.getIncludeLoc(Chain.back()))
      Chain.push_back(Sources.getFileID(Sources.getExpansionLoc(At)));
    return Chain;
  };
  const SmallVector<FileID> Common = FilesRound(Where);
  for (const FileID File : FilesRound(Use)) {
    if (llvm::is_contained(Common, File))
      break;
    if (Included.areSeveral(File))
      return File;
  }
  return {};
}

/// Equal conditions agree only if all the text between them is known to leave
/// their macros alone. An `#include` may do anything.
bool Conditionals::agree(const Test &One, const Test &Other) {
  if (One.Condition != Other.Condition || One.File != Other.File)
    return false;
  if (One.Index == Other.Index)
    return true;
  const std::vector<Branch> &All = branchesOf(One.File);
  const size_t First = All[One.Index].First;
  llvm::DenseSet<StringRef> Tested;
  for (const Branch &Next : ArrayRef(All).slice(First, One.Index - First + 1))
    if (Next.First == First && !Macros.collectNamesBehind(*Next.Line, Tested))
      return false;
  const auto [From, To] = std::minmax(All[First].Line->Begin,
                                      All[All[Other.Index].First].Line->Begin);
  return llvm::none_of(
      Files.of(One.File).directivesIn({From, To}), [&](const Directive &D) {
        return D.isInclusion() ||
               (!D.isConditional() && Tested.contains(D.word(1)));
      });
}

bool Conditionals::exist() {
  if (!Exist)
    Exist = llvm::any_of(Macros.files(),
                         [this](FileID File) {
                           return llvm::any_of(branchesOf(File),
                                               [](const Branch &Next) {
                                                 return !Next.Condition.empty();
                                               });
                         }) ||
            Macros.anyPastes();
  return *Exist;
}

bool Conditionals::isReadOnce(FileID File) {
  const FileOutline &Outline = Files.of(File);
  const ArrayRef<Directive> All = Outline.Directives;
  const auto IsWhole = [&](const Branch &Guard) {
    return Guard.Condition.empty() && Guard.Begin == All.front().End &&
           Guard.End == All.back().Begin && Guard.Begin <= Outline.Code.Begin &&
           Outline.Code.End <= Guard.End;
  };
  return llvm::any_of(ArrayRef(branchesOf(File)).take_front(), IsWhole) ||
         llvm::any_of(All, [](const Directive &D) {
           return D.word(0) == "pragma" && D.word(1) == "once";
         });
}

bool Conditionals::isBeyondDoubt(SourceRange Tokens) {
  return Tokens.isInvalid() ||
         Files.context().getSourceManager().isInSystemHeader(Tokens.getEnd()) ||
         !exist();
}

bool Conditionals::choose(SourceLocation Where, SourceLocation Use) {
  if (Where.isInvalid() || Use.isInvalid())
    return false;
  if (Text.isPaste(Where))
    return true;
  // Most names are declared just above their use, and that needs no lexing.
  constexpr unsigned Nearby = 4096;
  const SourceManager &Sources = Files.context().getSourceManager();
  const auto [File, From] = Sources.getDecomposedExpansionLoc(Where);
  const auto [UseFile, To] = Sources.getDecomposedExpansionLoc(Use);
  if (File == UseFile && From <= To && To - From < Nearby &&
      !mayHoldDirective(textOf({File, From, To}, Files.context())))
    return false;
  if (Moving.affect(Where, Use))
    return true;
  const SmallVector<Test> Needed = conditionsAt(Where);
  if (Needed.empty())
    return false;
  const SmallVector<Test> Given =
      conditionsAt(Use, sharedHeaderRound(Use, Where));
  return llvm::any_of(Needed, [&](const Test &Next) {
    return llvm::none_of(Given,
                         [&](const Test &Other) { return agree(Next, Other); });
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

bool Conditionals::mayReadOtherwise(const Stmt &E, SourceLocation Use) {
  return Text.mayBeArgumentOfMacro(Use) || Moving.contain(Use) ||
         Unseen.mayChange(E.getSourceRange(), MacroEffect::Expression, Use);
}

bool Conditionals::mayPrependWord(SourceLocation First) {
  const SourceManager &Sources = Files.context().getSourceManager();
  const auto [File, Offset] = Sources.getDecomposedExpansionLoc(First);
  const auto FollowsSpecifier = [&](const Directive &D) {
    const ArrayRef<CodeToken> Before = Files.codeBefore(File, D.Begin);
    return !Before.empty() && llvm::is_contained({tok::raw_identifier,
                                                  tok::r_paren, tok::r_square},
                                                 Before.back().Kind);
  };
  // Another build may skip all the conditionals that follow each other without
  // a gap.
  unsigned Adjoining = Offset;
  int Depth = 0;
  for (const Directive &Next :
       llvm::reverse(Files.of(File).directivesIn({0, Offset}))) {
    if (Depth == 0 && Next.NextToken != Adjoining)
      break;
    if (Next.NextToken == Adjoining && Next.isInclusion() &&
        Included.mayEndInWord(Next, File))
      return true;
    Depth += Next.word(0) == "endif" ? 1 : 0;
    if (Depth > 0 && Next.opensConditional()) {
      if (--Depth == 0)
        Adjoining = Next.NextToken;
    } else if (Depth > 0 && Next.isConditional() && FollowsSpecifier(Next)) {
      return true;
    }
  }
  return false;
}

bool Conditionals::chooseDeclaration(const Decl &D, SourceLocation Use) {
  if (Files.context().getSourceManager().isInSystemHeader(D.getLocation()))
    return choose(D.getLocation(), Use);
  // Another build may put a field into an anonymous member with a qualifier.
  if (const auto *Field = dyn_cast<FieldDecl>(&D);
      Field && Text.mayLieDeeper(Field->getParent()->getBraceRange().getBegin(),
                                 D.getBeginLoc()))
    return true;
  SourceRange Known(D.getBeginLoc(), D.getLocation());
  if (const auto *Tag = dyn_cast<TagDecl>(&D);
      Tag && Tag->getBraceRange().isValid())
    Known.setEnd(Tag->getBraceRange().getBegin());
  else if (!isa<VarDecl, FieldDecl, FunctionDecl, TemplateDecl, TagDecl>(D))
    Known.setEnd(D.getEndLoc());
  else if (const SourceLocation Closing = lastParenthesisIn(typeWrittenIn(D));
           Closing.isValid())
    Known.setEnd(Closing);
  return Text.variesInClause(Known, ChosenText::Outline, Use);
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
                    Text.varies(Attribute->getRange(), ChosenText::Values, Use);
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
  const auto [File, Offset] = Sources.getDecomposedLoc(InDefinition);
  if ((Sources.isInSystemHeader(InDefinition) ||
       !Sources.getFileEntryRefForID(File)) &&
      !Macros.haveRivalIn(File))
    return {};
  const FileOutline &Outline = Files.of(File);
  const ArrayRef<Directive> Own = Outline.directivesIn({Offset, Offset + 1});
  if (Own.empty())
    return {};
  const auto [Entry, IsNew] = Unlike.try_emplace(Own.data());
  const UserMacro *Macro = IsNew ? Macros.find(Own.front().word(1)) : nullptr;
  if (!Macro)
    return Entry->second;
  const auto Parsed = shapeOf(Macros.bodyOf({File, Own.data(), InDefinition}));
  for (const DefinitionText &Other : Macro->Definitions)
    if (shapeOf(Macros.bodyOf(Other)) != Parsed)
      Entry->second.push_back(Other.Where);
  // Whether the parsed definition still stands may be chosen too.
  if (!Entry->second.empty())
    llvm::append_range(Entry->second, Macro->Removals);
  return Entry->second;
}

bool Conditionals::redefineMacroAt(SourceLocation Token, SourceLocation Use) {
  if (Token.isMacroID() && exist()) {
    const ASTContext &Context = Files.context();
    const SourceManager &Sources = Context.getSourceManager();
    SmallString<32> Buffer;
    if (Text.mayBeDeclaredInstead(Lexer::getSpelling(Sources.getFileLoc(Token),
                                                     Buffer, Sources,
                                                     Context.getLangOpts()),
                                  Use))
      return true;
  }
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

} // namespace fold
