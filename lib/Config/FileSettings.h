// The settings for each file that a unit reads. A header, or a source file in a
// unity build, follows its own nearest `.clang-fold`; see `FileSettings::of`.

#ifndef FOLD_CONFIG_FILESETTINGS_H
#define FOLD_CONFIG_FILESETTINGS_H

#include "Config/Configuration.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace fold {

class FileSettings {
public:
  /// \p OfUnit is what `configurationFor` gave for the main file.
  FileSettings(Configuration OfUnit, Overrides Arguments,
               llvm::vfs::FileSystem &FS)
      : OfUnit(std::move(OfUnit)), Arguments(std::move(Arguments)), FS(FS) {}

  const Configuration &ofUnit() const { return OfUnit; }

  /// Those of the nearest `.clang-fold` above \p File, or those of the unit if
  /// there is none. The result lives as long as this object.
  llvm::Expected<const Configuration *> of(llvm::StringRef File);

  /// Whether the file's own settings or the unit's exclude \p File.
  bool excludes(llvm::StringRef File);

private:
  Configuration OfUnit;
  Overrides Arguments;
  llvm::vfs::FileSystem &FS;
  llvm::StringMap<const Configuration *> ByDirectory;
  std::map<std::string, Configuration> ByPath;
};

} // namespace fold

#endif
