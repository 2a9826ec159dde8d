#include "Project/Project.h"
#include "Compile/BuildSystem.h"
#include "Compile/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using llvm::ArrayRef;
using llvm::Expected;
using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace fold {
namespace {

StringRef directoryOf(StringRef Path) {
  return fs::is_directory(Path) ? Path : path::parent_path(Path);
}

std::optional<StringRef> gitTreeOf(StringRef Path) {
  for (; !Path.empty(); Path = path::parent_path(Path))
    if (fs::exists(resolve(".git", Path)))
      return Path;
  return std::nullopt;
}

Expected<Database> findDatabase(const RunOptions &Asked,
                                ArrayRef<std::string> Named) {
  if (Asked.Flags)
    return Database::fixed(*Asked.Flags);
  if (!Asked.BuildPath.empty())
    return Database::load(Asked.BuildPath);
  const std::string Here = realPath(".");
  if (Named.empty()) {
    const std::optional<std::string> File = databaseAbove(Here);
    return File ? Database::load(*File) : Database::missing();
  }

  // A database that lists none of the named files is a guide to their flags
  // only if it lies above them, and in the same git tree.
  const StringRef There = directoryOf(Named.front());
  const auto IsNamed = [Named](const Unit &U) {
    return isWithinAny(U.File, Named);
  };
  for (const StringRef Start : {There, StringRef(Here)})
    if (const std::optional<std::string> File = databaseAbove(Start)) {
      Expected<Database> Found = Database::load(*File);
      if (!Found || llvm::any_of(Found->units(), IsNamed) ||
          (Start == There && isWithin(*File, gitTreeOf(There).value_or("/"))))
        return Found;
    }
  return Database::missing();
}

/// Adds the databases that are nearer than \p Commands to the named files, or
/// to the sources in a named directory.
llvm::Error includeNearerDatabases(Database &Commands,
                                   ArrayRef<std::string> Named) {
  std::set<std::string> Directories;
  for (const std::string &Path : Named) {
    Directories.insert(directoryOf(Path).str());
    if (fs::is_directory(Path))
      for (const std::string &File :
           llvm::expectedToOptional(sourcesBelow(Path))
               .value_or(std::vector<std::string>()))
        Directories.insert(path::parent_path(File).str());
  }
  std::set<std::string> Known = {realPath(Commands.path())};
  for (const std::string &Directory : Directories) {
    const std::optional<std::string> File = databaseAbove(Directory);
    if (!File || !isWithin(*File, gitTreeOf(Directory).value_or("/")) ||
        !Known.insert(realPath(*File)).second)
      continue;
    Expected<Database> Nearer = Database::load(*File);
    if (!Nearer)
      return Nearer.takeError();
    Commands.include(std::move(*Nearer));
  }
  return llvm::Error::success();
}

/// pre-commit puts the names of the files last, and so after a `--`.
void takePathsFromFlags(RunOptions &Asked) {
  if (!Asked.Flags || !Asked.Paths.empty())
    return;
  for (std::string &Input : inputsAmong(*Asked.Flags))
    if (isSourceName(Input) || isHeaderName(Input))
      Asked.Paths.push_back(std::move(Input));
}

bool holdsHalf(StringRef Directory, ArrayRef<Unit> Units) {
  const size_t Held = llvm::count_if(Units, [Directory](const Unit &U) {
    return isWithin(U.File, Directory);
  });
  return 2 * Held >= Units.size();
}

/// The top of the sources, as far as the database shows it.
std::string sourceDirectory(const Database &Commands, bool WasSearchedFor) {
  std::string Home = realPath(path::parent_path(Commands.path()));
  const ArrayRef<Unit> Units = Commands.units();
  if (const auto Recorded =
          recordedSourceDirectory(path::parent_path(realPath(Commands.path()))))
    return *Recorded;
  if (holdsHalf(Home, Units) && !Home.ends_with("/build"))
    return Home;
  const StringRef Above = path::parent_path(Home);
  std::string Here = realPath(".");
  const bool AboveFits = Above != "/" && holdsHalf(Above, Units);
  if (!WasSearchedFor && Here != "/" && holdsHalf(Here, Units) &&
      (!AboveFits || isWithin(Here, Above)))
    return Here;
  if (AboveFits || Units.empty())
    return Above.str();
  StringRef Common = path::parent_path(Units[Units.size() / 2].File);
  while (!holdsHalf(Common, Units))
    Common = path::parent_path(Common);
  return Common.str();
}

std::string findRoot(const RunOptions &Asked, const Database &Commands,
                     ArrayRef<std::string> Named) {
  if (!Asked.Root.empty())
    return realPath(Asked.Root);
  std::string Start = realPath(".");
  if (!Commands.path().empty())
    Start = sourceDirectory(Commands, Asked.BuildPath.empty());
  else if (!Named.empty() && (Start == "/" || !isWithin(Named.front(), Start)))
    Start = directoryOf(Named.front());
  return gitTreeOf(Start).value_or(Start).str();
}

} // namespace

Expected<Project> Project::open(RunOptions Asked) {
  if (!Asked.Root.empty() && !fs::is_directory(Asked.Root))
    return llvm::createStringError("the project root '" + Asked.Root +
                                   "' is not a directory");
  takePathsFromFlags(Asked);
  std::vector<std::string> Named;
  Named.reserve(Asked.Paths.size());
  for (const std::string &Path : Asked.Paths)
    Named.push_back(realPath(Path));
  Expected<Database> Commands = findDatabase(Asked, Named);
  if (!Commands)
    return Commands.takeError();
  Project Result(std::move(Asked), std::move(*Commands), std::move(Named));
  if (!Result.Asked.Flags && Result.Asked.BuildPath.empty())
    if (llvm::Error E = includeNearerDatabases(Result.Commands, Result.Named))
      return E;
  std::vector<std::string> Untrusted = Result.Named;
  Untrusted.push_back(Result.Root);
  if (!Result.BuildDirectory.empty())
    Untrusted.push_back(Result.BuildDirectory);
  Result.Compilers = CompilerQuery(Result.Asked.QueryDrivers, Untrusted);
  return Result;
}

Project::Project(RunOptions TheSettings, Database TheCommands,
                 std::vector<std::string> ThePaths)
    : Asked(std::move(TheSettings)), Commands(std::move(TheCommands)) {
  Named = std::move(ThePaths);
  Unsaved = Asked.Unsaved;
  Root = findRoot(Asked, Commands, Named);
  if (Commands.units().empty())
    return;
  const std::string Home = path::parent_path(realPath(Commands.path())).str();
  const std::optional<std::string> Sources = recordedSourceDirectory(Home);
  if (Sources ? !isWithin(*Sources, Home) : !holdsHalf(Home, Commands.units()))
    if (!isWithin(Root, Home))
      BuildDirectory = Home;
}

bool Project::isBelowGitTop() const {
  return gitTreeOf(Root).value_or(Root) != Root;
}

Unit Project::prepared(Unit U) const {
  // The worker reports a mistake in the settings or in the command.
  if (auto Config = llvm::expectedToOptional(configurationFor(
          U.File, Asked.Arguments, *llvm::vfs::getRealFileSystem()))) {
    U.AddedFlags = std::move(Config->AddFlags);
    U.RemovedFlags = std::move(Config->RemoveFlags);
  }
  if (U.HasDefaultCompiler)
    return U;
  if (const auto Adapted = llvm::expectedToOptional(Command::adapt(U, Asked)))
    U.Facts = Compilers.factsFor(*Adapted, U.Directory);
  return U;
}

} // namespace fold
