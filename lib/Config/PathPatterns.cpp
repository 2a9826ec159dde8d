#include "Config/PathPatterns.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"

using llvm::StringRef;
namespace path = llvm::sys::path;

namespace fold {
namespace {

llvm::SmallVector<StringRef> componentsOf(StringRef Path) {
  llvm::SmallVector<StringRef> Components;
  llvm::SplitString(Path, Components, "/");
  return Components;
}

/// Whether \p Globs match the first few of \p Names, one for one.
bool matchesPrefix(llvm::ArrayRef<std::string> Globs,
                   llvm::ArrayRef<StringRef> Names) {
  // Bit N is set if the globs so far can match exactly N names.
  llvm::BitVector Reached(Names.size() + 1);
  Reached.set(0);
  for (const std::string &Text : Globs) {
    if (Text == "**") {
      Reached.set(Reached.find_first(), Reached.size());
      continue;
    }
    const auto Glob = llvm::cantFail(llvm::GlobPattern::create(Text));
    llvm::BitVector Next(Reached.size());
    for (const unsigned N : Reached.set_bits())
      if (N < Names.size() && Glob.match(Names[N]))
        Next.set(N + 1);
    if (Next.none())
      return false;
    Reached = std::move(Next);
  }
  return true;
}

} // namespace

llvm::Error PathPatterns::add(StringRef Spelling, StringRef Base) {
  const auto Invalid = [Spelling](const llvm::Twine &Why) {
    return llvm::createStringError("invalid pattern '" + Spelling +
                                   "': " + Why);
  };
  if (Spelling.empty())
    return Invalid("it is empty");
  if (Spelling.starts_with("!"))
    return Invalid("a pattern cannot be negated");

  Pattern New{Spelling.str(), Base.str(), {}};
  if (!Spelling.rtrim('/').contains('/') && Spelling.rtrim('/') != "." &&
      Spelling.rtrim('/') != "..")
    New.Globs.emplace_back("**");
  llvm::SmallString<128> Plain(Spelling.ltrim('/'));
  path::remove_dots(Plain, /*remove_dot_dot=*/true);
  for (const StringRef Component : componentsOf(Plain)) {
    if (Component == "..") {
      New.Base = path::parent_path(New.Base).str();
      continue;
    }
    if (llvm::Error E = llvm::GlobPattern::create(Component).takeError())
      return Invalid(llvm::toString(std::move(E)));
    New.Globs.push_back(Component.str());
  }
  Patterns.push_back(std::move(New));
  return llvm::Error::success();
}

bool PathPatterns::matches(StringRef Path) const {
  return llvm::any_of(Patterns, [Path](const Pattern &P) {
    return isWithin(Path, P.Base) &&
           matchesPrefix(P.Globs, componentsOf(Path.substr(P.Base.size())));
  });
}

std::vector<std::string> PathPatterns::spellings() const {
  std::vector<std::string> Result;
  Result.reserve(Patterns.size());
  for (const Pattern &P : Patterns)
    Result.push_back(P.Spelling);
  return Result;
}

bool isWithin(StringRef Path, StringRef Directory) {
  return Path.consume_front(Directory.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

} // namespace fold
