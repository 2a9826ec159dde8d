// Turns a build's compile command, which may be for GCC, MSVC or nvcc, into one
// that Clang's driver takes and that only parses. Start at `Command::adapt`.

#ifndef FOLD_COMPILE_COMMAND_H
#define FOLD_COMPILE_COMMAND_H

#include "Compile/Database.h"
#include "Config/RunOptions.h"

namespace fold {

class Command {
public:
  static llvm::Expected<Command> adapt(const Unit &U, const RunOptions &Asked);

  std::vector<std::string> arguments() const;

  /// Leaves out the flag that \p Complaint, an error from Clang, is about.
  /// Returns false if the error names no flag.
  bool dropFlagIn(llvm::StringRef Complaint);

  /// Set if Clang may give an expression another type or value than the build's
  /// compiler does, for example because a flag was left out. It says why.
  const std::optional<std::string> &doubt() const { return Doubt; }

private:
  struct Flag {
    std::vector<std::string> Words;
    std::vector<std::string> Values;
  };

  void readCompiler(llvm::StringRef Path);
  void readFlags(llvm::ArrayRef<const char *> Words);
  void noteDropped(llvm::StringRef Spelling);

  std::string Compiler;
  bool IsNvcc = false;
  bool IsMsvc = false;
  /// What the compiler's name implies, which its flags may override.
  std::vector<std::string> Implied;
  std::vector<Flag> Flags;
  std::string Input;
  std::optional<std::string> Doubt;
};

} // namespace fold

#endif
