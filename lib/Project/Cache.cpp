// An entry is one file: a line with the digest of the rest, a line with the
// lookups as JSON, and then the result. Its key depends on the bytes of this
// program, so no other version ever reads it, and the format needs no number.

#include "Project/Cache.h"
#include "Compile/Installation.h"
#include "Compile/Paths.h"
#include "Project/AtomicWrite.h"
#include "Project/RunResults.h"
#include "clang/Basic/Version.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using llvm::StringRef;
namespace fs = llvm::sys::fs;

namespace fold {

constexpr uint64_t MaxBytes = uint64_t{1} << 30;
constexpr std::chrono::hours MaxIdleTime(30 * 24);

/// The variables from which Clang's driver takes flags or search paths.
constexpr StringRef Variables[] = {"CPATH",
                                   "C_INCLUDE_PATH",
                                   "CPLUS_INCLUDE_PATH",
                                   "OBJC_INCLUDE_PATH",
                                   "OBJCPLUS_INCLUDE_PATH",
                                   "INCLUDE",
                                   "EXTERNAL_INCLUDE",
                                   "SDKROOT",
                                   "ROCM_PATH",
                                   "HIP_PATH",
                                   "CLANG_NO_DEFAULT_CONFIG"};

Cache::Cache(StringRef Directory)
    : Directory(realPath(Directory)), Salt(clang::getClangFullVersion()) {
  const auto Program = llvm::MemoryBuffer::getFile(
      programPath(), /*IsText=*/false, /*RequiresNullTerminator=*/false);
  // If the program cannot be read, no other run may use these entries.
  Salt += Program ? digestOf((*Program)->getBuffer())
                  : std::to_string(llvm::sys::Process::GetRandomNumber());
  for (const StringRef Name : Variables)
    Salt += '\0' + llvm::sys::Process::GetEnv(Name).value_or("");
}

std::optional<std::string> Cache::defaultDirectory() {
  llvm::SmallString<128> Folder;
  if (!llvm::sys::path::cache_directory(Folder) ||
      !llvm::sys::path::is_absolute(Folder))
    return std::nullopt;
  return resolve("clang-fold", Folder);
}

std::string Cache::keyOf(llvm::ArrayRef<std::string> Parts) const {
  llvm::BLAKE3 Hash;
  Hash.update(Salt);
  for (const std::string &Part : Parts) {
    Hash.update(std::to_string(Part.size()) + ":");
    Hash.update(Part);
  }
  return llvm::toHex(Hash.final<16>(), /*LowerCase=*/true);
}

/// LLVM's pruning removes only the files that have this prefix.
std::string Cache::pathOf(StringRef Key) const {
  return resolve(("llvmcache-" + Key).str(), Directory);
}

bool Cache::stillHold(const Lookups &Made) {
  return llvm::all_of(Made, [this](const auto &Then) {
    const auto [Now, IsNew] = Outcomes.try_emplace(Then.first);
    if (IsNew)
      Now->second = outcomeOf(Then.first);
    return Now->second == Then.second;
  });
}

std::optional<std::string> Cache::find(StringRef Key) {
  if (!fs::is_regular_file(pathOf(Key)))
    return std::nullopt;
  auto Entry = llvm::expectedToOptional(readFile(pathOf(Key)));
  if (!Entry)
    return std::nullopt;
  const auto [Digest, Rest] = StringRef(*Entry).split('\n');
  const auto [Listed, Result] = Rest.split('\n');
  if (Digest != digestOf(Rest))
    return std::nullopt;
  const auto Made = llvm::expectedToOptional(fromText<Lookups>(Listed));
  if (!Made || !stillHold(*Made))
    return std::nullopt;
  ++Hits;
  Entry->erase(0, Entry->size() - Result.size());
  return Entry;
}

void Cache::store(StringRef Key, const Lookups &Made, StringRef Result) {
  // Entries quote the user's code.
  if (fs::create_directories(Directory, /*IgnoreExisting=*/true, fs::owner_all))
    return;
  std::string Entry = (toText(Made) + "\n" + Result).str();
  Entry.insert(0, digestOf(Entry) + "\n");
  // A new file is renamed into place, so a concurrent run sees all or nothing.
  std::ignore = fs::remove(pathOf(Key));
  llvm::consumeError(writeFile(pathOf(Key), Entry));
  HasStored = true;
}

void Cache::prune() const {
  if (!HasStored)
    return;
  llvm::CachePruningPolicy Policy;
  Policy.Interval = std::chrono::seconds(0);
  Policy.Expiration = MaxIdleTime;
  Policy.MaxSizeBytes = MaxBytes;
  llvm::pruneCache(Directory, Policy);
}

} // namespace fold
