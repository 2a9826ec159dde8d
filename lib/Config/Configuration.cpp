#include "Config/Configuration.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Support/YAMLParser.h"

using llvm::Error;
using llvm::Expected;
using llvm::StringRef;
namespace path = llvm::sys::path;
namespace yaml = llvm::yaml;

namespace fold {
namespace {

constexpr StringRef FileName = ".clang-fold";
constexpr StringRef FormatVersion = "1";

Error readVersion(StringRef Value, Configuration &) {
  if (Value == FormatVersion)
    return Error::success();
  return llvm::createStringError("unknown version '" + Value +
                                 "'; this clang-fold reads version " +
                                 FormatVersion);
}

Error readLevel(StringRef Value, Configuration &Config) {
  return parseLevel(Value).moveInto(Config.Opts.Shown);
}

Error readChecks(StringRef Value, Configuration &Config) {
  return parseChecks(Value, Config.Opts.Checks).moveInto(Config.Opts.Checks);
}

Error readAssume(StringRef Value, Configuration &Config) {
  Expected<Assumptions> Parsed = parseAssumptions(Value);
  if (!Parsed)
    return Parsed.takeError();
  Config.Opts.Assume.insert(*Parsed);
  return Error::success();
}

Error readExclude(StringRef Value, Configuration &Config) {
  // A block scalar holds one pattern a line.
  llvm::SmallVector<StringRef> Lines;
  llvm::SplitString(Value, Lines, "\r\n");
  for (const StringRef Line : Lines)
    if (Error E =
            Config.Exclude.add(Line.trim(), path::parent_path(Config.Path)))
      return E;
  return Error::success();
}

Error readTemporaries(StringRef Value, Configuration &Config) {
  llvm::SmallVector<StringRef> Globs;
  llvm::SplitString(Value, Globs, ", \t\r\n");
  for (const StringRef Glob : Globs) {
    if (Error E = llvm::GlobPattern::create(Glob).takeError())
      return llvm::createStringError(
          "'" + Glob + "' is not a glob: " + llvm::toString(std::move(E)));
    Config.Opts.Temporaries.push_back(Glob.str());
  }
  return Error::success();
}

/// One string may hold several flags, quoted as in a shell.
template <std::vector<std::string> Configuration::*List>
Error readFlags(StringRef Value, Configuration &Config) {
  llvm::BumpPtrAllocator Storage;
  llvm::StringSaver Saver(Storage);
  llvm::SmallVector<const char *> Words;
  llvm::cl::TokenizeGNUCommandLine(Value, Saver, Words);
  (Config.*List).insert((Config.*List).end(), Words.begin(), Words.end());
  return Error::success();
}

/// What `readFlags` reads as \p Flags.
std::vector<std::string> quotedForShell(llvm::ArrayRef<std::string> Flags) {
  std::vector<std::string> Result;
  for (const StringRef Flag : Flags) {
    std::string &Quoted = Result.emplace_back();
    for (const char C : Flag)
      Quoted += llvm::isSpace(C) || StringRef("\\\"'").contains(C)
                    ? std::string{'\\', C}
                    : std::string{C};
  }
  return Result;
}

struct Key {
  StringRef Name;
  bool TakesList;
  /// Called with the value, or with each item of a list.
  Error (*Read)(StringRef, Configuration &);
};

constexpr std::array Keys = {
    Key{"Version", false, readVersion},
    Key{"Level", false, readLevel},
    Key{"Checks", true, readChecks},
    Key{"Assume", true, readAssume},
    Key{"Exclude", true, readExclude},
    Key{"Temporaries", true, readTemporaries},
    Key{"AddFlags", true, readFlags<&Configuration::AddFlags>},
    Key{"RemoveFlags", true, readFlags<&Configuration::RemoveFlags>}};

/// Reads one file, and stops at its first error.
class Reader {
public:
  Reader(StringRef Text, StringRef Path)
      : Stream(llvm::MemoryBufferRef(Text, Path), Sources) {
    Config.Path = Path.str();
    Sources.setDiagHandler(keepFirstError, this);
  }

