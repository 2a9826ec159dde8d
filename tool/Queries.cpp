#include "Queries.h"
#include "Compile/Installation.h"
#include "Compile/Paths.h"
#include "Report/CheckPages.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/VirtualFileSystem.h"

using llvm::Error;
using llvm::StringRef;

namespace fold {
namespace {

Error explain(StringRef Name, llvm::raw_ostream &OS) {
  llvm::SmallVector<StringRef> Known;
  for (const CheckId C : AllChecks) {
    if (nameOf(C) == Name) {
      OS << pageOf(C);
      return Error::success();
    }
    Known.push_back(nameOf(C));
  }
  return unknownName("check", Name, Known);
}

/// The settings for the first named path, or else for the working directory.
llvm::Expected<Configuration> configurationOf(const RunOptions &Asked) {
  std::string Path = realPath(Asked.Paths.empty() ? "." : Asked.Paths.front());
  if (llvm::sys::fs::is_directory(Path))
    Path = resolve("any.c", Path);
  return configurationFor(Path, Asked.Arguments,
                          *llvm::vfs::getRealFileSystem());
}

void listChecks(CheckSet Enabled, llvm::raw_ostream &OS) {
  std::map<StringRef, StringRef> Sorted;
  size_t Width = 0;
  for (const CheckId C : AllChecks)
    if (Enabled.contains(C)) {
      Sorted[nameOf(C)] = summaryOf(C);
      Width = std::max(Width, nameOf(C).size());
    }
  for (const auto &[Name, Summary] : Sorted)
    OS << llvm::left_justify(Name, Width) << "  " << Summary << '\n';
}

} // namespace

bool isQuery(const CommandLine &Arguments) {
  return Arguments.Explain || Arguments.PrintPluginPath ||
         Arguments.ListChecks || Arguments.DumpConfig;
}

Error answerQuery(const CommandLine &Arguments, llvm::raw_ostream &OS) {
  if (Arguments.Explain)
    return explain(*Arguments.Explain, OS);
  if (Arguments.PrintPluginPath) {
    llvm::Expected<std::string> Path = pluginPath();
    if (!Path)
      return Path.takeError();
    OS << *Path << '\n';
    return Error::success();
  }
  llvm::Expected<Configuration> Config = configurationOf(Arguments.Asked);
  if (!Config)
    return Config.takeError();
  if (Arguments.ListChecks)
    listChecks(Config->Opts.Checks, OS);
  else
    printConfiguration(*Config, OS);
  return Error::success();
}

} // namespace fold
