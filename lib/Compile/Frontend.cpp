#include "Compile/Frontend.h"
#include "Compatibility.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TargetSelect.h"

using clang::DiagnosticsEngine;
using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace fold {
namespace {

/// Prints errors and their notes, and keeps those about the command apart.
class ErrorPrinter : public clang::TextDiagnosticPrinter {
public:
  ErrorPrinter(llvm::raw_ostream &OS, PrinterOptions &Options)
      : TextDiagnosticPrinter(OS, Options.argument()) {}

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
      FoundNothingToDo |=
          Info.getID() == clang::diag::err_fe_expected_compiler_job;
    }
    TextDiagnosticPrinter::HandleDiagnostic(Level, Info);
  }

  std::vector<std::string> Complaints;
  bool FoundNothingToDo = false;

private:
  bool InError = false;
};

/// Reads the header instead of its precompiled form, which may come from
/// another compiler, may not be built yet, and would hide the header's text.
void bypassPrecompiledHeader(clang::PreprocessorOptions &Opts) {
  const StringRef Compiled = Opts.ImplicitPCHInclude;
  if (Compiled.empty())
    return;
  const std::string Header = Compiled.rsplit('.').first.str();
  if (Compiled.ends_with(".gch") || fs::is_regular_file(Header)) {
    if (!llvm::is_contained(Opts.Includes, Header))
      Opts.Includes.insert(Opts.Includes.begin(), Header);
  } else if (Opts.Includes.empty()) {
    return;
  }
  Opts.ImplicitPCHInclude.clear();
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

class Runner : public clang::tooling::FrontendActionFactory {
public:
  Runner(const Unit &U, const RunOptions &Asked, const Overlay &NewText,
         ActionMaker MakeAction)
      : U(U), Asked(Asked), NewText(NewText), MakeAction(MakeAction) {}

  std::unique_ptr<clang::FrontendAction> create() override {
    return MakeAction();
  }

  bool runInvocation(std::shared_ptr<clang::CompilerInvocation> Invocation,
                     clang::FileManager *Files,
                     std::shared_ptr<clang::PCHContainerOperations> Containers,
                     clang::DiagnosticConsumer *Consumer) override {
    if (Consumer->getNumErrors() != 0)
      return false;
    disableSideEffects(*Invocation);
    Invocation->getFrontendOpts().DisableFree = true;
    Invocation->getFrontendOpts().SkipFunctionBodies = !Asked.ParseSystemBodies;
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
    bypassPrecompiledHeader(Opts);
    // The prefix header of another CMake target may be in another language.
    if (!U.GuessedFrom.empty())
      llvm::erase_if(Opts.Includes, [](StringRef Header) {
        return path::stem(Header) == "cmake_pch";
      });
    for (const auto &[Path, Text] : NewText)
      Opts.addRemappedFile(
          Path, llvm::MemoryBuffer::getMemBuffer(Text, Path).release());
  }

  const Unit &U;
  const RunOptions &Asked;
  const Overlay &NewText;
  ActionMaker MakeAction;
};

llvm::Expected<Command> prepare(const Unit &U, const RunOptions &Asked) {
  if (const std::error_code EC = fs::access(U.File, fs::AccessMode::Exist))
    return llvm::createStringError(EC.message());
  if (const std::error_code EC = fs::set_current_path(U.Directory))
    return llvm::createStringError("cannot enter '" + U.Directory +
                                   "': " + EC.message());
  return Command::adapt(U, Asked);
}

} // namespace

Compilation compile(const Unit &U, const RunOptions &Asked,
                    const Overlay &NewText, ActionMaker MakeAction) {
  llvm::Expected<Command> Adapted = prepare(U, Asked);
  if (!Adapted)
    return {llvm::toString(Adapted.takeError())};
  while (true) {
    std::string Errors;
    llvm::raw_string_ostream OS(Errors);
    PrinterOptions Options;
    ErrorPrinter Printer(OS, Options);
    Runner Action(U, Asked, NewText, MakeAction);
    const auto Files = llvm::makeIntrusiveRefCnt<clang::FileManager>(
        clang::FileSystemOptions());
    clang::tooling::ToolInvocation Invocation(
        Adapted->arguments(), &Action, Files.get(),
        std::make_shared<clang::PCHContainerOperations>());
    Invocation.setDiagnosticConsumer(&Printer);
    if (Invocation.run() && Errors.empty())
      return {"", Adapted->doubt()};
    if (llvm::any_of(Printer.Complaints, [&](StringRef Complaint) {
          return Adapted->dropFlagIn(Complaint);
        }))
      continue;
    if (Printer.FoundNothingToDo && Printer.Complaints.size() == 1)
      return {"its name does not tell its language; add '-- -x c' or "
              "'-- -x c++'"};
    return {"it does not compile:\n" + StringRef(Errors).rtrim().str()};
  }
}

} // namespace fold
