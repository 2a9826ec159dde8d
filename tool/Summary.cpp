#include "Summary.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

using llvm::StringRef;

namespace fold {
namespace {

std::string counted(size_t Count, StringRef Noun) {
  return (llvm::Twine(Count) + " " + Noun + (Count == 1 ? "" : "s")).str();
}

std::string headline(const Report &Found, const RunResults &Seen,
                     const CommandLine &Arguments) {
  std::set<StringRef> Files;
  size_t Fixable = 0;
  for (const Diagnostic &D : Found.Findings) {
    Files.insert(D.File);
    Fixable += D.hasFix() ? 1 : 0;
  }
  if (Files.empty())
    return "no findings in " + counted(Seen.Files.size(), "file");
  const std::string Total = counted(Found.Findings.size(), "finding") + " in " +
                            counted(Files.size(), "file");
  if (Arguments.WriteBaseline)
    return "recorded " + Total + " in '" + *Arguments.WriteBaseline + "'";
  if (Arguments.Fix)
    return "fixed " + std::to_string(Fixable) + " of " + Total;
  if (Arguments.Diff)
    return "the patch fixes " + std::to_string(Fixable) + " of " + Total;
  return Fixable == 0 ? Total
                      : Total + "; --fix can fix " + std::to_string(Fixable);
}

/// One line for each of the mistakes that are made most often. Findings are one
/// mistake if a bug check underlines the same code in each, blanks aside.
std::vector<std::string> repeatedMistakes(const Report &Found) {
  constexpr size_t MaxLines = 5;
  constexpr size_t MaxQuoted = 60;
  struct Mistake {
    StringRef Code;
    StringRef Check;
    size_t Count = 0;
  };
  llvm::StringSet<> BugChecks;
  for (const CheckId C : AllChecks)
    if (infoOf(C).From == Level::Bugs)
      BugChecks.insert(nameOf(C));
  std::map<std::pair<StringRef, std::string>, Mistake> ByCode;
  for (const Diagnostic &D : Found.Findings) {
    if (D.Highlight.Length == 0 || !BugChecks.contains(D.CheckName))
      continue;
    const StringRef Code = Found.Sources.at(D.File).text(D.Highlight);
    std::string Bare = Code.str();
    std::erase_if(Bare, llvm::isSpace);
    ++ByCode.try_emplace({D.CheckName, Bare}, Mistake{Code, D.CheckName})
          .first->second.Count;
  }
  std::multimap<size_t, Mistake, std::greater<>> ByCount;
  for (const auto &[Key, Next] : ByCode)
    if (Next.Count > 1)
      ByCount.emplace(Next.Count, Next);
  std::vector<std::string> Lines;
  for (const auto &[Count, Next] : ByCount) {
    if (Lines.size() == MaxLines)
      break;
    const StringRef Start =
        Next.Code.take_while(llvm::isPrint).take_front(MaxQuoted);
    Lines.push_back(llvm::formatv(
        "{0} findings are one mistake, repeated: '{1}{2}' [{3}]", Count, Start,
        Start == Next.Code ? "" : "...", Next.Check));
  }
  return Lines;
}

} // namespace

void printError(const llvm::Twine &Message) {
  llvm::WithColor::error(llvm::errs(), "clang-fold") << Message << '\n';
}

void printNotice(const llvm::Twine &Message) {
  llvm::WithColor::note(llvm::errs(), "clang-fold") << Message << '\n';
}

void printSummary(const Agreement &Result, const RunResults &Seen, size_t Known,
                  size_t LaterFixes, const CommandLine &Arguments) {
  const auto Say = [](const llvm::Twine &Line) {
    llvm::errs() << "clang-fold: " << Line << '\n';
  };
  const Report &Found = Result.Found;
  if (Found.Findings.empty() && !Found.Errors.empty())
    return;
  Say(headline(Found, Seen, Arguments));
  if (LaterFixes != 0)
    Say("that made " + llvm::Twine(LaterFixes) +
        (LaterFixes == 1 ? " more fix possible, which is"
                         : " more fixes possible, which are") +
        " included");
  for (const std::string &Line : repeatedMistakes(Found))
    Say(Line);

  std::map<StringRef, size_t> Withheld;
  for (const Diagnostic &D : Found.Findings)
    if (!D.Withheld.empty())
      ++Withheld[D.Withheld];
  for (const auto &[Reason, Count] : Withheld)
    Say(llvm::Twine(Count) + (Count == 1 ? " fix" : " fixes") +
        " withheld: " + Reason);
  if (Seen.GiveUps != 0)
    Say(counted(Seen.GiveUps, "expression") +
        " reached a limit on the work, and may have a simpler form");
  if (Known != 0)
    Say("the baseline hides " + counted(Known, "finding"));
  if (Result.Hidden != 0)
    Say("--level=all would show " + counted(Result.Hidden, "more finding"));
}

void printStatistics(const Agreement &Result, const RunResults &Seen,
                     size_t CachedUnits) {
  const auto Row = [](uint64_t Count, StringRef What) {
    llvm::errs() << llvm::format_decimal(Count, 9) << "  " << What << '\n';
  };
  Row(Seen.Units, "units analysed");
  if (CachedUnits != 0)
    Row(CachedUnits, "of them taken from the cache");
  Row(Seen.Failures.size(), "units not analysed");
  Row(Seen.Expressions, "expressions");
  Row(Seen.GiveUps, "give-ups: expressions that used up their work budget");
  Row(Result.Found.Findings.size(), "findings");
  std::map<StringRef, size_t> ByCheck;
  for (const Diagnostic &D : Result.Found.Findings)
    ++ByCheck[D.CheckName];
  for (const auto &[Name, Count] : ByCheck)
    Row(Count, Name);
}

} // namespace fold
