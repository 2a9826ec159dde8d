#include "Checks/UnitSuppressions.h"
#include "clang/Basic/SourceManager.h"
#include <set>

using namespace clang;

namespace fold {

Suppressions &UnitSuppressions::of(FileID File) {
  const StringRef Text = Sources.getBufferData(File);
  return ByText.try_emplace(Text.data(), Text).first->second;
}

CheckSet UnitSuppressions::lookUp(SourceRange Tokens, CheckSet Using) {
  const auto [File, First] =
      Sources.getDecomposedLoc(Sources.getFileLoc(Tokens.getBegin()));
  const auto [LastFile, Last] =
      Sources.getDecomposedLoc(Sources.getFileLoc(Tokens.getEnd()));
  return of(File).covering(
      First, LastFile == File ? std::max(First, Last) : First, Using);
}

std::vector<Note> UnitSuppressions::unused(CheckSet Enabled) {
  std::vector<Note> Result;
  std::set<const Suppressions *> Seen;
  for (unsigned Index = 0; Index < Sources.local_sloc_entry_size(); ++Index) {
    const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(Index);
    if (!Entry.isFile() ||
        SrcMgr::isSystem(Entry.getFile().getFileCharacteristic()) ||
        !Entry.getFile().getContentCache().OrigEntry)
      continue;
    const SourceLocation Start =
        SourceLocation::getFromRawEncoding(Entry.getOffset());
    const Suppressions &InFile = of(Sources.getFileID(Start));
    if (!Seen.insert(&InFile).second)
      continue;
    for (const Suppressions::Directive &Next : InFile.directives())
      if (Next.NamesOurs && !Next.IsUsed && Next.Checks.intersects(Enabled))
        Result.push_back({Start.getLocWithOffset(static_cast<int>(Next.Offset)),
                          "'" + Next.Text + "' suppresses nothing"});
  }
  return Result;
}

} // namespace fold
