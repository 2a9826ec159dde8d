#include "Report/CheckPages.h"
#include "llvm/Support/Regex.h"
#include <algorithm>

using llvm::StringRef;

namespace fold {

StringRef pageOf(CheckId C) {
  static constexpr std::pair<StringRef, StringRef> Pages[] = {
#include "CheckPages.inc"
  };
  for (const auto &[Name, Text] : Pages)
    if (Name == nameOf(C))
      return Text;
  return summaryOf(C);
}

std::string standalonePageOf(CheckId C) {
  const llvm::Regex Link(R"(\[([^][]*)\]\([^ ()]*\.md(#[^ ()]*)?\))");
  std::string Page = pageOf(C).str();
  while (Link.match(Page))
    Page = Link.sub(R"(\1)", Page);
  return Page;
}

std::string descriptionOf(CheckId C) {
  const std::string Page = standalonePageOf(C);
  std::string Paragraph =
      StringRef(Page).split("\n\n").second.split("\n\n").first.str();
  std::ranges::replace(Paragraph, '\n', ' ');
  return Paragraph;
}

} // namespace fold
