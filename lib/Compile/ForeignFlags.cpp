#include "Compile/ForeignFlags.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using llvm::ArrayRef;
using llvm::StringRef;

namespace fold {
namespace {

/// GCC has hundreds of -f flags for its optimiser. The few that concern
/// arithmetic, or the size of a type, have one of these words in their names.
constexpr StringRef ArithmeticWords[] = {
    "arithmetic", "bitfields", "bool",  "char",     "charset", "cx",
    "decimal",    "double",    "enums", "fixed",    "float",   "fmad",
    "fp",         "ftz",       "ieee",  "inexact",  "int",     "literals",
    "long",       "math",      "nans",  "overflow", "pack",    "prec",
    "precision",  "rounding",  "short", "signed",   "storage", "trapv",
    "unsigned",   "wchar",     "wrapv"};

/// A target's -m flags are open-ended, and many set the width of a type, so
/// only those with one of these words are known to be harmless.
constexpr StringRef CodeGenerationWords[] = {
    "accumulate", "align",  "benchmark",  "boundary",  "branch",    "call",
    "calls",      "fentry", "harden",     "interwork", "literal",   "load",
    "longcalls",  "mcount", "memcpy",     "memset",    "model",     "pic",
    "plt",        "relax",  "return",     "sched",     "section",   "sections",
    "sls",        "stack",  "store",      "stringop",  "stringops", "tls",
    "tune",       "cmodel", "vzeroupper", "rax",       "atomics",   "fix",
    "prologues",  "endbr",  "cet"};

/// Flags for warnings, debugging, profiling, linking and the like.
constexpr StringRef HarmlessPrefixes[] = {"-W",
                                          "-g",
                                          "-O",
                                          "--param",
                                          "-specs",
                                          "--specs",
                                          "-fsanitize",
                                          "-fno-sanitize",
                                          "-fanalyzer",
                                          "-fdump",
                                          "-fdiagnostics",
                                          "-fplugin",
                                          "-fprofile",
                                          "-fstack",
                                          "-fno-stack",
                                          "-fdeps",
                                          "-fmodule",
                                          "-pass-exit",
                                          "-nostart",
                                          "-static",
                                          "-dump",
                                          "-aux-info",
                                          "-Q",
                                          "-no-pie",
                                          "-wrapper"};

bool hasWord(StringRef Name, ArrayRef<StringRef> Wanted) {
  llvm::SmallVector<StringRef> Words;
  llvm::SplitString(Name.split('=').first, Words, "-_ ");
  return llvm::any_of(Words, [Wanted](StringRef Word) {
    return llvm::is_contained(Wanted, Word);
  });
}

} // namespace

bool mayChangeArithmetic(StringRef Flag, bool ForNvcc) {
  // A missing response file may hold anything, unless it is the list of
  // modules that CMake writes during the build.
  if (Flag.starts_with("@"))
    return !Flag.ends_with(".modmap");
  if (llvm::any_of(HarmlessPrefixes,
                   [Flag](StringRef P) { return Flag.starts_with(P); }))
    return false;
  if (ForNvcc && hasWord(Flag, ArithmeticWords))
    return true;
  if (Flag.consume_front("-f"))
    return hasWord(Flag, ArithmeticWords);
  if (ForNvcc)
    return false;
  return !Flag.consume_front("-m") || !hasWord(Flag, CodeGenerationWords);
}

bool isIgnoredArithmeticFlag(StringRef Flag) {
  return llvm::is_contained<StringRef>(
      {"-fsingle-precision-constant", "-ffloat-store", "-fsignaling-nans",
       "-funsigned-bitfields", "-fno-signed-bitfields"},
      Flag);
}

} // namespace fold
