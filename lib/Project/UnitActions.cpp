#include "Project/UnitActions.h"
#include "Compile/Paths.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/PPCallbacks.h"
#include "clang/Lex/Preprocessor.h"

using clang::CompilerInstance;
using clang::SourceLocation;
using llvm::StringRef;

namespace fold {
namespace {

using MacroCalls = std::map<std::string, std::vector<Span>>;

class ReadingWatcher : public clang::PPCallbacks {
public:
  ReadingWatcher(const clang::SourceManager &Sources, Readings &Read)
      : Sources(Sources), Read(Read) {}

  void LexedFileChanged(clang::FileID File, LexedFileChangeReason Reason,
                        clang::SrcMgr::CharacteristicKind, clang::FileID,
                        SourceLocation) override {
    if (Reason == LexedFileChangeReason::EnterFile)
      Read.try_emplace(File);
  }

  void SourceRangeSkipped(clang::SourceRange Range, SourceLocation) override {
    const auto [File, Begin] = Sources.getDecomposedLoc(Range.getBegin());
    Read[File].push_back(
        {Begin, Sources.getFileOffset(Range.getEnd()) - Begin});
  }

private:
  const clang::SourceManager &Sources;
  Readings &Read;
};

class ParseAction : public clang::ASTFrontendAction {
public:
  ParseAction(Preparer Prepare, Inspector Inspect)
      : Prepare(Prepare), Inspect(Inspect) {}

private:
  /// Clang asks only under `SkipFunctionBodies`, and never about a body that it
  /// needs for a constant or a return type.
  struct BodySkipper : clang::ASTConsumer {
    bool shouldSkipFunctionBody(clang::Decl *D) override {
      return D->getASTContext().getSourceManager().isInSystemHeader(
          D->getLocation());
    }
  };

  bool BeginInvocation(CompilerInstance &CI) override {
    Prepare(CI);
    return true;
  }

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(CompilerInstance &CI,
                                                        StringRef) override {
    CI.getPreprocessor().addPPCallbacks(
        std::make_unique<ReadingWatcher>(CI.getSourceManager(), Read));
    return std::make_unique<BodySkipper>();
  }

  void ExecuteAction() override {
    ASTFrontendAction::ExecuteAction();
    Inspect(getCompilerInstance(), Read);
  }

  Preparer Prepare;
  Inspector Inspect;
  Readings Read;
};

class ScanAction : public clang::PreprocessOnlyAction {
public:
  ScanAction(llvm::ArrayRef<std::string> Files, std::vector<unsigned> &Found)
      : Files(Files), Found(Found) {}

private:
  void EndSourceFileAction() override {
    CompilerInstance &CI = getCompilerInstance();
    for (const auto [Index, Path] : llvm::enumerate(Files))
      if (const auto Entry = CI.getFileManager().getOptionalFileRef(Path))
        if (CI.getSourceManager().hasFileInfo(&Entry->getFileEntry()))
          Found.push_back(Index);
  }

  llvm::ArrayRef<std::string> Files;
  std::vector<unsigned> &Found;
};

class MacroCallWatcher : public clang::PPCallbacks {
public:
  MacroCallWatcher(CompilerInstance &CI, MacroCalls &Found)
      : Sources(CI.getSourceManager()) {
    for (auto &[Path, Calls] : Found)
      if (const auto Entry = CI.getFileManager().getOptionalFileRef(Path))
        Lists[&Entry->getFileEntry()] = &Calls;
  }

  void MacroExpands(const clang::Token &, const clang::MacroDefinition &,
                    clang::SourceRange Range,
                    const clang::MacroArgs *Arguments) override {
    if (!Arguments)
      return;
    const clang::CharSourceRange Written = Sources.getExpansionRange(Range);
    const auto [File, Begin] = Sources.getDecomposedLoc(Written.getBegin());
    const auto [EndFile, Last] = Sources.getDecomposedLoc(Written.getEnd());
    std::vector<Span> *Calls = Lists.lookup(Sources.getFileEntryForID(File));
    if (Calls && File == EndFile && Begin < Last)
      Calls->push_back({Begin, Last + 1 - Begin});
  }

private:
  const clang::SourceManager &Sources;
  llvm::DenseMap<const clang::FileEntry *, std::vector<Span> *> Lists;
};

class MacroCallAction : public clang::PreprocessOnlyAction {
public:
  explicit MacroCallAction(MacroCalls &Found) : Found(Found) {}

private:
  bool BeginSourceFileAction(CompilerInstance &CI) override {
    CI.getPreprocessor().addPPCallbacks(
        std::make_unique<MacroCallWatcher>(CI, Found));
    return PreprocessOnlyAction::BeginSourceFileAction(CI);
  }

  MacroCalls &Found;
};

} // namespace

std::unique_ptr<clang::FrontendAction> parseAction(Preparer Prepare,
                                                   Inspector Inspect) {
  return std::make_unique<ParseAction>(Prepare, Inspect);
}

void claimSystemHeaders(CompilerInstance &CI, const ProjectTree &P) {
  for (auto &Entry : CI.getHeaderSearchOpts().UserEntries)
    if (Entry.Group == clang::frontend::System &&
        !P.whyForeign(realPath(Entry.Path)))
      Entry.Group = clang::frontend::Angled;
}

std::unique_ptr<clang::FrontendAction>
scanAction(llvm::ArrayRef<std::string> Files, std::vector<unsigned> &Found) {
  return std::make_unique<ScanAction>(Files, Found);
}

std::unique_ptr<clang::FrontendAction> macroCallAction(MacroCalls &Found) {
  return std::make_unique<MacroCallAction>(Found);
}

} // namespace fold
