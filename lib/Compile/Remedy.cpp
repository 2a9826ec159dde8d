#include "Compile/Remedy.h"
#include "Compile/CompilerName.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticSema.h"
#include "llvm/Config/llvm-config.h"

namespace diag = clang::diag;

namespace fold {

bool isMissingHeader(unsigned Error) {
  return Error == diag::err_pp_file_not_found;
}

std::string remedyFor(unsigned Error, const Unit &U) {
  if (Error == diag::err_module_not_found)
    return "a C++ module can be imported only once Clang " +
           std::to_string(LLVM_VERSION_MAJOR) + " has built it";
  if (U.HasDefaultFlags)
    return "no compile command is known for it; give its flags after '--', or "
           "a compilation database with -p";
  if (!U.GuessedFrom.empty())
    return "its flags are borrowed from another file; if the build compiles "
           "it, make the compilation database again";
  if (!isMissingHeader(Error))
    return "";
  const std::string Generated = "if the build generates this header, build "
                                "first; otherwise ";
  if (U.Facts || U.HasDefaultCompiler)
    return Generated + "name its directory in AddFlags or with --extra-arg=-I";
  return Generated + "put '" + withoutWrappers(U.Command).front() +
         "' in PATH or name it with --query-driver, so that it is asked where "
         "its headers are";
}

} // namespace fold
