#include "AST/Inclusions.h"
#include "AST/Conditionals.h"
#include "AST/Overloads.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"
#include <functional>

using namespace clang;

namespace fold {
namespace {

/// Whether \p D, an `#include` of \p Includer, has \p Name in it, or a macro.
bool mayName(const Directive &D, FileID Includer, StringRef Name,
             const ASTContext &Context) {
  const StringRef Text = textOf({Includer, D.Begin, D.End}, Context);
  return Text.find_first_of("\"<") == StringRef::npos || Text.contains(Name);
}

bool mayInclude(const Directive &D, FileID Includer, FileID File,
                const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  return mayName(D, Includer,
                 llvm::sys::path::filename(
                     Sources.getFilename(Sources.getLocForStartOfFile(File))),
                 Context);
}

/// The file with the `#include` that led to \p File. Invalid if there is none.
FileID includerOf(FileID File, const SourceManager &Sources) {
  return Sources.getFileID(
      Sources.getExpansionLoc(Sources.getIncludeLoc(File)));
}

/// Whether \p D is a function of the library that computes with a number, as
/// `abs`, `frexp` and `div` do.
bool isMathOfLibrary(const Decl &D, const SourceManager &Sources) {
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  return Function && !isa<CXXMethodDecl>(Function) &&
         Sources.isInSystemHeader(D.getLocation()) &&
         !Function->param_empty() &&
         isNumber(Function->getParamDecl(0)->getType()) &&
         !Function->getReturnType()->isPointerType() &&
         !Function->getReturnType()->isVoidType();
}

} // namespace

Inclusions::Places
Inclusions::find(llvm::function_ref<bool(const Directive &, FileID)> Matches) {
  const SourceManager &Sources = Files.context().getSourceManager();
  Places Result;
  for (const FileID Includer : Macros.files())
    for (const Directive &D : Files.of(Includer).Directives)
      if (D.isInclusion() && Matches(D, Includer))
        Result.push_back(Sources.getComposedLoc(Includer, D.Begin));
  return Result;
}

SmallVector<FileID, 1> Inclusions::entriesOf(FileID File) {
  const SourceManager &Sources = Files.context().getSourceManager();
  if (Entries.empty())
    for (unsigned Index = 0; Index < Sources.local_sloc_entry_size(); ++Index)
      if (const SrcMgr::SLocEntry &Next = Sources.getLocalSLocEntry(Index);
          Next.isFile())
        Entries[&Next.getFile().getContentCache()].push_back(Sources.getFileID(
            SourceLocation::getFromRawEncoding(Next.getOffset())));
  SmallVector<FileID, 1> Result =
      Entries.lookup(&Sources.getSLocEntry(File).getFile().getContentCache());
  // A precompiled header's entries are not among the local ones.
  if (!llvm::is_contained(Result, File))
    Result.push_back(File);
  return Result;
}

bool Inclusions::areSeveral(FileID File) {
  const auto [Entry, IsNew] = Counts.try_emplace(File);
  if (IsNew)
    Entry->second = find([&](const Directive &D, FileID Includer) {
                      return mayInclude(D, Includer, File, Files.context());
                    }).size();
  return Entry->second > 1;
}

bool Inclusions::mayRepeat(FileID File) {
  const SourceManager &Sources = Files.context().getSourceManager();
  for (; File.isValid(); File = includerOf(File, Sources))
    if (entriesOf(File).size() > 1 ||
        (File != Sources.getMainFileID() && areSeveral(File)))
      return true;
  return false;
}

const Inclusions::Places &Inclusions::innerInclusionsOf(FileID File) {
  const SourceManager &Sources = Files.context().getSourceManager();
  const auto [Entry, IsNew] = Inner.try_emplace(File);
  if (IsNew)
    Entry->second = find([&](const Directive &D, FileID Includer) {
      return mayInclude(D, Includer, File, Files.context()) &&
             Branches.enclose(Sources.getComposedLoc(Includer, D.Begin)) &&
             countOpenBraces(Files.codeBefore(Includer, D.Begin)) > 0;
    });
  return Entry->second;
}

bool Inclusions::mayMoveInward(SourceLocation Use) {
  const SourceManager &Sources = Files.context().getSourceManager();
  for (SourceLocation At = Sources.getExpansionLoc(Use);
       !Branches.isBeyondDoubt(At);
       At = Sources.getExpansionLoc(
           Sources.getIncludeLoc(Sources.getFileID(At))))
    if (Branches.chooseAny(innerInclusionsOf(Sources.getFileID(At)), Use))
      return true;
  return false;
}

bool Inclusions::occurIn(SourceRange Text) {
  if (Branches.isBeyondDoubt(Text))
    return false;
  const SourceManager &Sources = Files.context().getSourceManager();
  const auto [File, From] = Sources.getDecomposedExpansionLoc(Text.getBegin());
  const auto [LastFile, To] = Sources.getDecomposedExpansionLoc(Text.getEnd());
  return File != LastFile ||
         llvm::any_of(Files.of(File).directivesIn({From, To}),
                      std::mem_fn(&Directive::isInclusion));
}

bool Inclusions::mayEndInWord(const Directive &Inclusion, FileID Includer) {
  return llvm::any_of(Macros.files(), [&](FileID File) {
    if (!mayInclude(Inclusion, Includer, File, Files.context()))
      return false;
    const ArrayRef<CodeToken> Code = Files.codeOf(File);
    return !Code.empty() && Code.back().Kind == tok::raw_identifier;
  });
}

bool Inclusions::chooseOverloadsOf(const Decl &Callee, SourceLocation Use) {
  const ASTContext &Context = Files.context();
  if (!isMathOfLibrary(Callee, Context.getSourceManager()))
    return false;
  // In C++, `<math.h>` puts overloads into the global namespace that `<cmath>`
  // keeps in `std`. So does `<stdlib.h>` with `abs`.
  if (!OfMathHeaders)
    OfMathHeaders = find([&](const Directive &D, FileID Includer) {
      return Context.getLangOpts().CPlusPlus
                 ? mayName(D, Includer, "math", Context) ||
                       mayName(D, Includer, "stdlib", Context)
                 : mayName(D, Includer, "tgmath", Context);
    });
  return Branches.chooseAny(*OfMathHeaders, Use);
}

} // namespace fold
