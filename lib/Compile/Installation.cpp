#include "Compile/Installation.h"
#include "Compile/Paths.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace fold {
namespace {

/// The lib/ beside the directory that holds this program.
std::string libraryDirectory() {
  return resolve("lib", path::parent_path(path::parent_path(programPath())));
}

} // namespace

const std::string &programPath() {
  static int Anchor;
  static const std::string Path = fs::getMainExecutable("clang-fold", &Anchor);
  return Path;
}

std::string resourceDirectory() {
  const std::string Name = "clang/" + std::to_string(LLVM_VERSION_MAJOR);
  const std::string Own = resolve(Name, libraryDirectory());
  return fs::exists(Own + "/include/stddef.h")
             ? Own
             : resolve(Name, FOLD_LLVM_LIBRARY_DIR);
}

llvm::Expected<std::string> pluginPath() {
  const std::string Path = resolve("ClangFold.so", libraryDirectory());
  if (!fs::exists(Path))
    return llvm::createStringError("the plugin '" + Path + "' is missing");
  return Path;
}

} // namespace fold
