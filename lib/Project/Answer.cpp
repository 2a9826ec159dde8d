#include "Project/Answer.h"
#include "Project/StoredKeys.h"

namespace fold {

// The last line holds all but the votes.

void appendResults(RunResults Seen, std::string &Text) {
  llvm::raw_string_ostream OS(Text);
  for (auto &[Name, Record] : Seen.Files)
    for (Vote &V : std::exchange(Record.Votes, {}))
      OS << encode(std::exchange(V, {})) << '\n';
  OS << encode(Seen);
}

llvm::Expected<RunResults> parseResults(llvm::StringRef Text) {
  const size_t LastLine = Text.rfind('\n') + 1;
  llvm::Expected<RunResults> Seen = fromText<RunResults>(Text.substr(LastLine));
  for (llvm::StringRef Lines = Text.take_front(LastLine);
       Seen && !Lines.empty();) {
    const auto [Line, Rest] = Lines.split('\n');
    Lines = Rest;
    llvm::Expected<Vote> V = fromText<Vote>(Line);
    if (!V)
      return V.takeError();
    std::vector<Vote> &Votes = Seen->Files[V->What.File].Votes;
    Votes.push_back(std::move(*V));
  }
  return Seen;
}

} // namespace fold
