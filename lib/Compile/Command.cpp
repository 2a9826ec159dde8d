#include "Compile/Command.h"
#include "Compatibility.h"
#include "Compile/ForeignFlags.h"
#include "Compile/Installation.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/StringSaver.h"

using llvm::ArrayRef;
using llvm::StringRef;
namespace path = llvm::sys::path;

namespace fold {
namespace {

/// Skips wrappers such as `ccache`, `icecc` and `env A=b`.
ArrayRef<std::string> withoutWrappers(ArrayRef<std::string> Words) {
  const llvm::Regex CompilerName(
      "^([^=]*[-/])?(cc|c\\+\\+|gcc|g\\+\\+|clang|clang\\+\\+|cl|nvcc|hipcc)"
      "(-?[0-9.]+)?(-posix|-win32)?(\\.exe)?$");
  for (size_t I = 0; I < Words.size(); ++I) {
    const bool MayBeValue = I > 0 && Words[I - 1].starts_with('-') &&
                            !Words[I - 1].starts_with("--") &&
                            Words[I - 1] != "-E";
    if (MayBeValue)
      break;
    if (!Words[I].starts_with('-') && CompilerName.match(Words[I]))
      return Words.drop_front(I);
  }
  return Words;
}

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

/// Spells nvcc's flags as Clang does, where they matter to the parse.
std::vector<std::string> fromNvcc(ArrayRef<std::string> Words) {
  std::vector<std::string> Result;
  for (size_t I = 0; I < Words.size(); ++I) {
    const auto [Name, Joined] = StringRef(Words[I]).split('=');
    const auto TakeValue = [&, Joined = Joined]() -> StringRef {
      return Joined.empty() && I + 1 < Words.size() ? Words[++I] : Joined;
    };
    if (Name == "-Xcompiler" || Name == "--compiler-options") {
      llvm::SmallVector<StringRef> Passed;
      llvm::SplitString(TakeValue(), Passed, ", ");
      Result.insert(Result.end(), Passed.begin(), Passed.end());
    } else if (Name == "-isystem") {
      Result.insert(Result.end(), {"-isystem", TakeValue().str()});
    } else if (Name == "-x") {
      const StringRef Language = TakeValue();
      Result.push_back(("-x" + (Language == "cu" ? "cuda" : Language)).str());
    } else if (llvm::is_contained<StringRef>(
                   {"-gencode", "--generate-code", "-arch", "-code", "-ccbin",
                    "-Xptxas", "-Xcudafe", "-Xfatbin", "-Werror"},
                   Name)) {
      TakeValue();
    } else if (Name == "-use_fast_math") {
      Result.push_back("-" + Words[I]);
    } else {
      Result.push_back(Words[I]);
    }
  }
  return Result;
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

/// What GCC accepts with a warning at most, and Clang calls an error.
constexpr StringRef GccLeniency[] = {"-Wno-implicit-function-declaration",
                                     "-Wno-implicit-int",
                                     "-Wno-int-conversion",
                                     "-Wno-incompatible-pointer-types",
                                     "-Wno-incompatible-function-pointer-types",
                                     "-Wno-return-mismatch",
                                     "-Wno-register",
                                     "-Wno-reserved-user-defined-literal",
                                     "-Wno-c++11-narrowing"};

} // namespace

llvm::Expected<Command> Command::adapt(const Unit &U, const RunOptions &Asked) {
  const ArrayRef<std::string> Unwrapped = withoutWrappers(U.Command);
  if (Unwrapped.empty())
    return llvm::createStringError("its command is empty");
  Command Result;
  Result.Input = U.Spelling.starts_with('-') ? U.File : U.Spelling;
  Result.readCompiler(Unwrapped.front());

  std::vector<std::string> All = Asked.FlagsBefore;
  llvm::append_range(All, Unwrapped.drop_front());
  llvm::append_range(All, Asked.FlagsAfter);
  Result.IsMsvc |= llvm::is_contained(All, "--driver-mode=cl");
  if (llvm::Error E =
          withResponseFiles(All, U.Directory, Result.IsMsvc).moveInto(All))
    return E;
  if (Result.IsNvcc)
    All = fromNvcc(All);
  llvm::SmallVector<const char *> Words;
  for (const std::string &Word : All)
    Words.push_back(Word.c_str());
  Result.readFlags(Words);
  return Result;
}

void Command::readCompiler(StringRef Path) {
  Compiler = Path.str();
  const StringRef Name = path::filename(Path);
  IsNvcc = Name.starts_with("nvcc");
  const clang::driver::ParsedClangName Parsed =
      clang::driver::ToolChain::getTargetAndModeFromProgramName(Name);
  if (Parsed.DriverMode) {
    Implied.emplace_back(Parsed.DriverMode);
    IsMsvc = Implied.back() == "--driver-mode=cl";
  }
  if (!Name.contains("clang"))
    Implied.insert(Implied.end(), std::begin(GccLeniency),
                   std::end(GccLeniency));

  const std::string &Prefix = Parsed.TargetPrefix;
  if (llvm::Triple(Prefix).getArch() != llvm::Triple::UnknownArch)
    Implied.push_back("--target=" + Prefix);
  else if (!llvm::is_contained<StringRef>({"", "afl", "llvm", "musl"}, Prefix))
    Doubt = ("Clang does not know the target of '" + Name + "'").str();
}

void Command::readFlags(ArrayRef<const char *> Words) {
  using namespace driver_options;
  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  const llvm::opt::InputArgList Parsed = getDriverOptTable().ParseArgs(
      Words, MissingIndex, MissingCount,
      llvm::opt::Visibility(IsMsvc ? CLOption : ClangOption));
  if (MissingCount != 0)
    noteDropped(Words[MissingIndex]);

  bool SawInput = false;
  for (const llvm::opt::Arg *A : Parsed) {
    const llvm::opt::Option &O = A->getOption();
    const StringRef First = Words[A->getIndex()];
    if (O.matches(OPT_UNKNOWN) || First.starts_with("@") ||
        isIgnoredArithmeticFlag(First)) {
      noteDropped(First);
    } else if (O.matches(OPT_INPUT)) {
      SawInput |= path::filename(First) == path::filename(Input);
    } else if (!concernsOutput(*A) && !O.matches(OPT__DASH_DASH) &&
               !(SawInput && O.matches(OPT_x))) {
      llvm::opt::ArgStringList Rendered;
      (A->getAlias() ? A->getAlias() : A)->render(Parsed, Rendered);
      Flags.push_back({{Rendered.begin(), Rendered.end()},
                       {A->getValues().begin(), A->getValues().end()}});
    }
  }
}

void Command::noteDropped(StringRef Spelling) {
  if (Doubt || !mayChangeArithmetic(Spelling, IsNvcc))
    return;
  Doubt = Spelling.consume_front("@")
              ? ("the response file '" + Spelling + "' is missing").str()
              : ("Clang does not support '" + Spelling +
                 "', which could change arithmetic")
                    .str();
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
    noteDropped(SpellingOf(*Culprit));
    Flags.erase(Culprit);
    return true;
  }
  return false;
}

std::vector<std::string> Command::arguments() const {
  std::vector<std::string> Result = {Compiler,
                                     "-resource-dir=" + resourceDirectory()};
  llvm::append_range(Result, Implied);
  if (Input.ends_with(".cu") || Input.ends_with(".hip") || IsNvcc)
    Result.insert(Result.end(),
                  {"--cuda-host-only", "-nogpulib", "--no-cuda-version-check"});
  for (const Flag &F : Flags)
    llvm::append_range(Result, F.Words);
  // With -w, no -Werror turns a warning into a failure.
  Result.insert(Result.end(), {"-fsyntax-only", "-w", "--", Input});
  return Result;
}

} // namespace fold
