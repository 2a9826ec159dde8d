// clangd with our checks on by default.

#include "Publish.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"

using clang::clangd::Transport;
using clang::tidy::ClangTidyOptions;
using llvm::StringRef;

namespace fold {

/// clangd skips the checks that are not in its table of timings.
std::optional<bool> isFastCheck(StringRef Name) {
  return Name.starts_with("fold-") ? true : realIsFastCheck(Name);
}

/// Most .clang-tidy files start with "-*", which is not meant for us. Only a
/// glob that names our checks turns them off.
ClangTidyOptions tidyOptions(TidyProvider Provider, StringRef File) {
  ClangTidyOptions Result = realTidyOptions(Provider, File);
  const std::string Given = Result.Checks.value_or("");
  llvm::SmallVector<StringRef> Globs;
  llvm::SplitString(Given, Globs, ", \t\r\n");
  Result.Checks = Given + ",fold-*";
  for (const StringRef Glob : Globs)
    if (Glob.ltrim('-').starts_with("fold"))
      *Result.Checks += ("," + Glob).str();
  return Result;
}

std::unique_ptr<Transport> newTransport(std::FILE *In, llvm::raw_ostream &Out,
                                        llvm::raw_ostream *Mirror, bool Pretty,
                                        int Style) {
  return labelOurDiagnostics(realNewTransport(In, Out, Mirror, Pretty, Style));
}

} // namespace fold

int main(int Argc, char **Argv) {
  auto &Flags = llvm::cl::getRegisteredOptions();
  // clangd would look for Clang's own headers beside this program.
  Flags["resource-dir"]->addOccurrence(0, "resource-dir", FOLD_RESOURCE_DIR);
  // --help shows only the flags in clangd's categories.
  Flags["fold-hints"]->Categories = Flags["clang-tidy"]->Categories;
  return clang::clangd::clangdMain(Argc, Argv);
}
