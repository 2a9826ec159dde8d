#include "Compile/ForeignFlags.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using llvm::ArrayRef;
using llvm::StringRef;

namespace fold {
namespace {

/// GCC has hundreds of -f flags for its optimiser. The few that concern
/// arithmetic, or the size of a type, have one of these words in their names.
constexpr StringRef FloatWords[] = {
    "cx",     "decimal", "double",    "float", "fmad",    "fp",
    "fpmath", "fpu",     "ftz",       "ieee",  "inexact", "math",
    "nans",   "prec",    "precision", "recip", "rounding"};
constexpr StringRef OverflowWords[] = {"arithmetic", "overflow", "trapv",
                                       "wrapv"};
constexpr StringRef TypeWords[] = {
    "bool", "char", "charset", "enums",  "fixed",   "int",      "literals",
    "long", "pack", "short",   "signed", "storage", "unsigned", "wchar"};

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
                                          "-fstrict-volatile-bitfields",
                                          "-fno-strict-volatile-bitfields",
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

/// A spec file can add any flag. Those that come with toolchains and with the
/// system only choose libraries and hardening.
bool isStockSpecFile(StringRef Name) {
  return Name.starts_with("/usr/") ||
         llvm::is_contained<StringRef>({"nano.specs", "nosys.specs",
                                        "rdimon.specs", "rdpmon.specs",
                                        "semihost.specs", "sim.specs",
                                        "picolibc.specs", "picolibcpp.specs"},
                                       Name);
}

Unknowns namedIn(StringRef Flag) {
  if (hasWord(Flag, {"bitfields"}))
    return {Unknown::BitFields};
  if (hasWord(Flag, FloatWords))
    return {Unknown::FloatingPoint};
  if (hasWord(Flag, OverflowWords))
    return {Unknown::Overflow};
  return hasWord(Flag, TypeWords) ? Unknowns{Unknown::TypeSizes} : Unknowns();
}

Unknowns unknownWithout(StringRef Flag, CompilerFamily Family, bool WasAsked) {
  if (llvm::any_of(HarmlessPrefixes,
                   [Flag](StringRef P) { return Flag.starts_with(P); }))
    return {};
  if (Flag == "-mint8")
    return {Unknown::Language};
  if (Family == CompilerFamily::Nvcc && Flag.starts_with("--"))
    return namedIn(Flag);
  if (Flag.consume_front("-f"))
    return namedIn(Flag);
  if (Family == CompilerFamily::Nvcc)
    return {};
  if (!Flag.consume_front("-m"))
    return AllArithmetic;
  if (hasWord(Flag, FloatWords) || Flag.starts_with("fp16-format"))
    return {Unknown::FloatingPoint};
  if (WasAsked || hasWord(Flag, CodeGenerationWords))
    return {};
  return {Unknown::TypeSizes};
}

} // namespace

std::optional<Doubt> doubtWithout(StringRef Flag, CompilerFamily Family,
                                  bool WasAsked) {
  // A missing response file may hold anything, unless it is the list of
  // modules that CMake writes during the build.
  if (Flag.consume_front("@")) {
    if (Flag.ends_with(".modmap"))
      return std::nullopt;
    return Doubt{AllArithmetic,
                 ("the response file '" + Flag + "' is missing").str()};
  }
  const bool IsSpecs = Flag.ltrim('-').starts_with("specs");
  if (IsSpecs && isStockSpecFile(Flag.split('=').second))
    return std::nullopt;
  const Unknowns About = unknownWithout(Flag, Family, WasAsked);
  if (About.empty())
    return std::nullopt;
  return Doubt{About, ("Clang does not support '" + Flag +
                       "', which could change this arithmetic; if it does not, "
                       "put it in RemoveFlags")
                          .str()};
}

bool isIgnoredByClang(StringRef Flag) {
  return Flag.ltrim('-').starts_with("specs") ||
         llvm::is_contained<StringRef>({"-fsingle-precision-constant",
                                        "-ffloat-store", "-fsignaling-nans",
                                        "-funsigned-bitfields",
                                        "-fno-signed-bitfields"},
                                       Flag);
}

} // namespace fold
