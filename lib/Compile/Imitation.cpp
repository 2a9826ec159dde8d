#include "Compile/Imitation.h"
#include "Compile/Installation.h"
#include "Compile/Paths.h"
#include "Config/PathPatterns.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/VirtualFileSystem.h"

using llvm::StringRef;
namespace vfs = llvm::vfs;

namespace fold {
namespace {

/// The macros from which <stdint.h> is made. GCC's `int32_t` is `long` on
/// bare-metal targets, and Clang's is `int`.
bool describesIntegerType(StringRef Name) {
  static const llvm::Regex Pattern(
      "^__(U?INT(_LEAST|_FAST)?[0-9]+|U?INTPTR|U?INTMAX|SIG_ATOMIC|WINT)_"
      "(TYPE__|MAX__|MIN__|WIDTH__|C\\(c\\))$");
  return Pattern.match(Name);
}

/// The macros by which the headers of microcontrollers tell the device, and
/// which Clang defines only in part.
bool describesDevice(StringRef Name) {
  return llvm::any_of(
      std::array{"__AVR", "__MSP430", "__XTENSA", "__xtensa", "__XCHAL",
                 "__XSHAL", "__RL78", "__RX", "__USES_INITFINI__"},
      [Name](StringRef Prefix) { return Name.starts_with(Prefix); });
}

bool isBuiltinDirectory(StringRef Directory) {
  static const llvm::Regex Pattern(
      "/(gcc(-cross)?/[^/]+|clang)/[^/]+/include(-fixed)?$");
  return Pattern.match(Directory);
}

std::string ownHeaders() { return realPath(resourceDirectory() + "/include"); }

unsigned numberIn(const CompilerFacts &Facts, const std::string &Name) {
  unsigned Number = 0;
  const std::string Text = Facts.valueOf(Name);
  StringRef(Text).rtrim('L').getAsInteger(10, Number);
  return Number;
}

/// The flag for the standard that the compiler follows by default.
std::string standardFlag(const CompilerFacts &Facts) {
  using Standard = std::pair<unsigned, StringRef>;
  static constexpr Standard OfC[] = {{201711, "2x"},
                                     {201113, "17"},
                                     {199902, "11"},
                                     {199410, "99"},
                                     {0, "89"}};
  static constexpr Standard OfCxx[] = {{202003, "++2b"}, {201704, "++20"},
                                       {201403, "++17"}, {201104, "++14"},
                                       {199712, "++11"}, {0, "++98"}};
  const bool IsCxx = Facts.Macros.contains("__cplusplus");
  const unsigned Date =
      numberIn(Facts, IsCxx ? "__cplusplus" : "__STDC_VERSION__");
  const auto Standards = IsCxx ? llvm::ArrayRef(OfCxx) : llvm::ArrayRef(OfC);
  return "-std=gnu" + llvm::find_if(Standards, [Date](const Standard &S) {
                        return Date >= S.first;
                      })->second.str();
}

void addIncludeFlags(const CompilerFacts &Facts, bool UsesStandardHeaders,
                     std::vector<std::string> &Flags) {
  std::vector<std::string> Directories = Facts.IncludeDirectories;
  // Clang's own headers stand where the compiler's do: after those of the C++
  // library, and before those of the C library.
  const auto Builtin = llvm::find_if(Directories, isBuiltinDirectory);
  if (UsesStandardHeaders)
    Directories.insert(Builtin + (Builtin == Directories.end() ? 0 : 1),
                       ownHeaders());
  Flags.emplace_back("-nostdinc");
  for (const std::string &Directory : Directories)
    Flags.insert(Flags.end(),
                 {"-Xclang", "-internal-isystem", "-Xclang", Directory});
}

class BuiltinHeaderFilter : public vfs::ProxyFileSystem {
public:
  BuiltinHeaderFilter(llvm::IntrusiveRefCntPtr<vfs::FileSystem> Files,
                      const CompilerFacts &Facts)
      : ProxyFileSystem(std::move(Files)), Own(ownHeaders()),
        KeepsStdint(!Facts.isClang()) {
    for (const std::string &Directory : Facts.IncludeDirectories)
      if (isBuiltinDirectory(Directory) && Directory != Own)
        Builtin.push_back(Directory);
      // Clang's <stdatomic.h> hands over to the C library's, and GCC's does
      // not.
      else if (!Builtin.empty() && !Facts.isClang() && Directory != Own)
        Bypassed.push_back(Directory + "/stdatomic.h");
  }

  llvm::ErrorOr<vfs::Status> status(const llvm::Twine &Path) override {
    if (isHidden(Path.str()))
      return std::errc::no_such_file_or_directory;
    return ProxyFileSystem::status(Path);
  }

  llvm::ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const llvm::Twine &Path) override {
    if (isHidden(Path.str()))
      return std::errc::no_such_file_or_directory;
    return ProxyFileSystem::openFileForRead(Path);
  }

private:
  bool isHidden(StringRef Path) const {
    return llvm::is_contained(Bypassed, Path) ||
           llvm::any_of(Builtin, [&](StringRef Directory) {
             if (!isWithin(Path, Directory))
               return false;
             // GCC's <stdint.h> needs only macros, and has the build's own
             // types.
             const StringRef Name = Path.substr(Directory.size());
             return !(KeepsStdint && Name == "/stdint.h") &&
                    llvm::sys::fs::is_regular_file(Own + Name);
           });
  }

