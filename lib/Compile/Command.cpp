#include "Compile/Command.h"
#include "Compatibility.h"
#include "Compile/ForeignFlags.h"
#include "Compile/Imitation.h"
#include "Compile/Installation.h"
#include "Compile/Nvcc.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

using llvm::ArrayRef;
using llvm::StringRef;
namespace path = llvm::sys::path;

namespace fold {
namespace {

constexpr StringRef MsvcMode = "--driver-mode=cl";

/// \p Words with the contents of response files, and of nvcc's options files.
/// One that is missing stays as `@file`.
llvm::Expected<std::vector<std::string>>
withResponseFiles(ArrayRef<std::string> Words, StringRef Directory,
                  bool IsMsvc) {
  llvm::BumpPtrAllocator Storage;
  llvm::StringSaver Saver(Storage);
  llvm::SmallVector<const char *> Expanded;
  for (size_t I = 0; I < Words.size(); ++I)
    if ((Words[I] == "--options-file" || Words[I] == "-optf") &&
        I + 1 < Words.size())
      Expanded.push_back(Saver.save("@" + Words[++I]).begin());
    else
      Expanded.push_back(Words[I].c_str());
  llvm::cl::ExpansionContext Expander(
      Storage, IsMsvc ? llvm::cl::TokenizeWindowsCommandLine
                      : llvm::cl::TokenizeGNUCommandLine);
  if (llvm::Error E =
          Expander.setCurrentDir(Directory).expandResponseFiles(Expanded))
    return E;
  return std::vector<std::string>(Expanded.begin(), Expanded.end());
}

/// Whether \p A only chooses the files that the compiler writes, or what it
/// prints.
bool concernsOutput(const llvm::opt::Arg &A) {
  using namespace driver_options;
  const llvm::opt::Option &O = A.getOption();
  if (O.matches(OPT_Wp_COMMA))
    return A.getNumValues() > 0 && StringRef(A.getValue()).starts_with("-M");
  return llvm::any_of(
      std::array{OPT_o, OPT_M_Group, OPT_Action_Group, OPT_save_temps_EQ,
                 OPT_gen_cdb_fragment_path, OPT__serialize_diags, OPT_Wa_COMMA,
                 OPT_Wl_COMMA, OPT_v, OPT_H, OPT__HASH_HASH_HASH,
                 OPT__SLASH_showIncludes, OPT__SLASH_Yc, OPT__SLASH_Yu},
      [&O](auto Id) { return O.matches(Id); });
}

llvm::SmallVector<const char *> pointersTo(ArrayRef<std::string> Words) {
  return llvm::map_to_vector(Words,
                             [](const std::string &W) { return W.c_str(); });
}

/// \p A as one word, whether or not its value was a word of its own.
std::string inOneWord(const llvm::opt::Arg &A,
                      const llvm::opt::ArgList &Parsed) {
  llvm::opt::ArgStringList Rendered;
  if (A.getOption().matches(driver_options::OPT_UNKNOWN))
    return Parsed.getArgString(A.getIndex());
  A.render(Parsed, Rendered);
  return llvm::join(llvm::to_vector_of<StringRef>(Rendered), "");
}

/// As in clangd, a pattern that ends in `*` matches the start of a flag.
bool isRemoved(StringRef Flag, ArrayRef<std::string> Patterns) {
  return llvm::any_of(Patterns, [Flag](StringRef Pattern) {
    return Pattern.consume_back("*") ? Flag.starts_with(Pattern)
                                     : Flag == Pattern;
  });
}

bool concernsModules(StringRef Flag) {
  return Flag.starts_with("-fmodule") || Flag.starts_with("-fimplicit-module");
}

/// What a cross GCC does by default and Clang does not, for one that could not
/// be asked.
void addCrossDefaults(const llvm::Triple &Target, bool HasSysroot,
                      std::vector<std::string> &Flags) {
  if (Target.getOS() != llvm::Triple::UnknownOS ||
      Target.getArch() == llvm::Triple::avr)
    return;
  // The host's headers would describe the wrong machine.
  if (!HasSysroot)
    Flags.emplace_back("-nostdlibinc");
  if (Target.isARM())
    Flags.insert(Flags.end(), {"-fshort-enums", "-D__INT32_TYPE__=long int",
                               "-D__UINT32_TYPE__=long unsigned int"});
}

} // namespace

llvm::Expected<Command> Command::adapt(const Unit &U, const RunOptions &Asked) {
  const ArrayRef<std::string> Unwrapped = withoutWrappers(U.Command);
  if (Unwrapped.empty())
    return llvm::createStringError("its command is empty");
  Command Result;
  Result.Input = U.Spelling.starts_with('-') ? U.File : U.Spelling;
  Result.Facts = U.Facts;
  Result.IsDefaultCompiler = U.HasDefaultCompiler;
  Result.IsBorrowed = !U.GuessedFrom.empty();
  Result.readCompiler(Unwrapped.front());
  for (const auto *Words : {&Asked.FlagsBefore, &U.Command, &Asked.FlagsAfter})
    if (llvm::is_contained(*Words, MsvcMode))
      Result.DriverMode = MsvcMode;

  std::vector<std::string> Removed = U.RemovedFlags;
  llvm::append_range(Removed, Asked.RemovedFlags);
  if (llvm::Error E = Result.readFlags(Asked.FlagsBefore, U.Directory))
    return E;
  if (llvm::Error E =
          Result.readFlags(Unwrapped.drop_front(), U.Directory, Removed))
    return E;
  for (const auto *Words : {&U.AddedFlags, &Asked.FlagsAfter})
    if (llvm::Error E = Result.readFlags(*Words, U.Directory))
      return E;
  Result.resolveOverflowFlags();
  Result.resolveOptimisationLevels();
  Result.resolveAssociativeMath();
  return Result;
}

void Command::readCompiler(StringRef Path) {
  Compiler = Path.str();
  Family = familyOf(Path);
  const clang::driver::ParsedClangName Parsed =
      clang::driver::ToolChain::getTargetAndModeFromProgramName(
          path::filename(Path));
  if (Family == CompilerFamily::Msvc)
    DriverMode = MsvcMode;
  else if (Parsed.DriverMode &&
           (Family != CompilerFamily::Unknown || Parsed.DriverMode != MsvcMode))
    DriverMode = Parsed.DriverMode;

  if (Facts) {
    Family = Facts->isClang() ? CompilerFamily::Clang : CompilerFamily::Gcc;
    Target = Facts->Target;
  } else if (!llvm::is_contained<StringRef>(
                 {"afl", "llvm", "musl", "c89", "c99"}, Parsed.TargetPrefix)) {
    Target = Parsed.TargetPrefix;
  }
  // GCC's one RISC-V compiler serves both widths, as does Clang's driver.
  if (StringRef Rest = Target; Rest.consume_front("riscv-"))
    Target = ("riscv32-" + Rest).str();
  ClangKnowsTarget = Target.empty() || llvm::Triple(Target).getArch() !=
                                           llvm::Triple::UnknownArch;
}

llvm::Error Command::readFlags(ArrayRef<std::string> Words, StringRef Directory,
                               ArrayRef<std::string> Removed) {
  auto All = withResponseFiles(Words, Directory, DriverMode == MsvcMode);
  if (!All)
    return All.takeError();
  if (Family == CompilerFamily::Nvcc)
    *All = fromNvcc(*All);
  parseFlags(pointersTo(*All), Removed);
  return llvm::Error::success();
}

void Command::parseFlags(ArrayRef<const char *> Words,
                         ArrayRef<std::string> Removed) {
  using namespace driver_options;
  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  const llvm::opt::InputArgList Parsed = getDriverOptTable().ParseArgs(
      Words, MissingIndex, MissingCount,
      llvm::opt::Visibility(DriverMode == MsvcMode ? CLOption : ClangOption));
  if (MissingCount != 0)
    Dropped.emplace_back(Words[MissingIndex]);

  bool SawInput = false;
  for (const llvm::opt::Arg *A : Parsed) {
    const llvm::opt::Option &O = A->getOption();
    const StringRef First = Words[A->getIndex()];
    const std::string Whole = inOneWord(*A, Parsed);
    if (O.matches(OPT_INPUT) && !First.starts_with("@")) {
      SawInput |= path::filename(First) == path::filename(Input);
      continue;
    }
    if (isRemoved(First, Removed) || isRemoved(Whole, Removed) ||
        concernsOutput(*A) || O.matches(OPT__DASH_DASH) ||
        (SawInput && O.matches(OPT_x)))
      continue;
    Given.push_back(Whole);
    if (O.matches(OPT_UNKNOWN) || O.matches(OPT_INPUT) ||
        isIgnoredByClang(Whole)) {
      Dropped.push_back(Whole);
      continue;
    }
    llvm::opt::ArgStringList Rendered;
    (A->getAlias() ? A->getAlias() : A)->render(Parsed, Rendered);
    Flags.push_back({{Rendered.begin(), Rendered.end()},
                     {A->getValues().begin(), A->getValues().end()}});
  }
}

/// In GCC the later of `-ftrapv` and `-fwrapv` wins. In Clang `-ftrapv` does,
/// and before LLVM 20 `-fno-wrapv` beats a later `-fno-strict-overflow`.
void Command::resolveOverflowFlags() {
  const auto Reversed = llvm::reverse(Given);
  const auto Last = llvm::find_if(Reversed, [](StringRef F) {
    return F == "-ftrapv" || F == "-fwrapv" || F == "-fno-strict-overflow";
  });
  if (Family != CompilerFamily::Gcc || Last == Reversed.end() ||
      *Last == "-ftrapv")
    return;
  const bool Wraps = std::find(Reversed.begin(), Last, "-fno-wrapv") == Last;
  llvm::erase_if(Flags, [Wraps](const Flag &F) {
    return F.Words.front() == "-ftrapv" ||
           (Wraps && F.Words.front() == "-fno-wrapv");
  });
}

/// In GCC a flag such as `-fsigned-zeros` overrules `-Ofast` wherever it
/// stands. In Clang it has to come later.
void Command::resolveOptimisationLevels() {
  if (Family != CompilerFamily::Clang && llvm::is_contained(Given, "-Ofast"))
    std::ranges::stable_partition(Flags, [](const Flag &F) {
      return StringRef(F.Words.front()).starts_with("-O");
    });
}

/// GCC ignores `-fassociative-math` while arithmetic may trap, as it may by
/// default. Clang's default is the opposite.
void Command::resolveAssociativeMath() {
  if (Family != CompilerFamily::Clang &&
      !llvm::is_contained(Given, "-fno-trapping-math"))
    llvm::erase_if(Flags, [](const Flag &F) {
      return F.Words.front() == "-fassociative-math";
    });
}

std::optional<StringRef> Command::lastValueOf(StringRef Prefix) const {
  for (StringRef F : llvm::reverse(Given))
    if (F.consume_front(Prefix))
      return F;
  return std::nullopt;
}

std::optional<StringRef> Command::languageToAskAbout() const {
  // GCC has no --target, so the user gave it, in order to overrule the
  // compiler.
  if (IsDefaultCompiler || DriverMode == MsvcMode ||
      Family == CompilerFamily::Nvcc ||
      (Family == CompilerFamily::Gcc && lastValueOf("--target=")))
    return std::nullopt;
  if (std::optional<StringRef> Chosen = lastValueOf("-x");
      Chosen && Chosen != "none") {
    Chosen->consume_back("-header");
    return Chosen == "c" || Chosen == "c++" ? Chosen : std::nullopt;
  }
  const StringRef Extension = path::extension(Input);
  if (Extension == ".c" || Extension == ".h")
    return DriverMode == "--driver-mode=g++" ? "c++" : "c";
  if (llvm::is_contained<StringRef>({".C", ".H", ".cc", ".cp", ".cpp", ".CPP",
                                     ".cxx", ".c++", ".cppm", ".hh", ".hpp",
                                     ".hxx"},
                                    Extension))
    return "c++";
  return std::nullopt;
}

bool Command::hasImplicitModules() const {
  return llvm::is_contained(Given, "-fmodules");
}

bool Command::takeHeaderForCxx() {
  if (!IsDefaultCompiler || !Input.ends_with(".h") || lastValueOf("-x"))
    return false;
  Given.emplace_back("-xc++");
  Flags.push_back({{Given.back()}});
  return true;
}

bool Command::isForAnotherCompiler() const {
  if (Facts && Facts->isClang())
    return Facts->valueOf("__clang_major__") !=
           std::to_string(LLVM_VERSION_MAJOR);
  return !path::filename(Compiler).contains("clang");
}

std::optional<Doubt> Command::doubtAboutTarget() const {
  if (Facts || lastValueOf("--target="))
    return std::nullopt;
  const StringRef Name = path::filename(Compiler);
  if (Family == CompilerFamily::Unknown)
    return Doubt{AllArithmetic,
                 ("the compiler '" + Name +
                  "' is unknown; name its target with --target in AddFlags")
                     .str()};
  if (!ClangKnowsTarget)
    return Doubt{{Unknown::TypeSizes},
                 ("Clang does not know the target of '" + Name +
                  "'; let --query-driver ask it")
                     .str()};
  if (Family == CompilerFamily::Gcc &&
      (llvm::is_contained(Given, "-m32") ||
       llvm::Triple(Target).getArch() == llvm::Triple::x86) &&
      lastValueOf("-mfpmath=") != "sse")
    return Doubt{{Unknown::FloatingPoint},
                 "32-bit GCC computes on the x87 unless it has -mfpmath=sse"};
  return std::nullopt;
}

Doubts Command::doubts() const {
  Doubts Result;
  if (std::optional<Doubt> AboutTarget = doubtAboutTarget())
    Result.push_back(std::move(*AboutTarget));
  for (const std::string &F : Dropped)
    if (std::optional<Doubt> AboutFlag =
            doubtWithout(F, Family, /*WasAsked=*/Facts.has_value()))
      Result.push_back(std::move(*AboutFlag));
  // A build gives all its files one target, but not the same -fwrapv or
  // -ffast-math.
  if (IsBorrowed)
    Result.push_back({{Unknown::Overflow, Unknown::FloatingPoint},
                      "the file's flags are borrowed from another file"});
  return Result;
}

bool Command::giveWayTo(StringRef Complaint) {
  if (Complaint.starts_with("unknown target triple") && !Target.empty())
    return std::exchange(ClangKnowsTarget, false);
  return dropFlagIn(Complaint);
}

bool Command::dropFlagIn(StringRef Complaint) {
  const auto SpellingOf = [](const Flag &F) {
    return llvm::join(F.Words, " ");
  };
  const auto IsQuoted = [Complaint](StringRef Text) {
    return Complaint.contains(("'" + Text + "'").str());
  };
  // An error may quote the whole flag, quote its value, or only mention its
  // name. The tests are in that order, from the most reliable to the least.
  const std::function<bool(const Flag &)> Tests[] = {
      [&](const Flag &F) { return IsQuoted(SpellingOf(F)); },
      [&](const Flag &F) {
        return F.Words.front().find('=') != std::string::npos &&
               llvm::any_of(F.Values, IsQuoted);
      },
      [&](const Flag &F) {
        const StringRef Name = StringRef(F.Words.front()).split('=').first;
        return Name.size() > 3 && Complaint.contains(Name);
      }};
  for (const auto &IsNamed : Tests) {
    const auto Culprit = llvm::find_if(Flags, [&](const Flag &F) {
      // Without its macros and headers the file would be another program.
      const StringRef Word = F.Words.front();
      return !Word.starts_with_insensitive("-i") && !Word.starts_with("-D") &&
             !Word.starts_with("-x") && IsNamed(F);
    });
    if (Culprit == Flags.end())
      continue;
    Dropped.push_back(SpellingOf(*Culprit));
    Flags.erase(Culprit);
    return true;
  }
  return false;
}

/// What the compiler implies, which its flags may override.
std::vector<std::string> Command::impliedFlags() const {
  std::vector<std::string> Result;
  if (!DriverMode.empty())
    Result.push_back(DriverMode);
  // An unknown compiler that was not asked keeps the host's target, so that the
  // host's headers can stand in for its own.
  if (ClangKnowsTarget && !Target.empty())
    Result.push_back("--target=" + Target);
  else if (!ClangKnowsTarget && Facts)
    Result.push_back(("--target=" + standInTarget(*Facts)).str());
  if (Facts)
    llvm::append_range(Result, imitatingFlags(*Facts, !llvm::is_contained(
                                                          Given, "-nostdinc")));
  else if (Family == CompilerFamily::Gcc && ClangKnowsTarget && !Target.empty())
    addCrossDefaults(llvm::Triple(llvm::Triple::normalize(Target)),
                     lastValueOf("--sysroot").has_value(), Result);
  if (Input.ends_with(".cu") || Input.ends_with(".hip") ||
      Family == CompilerFamily::Nvcc)
    Result.insert(Result.end(),
                  {"--cuda-host-only", "-nogpulib", "--no-cuda-version-check"});
  return Result;
}

std::vector<std::string> Command::arguments() const {
  std::vector<std::string> Result = {Compiler,
                                     "-resource-dir=" + resourceDirectory()};
  llvm::append_range(Result, impliedFlags());
  const bool SkipsModules = hasImplicitModules() && ModuleCache.empty();
  for (const Flag &F : Flags)
    if (!SkipsModules || !concernsModules(F.Words.front()))
      llvm::append_range(Result, F.Words);
  if (!ModuleCache.empty())
    Result.push_back("-fmodules-cache-path=" + ModuleCache);
  // With -w, no -Werror turns a warning into a failure.
  Result.insert(Result.end(), {"-fsyntax-only", "-w", "--", Input});
  return Result;
}

std::vector<std::string> inputsAmong(ArrayRef<std::string> Words) {
  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  const llvm::SmallVector<const char *> Pointers = pointersTo(Words);
  return getDriverOptTable()
      .ParseArgs(Pointers, MissingIndex, MissingCount,
                 llvm::opt::Visibility(driver_options::ClangOption))
      .getAllArgValues(driver_options::OPT_INPUT);
}

} // namespace fold
