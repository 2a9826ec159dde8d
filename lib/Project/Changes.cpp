#include "Project/Changes.h"
#include "Compile/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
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
  llvm::SmallString<128> Paths[2];
  llvm::FileRemover Removers[2];
  for (const int Stream : {0, 1}) {
    if (const auto EC = fs::createTemporaryFile("git", "txt", Paths[Stream]))
      return llvm::createStringError("cannot make a temporary file: " +
                                     EC.message());
    Removers[Stream].setFile(Paths[Stream]);
  }
  llvm::SmallVector<StringRef> Command = {"git", "-C", Directory};
  llvm::append_range(Command, Arguments);
  if (llvm::sys::ExecuteAndWait(*Program, Command, std::nullopt,
                                {"", Paths[0].str(), Paths[1].str()}) == 0)
    return readFile(Paths[0]);
  const auto Complaint = llvm::expectedToOptional(readFile(Paths[1]));
  return llvm::createStringError(
      "git " + Arguments.front() + ": " +
      StringRef(Complaint.value_or("")).split('\n').first);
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

} // namespace

Expected<LinesByFile> changedLines(StringRef Revision, StringRef Directory) {
  Expected<std::string> TopLine =
      git(Directory, {"rev-parse", "--show-toplevel"});
  if (!TopLine)
    return TopLine.takeError();
  const StringRef Top = StringRef(*TopLine).rtrim('\n');
  const auto Commit = llvm::expectedToOptional(
      git(Top, {"rev-parse", "--verify", "--end-of-options",
                (Revision + "^{commit}").str()}));
  if (!Commit)
    return llvm::createStringError("git knows no commit '" + Revision + "'");
  // A shallow clone may lack the point where the histories parted.
  const std::string Base =
      llvm::expectedToOptional(
          git(Top, {"merge-base", StringRef(*Commit).trim(), "HEAD"}))
          .value_or(*Commit);

  Expected<std::string> Patch = git(
      Top, {"diff", "--unified=0", "--inter-hunk-context=0", "--no-prefix",
            "--no-color", "--no-ext-diff", "--no-textconv", "--find-renames",
            "--submodule=diff", StringRef(Base).trim(), "--"});
  if (!Patch)
    return Patch.takeError();
  Expected<std::string> Untracked =
      git(Top, {"ls-files", "-z", "--others", "--exclude-standard"});
  if (!Untracked)
    return Untracked.takeError();

  LinesByFile Changed;
  addPatch(*Patch, Top, Changed);
  for (const StringRef File : llvm::split(*Untracked, '\0'))
    if (!File.empty())
      Changed[realPath(resolve(File, Top))] = {LineRange()};
  return Changed;
}

} // namespace fold
