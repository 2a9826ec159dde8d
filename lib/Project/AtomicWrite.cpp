#include "Project/AtomicWrite.h"
#include "Compile/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include <csignal>
#include <unistd.h>

using llvm::Error;
using llvm::StringRef;
namespace fs = llvm::sys::fs;

namespace fold {
namespace {

Error cannotWrite(StringRef Path, const llvm::Twine &Why) {
  return llvm::createStringError("cannot write '" + Path + "': " + Why);
}

/// A free name beside \p Path, since a rename cannot cross file systems. It
/// is not made from the file's name, which may be as long as a name can be.
std::string temporaryBeside(StringRef Path) {
  llvm::SmallString<32> Name;
  fs::createUniquePath(".clang-fold-%%%%%%%%%%%%.tmp", Name,
                       /*MakeAbsolute=*/false);
  return resolve(Name, llvm::sys::path::parent_path(Path));
}

/// Keeps an interrupt waiting, so that it leaves no temporary file behind.
class Uninterrupted {
public:
  Uninterrupted() {
    sigset_t Held;
    sigemptyset(&Held);
    for (const int Signal : {SIGHUP, SIGINT, SIGTERM})
      sigaddset(&Held, Signal);
    sigprocmask(SIG_BLOCK, &Held, &Before);
  }
  ~Uninterrupted() { sigprocmask(SIG_SETMASK, &Before, nullptr); }

private:
  sigset_t Before;
};

std::error_code close(llvm::raw_fd_ostream &OS) {
  OS.close();
  const std::error_code EC = OS.error();
  OS.clear_error();
  return EC;
}

std::error_code fill(int Descriptor, StringRef Text,
                     const fs::file_status &Like) {
  llvm::raw_fd_ostream OS(Descriptor, /*shouldClose=*/true);
  OS << Text;
  OS.flush();
  // Only root may give a file away; others may still keep its group.
  if (fs::changeFileOwnership(Descriptor, Like.getUser(), Like.getGroup()))
    std::ignore = fs::changeFileOwnership(Descriptor, ~0U, Like.getGroup());
  std::error_code EC = fs::setPermissions(Descriptor, Like.permissions());
  if (!EC && fsync(Descriptor) != 0)
    EC = llvm::errnoAsErrorCode();
  const std::error_code Closed = close(OS);
  return Closed ? Closed : EC;
}

} // namespace

Error replaceFile(StringRef Path, StringRef Old, StringRef New) {
  fs::file_status Status;
  if (const std::error_code EC = fs::status(Path, Status))
    return cannotWrite(Path, EC.message());
  // A rename would succeed all the same, and so would anything that root does.
  if ((Status.permissions() & fs::all_write) == 0 || !fs::can_write(Path))
    return cannotWrite(Path, "it is read-only");

  const Uninterrupted Guard;
  const std::string Temporary = temporaryBeside(Path);
  int Descriptor = -1;
  if (const std::error_code EC =
          fs::openFileForWrite(Temporary, Descriptor, fs::CD_CreateNew,
                               fs::OF_None, fs::owner_read | fs::owner_write))
    return cannotWrite(Path, EC.message());
  const llvm::FileRemover Cleanup(Temporary);
  if (const std::error_code EC = fill(Descriptor, New, Status))
    return cannotWrite(Path, EC.message());
  if (llvm::expectedToOptional(readFile(Path)) != Old)
    return cannotWrite(Path, "it has changed since it was analysed");
  if (const std::error_code EC = fs::rename(Temporary, Path))
    return cannotWrite(Path, EC.message());
  return Error::success();
}

Error writeFile(StringRef Path, StringRef Text) {
  const std::string Real = realPath(Path);
  if (fs::is_regular_file(Real)) {
    llvm::Expected<std::string> Old = readFile(Real);
    return Old ? replaceFile(Real, *Old, Text) : Old.takeError();
  }
  const bool IsNew = !fs::exists(Path);
  const std::string Target = IsNew ? temporaryBeside(Real) : Path.str();
  const llvm::FileRemover Cleanup(Target, /*deleteIt=*/IsNew);
  std::error_code EC;
  llvm::raw_fd_ostream OS(Target, EC);
  if (!EC) {
    OS << Text;
    EC = close(OS);
  }
  if (!EC && IsNew)
    EC = fs::rename(Target, Real);
  return EC ? cannotWrite(Path, EC.message()) : Error::success();
}

Error relink(StringRef Link, StringRef Target) {
  const std::string Temporary = temporaryBeside(Link);
  if (const std::error_code EC = fs::create_hard_link(Target, Temporary))
    return cannotWrite(Link, EC.message());
  const llvm::FileRemover Cleanup(Temporary);
  if (const std::error_code EC = fs::rename(Temporary, Link))
    return cannotWrite(Link, EC.message());
  return Error::success();
}

} // namespace fold
