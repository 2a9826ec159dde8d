// Tells how each file is compiled, from a compile_commands.json, a
// compile_flags.txt or flags that the user gave. Start at `Database::load`.

#ifndef FOLD_COMPILE_DATABASE_H
#define FOLD_COMPILE_DATABASE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace clang::tooling {
class CompilationDatabase;
} // namespace clang::tooling

namespace fold {

/// One compilation of one file, as the build would run it.
struct Unit {
  /// The real path of the main file.
  std::string File;
  /// The file's name in the command. Through a symbolic link, `#include "x"`
  /// searches beside this name and not beside the real one.
  std::string Spelling;
  std::string Directory;
  std::vector<std::string> Command;
  /// The file whose command this one is modelled on; empty if it has its own.
  std::string GuessedFrom;
};

class Database {
public:
  /// Compiles any file with \p Flags, which may start with a compiler's name.
  static Database fixed(std::vector<std::string> Flags);

  /// \p Path is a database, or a directory that `databaseIn` finds one in.
  static llvm::Expected<Database> load(llvm::StringRef Path);

  Database(Database &&) noexcept;
  Database &operator=(Database &&) noexcept;
  ~Database();

  /// The file that was read; empty for fixed flags.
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
  Unit fallbackFor(llvm::StringRef File) const;

  std::string Path;
  std::vector<Unit> Units;
  /// The command for a file that is not listed and resembles no listed file.
  Unit Fallback;
  /// Wrapped, at the first need, in a database that infers commands.
  mutable std::unique_ptr<clang::tooling::CompilationDatabase> Listing;
  mutable bool Infers = false;
};

/// The compile_commands.json or compile_flags.txt in \p Directory, or the
/// compile_commands.json in its build/.
std::optional<std::string> databaseIn(llvm::StringRef Directory);

} // namespace fold

#endif
