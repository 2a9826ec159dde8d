#include "AST/EnabledWarnings.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace fold {

/// The text is searched, because the pragma may be the string of a `_Pragma`.
void EnabledWarnings::readPragmas(FileID File) {
  static const llvm::Regex Pragma(
      R"(^diagnostic[[:space:]]+(warning|error|fatal)[[:space:]]*\\?"-W([^"\]+))");
  constexpr size_t Reach = 128;
  const SourceManager &Sources = Context.getSourceManager();
  const StringRef Text = Sources.getBufferData(File);
  for (size_t At = Text.find("diagnostic"); At != StringRef::npos;
       At = Text.find("diagnostic", At + 1)) {
    SmallVector<StringRef, 3> Parts;
    if (!Pragma.match(Text.substr(At, Reach), &Parts) ||
        !Branches.mayChoose(Sources.getComposedLoc(File, At)))
      continue;
    SmallVector<diag::kind> Group;
    Context.getDiagnostics().getDiagnosticIDs()->getDiagnosticsInGroup(
        diag::Flavor::WarningOrError, Parts[2], Group);
    OfChosenPragmas->insert(Group.begin(), Group.end());
  }
}

bool EnabledWarnings::contain(unsigned ID, SourceLocation Where) {
  if (!OfChosenPragmas) {
    OfChosenPragmas.emplace();
    for (const FileID File : Branches.macros().files())
      readPragmas(File);
  }
  DiagnosticsEngine &Diagnostics = Context.getDiagnostics();
  const bool WasSilenced = Diagnostics.getIgnoreAllWarnings();
  Diagnostics.setIgnoreAllWarnings(false);
  const bool IsEnabled = !Diagnostics.isIgnored(ID, SourceLocation()) ||
                         !Diagnostics.isIgnored(ID, Where);
  Diagnostics.setIgnoreAllWarnings(WasSilenced);
  return IsEnabled || OfChosenPragmas->contains(ID);
}

} // namespace fold
