#include "HostSupport.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// The top-level declarations that were parsed in this compilation. The usual
/// `decls()` would also load all those of precompiled headers and modules.
std::vector<Decl *> parsedDeclarations(const ASTContext &Context) {
  std::vector<Decl *> Parsed;
  for (Decl *D : Context.getTranslationUnitDecl()->noload_decls())
    if (!D->isFromASTFile())
      Parsed.push_back(D);
  return Parsed;
}

bool coversWholeUnit(const ASTContext &Context) {
  return llvm::is_contained(Context.getTraversalScope(),
                            Context.getTranslationUnitDecl());
}

} // namespace

llvm::Expected<Analysis> analyzeInHost(ASTContext &Context, StringRef MainFile,
                                       FileSettings &Settings, Request Asked,
                                       ArrayRef<Doubt> Doubted,
                                       CheckSet Enabled) {
  const SourceManager &Sources = Context.getSourceManager();
  if (isExcluded(MainFile, Settings.ofUnit(),
                 Sources.getFileManager().getVirtualFileSystem()))
    return Analysis();

  std::vector<Decl *> Parsed;
  if (Context.getExternalSource() && coversWholeUnit(Context)) {
    Parsed = parsedDeclarations(Context);
    Asked.Declarations = Parsed;
  }
  llvm::Expected<Analysis> Result =
      analyzeUnit(Context, Settings, Asked, Doubted, Enabled);
  if (!Result)
    return Result;

  // In preprocessed input only the line markers know the original files.
  const auto InExcludedFile = [&](const Finding &Found) {
    const PresumedLoc Place =
        Sources.getPresumedLoc(Found.Location, Asked.Preprocessed);
    return Place.isValid() && Settings.excludes(Place.getFilename());
  };
  llvm::erase_if(Result->Findings, InExcludedFile);
  llvm::erase_if(Result->Hidden, InExcludedFile);
  for (Finding &Found : Result->Findings)
    if (!Found.Withheld.empty())
      Found.Notes.push_back(
          {Found.Location, "the fix is withheld: " + Found.Withheld});
  return Result;
}

SmallVector<FixItHint, 1> fixItsOf(const std::optional<Fix> &Change) {
  SmallVector<FixItHint, 1> Hints;
  if (Change)
    for (const Edit &E : Change->Edits)
      Hints.push_back(FixItHint::CreateReplacement(E.Range, E.Text));
  return Hints;
}

void attach(const DiagnosticBuilder &Diagnostic, const Finding &Found) {
  if (Found.Highlight.isValid())
    Diagnostic << Found.Highlight;
  Diagnostic << ArrayRef<FixItHint>(fixItsOf(Found.Proposed));
}

} // namespace fold
