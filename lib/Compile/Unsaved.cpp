#include "Compile/Unsaved.h"
#include "llvm/Support/Path.h"

using llvm::StringRef;
namespace path = llvm::sys::path;
namespace vfs = llvm::vfs;

namespace fold {

llvm::IntrusiveRefCntPtr<vfs::FileSystem>
withMainFile(llvm::IntrusiveRefCntPtr<vfs::FileSystem> Disk, const Unit &U) {
  if (Disk->exists(U.File))
    return Disk;
  const auto Memory = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  std::ignore = Memory->setCurrentWorkingDirectory(U.Directory);
  Memory->addFile(U.File, /*ModificationTime=*/0,
                  llvm::MemoryBuffer::getMemBuffer(""));
  const auto Both = llvm::makeIntrusiveRefCnt<vfs::OverlayFileSystem>(Memory);
  Both->pushOverlay(std::move(Disk));
  return Both;
}

std::string sourceSuffixFor(const std::vector<std::string> &Flags) {
  const auto ChoosesCxx = [&](const std::string &Word) {
    const StringRef Flag = Word;
    const bool IsCompiler = &Word == Flags.data() && !Flag.starts_with("-");
    return (IsCompiler || Flag.ltrim('-').starts_with("std=")) &&
           path::filename(Flag).contains("++");
  };
  return llvm::any_of(Flags, ChoosesCxx) ? ".cpp" : ".c";
}

} // namespace fold
