#include "Compile/Paths.h"
#include "Config/PathPatterns.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace fold {

std::string resolve(StringRef Path, StringRef Directory) {
  if (path::is_absolute(Path))
    return Path.str();
  llvm::SmallString<256> Result(Directory);
  path::append(Result, Path);
  return std::string(Result);
}

std::string realPath(StringRef Path) {
  llvm::SmallString<256> Result;
  if (fs::real_path(Path, Result)) {
    Result = Path;
    std::ignore = fs::make_absolute(Result);
    path::remove_dots(Result, /*remove_dot_dot=*/true);
  }
  return std::string(Result);
}

llvm::Expected<std::string> readFile(StringRef Path) {
  const auto Buffer = llvm::MemoryBuffer::getFileAsStream(Path);
  if (!Buffer)
    return llvm::createStringError("cannot read '" + Path +
                                   "': " + Buffer.getError().message());
  return (*Buffer)->getBuffer().str();
}

bool isSourceName(StringRef Path) {
  static constexpr StringRef Extensions[] = {
      ".c",    ".cc",   ".cp", ".cpp", ".cxx", ".c++", ".cppm", ".ccm",
      ".cxxm", ".c++m", ".m",  ".mm",  ".cu",  ".hip", ".cl",   ".clcpp"};
  return llvm::is_contained(Extensions, path::extension(Path).lower());
}

bool isHeaderName(StringRef Path) {
  static constexpr StringRef Extensions[] = {".h",   ".hh",  ".hpp",
                                             ".hxx", ".h++", ".cuh"};
  return llvm::is_contained(Extensions, path::extension(Path).lower());
}

static llvm::Expected<std::vector<std::string>>
filesBelow(StringRef Directory, llvm::function_ref<bool(StringRef)> IsWanted) {
  std::vector<std::string> Files;
  std::error_code EC;
  for (fs::recursive_directory_iterator
           Entry(Directory, EC, /*follow_symlinks=*/false),
       End;
       Entry != End && !EC; Entry.increment(EC)) {
    const std::string &Path = Entry->path();
    if (path::filename(Path).starts_with(".") ||
        fs::exists(Path + "/CMakeCache.txt") ||
        fs::exists(Path + "/meson-info"))
      Entry.no_push();
    else if (IsWanted(Path) && fs::is_regular_file(Path))
      Files.push_back(realPath(Path));
  }
  if (EC)
    return llvm::createStringError("cannot list '" + Directory +
                                   "': " + EC.message());
  // A link may lead out of the directory.
  llvm::erase_if(Files, [&](StringRef F) { return !isWithin(F, Directory); });
  llvm::sort(Files);
  Files.erase(llvm::unique(Files), Files.end());
  return Files;
}

llvm::Expected<std::vector<std::string>> sourcesBelow(StringRef Directory) {
  return filesBelow(Directory, isSourceName);
}

llvm::Expected<std::vector<std::string>> headersBelow(StringRef Directory) {
  return filesBelow(Directory, isHeaderName);
}

} // namespace fold
