#include "Project/Lookups.h"
#include "Compile/Paths.h"
#include "Project/RunResults.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using llvm::ErrorOr;
using llvm::StringRef;
using llvm::Twine;
namespace vfs = llvm::vfs;

namespace fold {
namespace {

constexpr StringRef Nothing = "-";

std::string typeOf(const ErrorOr<vfs::Status> &Status) {
  if (!Status)
    return Nothing.str();
  if (Status->isDirectory())
    return "d";
  return Status->isRegularFile() ? "f" : "?";
}

/// The real path counts, because findings go by it.
std::string contentsOf(StringRef Path, StringRef Text) {
  return digestOf(digestOf(Text) + realPath(Path));
}

std::string listingOf(StringRef Directory) {
  std::set<std::string> Names;
  std::error_code EC;
  for (auto Entry = vfs::getRealFileSystem()->dir_begin(Directory, EC);
       !EC && Entry != vfs::directory_iterator(); Entry.increment(EC))
    Names.insert(Entry->path().str());
  return EC ? Nothing.str() : digestOf(llvm::join(Names, "\n"));
}

} // namespace

std::string outcomeOf(const Lookup &L) {
  if (L.Asks == Lookup::Listing)
    return listingOf(L.Path);
  std::string Type = typeOf(vfs::getRealFileSystem()->status(L.Path));
  if (L.Asks == Lookup::Type || Type != "f")
    return Type;
  const auto Text = llvm::expectedToOptional(readFile(L.Path));
  return Text ? contentsOf(L.Path, *Text) : Nothing.str();
}

/// Takes the digest of the very bytes that the compiler gets.
class WatchedFileSystem::WatchedFile : public vfs::File {
public:
  WatchedFile(std::unique_ptr<vfs::File> Real, std::string Path,
              WatchedFileSystem &Owner)
      : Real(std::move(Real)), Path(std::move(Path)), Owner(Owner) {}

  ErrorOr<vfs::Status> status() override { return Real->status(); }
  ErrorOr<std::string> getName() override { return Real->getName(); }
  std::error_code close() override { return Real->close(); }

  ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
  getBuffer(const Twine &Name, int64_t Size, bool RequiresNullTerminator,
            bool IsVolatile) override {
    auto Buffer =
        Real->getBuffer(Name, Size, RequiresNullTerminator, IsVolatile);
    if (Buffer && typeOf(status()) == "f")
      Owner.note({Lookup::Contents, Path},
                 contentsOf(Path, (*Buffer)->getBuffer()));
    else
      Owner.IsRepeatable = false;
    return Buffer;
  }

private:
  std::unique_ptr<vfs::File> Real;
  std::string Path;
  WatchedFileSystem &Owner;
};

ErrorOr<vfs::Status> WatchedFileSystem::status(const Twine &Path) {
  ErrorOr<vfs::Status> Status = StatusProxyFileSystem::status(Path);
  note({Lookup::Type, absolute(Path)}, typeOf(Status));
  return Status;
}

ErrorOr<std::unique_ptr<vfs::File>>
WatchedFileSystem::openFileForRead(const Twine &Path) {
  auto File = StatusProxyFileSystem::openFileForRead(Path);
  if (!File) {
    IsRepeatable &= File.getError() == std::errc::no_such_file_or_directory ||
                    File.getError() == std::errc::not_a_directory;
    note({Lookup::Type, absolute(Path)}, Nothing.str());
    return File;
  }
  std::string Absolute = absolute(Path);
  note({Lookup::Type, Absolute}, typeOf((*File)->status()));
  return std::unique_ptr<vfs::File>(std::make_unique<WatchedFile>(
      std::move(*File), std::move(Absolute), *this));
}

vfs::directory_iterator WatchedFileSystem::dir_begin(const Twine &Directory,
                                                     std::error_code &EC) {
  const std::string Absolute = absolute(Directory);
  note({Lookup::Listing, Absolute}, listingOf(Absolute));
  return StatusProxyFileSystem::dir_begin(Directory, EC);
}

std::optional<Lookups> WatchedFileSystem::lookups() const {
  if (!IsRepeatable)
    return std::nullopt;
  Lookups Result = Seen;
  // A file's contents say that it is a file.
  std::erase_if(Result, [this](const auto &Entry) {
    return Entry.first.Asks == Lookup::Type && Entry.second == "f" &&
           Seen.contains({Lookup::Contents, Entry.first.Path});
  });
  return Result;
}

std::string WatchedFileSystem::absolute(const Twine &Path) const {
  llvm::SmallString<256> Result;
  Path.toVector(Result);
  // An empty path names nothing, whatever the working directory.
  if (!Result.empty())
    std::ignore = makeAbsolute(Result);
  return Result.str().str();
}

void WatchedFileSystem::note(Lookup L, std::string Outcome) {
  const auto [Entry, IsNew] = Seen.try_emplace(std::move(L), Outcome);
  IsRepeatable &= IsNew || Entry->second == Outcome;
}

} // namespace fold
