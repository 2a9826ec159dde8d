// Tells how each file is compiled, from a compile_commands.json, a
// compile_flags.txt or flags that the user gave. Start at `Database::load`.

#ifndef FOLD_COMPILE_DATABASE_H
#define FOLD_COMPILE_DATABASE_H

#include "Compile/Unit.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <memory>

namespace clang::tooling {
class CompilationDatabase;
} // namespace clang::tooling

namespace fold {

class Database {
public:
  /// Compiles any file with \p Flags, which may start with a compiler's name.
  static Database fixed(std::vector<std::string> Flags);

  /// Stands in where nothing tells how files are compiled.
  static Database missing();

  /// \p Path is a database, or a directory that `databaseIn` finds one in.
  static llvm::Expected<Database> load(llvm::StringRef Path);

  Database(Database &&) noexcept;
  Database &operator=(Database &&) noexcept;
  ~Database();

  /// Adds the units of \p Other, the database of another part of the tree. An
  /// unlisted file to which it is the nearest takes its flags from there.
  void include(Database Other);

  /// The first file that was read; empty for fixed flags.
  llvm::StringRef path() const { return Path; }

  /// The listed units in the C family, in order of file. A compile_flags.txt
  /// lists the sources below it.
  const std::vector<Unit> &units() const { return Units; }

  /// The listed units of the file with the real path \p File.
  std::vector<Unit> listed(llvm::StringRef File) const;

  /// The listed units of \p File, or else one unit with the likeliest flags.
  std::vector<Unit> unitsOf(llvm::StringRef File) const;

private:
  Database();
  llvm::Error readListing(llvm::StringRef Text);
  llvm::Error readFlags(llvm::StringRef Text);
  void sortUnits();
  std::vector<Unit> guessesFor(llvm::StringRef File) const;
  Unit fallbackFor(llvm::StringRef File) const;

  std::string Path;
  std::vector<Unit> Units;
  /// The command for a file that is not listed and resembles no listed file.
  Unit Fallback;
  std::vector<Database> Included;
  /// Infers commands from the listed ones. Made at the first need.
  mutable std::unique_ptr<clang::tooling::CompilationDatabase> Guesser;
};

} // namespace fold

#endif
