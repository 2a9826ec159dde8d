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

Analysis analyzeUnit(ASTContext &Context, StringRef MainFile,
                     const Configuration &Config, Request Asked) {
  const SourceManager &Sources = Context.getSourceManager();
  llvm::vfs::FileSystem &FS = Sources.getFileManager().getVirtualFileSystem();
  if (isExcluded(MainFile, Config, FS))
    return {};

  std::vector<Decl *> Parsed;
  if (Context.getExternalSource() && coversWholeUnit(Context)) {
    Parsed = parsedDeclarations(Context);
    Asked.Declarations = Parsed;
  }
  Analysis Result = analyze(Context, Config.Opts, Asked);

  // In preprocessed input only the line markers know the original files.
  const auto InExcludedFile = [&](const Finding &Found) {
    const PresumedLoc Place =
        Sources.getPresumedLoc(Found.Location, Asked.Preprocessed);
    return Place.isValid() && isExcluded(Place.getFilename(), Config, FS);
  };
  llvm::erase_if(Result.Findings, InExcludedFile);
  llvm::erase_if(Result.Hidden, InExcludedFile);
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
