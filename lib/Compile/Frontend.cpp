#include "Compile/Frontend.h"
#include "Compatibility.h"
#include "Compile/GccIdentity.h"
#include "Compile/Imitation.h"
#include "Compile/PrecompiledHeaders.h"
#include "Compile/Remedy.h"
#include "Compile/Unsaved.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <set>

using clang::DiagnosticsEngine;
using llvm::StringRef;
namespace fs = llvm::sys::fs;

namespace fold {
namespace {

/// Prints errors and their notes, and keeps those about the command apart.
class ErrorPrinter : public clang::TextDiagnosticPrinter {
public:
  ErrorPrinter(llvm::raw_ostream &OS, PrinterOptions &Options)
      : TextDiagnosticPrinter(OS, Options.argument()) {
    Options->ShowPresumedLoc = true;
  }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override {
    if (Level != DiagnosticsEngine::Note)
      InError = Level >= DiagnosticsEngine::Error;
    if (!InError)
      return;
    if (Level != DiagnosticsEngine::Note && Info.getLocation().isInvalid()) {
      llvm::SmallString<128> Message;
      Info.FormatDiagnostic(Message);
      Complaints.emplace_back(Message);
    }
    if (FirstError == 0)
      FirstError = Info.getID();
    TextDiagnosticPrinter::HandleDiagnostic(Level, Info);
  }

  std::vector<std::string> Complaints;
  /// The diagnostic ID, or zero.
  unsigned FirstError = 0;

private:
  bool InError = false;
};

/// Turns off the warnings that Clang makes errors by default, such as an
/// implicit declaration. The build's compiler has accepted the code.
void acceptDefaultErrors(clang::DiagnosticOptions &Opts) {
  clang::DiagnosticIDs Table;
  std::vector<clang::diag::kind> All;
  clang::DiagnosticIDs::getAllDiagnostics(clang::diag::Flavor::WarningOrError,
                                          All);
  std::set<StringRef> Groups;
  for (const clang::diag::kind Id : All)
    if (Table.isDefaultMappingAsError(Id))
      Groups.insert(Table.getWarningOptionForDiag(Id));
  Groups.erase("");
  for (const StringRef Group : Groups)
    Opts.Warnings.push_back(("no-" + Group).str());
}

void disableSideEffects(clang::CompilerInvocation &Invocation) {
  Invocation.getDependencyOutputOpts() = {};
  clang::DiagnosticOptions &Diagnostics = Invocation.getDiagnosticOpts();
  Diagnostics.DiagnosticLogFile.clear();
  Diagnostics.DiagnosticSerializationFile.clear();
  Diagnostics.VerifyDiagnostics = false;
  // With carets on, Clang also prints "1 error generated" to standard error.
  Diagnostics.ShowCarets = false;
  clang::FrontendOptions &Frontend = Invocation.getFrontendOpts();
  Frontend.Plugins.clear();
  Frontend.AddPluginActions.clear();
  Frontend.PluginArgs.clear();
  Frontend.StatsFile.clear();
}

using ActionMaker =
    llvm::function_ref<std::unique_ptr<clang::FrontendAction>()>;

/// One way of reading a unit.
struct Attempt {
  const Unit &U;
  const RunOptions &Asked;
  const Overlay &NewText;
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk;
  ActionMaker MakeAction;
  Doubts &Doubted;
  Command Adapted;
  bool PosesAsGcc;
};

/// Does what needs the target or the preprocessor, before the action proper.
class ImitatingAction : public clang::WrapperFrontendAction {
public:
  explicit ImitatingAction(const Attempt &How)
      : WrapperFrontendAction(How.MakeAction()), How(How) {}

private:
  bool BeginSourceFileAction(clang::CompilerInstance &CI) override {
    if (std::optional<Doubt> Unequal = doubtAbout(*How.U.Facts, CI.getTarget()))
      How.Doubted.push_back(std::move(*Unequal));
    if (How.PosesAsGcc)
      poseAsGcc(CI.getPreprocessor(), *How.U.Facts);
    return WrapperFrontendAction::BeginSourceFileAction(CI);
  }

  const Attempt &How;
};

class Runner : public clang::tooling::FrontendActionFactory {
public:
  explicit Runner(const Attempt &How) : How(How) {}

  std::unique_ptr<clang::FrontendAction> create() override {
    How.Doubted = How.Adapted.doubts();
    if (How.U.Facts)
      return std::make_unique<ImitatingAction>(How);
    return How.MakeAction();
  }

