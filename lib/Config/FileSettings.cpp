#include "Config/FileSettings.h"
#include "llvm/Support/Path.h"

using llvm::StringRef;

namespace fold {

llvm::Expected<const Configuration *> FileSettings::of(StringRef File) {
  const Configuration *&Known = ByDirectory[llvm::sys::path::parent_path(File)];
  if (Known)
    return Known;
  const std::optional<std::string> Nearest =
      Arguments.File ? std::nullopt : nearestConfigurationFile(File, FS);
  if (!Nearest || *Nearest == OfUnit.Path)
    return Known = &OfUnit;
  if (!ByPath.contains(*Nearest)) {
    llvm::Expected<Configuration> Own = configurationFor(File, Arguments, FS);
    if (!Own)
      return Own.takeError();
    ByPath[*Nearest] = std::move(*Own);
  }
  return Known = &ByPath[*Nearest];
}

bool FileSettings::excludes(StringRef File) {
  if (isExcluded(File, OfUnit, FS))
    return true;
  const auto Own = llvm::expectedToOptional(of(File));
  return Own && *Own != &OfUnit && isExcluded(File, **Own, FS);
}

} // namespace fold
