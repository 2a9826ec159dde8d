#include "Project/Selection.h"
#include "Compile/BuildSystem.h"
#include "Compile/Paths.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <algorithm>

using llvm::Error;
using llvm::Expected;
using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace fold {
namespace {

/// Less for a file that is more likely to include \p Header.
std::pair<bool, size_t> distance(StringRef Header, StringRef File) {
  return {path::stem(Header) != path::stem(File),
          Header.end() - std::ranges::mismatch(Header, File).in1};
}

class Selector {
public:
  Selector(const Project &P, const Filter &Wanted, const Workers &Pool)
      : P(P), Commands(P.database()), Wanted(Wanted), Pool(Pool) {}

  Error addWholeProject() {
    if (Commands.path().empty())
      return llvm::createStringError(
          "found no compile_commands.json here, above, or in a build "
          "directory; " +
          howToMakeDatabase(realPath("."))
              .value_or("make one by running the build under 'bear --'") +
          ", or give its directory with -p, or name the files to analyse");
    if (Commands.units().empty() && path::extension(Commands.path()) == ".txt")
      return addDirectory(realPath(path::parent_path(Commands.path())));
    if (Commands.units().empty())
      return llvm::createStringError(
          "'" + Commands.path() +
          "' covers no C or C++ file; bear records only what is compiled, so "
          "run it on a clean tree");
    for (const Unit &U : Commands.units())
      Subjects.insert(U.File);
    return Error::success();
  }

  Error add(StringRef Path) {
    if (!P.Unsaved.empty() && !fs::is_regular_file(Path)) {
      Subjects.insert(realPath(Path));
      return Error::success();
    }
    if (const std::error_code EC = fs::access(Path, fs::AccessMode::Exist))
      return llvm::createStringError("cannot read '" + Path +
                                     "': " + EC.message());
    const std::string Real = realPath(Path);
    if (addSketch(Real))
      return Error::success();
    if (fs::is_directory(Real))
      return addDirectory(Real);
    if (!fs::is_regular_file(Real))
      return llvm::createStringError("'" + Path + "' is not a regular file");
    if (isSourceName(Real) || !Commands.listed(Real).empty())
      Subjects.insert(Real);
    else
      Headers.insert(Real);
    return Error::success();
  }

  Expected<Selection> finish() {
    for (std::set<std::string> *Files : {&Subjects, &Headers})
      if (Error E = dropExcluded(*Files))
        return E;
    if (!Headers.empty())
      placeHeaders();

    std::set<std::string> All = Subjects;
    All.insert(Carriers.begin(), Carriers.end());
    Selection Result;
    for (const std::string &File : All)
      for (Unit &U : Commands.unitsOf(File)) {
        if (!U.GuessedFrom.empty())
          Result.Notices.insert(P.nameOf(File) +
                                " is not in the compilation database; using "
                                "the flags of " +
                                P.nameOf(U.GuessedFrom));
        if (U.HasDefaultFlags)
          Result.Notices.insert(noticeOfDefaultFlags(File));
        Result.Tasks.push_back({std::move(U)});
        if (!Subjects.contains(File) || !P.Unsaved.empty())
          Result.Tasks.back().OnlyIn = P.named();
      }
    return Result;
  }

private:
  std::string noticeOfDefaultFlags(StringRef File) const {
    if (!Commands.path().empty())
      return P.nameOf(File) + " is not in the compilation database; default "
                              "flags were assumed";
    return "found no compilation database, so default flags were assumed; " +
           howToMakeDatabase(P.root()).value_or("give others after '--'");
  }

  /// If \p Path is an Arduino sketch or one of its `.ino` files, finds the
  /// units that compile the copies of it.
  bool addSketch(StringRef Path) {
    const StringRef Folder =
        Path.ends_with(".ino") ? path::parent_path(Path) : Path;
    const std::string Copy = (path::filename(Folder) + ".ino.cpp").str();
    const auto Main = llvm::find_if(Commands.units(), [&](const Unit &U) {
      return path::filename(U.File) == Copy;
    });
    if (Main == Commands.units().end())
      return false;
    for (const Unit &U : Commands.units())
      if (isWithin(U.File, path::parent_path(Main->File)))
        Carriers.insert(U.File);
    return true;
  }

  Error addDirectory(StringRef Directory) {
    std::vector<std::string> Files;
    for (const Unit &U : Commands.units())
      if (isWithin(U.File, Directory))
        Files.push_back(U.File);
    if (Files.empty())
      if (Error E = sourcesBelow(Directory).moveInto(Files))
        return E;
    Subjects.insert(Files.begin(), Files.end());
    if (!Files.empty())
      return Error::success();
    if (Error E = headersBelow(Directory).moveInto(Files))
      return E;
    if (Commands.units().empty() && Files.empty())
      return llvm::createStringError("found no C or C++ source file in '" +
                                     Directory + "'");
    // A directory of headers. Any unit may include them, and those that none
    // includes stand alone.
    Headers.insert(Files.begin(), Files.end());
    std::set<std::string> Any;
    for (const Unit &U : Commands.units())
      Any.insert(U.File);
    if (Error E = dropExcluded(Any))
      return E;
    Carriers.merge(Any);
    return Error::success();
  }

  /// Finds a unit to carry each header, or else lets it stand alone.
  void placeHeaders() {
    std::vector<Unit> Unscanned = Commands.units();
    for (const std::string &File : Subjects)
      if (Commands.listed(File).empty())
        llvm::append_range(Unscanned, Commands.unitsOf(File));
    while (!Headers.empty()) {
      const std::string Header = *Headers.begin();
      // The likeliest go first, and are taken a few at a time.
      std::ranges::sort(Unscanned, {}, [&](const Unit &U) {
        return std::pair(distance(Header, U.File), StringRef(U.File));
      });
      for (size_t Count = 1; Headers.contains(Header) && !Unscanned.empty();
           Count *= 2) {
        const auto Batch = llvm::ArrayRef(Unscanned).take_front(Count);
        carryHeadersIn(Batch);
        Unscanned.erase(Unscanned.begin(), Unscanned.begin() + Batch.size());
      }
      if (Headers.erase(Header) != 0)
        Subjects.insert(Header);
    }
  }

  void carryHeadersIn(llvm::ArrayRef<Unit> Units) {
    const std::vector<std::string> Sought(Headers.begin(), Headers.end());
    const auto Read = scanAll(Units, Sought, P, Pool);
    for (const auto &[U, Indices] : llvm::zip_equal(Units, Read))
      for (const unsigned Index : Indices)
        if (Headers.erase(Sought[Index]) != 0)
          Carriers.insert(U.File);
  }

  Error dropExcluded(std::set<std::string> &Files) const {
    llvm::vfs::FileSystem &FS = *llvm::vfs::getRealFileSystem();
    Configuration Config;
    std::string ConfigDirectory;
    for (auto File = Files.begin(); File != Files.end();) {
      bool IsOut = Wanted.excludes(*File);
      if (!IsOut && path::parent_path(*File) != ConfigDirectory) {
        ConfigDirectory = path::parent_path(*File);
        if (Error E = configurationFor(*File, P.settings().Arguments, FS)
                          .moveInto(Config))
          return E;
      }
      IsOut = IsOut || isExcluded(*File, Config, FS);
      File = IsOut ? Files.erase(File) : std::next(File);
    }
    return Error::success();
  }

  const Project &P;
  const Database &Commands;
  const Filter &Wanted;
  const Workers &Pool;
  /// Main files, all of whose findings are wanted.
  std::set<std::string> Subjects;
  /// Named files that are analysed through a file that includes them.
  std::set<std::string> Headers;
  /// Main files that are analysed only for the sake of those.
  std::set<std::string> Carriers;
};

} // namespace

Expected<Selection> selectUnits(const Project &P, const Filter &Wanted,
                                const Workers &Pool) {
  Selector Chosen(P, Wanted, Pool);
  Error Problems =
      P.named().empty() ? Chosen.addWholeProject() : Error::success();
  for (const std::string &Path : P.settings().Paths)
    Problems = llvm::joinErrors(std::move(Problems), Chosen.add(Path));
  if (Problems)
    return Problems;
  return Chosen.finish();
}

std::string Selection::digest(const Project &P) const {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  const RunOptions &Asked = P.settings();
  // Paths differ between machines, and so do the names of compilers.
  const auto AddFlags = [&OS](llvm::ArrayRef<std::string> Words) {
    for (const StringRef Word : Words)
      if (Word.starts_with("-") && !Word.contains('/'))
        OS << Word << '\0';
  };
  for (const auto *Flags :
       {&Asked.FlagsBefore, &Asked.FlagsAfter, &Asked.RemovedFlags})
    AddFlags(*Flags);
  OS << Asked.WantUnusedSuppressions;
  StringRef Directory;
  for (const Task &T : Tasks) {
    OS << P.nameOf(T.What.File) << '\0';
    AddFlags(T.What.Command);
    if (std::exchange(Directory, path::parent_path(T.What.File)) !=
        path::parent_path(T.What.File))
      if (const auto Config = llvm::expectedToOptional(configurationFor(
              T.What.File, Asked.Arguments, *llvm::vfs::getRealFileSystem())))
        printConfiguration(*Config, OS);
  }
  return digestOf(Text);
}

void Selection::keepShard(ShardId Id) {
  std::string Previous;
  size_t Files = 0;
  for (Task &T : std::exchange(Tasks, {})) {
    Files += std::exchange(Previous, T.What.File) != T.What.File ? 1 : 0;
    if ((Files - 1) % Id.Count == Id.Index - 1)
      Tasks.push_back(std::move(T));
  }
}

void Selection::keepChanged(const LinesByFile &Changed, const Project &P,
                            const Workers &Pool) {
  std::vector<std::string> Includable;
  for (const auto &[File, Lines] : Changed)
    if (!isSourceName(File) || P.database().listed(File).empty())
      Includable.push_back(File);

  std::vector<Task> Unchanged;
  std::vector<Unit> Units;
  for (Task &T : std::exchange(Tasks, {})) {
    if (Changed.contains(T.What.File)) {
      Tasks.push_back(std::move(T));
    } else if (!Includable.empty()) {
      Units.push_back(T.What);
      Unchanged.push_back(std::move(T));
    }
  }
  const auto Read = scanAll(Units, Includable, P, Pool);
  for (auto [T, Files] : llvm::zip_equal(Unchanged, Read))
    if (!Files.empty())
      Tasks.push_back(std::move(T));
}

} // namespace fold
