// Turns a build's compile command, which may be for GCC, MSVC or nvcc, into one
// that Clang's driver takes and that only parses. Start at `Command::adapt`.

#ifndef FOLD_COMPILE_COMMAND_H
#define FOLD_COMPILE_COMMAND_H

#include "Compile/CompilerName.h"
#include "Compile/Unit.h"
#include "Config/Doubt.h"
#include "Config/RunOptions.h"

namespace fold {

class Command {
public:
  static llvm::Expected<Command> adapt(const Unit &U, const RunOptions &Asked);

  /// The command for Clang's driver.
  std::vector<std::string> arguments() const;

  /// Where Clang may give an expression another type or value than the build's
  /// compiler does, as far as the command shows.
  Doubts doubts() const;

  /// Changes the command so that Clang no longer has the error \p Complaint
  /// about it, mostly by leaving out a flag. Returns false if it sees no way.
  bool giveWayTo(llvm::StringRef Complaint);

  /// Whether the command has `-fmodules`. It is left out, so that modular
  /// headers are read as text, until `useModules` names a cache for them.
  bool hasImplicitModules() const;
  void useModules(llvm::StringRef Cache) { ModuleCache = Cache; }

  /// Takes a lone `.h` file for C++. Returns false if its language is settled.
  bool takeHeaderForCxx();

  /// Whether the build's compiler is not this version of Clang, and so may
  /// accept code that we reject by default.
  bool isForAnotherCompiler() const;

  const std::string &compiler() const { return Compiler; }

  /// The flags, each as one word, with those that Clang does not know.
  const std::vector<std::string> &givenFlags() const { return Given; }

  /// The `-x` value with which to ask the compiler about itself. Nothing if
  /// there is no use in asking.
  std::optional<llvm::StringRef> languageToAskAbout() const;

private:
  struct Flag {
    std::vector<std::string> Words;
    std::vector<std::string> Values;
  };

  void readCompiler(llvm::StringRef Path);
  llvm::Error readFlags(llvm::ArrayRef<std::string> Words,
                        llvm::StringRef Directory,
                        llvm::ArrayRef<std::string> Removed = {});
  void parseFlags(llvm::ArrayRef<const char *> Words,
                  llvm::ArrayRef<std::string> Removed);
  void resolveOverflowFlags();
  void resolveOptimisationLevels();
  void resolveAssociativeMath();
  bool dropFlagIn(llvm::StringRef Complaint);
  /// The rest of the last given flag that starts with \p Prefix.
  std::optional<llvm::StringRef> lastValueOf(llvm::StringRef Prefix) const;
  std::vector<std::string> impliedFlags() const;
  std::optional<Doubt> doubtAboutTarget() const;

  std::string Compiler;
  CompilerFamily Family = CompilerFamily::Unknown;
  bool IsDefaultCompiler = false;
  std::optional<CompilerFacts> Facts;
  /// Such as `--driver-mode=g++`, if the compiler's name implies it.
  std::string DriverMode;
  /// The compiler's target, as it or its name says; empty for the host.
  std::string Target;
  bool ClangKnowsTarget = true;
  bool IsBorrowed = false;

  std::vector<std::string> Given;
  /// Those that Clang gets.
  std::vector<Flag> Flags;
  /// Those that Clang rejects or ignores.
  std::vector<std::string> Dropped;
  std::string Input;
  std::string ModuleCache;
};

/// The input files among the compiler arguments \p Words.
std::vector<std::string> inputsAmong(llvm::ArrayRef<std::string> Words);

} // namespace fold

#endif
