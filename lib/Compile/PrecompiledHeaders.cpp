#include "Compile/PrecompiledHeaders.h"
#include "Compile/Paths.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace fold {
namespace {

/// The real path of each precompiled file, and that of its source.
using SourcesByOutput = llvm::StringMap<std::string>;

SourcesByOutput precompiledBy(llvm::ArrayRef<Unit> Units) {
  SourcesByOutput Result;
  for (const Unit &U : Units)
    for (const auto [Flag, Output] :
         llvm::zip(U.Command, llvm::drop_begin(U.Command)))
      if (Flag == "-o" &&
          (Output.ends_with(".gch") || Output.ends_with(".pch")))
        Result[realPath(resolve(Output, U.Directory))] = U.File;
  return Result;
}

/// The source of the precompiled header that \p U finds under \p Name.
std::optional<std::string> sourceOf(StringRef Name, const Unit &U,
                                    const SourcesByOutput &Sources) {
  std::vector<std::string> Directories = {U.Directory};
  for (StringRef Word : U.Command)
    if (Word.consume_front("-I"))
      Directories.push_back(resolve(Word, U.Directory));
  for (const std::string &Directory : Directories) {
    const std::string Path = resolve(Name, Directory);
    if (!Path.ends_with(".pch") && fs::exists(Path))
      return std::nullopt;
    for (const char *Suffix : {"", ".gch", ".pch"})
      if (const auto Found = Sources.find(realPath(Path + Suffix));
          Found != Sources.end())
        return Found->second;
  }
  return std::nullopt;
}

bool isCMakePrefixHeader(StringRef Path) {
  return path::stem(Path) == "cmake_pch";
}

/// CMake marks its prefix header as a system header, and with it all of the
/// project's headers that it includes.
void takeForUserCode(StringRef Header, clang::PreprocessorOptions &Opts,
                     llvm::vfs::FileSystem &Disk) {
  const auto Buffer = Disk.getBufferForFile(Header);
  if (!Buffer)
    return;
  std::string Text = (*Buffer)->getBuffer().str();
  for (const StringRef Pragma :
       {"#pragma GCC system_header", "#pragma clang system_header",
        "#pragma system_header"})
    if (const size_t At = Text.find(Pragma); At != std::string::npos)
      Text.erase(At, Pragma.size());
  Opts.addRemappedFile(
      Header, llvm::MemoryBuffer::getMemBufferCopy(Text, Header).release());
}

void includeSourceInstead(clang::PreprocessorOptions &Opts,
                          llvm::vfs::FileSystem &Disk) {
  const StringRef Compiled = Opts.ImplicitPCHInclude;
  if (Compiled.empty())
    return;
  const std::string Header = Compiled.rsplit('.').first.str();
  const auto Source = Disk.status(Header);
  if (Compiled.ends_with(".gch") || (Source && Source->isRegularFile())) {
    if (!llvm::is_contained(Opts.Includes, Header))
      Opts.Includes.insert(Opts.Includes.begin(), Header);
  } else if (Opts.Includes.empty()) {
    return;
  }
  Opts.ImplicitPCHInclude.clear();
}

} // namespace

void nameSourcesOfPrecompiledHeaders(llvm::MutableArrayRef<Unit> Units) {
  const SourcesByOutput Sources = precompiledBy(Units);
  if (Sources.empty())
    return;
  for (Unit &U : Units)
    for (auto [Flag, Value] : llvm::zip(U.Command, llvm::drop_begin(U.Command)))
      if (Flag == "-include" || Flag == "-include-pch")
        if (std::optional<std::string> Source = sourceOf(Value, U, Sources);
            Source && !path::filename(*Source).starts_with("cmake_pch")) {
          Flag = "-include";
          Value = std::move(*Source);
        }
}

void bypassPrecompiledHeader(const Unit &U, clang::PreprocessorOptions &Opts,
                             llvm::vfs::FileSystem &Disk) {
  includeSourceInstead(Opts, Disk);
  // The prefix header of another CMake target may be in another language.
  if (!U.GuessedFrom.empty())
    llvm::erase_if(Opts.Includes, isCMakePrefixHeader);
  for (const std::string &Header : Opts.Includes)
    if (isCMakePrefixHeader(Header))
      takeForUserCode(Header, Opts, Disk);
}

} // namespace fold
