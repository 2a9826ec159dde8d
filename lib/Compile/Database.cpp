#include "Compile/Database.h"
#include "Compile/BuildSystem.h"
#include "Compile/Paths.h"
#include "Compile/PrecompiledHeaders.h"
#include "clang/Driver/Types.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"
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
  namespace types = clang::driver::types;
  const auto IsParsed = [](types::ID Type) {
    return Type != types::TY_INVALID && types::isDerivedFromC(Type);
  };
  if (isSourceName(Entry.Filename) || isHeaderName(Entry.Filename) ||
      IsParsed(types::lookupTypeForExtension(
          path::extension(Entry.Filename).substr(1))))
    return true;
  StringRef Previous;
  for (const StringRef Word : Entry.CommandLine) {
    StringRef Language = Word;
    if ((Previous == "-x" || Previous == "--language" ||
         Language.consume_front("-x") ||
         Language.consume_front("--language=")) &&
        IsParsed(types::lookupTypeForTypeSpecifier(Language.str().c_str())))
      return true;
    if (llvm::is_contained<StringRef>({"/TC", "/TP", "-TC", "-TP"}, Word))
      return true;
    Previous = Word;
  }
  return false;
}

/// The flags on one line of a compile_flags.txt. The format has one word a
/// line, spaces included, but people write several.
std::vector<std::string> flagsOn(StringRef Line) {
  llvm::BumpPtrAllocator Storage;
  llvm::StringSaver Saver(Storage);
  llvm::SmallVector<const char *> Words;
  llvm::cl::TokenizeGNUCommandLine(Line, Saver, Words);
  const auto IsFlag = [](StringRef Word) { return Word.starts_with("-"); };
  static constexpr StringRef TakeNextWord[] = {
      "-x",      "-I",       "-D",      "-U",        "-isystem",
      "-iquote", "-include", "-target", "--sysroot", "-Xclang"};
  if (Words.size() > 1 && IsFlag(Words.front()) &&
      (llvm::any_of(llvm::drop_begin(Words), IsFlag) ||
       llvm::is_contained(TakeNextWord, Words.front())))
    return {Words.begin(), Words.end()};
  return {Line.str()};
}

/// Shows units to Clang's inference of commands.
class UnitList : public tooling::CompilationDatabase {
public:
  explicit UnitList(llvm::ArrayRef<Unit> Units) {
    for (const Unit &U : Units)
      Commands.try_emplace(U.File, U.Directory, U.Spelling, U.Command, "");
  }

  std::vector<tooling::CompileCommand>
  getCompileCommands(StringRef File) const override {
    const auto Found = Commands.find(File);
    if (Found == Commands.end())
      return {};
    return {Found->second};
  }

  std::vector<std::string> getAllFiles() const override {
    std::vector<std::string> Files;
    for (const llvm::StringRef File : Commands.keys())
      Files.push_back(File.str());
    return Files;
  }

private:
  llvm::StringMap<tooling::CompileCommand> Commands;
};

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
  Fallback.HasDefaultCompiler = true;
}
Database::Database(Database &&) noexcept = default;
Database &Database::operator=(Database &&) noexcept = default;
Database::~Database() = default;

Database Database::fixed(std::vector<std::string> Flags) {
  Database Result;
  const StringRef First = Flags.empty() ? "-" : StringRef(Flags.front());
  Result.Fallback.HasDefaultCompiler =
      First.starts_with("-") || First.starts_with("@") || isSourceName(First) ||
      isHeaderName(First);
  if (!Result.Fallback.HasDefaultCompiler)
    Result.Fallback.Command.clear();
  llvm::append_range(Result.Fallback.Command, Flags);
  return Result;
}

Database Database::missing() {
  Database Result;
  Result.Fallback.HasDefaultFlags = true;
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
      llvm::append_range(Fallback.Command, flagsOn(Line.trim()));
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
  const auto Listing = tooling::JSONCompilationDatabase::loadFromFile(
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
  nameSourcesOfPrecompiledHeaders(Units);
  sortUnits();
  return llvm::Error::success();
}

void Database::sortUnits() {
  std::ranges::sort(Units, {}, [](const Unit &U) {
    return std::tie(U.File, U.Directory, U.Command);
  });
}

void Database::include(Database Other) {
  // A compile_flags.txt only stands in for the commands that nobody lists.
  llvm::erase_if(Units, [&](const Unit &U) {
    return U.HasDefaultCompiler && !Other.listed(U.File).empty() &&
           databaseAbove(path::parent_path(U.File)) == Other.Path;
  });
  std::vector<Unit> New;
  for (const Unit &U : Other.Units)
    if (!U.HasDefaultCompiler || listed(U.File).empty())
      New.push_back(U);
  llvm::append_range(Units, New);
  sortUnits();
  Included.push_back(std::move(Other));
}

std::vector<Unit> Database::listed(StringRef File) const {
  const auto First = llvm::partition_point(
      Units, [File](const Unit &U) { return U.File < File; });
  return {First, std::find_if(First, Units.end(), [File](const Unit &U) {
            return U.File != File;
          })};
}

std::vector<Unit> Database::guessesFor(StringRef File) const {
  if (Path.empty() || path::extension(Path) == ".txt" || Units.empty())
    return {};
  if (!Guesser)
    Guesser =
        tooling::inferMissingCompileCommands(std::make_unique<UnitList>(Units));
  std::vector<Unit> Result;
  for (tooling::CompileCommand &Entry : Guesser->getCompileCommands(File))
    Result.push_back(unitOf(std::move(Entry), Path));
  // The command of a C++ file would have a C file read, and fixed, as C++.
  llvm::erase_if(Result, [File](const Unit &Guess) {
    return path::extension(File) == ".c" &&
           path::extension(Guess.GuessedFrom) != ".c";
  });
  return Result;
}

std::vector<Unit> Database::unitsOf(StringRef File) const {
  if (std::vector<Unit> Own = listed(File); !Own.empty())
    return Own;
  for (const Database &Other : Included)
    if (databaseAbove(path::parent_path(File)) == Other.Path)
      return Other.unitsOf(File);
  if (std::vector<Unit> Guesses = guessesFor(File); !Guesses.empty())
    return Guesses;
  Unit Plain = fallbackFor(File);
  Plain.HasDefaultFlags |= !Path.empty() && path::extension(Path) != ".txt";
  return {Plain};
}

} // namespace fold
