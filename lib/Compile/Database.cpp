#include "Compile/Database.h"
#include "Compile/Paths.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <algorithm>

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
namespace tooling = clang::tooling;

namespace fold {
namespace {

constexpr StringRef DefaultCompiler = "clang";

/// Builds also list assembly, Fortran, resource scripts and more.
bool isInCFamily(const tooling::CompileCommand &Entry) {
  static constexpr StringRef Headers[] = {".h", ".hh", ".hpp", ".hxx"};
  if (isSourceName(Entry.Filename) ||
      llvm::is_contained(Headers, path::extension(Entry.Filename)))
    return true;
  const std::string Command = llvm::join(Entry.CommandLine, " ");
  return StringRef(Command).contains(" -x c") ||
         StringRef(Command).contains(" -xc");
}

Unit unitOf(tooling::CompileCommand Entry, StringRef DatabasePath) {
  Unit Result;
  Result.Directory = resolve(Entry.Directory, path::parent_path(DatabasePath));
  Result.File = realPath(resolve(Entry.Filename, Result.Directory));
  Result.Spelling = std::move(Entry.Filename);
  Result.Command = std::move(Entry.CommandLine);
  if (StringRef Model = Entry.Heuristic; Model.consume_front("inferred from "))
    Result.GuessedFrom = realPath(resolve(Model, Result.Directory));
  return Result;
}

} // namespace

Database::Database() {
  Fallback.Directory = realPath(".");
  Fallback.Command = {DefaultCompiler.str()};
}
Database::Database(Database &&) noexcept = default;
Database &Database::operator=(Database &&) noexcept = default;
Database::~Database() = default;

Database Database::fixed(std::vector<std::string> Flags) {
  Database Result;
  const StringRef First = Flags.empty() ? "-" : StringRef(Flags.front());
  if (First.starts_with("-") || First.starts_with("@") || isSourceName(First))
    llvm::append_range(Result.Fallback.Command, Flags);
  else
    Result.Fallback.Command = std::move(Flags);
  return Result;
}

llvm::Expected<Database> Database::load(StringRef Path) {
  const std::optional<std::string> File = fs::is_directory(Path)
                                              ? databaseIn(realPath(Path))
                                              : resolve(Path, realPath("."));
  if (!File)
    return llvm::createStringError(
        "no compile_commands.json or compile_flags.txt in '" + Path + "'");
  llvm::Expected<std::string> Bytes = readFile(*File);
  if (!Bytes)
    return Bytes.takeError();
  if (llvm::hasUTF16ByteOrderMark({Bytes->data(), Bytes->size()}))
    return llvm::createStringError(*File +
                                   ": the file is in UTF-16; save it as UTF-8");
  StringRef Text = *Bytes;
  Text.consume_front("\xEF\xBB\xBF");

  Database Result;
  Result.Path = *File;
  if (llvm::Error E = path::extension(*File) == ".txt"
                          ? Result.readFlags(Text)
                          : Result.readListing(Text))
    return E;
  return Result;
}

llvm::Error Database::readFlags(StringRef Text) {
  Fallback.Directory = realPath(path::parent_path(Path));
  for (const StringRef Line : llvm::split(Text, '\n'))
    if (!Line.trim().empty())
      Fallback.Command.push_back(Line.trim().str());
  auto Files = sourcesBelow(Fallback.Directory);
  if (!Files)
    return Files.takeError();
  for (const std::string &File : *Files)
    Units.push_back(fallbackFor(File));
  return llvm::Error::success();
}

Unit Database::fallbackFor(StringRef File) const {
  Unit Result = Fallback;
  Result.File = Result.Spelling = File.str();
  return Result;
}

llvm::Error Database::readListing(StringRef Text) {
  std::string Problem;
  Listing = tooling::JSONCompilationDatabase::loadFromFile(
      Path, Problem, tooling::JSONCommandLineSyntax::AutoDetect);
  // Clang's reader accepts a file that breaks off after any entry.
  if (Listing && !Text.rtrim().ends_with("]"))
    Problem = "it ends before its closing ']'";
  if (!Listing || !Problem.empty())
    return llvm::createStringError(
        "'" + Path + "' is not a compilation database: " + Problem);
  for (tooling::CompileCommand &Entry : Listing->getAllCompileCommands())
    if (isInCFamily(Entry))
      Units.push_back(unitOf(std::move(Entry), Path));
  std::ranges::sort(Units, {}, [](const Unit &U) {
    return std::tie(U.File, U.Directory, U.Command);
  });
  return llvm::Error::success();
}

std::vector<Unit> Database::listed(StringRef File) const {
  const auto First = llvm::partition_point(
      Units, [File](const Unit &U) { return U.File < File; });
  return {First, std::find_if(First, Units.end(), [File](const Unit &U) {
            return U.File != File;
          })};
}

std::vector<Unit> Database::unitsOf(StringRef File) const {
  std::vector<Unit> Result = listed(File);
  if (Result.empty() && Listing) {
    if (!std::exchange(Infers, true))
      Listing = tooling::inferMissingCompileCommands(std::move(Listing));
    for (tooling::CompileCommand &Entry : Listing->getCompileCommands(File))
      Result.push_back(unitOf(std::move(Entry), Path));
    // The command of a C++ file would have a C file read, and fixed, as C++.
    llvm::erase_if(Result, [File](const Unit &Guess) {
      return path::extension(File) == ".c" &&
             path::extension(Guess.GuessedFrom) != ".c";
    });
  }
  if (Result.empty())
    Result.push_back(fallbackFor(File));
  return Result;
}

std::optional<std::string> databaseIn(StringRef Directory) {
  for (const StringRef Name : {"compile_commands.json", "compile_flags.txt",
                               "build/compile_commands.json"})
    if (std::string File = resolve(Name, Directory); fs::exists(File))
      return File;
  return std::nullopt;
}

} // namespace fold
