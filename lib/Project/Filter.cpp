#include "Project/Filter.h"
#include "Compile/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/YAMLTraits.h"

using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

namespace {

/// One entry of a line filter.
struct FilteredFile {
  std::string Name;
  std::vector<std::vector<int>> Ranges;
};

} // namespace

LLVM_YAML_IS_SEQUENCE_VECTOR(FilteredFile)
LLVM_YAML_IS_SEQUENCE_VECTOR(std::vector<int>)

template <> struct llvm::yaml::MappingTraits<FilteredFile> {
  static void mapping(IO &Fields, FilteredFile &File) {
    Fields.mapRequired("name", File.Name);
    Fields.mapOptional("lines", File.Ranges);
  }
};

namespace fold {
namespace {

Error about(StringRef Option, Error Cause) {
  return llvm::createStringError(Option + ": " +
                                 llvm::toString(std::move(Cause)));
}

/// Reads `[{"name": "a.c", "lines": [[1, 3]]}]`, which clang-tidy takes for
/// YAML.
Expected<LinesByFile> parseLineFilter(StringRef Text) {
  const auto Malformed = [] {
    return llvm::createStringError(
        R"(expected a list such as [{"name":"a.c","lines":[[1,3]]}])");
  };
  std::vector<FilteredFile> Files;
  llvm::yaml::Input Reader(Text, /*Ctxt=*/nullptr,
                           [](const llvm::SMDiagnostic &, void *) {});
  Reader.setAllowUnknownKeys(true);
  Reader >> Files;
  if (Reader.error())
    return Malformed();
  LinesByFile Result;
  for (const auto &[Name, Ranges] : Files) {
    if (Name.empty())
      return Malformed();
    if (Ranges.empty())
      Result[Name].emplace_back();
    for (const std::vector<int> &Range : Ranges) {
      if (Range.size() != 2 || Range[0] < 1 || Range[1] < Range[0])
        return Malformed();
      Result[Name].push_back({unsigned(Range[0]), unsigned(Range[1])});
    }
  }
  return Result;
}

bool touches(const Vote &Seen, llvm::ArrayRef<LineRange> Ranges) {
  return llvm::any_of(Ranges, [&Seen](LineRange R) {
    return R.First <= Seen.LastLine && Seen.FirstLine <= R.Last;
  });
}

} // namespace

Expected<Filter> Filter::create(const FilterSettings &Asked, const Project &P) {
  Filter Result;
  for (const std::string &Pattern : Asked.Exclude)
    if (Error E = Result.exclude(Pattern, P))
      return about("--exclude", std::move(E));
  if (Asked.Headers) {
    // As in clang-tidy, an empty expression admits no header.
    std::string Problem;
    if (!Result.Headers.emplace(Asked.Headers->empty() ? "^$" : *Asked.Headers)
             .isValid(Problem))
      return about("--header-filter", llvm::createStringError(Problem));
  }
  if (Asked.Lines && !Asked.Lines->empty())
    if (Error E = parseLineFilter(*Asked.Lines).moveInto(Result.Lines))
      return about("--line-filter", std::move(E));
  if (Asked.ChangedSince)
    if (Error E = changedLines(*Asked.ChangedSince, P.root())
                      .moveInto(Result.Changed))
      return about("--changed-since", std::move(E));
  return Result;
}

Error Filter::exclude(StringRef Pattern, const Project &P) {
  if (llvm::sys::fs::exists(Pattern))
    ExcludedPaths.push_back(realPath(Pattern));
  if (Pattern.starts_with("/"))
    return Excluded.add(Pattern, "/");
  if (Error E = Excluded.add(Pattern, realPath(".")))
    return E;
  const bool IsFromHere = Pattern == "." || Pattern == ".." ||
                          Pattern.starts_with("./") ||
                          Pattern.starts_with("../");
  return IsFromHere ? Error::success() : Excluded.add(Pattern, P.root());
}

bool Filter::excludes(StringRef RealPath) const {
  return Excluded.matches(RealPath) ||
         llvm::any_of(ExcludedPaths, [RealPath](StringRef Path) {
           return isWithin(RealPath, Path);
         });
}

bool Filter::admitsLines(StringRef Path, const Vote &Seen) const {
  if (Changed) {
    const auto Entry = Changed->find(Path.str());
    if (Entry == Changed->end() || !touches(Seen, Entry->second))
      return false;
  }
  return Lines.empty() || llvm::any_of(Lines, [&](const auto &Entry) {
           StringRef Name = Entry.first;
           Name.consume_front("./");
           return (Path == Name || Path.ends_with(("/" + Name).str())) &&
                  touches(Seen, Entry.second);
         });
}

void Filter::apply(RunResults &Seen, const Project &P) const {
  for (auto &[Name, Record] : Seen.Files) {
    const std::string Path = P.pathOf(Name);
    const bool IsFilteredHeader = Headers && !Headers->match(Path) &&
                                  !Record.Main &&
                                  !llvm::is_contained(P.named(), Path);
    const bool IsLeftOut = IsFilteredHeader || excludes(Path);
    for (Vote &V : Record.Votes)
      V.Wanted &= !IsLeftOut && admitsLines(Path, V);
  }
}

} // namespace fold
