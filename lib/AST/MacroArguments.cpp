#include "AST/MacroArguments.h"
#include "AST/Overloads.h"
#include "AST/Text.h"
#include "AST/Walk.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// How often the `#define` \p D uses \p Parameter. Nothing if it handles tokens
/// as text, or if an operator beside the parameter could take part of the
/// argument for its operand.
std::optional<unsigned> countEnclosedUses(StringRef Parameter,
                                          const Directive &D, FileID File,
                                          const ASTContext &Context) {
  const SmallVector<RawToken> Tokens = tokensOf(D, File, Context);
  ptrdiff_t Enclosed = 0;
  for (size_t Index = 1; Index + 1 < Tokens.size(); ++Index) {
    const RawToken &Next = Tokens[Index];
    if (llvm::is_contained({tok::hash, tok::hashhash, tok::ellipsis},
                           Next.Kind))
      return std::nullopt;
    if (Next.Text == Parameter &&
        llvm::is_contained({tok::l_paren, tok::l_square, tok::comma},
                           Tokens[Index - 1].Kind) &&
        llvm::is_contained({tok::r_paren, tok::r_square, tok::comma},
                           Tokens[Index + 1].Kind))
      ++Enclosed;
  }
  if (Enclosed != llvm::count(D.Words, Parameter))
    return std::nullopt;
  // The first is in the list of parameters.
  return Enclosed - 1;
}

/// Whether every build expands the macro of \p D in the same way.
bool isSameInEveryBuild(const Directive &D, SourceLocation InDefinition,
                        SourceLocation Use, Conditionals &Branches) {
  UserMacros &Macros = Branches.macros();
  return !Branches.choose(InDefinition, Use) &&
         Macros.countDefinitions(D.word(1)) == 1 &&
         !Branches.chooseAny(Macros.find(D.word(1))->Removals, Use) &&
         llvm::all_of(llvm::drop_begin(D.Words, 2), [&](StringRef Word) {
           return Macros.countDefinitions(Word) == 0;
         });
}

/// Whether \p E is one run of an argument's tokens, and so holds no macro, and
/// has built-in operators only.
bool isPlainExpression(const Expr &E, const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  return Sources.getFileID(E.getBeginLoc()) ==
             Sources.getFileID(E.getEndLoc()) &&
         isDirectArgument(E.getBeginLoc(), Sources) &&
         !anyBelow(E, [&](const Stmt &S) {
           const auto *Part = dyn_cast<Expr>(&S);
           return Part && Part->getType()->isScalarType() &&
                  mayOverloadOperators(*Part, Context);
         });
}

} // namespace

bool isDirectArgument(SourceLocation Token, const SourceManager &Sources) {
  return Sources.isMacroArgExpansion(Token) &&
         Sources.getImmediateSpellingLoc(Token).isFileID();
}

std::optional<unsigned> countEditableCopies(const Expr &E, bool IsOnlyBuild,
                                            FileOutlines &Files,
                                            Conditionals &Branches) {
  const ASTContext &Context = Files.context();
  const SourceManager &Sources = Context.getSourceManager();
  if (!isPlainExpression(E, Context))
    return std::nullopt;
  const SourceLocation Parameter =
      Sources.getImmediateExpansionRange(E.getBeginLoc()).getBegin();
  const SourceRange Use =
      Sources.getImmediateExpansionRange(Parameter).getAsRange();
  const SourceLocation InDefinition = Sources.getSpellingLoc(Parameter);
  if (Use.getBegin().isMacroID() || Use.getEnd().isMacroID() ||
      Sources.isInSystemHeader(InDefinition))
    return std::nullopt;

  const FileID UseFile = Sources.getFileID(Use.getBegin());
  const auto [File, Offset] = Sources.getDecomposedLoc(InDefinition);
  // Another unit may give a header another macro of that name.
  if (!Sources.getFileEntryRefForID(File) ||
      (File != UseFile && UseFile != Sources.getMainFileID()))
    return std::nullopt;
  const ArrayRef<Directive> Definition =
      Files.of(File).directivesIn({Offset, Offset + 1});
  if (Definition.empty() ||
      (!IsOnlyBuild && !isSameInEveryBuild(Definition.front(), InDefinition,
                                           Use.getBegin(), Branches)))
    return std::nullopt;
  return countEnclosedUses(
      tokenize({File, Offset, Offset + 1}, Context).front().Text,
      Definition.front(), File, Context);
}

bool splitsArgument(const std::string &Text, const LangOptions &Language) {
  int Depth = 0;
  for (const RawToken &Next : tokenize(Text, Text, Language)) {
    Depth += Next.Kind == tok::l_paren ? 1 : Next.Kind == tok::r_paren ? -1 : 0;
    if (Next.Kind == tok::comma && Depth == 0)
      return true;
  }
  return false;
}

} // namespace fold
