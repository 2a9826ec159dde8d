#include "BuildDoubts.h"
#include "Compile/BuildSystem.h"
#include "Compile/Command.h"
#include "Compile/Database.h"
#include "Compile/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <mutex>

using llvm::StringRef;
namespace fs = llvm::sys::fs;

namespace fold {
namespace {

/// Reads each database again only when it has changed.
class DatabaseCache {
public:
  /// Empty if the database cannot be read, which the host has reported.
  std::vector<Unit> unitsOf(StringRef File, const std::string &Path) {
    fs::file_status Status;
    if (fs::status(Path, Status))
      return {};
    const std::lock_guard Guard(Lock);
    auto &[Written, Commands] = Loaded[Path];
    if (std::exchange(Written, Status.getLastModificationTime()) !=
        Status.getLastModificationTime())
      Commands = llvm::expectedToOptional(Database::load(Path));
    return Commands ? Commands->unitsOf(File) : std::vector<Unit>();
  }

private:
  std::mutex Lock;
  std::map<std::string,
           std::pair<llvm::sys::TimePoint<>, std::optional<Database>>>
      Loaded;
};

std::optional<std::string> databaseFor(StringRef File, StringRef Given) {
  if (Given.empty())
    return databaseAbove(llvm::sys::path::parent_path(File));
  return databaseAbove(realPath(Given));
}

} // namespace

Doubts doubtsAboutBuildOf(StringRef File, const Configuration &Config,
                          const CommandSource &Source) {
  static DatabaseCache Databases;
  const std::optional<std::string> Path = databaseFor(File, Source.Path);
  if (!Path)
    return {};
  Doubts Result;
  for (Unit &U : Databases.unitsOf(File, *Path)) {
    if (!U.GuessedFrom.empty() && !Source.Borrows)
      continue;
    // A header never has a command of its own.
    if (!isSourceName(File))
      U.GuessedFrom.clear();
    U.RemovedFlags = Config.RemoveFlags;
    if (const auto Adapted = llvm::expectedToOptional(Command::adapt(U, {})))
      llvm::append_range(Result, Adapted->doubts());
  }
  return Result;
}

} // namespace fold
