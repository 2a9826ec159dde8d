#include "Project/Changes.h"
#include "Compile/Paths.h"
#include "Compile/Subprocess.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

using llvm::Expected;
using llvm::StringRef;
namespace fs = llvm::sys::fs;

namespace fold {
namespace {

/// What git prints when run in \p Directory.
Expected<std::string> git(StringRef Directory,
                          llvm::ArrayRef<StringRef> Arguments) {
  const auto Program = llvm::sys::findProgramByName("git");
  if (!Program)
    return llvm::createStringError("git is not installed");
  llvm::SmallVector<StringRef> Command = {*Program, "-C", Directory};
  llvm::append_range(Command, Arguments);
  Expected<ProgramOutput> Ran = runProgram(Command);
  if (!Ran)
    return Ran.takeError();
  if (Ran->Succeeded)
    return std::move(Ran->Output);
  return llvm::createStringError("git " + Arguments.front() + ": " +
                                 StringRef(Ran->Errors).split('\n').first);
}

std::optional<std::string> commitNamed(const llvm::Twine &Name, StringRef Top) {
  const auto Line = llvm::expectedToOptional(
      git(Top, {"rev-parse", "--verify", "--end-of-options", Name.str()}));
  return Line ? std::optional(StringRef(*Line).trim().str()) : std::nullopt;
}

/// Undoes the C-style quotes that git puts round an unusual path.
std::string unquoted(StringRef Text) {
  if (!Text.consume_front("\""))
    return Text.str();
  Text.consume_back("\"");
  std::string Result;
  for (size_t I = 0; I < Text.size(); ++I) {
    unsigned char Byte = Text[I];
    if (Byte == '\\' && I + 1 < Text.size()) {
      const size_t Letter = StringRef("abtnvfr").find(Text[++I]);
      if (!Text.substr(I, 3).getAsInteger(8, Byte))
        I += 2;
      else
        Byte = Letter == StringRef::npos ? Text[I] : '\a' + Letter;
    }
    Result += static_cast<char>(Byte);
  }
  return Result;
}

void addPatch(StringRef Patch, StringRef Top, LinesByFile &Changed) {
  std::string File;
  // An added line may itself start with "++".
  bool InHeader = false;
  for (StringRef Line : llvm::split(Patch, '\n')) {
    InHeader |= Line.starts_with("diff --git ");
    if (InHeader && Line.consume_front("+++ ")) {
      File = realPath(resolve(unquoted(Line.rtrim('\t')), Top));
      InHeader = false;
    } else if (Line.starts_with("@@ ")) {
      const auto [Start, Size] =
          Line.split('+').second.split(' ').first.split(',');
      unsigned First = 0;
      unsigned Count = 1;
      llvm::to_integer(Start, First);
      llvm::to_integer(Size, Count);
      if (Count != 0)
        Changed[File].push_back({First, First + Count - 1});
    }
  }
}

llvm::Error addChanges(StringRef Top, const std::optional<std::string> &Base,
                       LinesByFile &Changed);

/// git's own diff of a submodule takes none of our options, and leaves out new
/// files. So each is compared with the commit that \p Base records for it.
llvm::Error addSubmodules(StringRef Top, const std::optional<std::string> &Base,
                          LinesByFile &Changed) {
  Expected<std::string> Index = git(Top, {"ls-files", "-z", "--stage"});
  if (!Index)
    return Index.takeError();
  for (const StringRef Entry : llvm::split(*Index, '\0')) {
    const StringRef Name = Entry.split('\t').second;
    const std::string Inner = resolve(Name, Top);
    if (!Entry.starts_with("160000 ") || !fs::exists(Inner + "/.git"))
      continue;
    std::optional<std::string> Then =
        Base ? commitNamed(*Base + ":" + Name, Top) : std::nullopt;
    if (Then)
      Then = commitNamed(*Then + "^{commit}", Inner);
    if (llvm::Error E = addChanges(Inner, Then, Changed))
      return E;
  }
  return llvm::Error::success();
}

/// Adds what is new in the git tree at \p Top. With no \p Base, all is.
llvm::Error addChanges(StringRef Top, const std::optional<std::string> &Base,
                       LinesByFile &Changed) {
  if (Base) {
    // With --text, a file that git calls binary has changed lines too.
    Expected<std::string> Patch =
        git(Top, {"diff", "--unified=0", "--inter-hunk-context=0", "--text",
                  "--no-prefix", "--no-color", "--no-ext-diff", "--no-textconv",
                  "--find-renames", "--ignore-submodules=all", *Base, "--"});
    if (!Patch)
      return Patch.takeError();
    addPatch(*Patch, Top, Changed);
  }
  Expected<std::string> New = git(
      Top, {"ls-files", "-z", "--exclude-standard", Base ? "--others" : "-co"});
  if (!New)
    return New.takeError();
  for (const StringRef File : llvm::split(*New, '\0'))
    if (!File.empty())
      Changed[realPath(resolve(File, Top))] = {LineRange()};
  return addSubmodules(Top, Base, Changed);
}

} // namespace

Expected<LinesByFile> changedLines(StringRef Revision, StringRef Directory) {
  Expected<std::string> TopLine =
      git(Directory, {"rev-parse", "--show-toplevel"});
  if (!TopLine)
    return TopLine.takeError();
  const StringRef Top = StringRef(*TopLine).rtrim('\n');
  const auto Commit = commitNamed(Revision + "^{commit}", Top);
  if (!Commit)
    return llvm::createStringError("git knows no commit '" + Revision + "'");
  // A shallow clone may lack the point where the histories parted.
  const std::string Base =
      llvm::expectedToOptional(git(Top, {"merge-base", *Commit, "HEAD"}))
          .value_or(*Commit);

  LinesByFile Changed;
  if (llvm::Error E = addChanges(Top, StringRef(Base).trim().str(), Changed))
    return E;
  return Changed;
}

} // namespace fold
