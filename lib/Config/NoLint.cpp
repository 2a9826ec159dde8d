#include "Config/NoLint.h"
#include "Config/Options.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace fold {
namespace {

constexpr llvm::StringLiteral Keyword = "NOLINT";

/// The text between the parentheses at the start of \p Rest, if they close on
/// their line. Without them, a directive is for all checks.
std::optional<StringRef> listAt(StringRef Rest) {
  const size_t Close =
      Rest.starts_with("(") ? Rest.find_first_of("\n)") : StringRef::npos;
  return Close != StringRef::npos && Rest[Close] == ')'
             ? std::optional(Rest.slice(1, Close))
             : std::nullopt;
}

void readList(StringRef List, Suppressions::Directive &Into) {
  for (const StringRef Entry : llvm::split(List, ',')) {
    // clang-tidy passes over the entries that start with '-'.
    const CheckSet Matched = checksMatching(Entry.trim());
    Into.Checks.insert(Matched);
    Into.NamesOurs |= !Matched.empty() && Entry.trim() != "*";
  }
}

size_t endOfLine(StringRef Text, size_t Offset) {
  return std::min(Text.find('\n', Offset), Text.size() - 1) + 1;
}

} // namespace

Suppressions::Suppressions(StringRef Text) {
  // The open blocks: their directive, and their list without blanks.
  std::vector<std::pair<size_t, std::optional<std::string>>> Open;
  for (size_t At = Text.find(Keyword); At != StringRef::npos;
       At = Text.find(Keyword, At + Keyword.size())) {
    const StringRef Form =
        Text.drop_front(At + Keyword.size()).take_while(llvm::isAlpha);
    const size_t WordEnd = At + Keyword.size() + Form.size();
    const std::optional<StringRef> List = listAt(Text.drop_front(WordEnd));
    Directive Next{
        .Offset = At,
        .Text = Text.slice(At, WordEnd + (List ? List->size() + 2 : 0)).str(),
        .Begin = At,
        .End = At};
    readList(List.value_or("*"), Next);
    std::optional<std::string> Key;
    if (List)
      llvm::copy_if(*List, std::back_inserter(Key.emplace()),
                    [](char C) { return !llvm::isSpace(C); });

    if (Form.empty()) {
      Next.Begin = Text.take_front(At).rfind('\n') + 1;
      Next.End = endOfLine(Text, At);
    } else if (Form == "NEXTLINE") {
      Next.Begin = endOfLine(Text, At);
      Next.End = endOfLine(Text, Next.Begin);
    } else if (Form == "BEGIN") {
      Open.emplace_back(Directives.size(), Key);
    } else {
      if (Form == "END" && !Open.empty() && Open.back().second == Key) {
        Directives[Open.back().first].End = At;
        Open.pop_back();
      }
      continue;
    }
    Directives.push_back(std::move(Next));
  }
  index();
}

void Suppressions::index() {
  llvm::sort(Directives, [](const Directive &A, const Directive &B) {
    return std::tie(A.Begin, A.Offset) < std::tie(B.Begin, B.Offset);
  });
  for (const auto [Index, Next] : llvm::enumerate(Directives)) {
    size_t Count = Index;
    while (Count != 0 && Directives[Count - 1].End <= Next.End)
      Count = Outlasting[Count - 1];
    Outlasting.push_back(Count);
  }
}

CheckSet Suppressions::covering(size_t First, size_t Last, CheckSet Using) {
  CheckSet Result;
  size_t Count =
      llvm::partition_point(
          Directives, [&](const Directive &D) { return D.Begin <= Last; }) -
      Directives.begin();
  while (Count != 0) {
    Directive &Latest = Directives[Count - 1];
    if (First < Latest.End && Latest.Begin < Latest.End) {
      Result.insert(Latest.Checks);
      Latest.IsUsed |= Latest.Checks.intersects(Using);
    }
    Count = First < Latest.End ? Count - 1 : Outlasting[Count - 1];
  }
  return Result;
}

} // namespace fold