  bool runInvocation(std::shared_ptr<clang::CompilerInvocation> Invocation,
                     clang::FileManager *Files,
                     std::shared_ptr<clang::PCHContainerOperations> Containers,
                     clang::DiagnosticConsumer *Consumer) override {
    if (Consumer->getNumErrors() != 0)
      return false;
    disableSideEffects(*Invocation);
    if (How.Adapted.isForAnotherCompiler())
      acceptDefaultErrors(Invocation->getDiagnosticOpts());
    Invocation->getFrontendOpts().DisableFree = true;
    Invocation->getFrontendOpts().SkipFunctionBodies =
        !How.Asked.ParseSystemBodies;
    adjust(Invocation->getPreprocessorOpts());
    if (Invocation->getLangOpts().AsmBlocks) {
      llvm::InitializeAllTargetInfos();
      llvm::InitializeAllTargetMCs();
      llvm::InitializeAllAsmParsers();
    }
    return FrontendActionFactory::runInvocation(
        std::move(Invocation), Files, std::move(Containers), Consumer);
  }

private:
  void adjust(clang::PreprocessorOptions &Opts) const {
    bypassPrecompiledHeader(How.U, Opts, *How.Disk);
    for (const auto &[Path, Text] : How.NewText)
      Opts.addRemappedFile(
          Path, llvm::MemoryBuffer::getMemBuffer(Text, Path).release());
  }

  const Attempt &How;
};

/// Clang's errors; the text is empty if there were none.
struct Outcome {
  std::string Errors;
  unsigned FirstError = 0;
};

/// Runs \p How, and again without each flag that Clang rejects.
Outcome run(Attempt &How) {
  while (true) {
    std::string Errors;
    llvm::raw_string_ostream OS(Errors);
    PrinterOptions Options;
    ErrorPrinter Printer(OS, Options);
    Runner Action(How);
    auto Disk = How.Disk;
    if (How.U.Facts)
      Disk = hidingBuiltinHeaders(std::move(Disk), *How.U.Facts);
    const auto Files = llvm::makeIntrusiveRefCnt<clang::FileManager>(
        clang::FileSystemOptions(), withMainFile(std::move(Disk), How.U));
    clang::tooling::ToolInvocation Invocation(
        How.Adapted.arguments(), &Action, Files.get(),
        std::make_shared<clang::PCHContainerOperations>());
    Invocation.setDiagnosticConsumer(&Printer);
    if (Invocation.run() && Errors.empty())
      return {};
    if (llvm::none_of(Printer.Complaints, [&](StringRef Complaint) {
          return How.Adapted.giveWayTo(Complaint);
        }))
      return {"it does not compile:\n" + StringRef(Errors).rtrim().str(),
              Printer.FirstError};
  }
}

/// `@import` needs real modules. They are built in a directory of our own.
Outcome runWithModules(Attempt &How) {
  llvm::SmallString<128> Cache;
  if (const std::error_code EC = fs::createUniqueDirectory("clang-fold", Cache))
    return {"cannot make a directory for its modules: " + EC.message()};
  How.Adapted.useModules(Cache);
  Outcome Result = run(How);
  std::ignore = fs::remove_directories(Cache);
  return Result;
}

llvm::Expected<Command> prepare(const Unit &U, const RunOptions &Asked,
                                const Overlay &Texts) {
  if (const std::error_code EC = fs::access(U.File, fs::AccessMode::Exist);
      EC && !Texts.contains(U.File))
    return llvm::createStringError(EC.message());
  if (const std::error_code EC = fs::set_current_path(U.Directory))
    return llvm::createStringError("cannot enter '" + U.Directory +
                                   "': " + EC.message());
  return Command::adapt(U, Asked);
}

} // namespace

Compilation compile(const Unit &U, const RunOptions &Asked,
                    const Overlay &NewText,
                    const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> &Disk,
                    ActionMaker MakeAction, Doubts *Doubted) {
  Overlay Texts = NewText;
  Texts.insert(Asked.Unsaved.begin(), Asked.Unsaved.end());
  llvm::Expected<Command> Adapted = prepare(U, Asked, Texts);
  if (!Adapted)
    return {llvm::toString(Adapted.takeError())};
  Doubts Unused;
  Attempt How{U,
              Asked,
              Texts,
              Disk,
              MakeAction,
              Doubted ? *Doubted : Unused,
              std::move(*Adapted),
              U.Facts && !U.Facts->isClang()};
  Outcome Best = run(How);
  // If every way fails, the one with the least to say came closest.
  const auto Consider = [&Best](Outcome Next) {
    if (Next.Errors.size() < Best.Errors.size())
      Best = std::move(Next);
  };
  if (!Best.Errors.empty() && !isMissingHeader(Best.FirstError) &&
      std::exchange(How.PosesAsGcc, false)) {
    Consider(run(How));
    if (Best.Errors.empty())
      return {.Notice = "Clang cannot parse the code that '#if' keeps for GCC, "
                        "so the branches for Clang were analysed instead"};
  }
  if (!Best.Errors.empty() && How.Adapted.hasImplicitModules())
    Consider(runWithModules(How));
  if (!Best.Errors.empty() && How.Adapted.takeHeaderForCxx())
    Consider(run(How));

  if (Best.FirstError == clang::diag::err_fe_expected_compiler_job)
    return {"its name does not tell its language; add '-- -x c' or "
            "'-- -x c++'"};
  if (Best.Errors.empty())
    return {};
  const std::string Remedy = remedyFor(Best.FirstError, U);
  return {Remedy.empty() ? Best.Errors : Best.Errors + "\nnote: " + Remedy};
}

} // namespace fold
