#include "Compile/BuildSystem.h"
#include "Compile/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace fold {
namespace {

constexpr StringRef ListingName = "compile_commands.json";

struct Recipe {
  /// A file by which the build system is recognised.
  StringRef Sign;
  StringRef Command;
};

/// Those that generate or wrap a Makefile come before Make.
constexpr Recipe Recipes[] = {
    {"platformio.ini", "pio run -t compiledb"},
    {"CMakeLists.txt", "cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON"},
    {"meson.build", "meson setup build"},
    {"GNUmakefile", "make clean && bear -- make"},
    {"Makefile", "make clean && bear -- make"},
    {"makefile", "make clean && bear -- make"},
    {"configure", "./configure && bear -- make"},
    {"build.ninja", "ninja -t compdb > compile_commands.json"},
    {"SConstruct", "scons -c && bear -- scons"}};

bool holds(StringRef Directory, const llvm::Twine &Name) {
  return fs::exists(resolve(Name.str(), Directory));
}

std::optional<StringRef> recipeFor(StringRef Directory) {
  for (const Recipe &R : Recipes)
    if (holds(Directory, R.Sign))
      return R.Command;
  if (holds(Directory, path::filename(Directory) + ".ino"))
    return "arduino-cli compile --only-compilation-database --build-path build";
  return std::nullopt;
}

/// In order of name. One that cannot be listed has none.
std::vector<std::string> subdirectoriesOf(StringRef Directory) {
  std::vector<std::string> Result;
  std::error_code EC;
  for (fs::directory_iterator Entry(Directory, EC), End; Entry != End && !EC;
       Entry.increment(EC))
    if (fs::is_directory(Entry->path()))
      Result.push_back(Entry->path());
  llvm::sort(Result);
  return Result;
}

std::optional<std::string> databaseOfBuildIn(StringRef Sources) {
  std::vector<std::string> Candidates = subdirectoriesOf(Sources);
  // CMake's presets usually make one directory for each configuration.
  for (const StringRef Parent : {"build", "out", "out/build"})
    llvm::append_range(Candidates, subdirectoriesOf(resolve(Parent, Sources)));
  for (const std::string &Build : Candidates)
    if (holds(Build, ListingName) &&
        recordedSourceDirectory(Build) == realPath(Sources))
      return resolve(ListingName, Build);
  return std::nullopt;
}

std::optional<std::string> textIn(StringRef Directory, StringRef Name) {
  return llvm::expectedToOptional(readFile(resolve(Name, Directory)));
}

} // namespace

std::optional<std::string> databaseIn(StringRef Directory) {
  for (const StringRef Name : {"compile_commands.json", "compile_flags.txt",
                               "build/compile_commands.json"})
    if (holds(Directory, Name))
      return resolve(Name, Directory);
  if (holds(Directory, "meson.build") || holds(Directory, "CMakeLists.txt"))
    return databaseOfBuildIn(Directory);
  return std::nullopt;
}

std::optional<std::string> databaseAbove(StringRef Directory) {
  for (; !Directory.empty(); Directory = path::parent_path(Directory))
    if (std::optional<std::string> File = databaseIn(Directory))
      return File;
  return std::nullopt;
}

std::optional<std::string> recordedSourceDirectory(StringRef BuildDirectory) {
  if (const auto Cache = textIn(BuildDirectory, "CMakeCache.txt"))
    for (StringRef Line : llvm::split(*Cache, '\n'))
      if (Line.consume_front("CMAKE_HOME_DIRECTORY:INTERNAL="))
        return realPath(Line.rtrim('\r'));
  const auto Text = textIn(BuildDirectory, "meson-info/meson-info.json");
  const auto Info =
      Text ? llvm::expectedToOptional(llvm::json::parse(*Text)) : std::nullopt;
  const llvm::json::Object *Top = Info ? Info->getAsObject() : nullptr;
  if (const auto *Directories = Top ? Top->getObject("directories") : nullptr)
    if (const auto Sources = Directories->getString("source"))
      return realPath(*Sources);
  return std::nullopt;
}

std::optional<std::string> howToMakeDatabase(StringRef Directory) {
  // Subdirectories have build files too, so go on to the topmost of a run.
  std::optional<StringRef> Command;
  StringRef Top;
  for (; !Directory.empty(); Directory = path::parent_path(Directory)) {
    if (const std::optional<StringRef> Own = recipeFor(Directory)) {
      Command = Own;
      Top = Directory;
    } else if (Command) {
      break;
    }
    if (holds(Directory, ".git"))
      break;
  }
  if (!Command)
    return std::nullopt;
  return ("make one with '" + *Command + "'" +
          (Top == realPath(".") ? "" : " in " + Top.str()))
      .str();
}

} // namespace fold