  Expected<Configuration> read() {
    for (yaml::Document &Document : Stream)
      if (!readDocument(Document.getRoot()))
        break;
    if (!FirstError.empty())
      return llvm::createStringError(FirstError);
    return std::move(Config);
  }

private:
  static void keepFirstError(const llvm::SMDiagnostic &D, void *Context) {
    auto &Self = *static_cast<Reader *>(Context);
    if (Self.FirstError.empty())
      Self.FirstError =
          (Self.Config.Path + ":" + llvm::Twine(D.getLineNo()) + ":" +
           llvm::Twine(D.getColumnNo() + 1) + ": " + D.getMessage())
              .str();
  }

  /// A null node means that the parser has reported an error already.
  bool fail(yaml::Node *At, const llvm::Twine &Message) {
    if (At)
      Stream.printError(At, Message);
    return false;
  }

  bool readDocument(yaml::Node *Root) {
    if (llvm::isa_and_nonnull<yaml::NullNode>(Root))
      return true;
    auto *Settings = llvm::dyn_cast_or_null<yaml::MappingNode>(Root);
    if (!Settings)
      return fail(Root, "expected settings such as 'Level: bugs'");
    for (yaml::KeyValueNode &Setting : *Settings)
      if (!readSetting(Setting))
        return false;
    return !Stream.failed();
  }

  bool readSetting(yaml::KeyValueNode &Setting) {
    auto *NameNode = llvm::dyn_cast_or_null<yaml::ScalarNode>(Setting.getKey());
    if (!NameNode)
      return fail(Setting.getKey(), "expected a key such as 'Level'");
    llvm::SmallString<16> Storage;
    const StringRef Name = NameNode->getValue(Storage);
    const auto *Known =
        llvm::find_if(Keys, [Name](const Key &K) { return K.Name == Name; });
    if (Known == Keys.end()) {
      const auto Names = llvm::to_vector(
          llvm::map_range(Keys, [](const Key &K) { return K.Name; }));
      return fail(NameNode, llvm::toString(unknownName("key", Name, Names)));
    }
    if (!Seen.insert(Name).second)
      return fail(NameNode, "'" + Name + "' is set twice");

    yaml::Node *Value = Setting.getValue();
    if (llvm::isa_and_nonnull<yaml::NullNode>(Value))
      return Known->TakesList || fail(NameNode, "'" + Name + "' needs a value");
    auto *List = llvm::dyn_cast_or_null<yaml::SequenceNode>(Value);
    if (!List || !Known->TakesList)
      return readValue(*Known, Value);
    for (yaml::Node &Item : *List)
      if (!readValue(*Known, &Item))
        return false;
    return true;
  }

  bool readValue(const Key &K, yaml::Node *Value) {
    llvm::SmallString<64> Storage;
    StringRef Text;
    if (auto *Plain = llvm::dyn_cast_or_null<yaml::ScalarNode>(Value))
      Text = Plain->getValue(Storage);
    else if (auto *Block = llvm::dyn_cast_or_null<yaml::BlockScalarNode>(Value))
      Text = Block->getValue();
    else if (llvm::isa_and_nonnull<yaml::AliasNode>(Value))
      return fail(Value, "a value that starts with '*' needs quotes");
    else
      return fail(Value, "'" + K.Name + "' takes " +
                             (K.TakesList ? "a string or a list of strings"
                                          : "a single value"));
    if (Error E = K.Read(Text.trim(), Config))
      return fail(Value, llvm::toString(std::move(E)));
    return true;
  }