  std::string Own;
  bool KeepsStdint;
  std::vector<std::string> Builtin;
  std::vector<std::string> Bypassed;
};

} // namespace

bool isImitatedMacro(StringRef Name) {
  return describesIntegerType(Name) || describesDevice(Name) ||
         Name.starts_with("__SIZEOF_") || Name.starts_with("__GNU") ||
         llvm::is_contained<StringRef>(
             {"__clang__", "__clang_major__", "__cplusplus", "__STDC_VERSION__",
              "__CHAR_BIT__", "__CHAR_UNSIGNED__", "__FLT_EVAL_METHOD__",
              "__ARM_SIZEOF_MINIMAL_ENUM", "_OPENMP"},
             Name);
}

std::vector<std::string> imitatingFlags(const CompilerFacts &Facts,
                                        bool UsesStandardHeaders) {
  std::vector<std::string> Flags = {standardFlag(Facts)};
  addIncludeFlags(Facts, UsesStandardHeaders, Flags);
  if (Facts.isClang())
    return Flags;
  Flags.emplace_back(Facts.Macros.contains("__CHAR_UNSIGNED__")
                         ? "-funsigned-char"
                         : "-fsigned-char");
  if (numberIn(Facts, "__ARM_SIZEOF_MINIMAL_ENUM") == 1)
    Flags.emplace_back("-fshort-enums");
  for (const auto &[Name, Value] : Facts.Macros)
    if (describesIntegerType(Name) || describesDevice(Name) ||
        Name == "_OPENMP")
      Flags.push_back(("-D" + llvm::Twine(Name) + "=" + Value).str());
  // GCC's <omp.h> gives this attribute arguments, which Clang 20 and earlier
  // reject.
  Flags.emplace_back("-D__malloc__(...)=__malloc__");
  return Flags;
}

StringRef standInTarget(const CompilerFacts &Facts) {
  if (numberIn(Facts, "__SIZEOF_INT__") == 2)
    return numberIn(Facts, "__SIZEOF_DOUBLE__") == 4 ? "avr" : "msp430";
  if (numberIn(Facts, "__SIZEOF_LONG__") == 8)
    return "wasm64";
  return "xcore";
}

std::optional<Doubt> doubtAbout(const CompilerFacts &Facts,
                                const clang::TargetInfo &Parsed) {
  struct Size {
    StringRef Type;
    const char *Macro;
    uint64_t Bits;
    Unknown Affects = Unknown::TypeSizes;
  };
  const Size Sizes[] = {
      {"int", "__SIZEOF_INT__", Parsed.getIntWidth()},
      {"short", "__SIZEOF_SHORT__", Parsed.getShortWidth()},
      {"long", "__SIZEOF_LONG__", Parsed.getLongWidth()},
      {"long long", "__SIZEOF_LONG_LONG__", Parsed.getLongLongWidth()},
      {"void *", "__SIZEOF_POINTER__",
       Parsed.getPointerWidth(clang::LangAS::Default)},
      {"size_t", "__SIZEOF_SIZE_T__",
       Parsed.getTypeWidth(Parsed.getSizeType())},
      {"wchar_t", "__SIZEOF_WCHAR_T__", Parsed.getWCharWidth()},
      {"double", "__SIZEOF_DOUBLE__", Parsed.getDoubleWidth(),
       Unknown::FloatingPoint},
      {"long double", "__SIZEOF_LONG_DOUBLE__", Parsed.getLongDoubleWidth(),
       Unknown::FloatingPoint}};
  const unsigned ByteBits = numberIn(Facts, "__CHAR_BIT__");
  if (numberIn(Facts, "__SIZEOF_INT__") * ByteBits < 16)
    return Doubt{{Unknown::Language},
                 "the build's 'int' is narrower than C allows"};
  for (const Size &S : Sizes)
    if (const unsigned Bits = numberIn(Facts, S.Macro) * ByteBits;
        Bits != 0 && Bits != S.Bits)
      return Doubt{{S.Affects},
                   ("the build's '" + S.Type + "' has " + llvm::Twine(Bits) +
                    " bits, and Clang's has " + llvm::Twine(S.Bits))
                       .str()};
  // GCC's 16 differs from 0 only for _Float16, which Clang treats alike.
  const std::string Method = Facts.valueOf("__FLT_EVAL_METHOD__");
  if (!Facts.isClang() && !Method.empty() && Method != "16" &&
      Method != std::to_string(static_cast<int>(Parsed.getFPEvalMethod())))
    return Doubt{{Unknown::FloatingPoint},
                 "the build computes floating point with another precision "
                 "than Clang (FLT_EVAL_METHOD is " +
                     Method + ")"};
  return std::nullopt;
}

llvm::IntrusiveRefCntPtr<vfs::FileSystem>
hidingBuiltinHeaders(llvm::IntrusiveRefCntPtr<vfs::FileSystem> Files,
                     const CompilerFacts &Facts) {
  return llvm::makeIntrusiveRefCnt<BuiltinHeaderFilter>(std::move(Files),
                                                        Facts);
}

} // namespace fold
