#include "Config/Options.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"

using llvm::Expected;
using llvm::StringRef;

namespace fold {
namespace {

llvm::SmallVector<StringRef> itemsOf(StringRef List) {
  llvm::SmallVector<StringRef> Items;
  llvm::SplitString(List, Items, ", \t\r\n");
  return Items;
}

template <typename Range> llvm::SmallVector<StringRef> namesOf(Range Known) {
  llvm::SmallVector<StringRef> Names;
  for (const auto Member : Known)
    Names.push_back(nameOf(Member));
  return Names;
}

template <typename Enum, size_t N>
Expected<Enum> parseName(StringRef Kind, StringRef Name,
                         const std::array<Enum, N> &Known) {
  for (const Enum Member : Known)
    if (nameOf(Member) == Name)
      return Member;
  return unknownName(Kind, Name, namesOf(Known));
}

/// llvm::GlobPattern would also give '?', '[' and '\' a meaning, which they do
/// not have in clang-tidy's lists.
bool matchesGlob(StringRef Glob, StringRef Name) {
  if (!Glob.contains('*'))
    return Glob == Name;
  llvm::SmallVector<StringRef> Parts;
  Glob.split(Parts, '*');
  if (!Name.consume_front(Parts.front()) || !Name.consume_back(Parts.back()))
    return false;
  for (const StringRef Part : llvm::ArrayRef(Parts).drop_front().drop_back()) {
    const size_t At = Name.find(Part);
    if (At == StringRef::npos)
      return false;
    Name = Name.drop_front(At + Part.size());
  }
  return true;
}

} // namespace

StringRef nameOf(Level L) {
  switch (L) {
  case Level::Bugs:
    return "bugs";
  case Level::Cleanup:
    return "cleanup";
  case Level::All:
    return "all";
  case Level::Generated:
    return "generated";
  }
  llvm_unreachable("not a level");
}

Expected<Level> parseLevel(StringRef Name) {
  return parseName("level", Name, AllLevels);
}

Expected<Assumptions> parseAssumptions(StringRef List) {
  Assumptions Result;
  for (const StringRef Name : itemsOf(List)) {
    Expected<Assumption> Parsed = parseName("assumption", Name, AllAssumptions);
    if (!Parsed)
      return Parsed.takeError();
    Result.insert(*Parsed);
  }
  return Result;
}

CheckSet checksMatching(StringRef Glob) {
  CheckSet Result;
  for (const CheckId C : AllChecks)
    if (matchesGlob(Glob, nameOf(C)))
      Result.insert(C);
  return Result;
}

Expected<CheckSet> parseChecks(StringRef Globs, CheckSet Start) {
  for (StringRef Glob : itemsOf(Globs)) {
    const bool Remove = Glob.consume_front("-");
    const CheckSet Matched = checksMatching(Glob);
    if (Matched.empty())
      return unknownName("check", Glob, namesOf(AllChecks));
    for (const CheckId C : AllChecks)
      if (Matched.contains(C))
        Remove ? Start.erase(C) : Start.insert(C);
  }
  return Start;
}

llvm::Error unknownName(StringRef Kind, StringRef Name,
                        llvm::ArrayRef<StringRef> Known) {
  const auto Distance = [Name](StringRef Candidate) {
    const bool LacksPrefix = Candidate.ends_with(("-" + Name).str());
    return LacksPrefix ? 1U : Name.edit_distance_insensitive(Candidate);
  };
  const StringRef *Nearest =
      llvm::min_element(Known, [&](StringRef A, StringRef B) {
        return Distance(A) < Distance(B);
      });
  const bool IsNear =
      Nearest != Known.end() &&
      Distance(*Nearest) <= std::max<size_t>(2, Name.size() / 3);
  const std::string Hint = IsNear
                               ? ("did you mean '" + *Nearest + "'?").str()
                               : "expected one of: " + llvm::join(Known, ", ");
  return llvm::createStringError("unknown " + Kind + " '" + Name + "'; " +
                                 Hint);
}

} // namespace fold