  llvm::SourceMgr Sources;
  yaml::Stream Stream;
  Configuration Config;
  llvm::StringSet<> Seen;
  std::string FirstError;
};

/// The real path of \p File if it has one, then its absolute path if that
/// differs.
llvm::SmallVector<std::string, 2> namesOf(StringRef File,
                                          llvm::vfs::FileSystem &FS) {
  llvm::SmallVector<std::string, 2> Names;
  llvm::SmallString<256> Name;
  if (!FS.getRealPath(File, Name))
    Names.emplace_back(Name);
  Name = File;
  std::ignore = FS.makeAbsolute(Name);
  path::remove_dots(Name, /*remove_dot_dot=*/true);
  if (!llvm::is_contained(Names, Name))
    Names.emplace_back(Name);
  return Names;
}

Expected<Configuration> readFile(StringRef File, llvm::vfs::FileSystem &FS) {
  const auto Buffer = FS.getBufferForFile(File);
  if (!Buffer)
    return llvm::createStringError("cannot read '" + File +
                                   "': " + Buffer.getError().message());
  // Patterns start at the directory that holds the name, even if that name is
  // a link to a file elsewhere.
  const StringRef Directory = path::parent_path(File);
  llvm::SmallString<256> Path(
      namesOf(Directory.empty() ? "." : Directory, FS).front());
  path::append(Path, path::filename(File));
  return parseConfiguration((*Buffer)->getBuffer(), Path);
}

template <typename Range>
void printList(StringRef Key, const Range &Items, llvm::raw_ostream &OS) {
  OS << Key << (Items.empty() ? ": []\n" : ":\n");
  for (const StringRef Item : Items) {
    OS << "  - \"";
    // A path need not be UTF-8, and `escape` would cut it short where it is
    // not.
    for (const char C : Item)
      OS << (llvm::isASCII(C) ? yaml::escape({&C, 1}) : std::string{C});
    OS << "\"\n";
  }
}

} // namespace

Expected<Configuration> parseConfiguration(StringRef Text, StringRef Path) {
  if (llvm::hasUTF16ByteOrderMark({Text.data(), Text.size()}))
    return llvm::createStringError(
        Path + ":1:1: the file is in UTF-16; save it as UTF-8");
  Text.consume_front("\xEF\xBB\xBF");
  // The YAML scanner may look at the byte after the text.
  const std::string Terminated = Text.str();
  return Reader(Terminated, Path).read();
}

Expected<Options> applyOverrides(Options Opts, const Overrides &Arguments) {
  if (Arguments.Level)
    if (Error E = parseLevel(*Arguments.Level).moveInto(Opts.Shown))
      return E;
  if (Arguments.Checks)
    if (Error E =
            parseChecks(*Arguments.Checks, Opts.Checks).moveInto(Opts.Checks))
      return E;
  if (Arguments.Assume)
    if (Error E = parseAssumptions(*Arguments.Assume).moveInto(Opts.Assume))
      return E;
  return Opts;
}

std::optional<std::string> nearestConfigurationFile(StringRef SourceFile,
                                                    llvm::vfs::FileSystem &FS) {
  for (const std::string &Name : namesOf(SourceFile, FS))
    for (StringRef Directory = path::parent_path(Name); !Directory.empty();
         Directory = path::parent_path(Directory)) {
      llvm::SmallString<256> Candidate(Directory);
      path::append(Candidate, FileName);
      if (FS.exists(Candidate))
        return std::string(Candidate);
    }
  return std::nullopt;
}

Expected<Configuration> configurationFor(StringRef SourceFile,
                                         const Overrides &Arguments,
                                         llvm::vfs::FileSystem &FS) {
  Configuration Config;
  if (const std::optional<std::string> File =
          Arguments.File ? Arguments.File
                         : nearestConfigurationFile(SourceFile, FS))
    if (Error E = readFile(*File, FS).moveInto(Config))
      return E;
  if (Error E = applyOverrides(Config.Opts, Arguments).moveInto(Config.Opts))
    return E;
  return Config;
}

bool isExcluded(StringRef File, const Configuration &Config,
                llvm::vfs::FileSystem &FS) {
  return !Config.Exclude.empty() &&
         llvm::any_of(namesOf(File, FS), [&](const std::string &Name) {
           return Config.Exclude.matches(Name);
         });
}

void printConfiguration(const Configuration &Config, llvm::raw_ostream &OS) {
  std::vector<StringRef> Checks = {"-*"};
  for (const CheckId C : AllChecks)
    if (Config.Opts.Checks.contains(C))
      Checks.push_back(nameOf(C));
  std::vector<StringRef> Assumed;
  for (const Assumption A : AllAssumptions)
    if (Config.Opts.Assume.contains(A))
      Assumed.push_back(nameOf(A));

  OS << "Version: " << FormatVersion << "\n";
  OS << "Level: " << nameOf(Config.Opts.Shown) << "\n";
  printList("Checks", Checks, OS);
  printList("Assume", Assumed, OS);
  printList("Exclude", Config.Exclude.spellings(), OS);
  if (!Config.Opts.Temporaries.empty())
    printList("Temporaries", Config.Opts.Temporaries, OS);
  if (!Config.AddFlags.empty())
    printList("AddFlags", quotedForShell(Config.AddFlags), OS);
  if (!Config.RemoveFlags.empty())
    printList("RemoveFlags", quotedForShell(Config.RemoveFlags), OS);
}

} // namespace fold
