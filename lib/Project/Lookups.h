// Notes everything that a unit's result owes to the file system. The compiler
// reads through a `WatchedFileSystem`; later, `outcomeOf` tells whether each of
// its lookups would still go the same way.

#ifndef FOLD_PROJECT_LOOKUPS_H
#define FOLD_PROJECT_LOOKUPS_H

#include "Compatibility.h"
#include "Project/Serialize.h"
#include <map>
#include <optional>
#include <string>

namespace fold {

/// A question to the file system. One that finds nothing counts too: a new file
/// in that place may hide a header that was found further on.
struct Lookup {
  enum Question : uint8_t { Type, Contents, Listing };

  Question Asks = Type;
  /// Absolute, but with its symbolic links.
  std::string Path;

  auto operator<=>(const Lookup &) const = default;
};

template <> inline constexpr bool StoredAsList<Lookup> = true;
template <>
inline constexpr auto Keys<Lookup> =
    std::tuple{key("asks", &Lookup::Asks), key("path", &Lookup::Path)};

/// Each lookup, with a short text that stands for its outcome.
using Lookups = std::map<Lookup, std::string>;

std::string outcomeOf(const Lookup &L);

/// The real file system, which remembers what it was asked.
class WatchedFileSystem : public StatusProxyFileSystem {
public:
  WatchedFileSystem() : StatusProxyFileSystem(llvm::vfs::getRealFileSystem()) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;
  llvm::vfs::directory_iterator dir_begin(const llvm::Twine &Directory,
                                          std::error_code &EC) override;

  /// Nothing if they cannot be repeated: a file changed meanwhile, could not be
  /// read, or is a pipe or a device.
  std::optional<Lookups> lookups() const;

private:
  class WatchedFile;

  std::string absolute(const llvm::Twine &Path) const;
  void note(Lookup L, std::string Outcome);

  Lookups Seen;
  bool IsRepeatable = true;
};

} // namespace fold

#endif
