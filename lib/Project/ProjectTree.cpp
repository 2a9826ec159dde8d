#include "Project/ProjectTree.h"
#include "Compile/Paths.h"
#include "Config/PathPatterns.h"
#include "llvm/ADT/STLExtras.h"

using llvm::ArrayRef;
using llvm::StringRef;

namespace fold {

bool isWithinAny(StringRef Path, ArrayRef<std::string> Directories) {
  return llvm::any_of(Directories,
                      [Path](StringRef D) { return isWithin(Path, D); });
}

std::string ProjectTree::nameOf(StringRef RealPath) const {
  if (RealPath == Root || !isWithin(RealPath, Root))
    return RealPath.str();
  return RealPath.substr(Root.size()).ltrim('/').str();
}

std::string ProjectTree::pathOf(StringRef Name) const {
  return resolve(Name, Root);
}

std::optional<std::string> ProjectTree::whyForeign(StringRef Name) const {
  const std::string Path = pathOf(Name);
  if (!BuildDirectory.empty() && isWithin(Path, BuildDirectory) &&
      llvm::none_of(Named, [&](StringRef N) {
        return isWithin(Path, N) && isWithin(N, BuildDirectory);
      }))
    return "the file is in the build directory";
  if (!isWithin(Path, Root) && !isWithinAny(Path, Named))
    return "the file is outside the project; --project-root widens that";
  return std::nullopt;
}

} // namespace fold
