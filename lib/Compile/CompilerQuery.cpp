#include "Compile/CompilerQuery.h"
#include "Compile/Imitation.h"
#include "Compile/Paths.h"
#include "Compile/Subprocess.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

using llvm::ArrayRef;
using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace fold {
namespace {

constexpr unsigned TimeoutSeconds = 30;

/// What toolchains and their wrappers need to find their own parts.
constexpr StringRef PassedVariables[] = {"PATH",
                                         "HOME",
                                         "TMPDIR",
                                         "LD_LIBRARY_PATH",
                                         "CPATH",
                                         "C_INCLUDE_PATH",
                                         "CPLUS_INCLUDE_PATH",
                                         "GCC_EXEC_PREFIX",
                                         "SDKROOT",
                                         "NIX_CFLAGS_COMPILE"};

/// The allow-list. No value may hold a slash: GCC makes the names of spec
/// files, which can run commands, from the values of `-specs` and `-mmcu`.
bool isTargetFlag(StringRef Flag) {
  static const llvm::Regex Allowed(
      "^(-m[a-z0-9][-a-zA-Z0-9_.]*|-std|-stdlib|--target|--?specs|-ansi|"
      "-nostdinc|-nostdinc\\+\\+|-nostdlibinc|-fexcess-precision|"
      "-f(no-)?(short-enums|short-wchar|signed-char|unsigned-char|"
      "freestanding|hosted|openmp))(=[a-zA-Z0-9][-+a-zA-Z0-9_.,]*)?$");
  return Allowed.match(Flag) && !Flag.starts_with("-mllvm") &&
         !Flag.starts_with("-mmlir");
}

/// As in clangd, `*` stays within one name of a path and `**` does not.
bool matchesGlob(StringRef Glob, StringRef Path) {
  std::string Pattern = "^";
  while (!Glob.empty()) {
    if (Glob.consume_front("**")) {
      Pattern += ".*";
    } else if (Glob.consume_front("*")) {
      Pattern += "[^/]*";
    } else {
      Pattern += llvm::Regex::escape(Glob.take_front());
      Glob = Glob.drop_front();
    }
  }
  return llvm::Regex(Pattern + "$").match(Path);
}

bool isInSearchPath(StringRef RealDirectory) {
  const std::string Path = llvm::sys::Process::GetEnv("PATH").value_or("");
  return llvm::any_of(
      llvm::split(Path, llvm::sys::EnvPathSeparator), [&](StringRef Entry) {
        return path::is_absolute(Entry) && realPath(Entry) == RealDirectory;
      });
}

/// The absolute path of \p Compiler, with no `..` in it. Its last link is not
/// followed, since a compiler goes by the name that it is called by.
std::optional<std::string> locate(StringRef Compiler, StringRef Directory) {
  const llvm::ErrorOr<std::string> Found =
      Compiler.contains('/') ? resolve(Compiler, Directory)
                             : llvm::sys::findProgramByName(Compiler);
  if (!Found || !fs::can_execute(*Found))
    return std::nullopt;
  llvm::SmallString<256> Path(resolve(*Found, realPath(".")));
  path::remove_dots(Path, /*remove_dot_dot=*/true);
  return std::string(Path);
}

CompilerFacts parseAnswer(const ProgramOutput &Answer) {
  CompilerFacts Facts;
  bool InSearchList = false;
  for (StringRef Line : llvm::split(Answer.Errors, '\n')) {
    if (Line.consume_front("Target: "))
      Facts.Target = Line.trim();
    else if (InSearchList && Line.starts_with(" "))
      Facts.IncludeDirectories.push_back(realPath(Line.trim()));
    else
      InSearchList = Line.starts_with("#include <...> search starts here");
  }
  for (StringRef Line : llvm::split(Answer.Output, '\n'))
    if (Line.consume_front("#define "))
      if (const auto [Name, Value] = Line.rtrim().split(' ');
          isImitatedMacro(Name))
        Facts.Macros[Name.str()] = Value;
  return Facts;
}

llvm::Expected<CompilerFacts> runQuery(ArrayRef<std::string> Question) {
  // The messages that we read must not be translated.
  std::vector<std::string> Environment = {"LC_ALL=C"};
  for (const StringRef Name : PassedVariables)
    if (const auto Value = llvm::sys::Process::GetEnv(Name))
      Environment.push_back((Name + "=" + *Value).str());

  // GCC also looks for spec files in the working directory.
  const std::string Here = realPath(".");
  if (const auto EC = fs::set_current_path(path::parent_path(Question.front())))
    return llvm::errorCodeToError(EC);
  llvm::Expected<ProgramOutput> Answer =
      runProgram(llvm::to_vector_of<StringRef>(Question), TimeoutSeconds,
                 llvm::to_vector_of<StringRef>(Environment));
  llvm::Expected<CompilerFacts> Facts =
      Answer ? llvm::Expected<CompilerFacts>(parseAnswer(*Answer))
             : Answer.takeError();
  if (const std::error_code EC = fs::set_current_path(Here))
    llvm::report_fatal_error("cannot return to '" + llvm::Twine(Here) +
                                 "': " + EC.message(),
                             /*gen_crash_diag=*/false);
  if (!Facts || (Answer->Succeeded && !Facts->Target.empty() &&
                 Facts->Macros.contains("__SIZEOF_INT__")))
    return Facts;
  for (const StringRef Line : llvm::split(Answer->Errors, '\n'))
    if (Line.contains("error: "))
      return llvm::createStringError(Line);
  return llvm::createStringError("it does not answer as GCC and Clang do");
}

} // namespace

bool CompilerQuery::mayRun(StringRef Program) const {
  if (llvm::any_of(AllowedGlobs,
                   [Program](StringRef G) { return matchesGlob(G, Program); }))
    return true;
  const CompilerFamily Family = familyOf(Program);
  const std::string Directory = realPath(path::parent_path(Program));
  const std::string Real = realPath(Program);
  return (Family == CompilerFamily::Gcc || Family == CompilerFamily::Clang) &&
         isInSearchPath(Directory) &&
         llvm::none_of(Untrusted, [&](StringRef Place) {
           return isWithin(Directory, Place) || isWithin(Real, Place);
         });
}

std::optional<CompilerFacts>
CompilerQuery::ask(ArrayRef<std::string> Question) {
  const std::string &Program = Question.front();
  if (!mayRun(Program)) {
    Notices.insert("'" + Program +
                   "' was not asked for its headers and types; if you trust "
                   "it and it takes GCC's flags, name it with --query-driver");
    return std::nullopt;
  }
  llvm::Expected<CompilerFacts> Facts = runQuery(Question);
  if (Facts)
    return std::move(*Facts);
  Notices.insert("cannot ask '" + Program + "' for its headers and types: " +
                 llvm::toString(Facts.takeError()));
  return std::nullopt;
}

std::optional<CompilerFacts> CompilerQuery::factsFor(const Command &Adapted,
                                                     StringRef Directory) {
  const std::optional<StringRef> Language = Adapted.languageToAskAbout();
  const std::optional<std::string> Program =
      Language ? locate(Adapted.compiler(), Directory) : std::nullopt;
  if (!Program)
    return std::nullopt;
  std::vector<std::string> Question = {*Program};
  for (StringRef Flag : Adapted.givenFlags()) {
    if (isTargetFlag(Flag))
      Question.push_back(Flag.str());
    // With --sysroot, GCC would look for spec files there too.
    else if (Flag.consume_front("--sysroot=") ||
             Flag.consume_front("-isysroot"))
      Question.insert(Question.end(), {"-isysroot", resolve(Flag, Directory)});
    else if (Flag.consume_front("--gcc-toolchain="))
      Question.push_back("--gcc-toolchain=" + resolve(Flag, Directory));
  }
  Question.insert(Question.end(),
                  {"-x", Language->str(), "-E", "-dM", "-v", "-"});
  const auto [Known, IsNew] = Answers.try_emplace(Question);
  if (IsNew)
    Known->second = ask(Question);
  return Known->second;
}

} // namespace fold
