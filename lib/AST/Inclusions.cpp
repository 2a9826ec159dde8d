#include "AST/Inclusions.h"
#include "AST/Conditionals.h"
#include "AST/MathCalls.h"
#include "AST/StandardHeaders.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"
#include <functional>

using namespace clang;

namespace fold {
namespace {

/// The name of the file in \p D, an `#include` of \p Includer, without its
/// folder. Empty if a macro gives the name.
StringRef writtenNameIn(const Directive &D, FileID Includer,
                        const ASTContext &Context) {
  const SmallVector<RawToken> Tokens = tokensOf(D, Includer, Context);
  if (Tokens.size() < 3 || Tokens[2].Kind == tok::raw_identifier)
    return {};
  const StringRef Line = textOf({Includer, D.Begin, D.End}, Context);
  StringRef Path = Line.substr(Tokens[2].Text.begin() + 1 - Line.begin());
  Path = Path.take_front(Path.find_first_of("\">"));
  return llvm::sys::path::filename(Path, llvm::sys::path::Style::windows);
}

/// The same in lower case, since some file systems ignore the case.
std::string fileNameIn(const Directive &D, FileID Includer,
                       const ASTContext &Context) {
  return writtenNameIn(D, Includer, Context).lower();
}

bool hasQuotedName(const Directive &Inclusion, FileID Includer,
                   const ASTContext &Context) {
  return tokensOf(Inclusion, Includer, Context)[2].Kind == tok::string_literal;
}

/// The name of \p File, in the form that `fileNameIn` gives.
std::string nameOf(FileID File, const SourceManager &Sources) {
  return llvm::sys::path::filename(
             Sources.getFilename(Sources.getLocForStartOfFile(File)))
      .lower();
}

/// The file with the `#include` that led to \p File. Invalid if there is none.
FileID includerOf(FileID File, const SourceManager &Sources) {
  return Sources.getFileID(
      Sources.getExpansionLoc(Sources.getIncludeLoc(File)));
}

/// \p Header is as `fileNameIn` gives it. In C++, `<math.h>` puts overloads
/// into the global namespace that `<cmath>` keeps in `std`, and `<stdlib.h>`
/// does so with `abs`.
bool mayOverloadMath(StringRef Header, const LangOptions &Language) {
  return Header.empty() || Header.contains("tgmath") ||
         (Language.CPlusPlus &&
          (Header.contains("math") || Header.contains("stdlib")));
}

} // namespace

/// Whether this build has read the main file again at \p Inclusion.
bool Inclusions::enteredMainFile(const Directive &Inclusion, FileID Includer) {
  const SourceManager &Sources = Files.context().getSourceManager();
  return llvm::any_of(entriesOf(Macros.files().front()), [&](FileID Entry) {
    const auto [From, Offset] =
        Sources.getDecomposedExpansionLoc(Sources.getIncludeLoc(Entry));
    return From.isValid() && &Files.of(From) == &Files.of(Includer) &&
           Inclusion.Begin <= Offset && Offset < Inclusion.End;
  });
}

/// Whether the macros in \p Computed, an `#include`, may give the main file.
bool Inclusions::mayNameMainFile(const Directive &Computed, FileID Includer) {
  static constexpr StringRef OwnNames[] = {"__FILE__", "__BASE_FILE__",
                                           "__FILE_NAME__"};
  const ASTContext &Context = Files.context();
  const std::string Main =
      nameOf(Macros.files().front(), Context.getSourceManager());
  const auto IsOwnName = [](StringRef Word) {
    return llvm::is_contained(OwnNames, Word);
  };
  const auto Spells = [&](FileID File, const Directive &D) {
    return textOf({File, D.Begin, D.End}, Context).contains_insensitive(Main);
  };
  // A library's macro may read one of the user's, so no chain of names has to
  // lead there. One with parameters and `__FILE__` is for logging, though.
  const auto GivesName = [&](const DefinitionText &Text) {
    return Spells(Text.File, *Text.Line) ||
           (llvm::any_of(Text.Line->Words, IsOwnName) &&
            Macros.bodyOf(Text).Parameters.empty());
  };
  if (!MacroNamesMainFile)
    MacroNamesMainFile = llvm::any_of(Macros.names(), [&](StringRef Name) {
      return llvm::any_of(Macros.find(Name)->Definitions, GivesName);
    });
  return *MacroNamesMainFile || Spells(Includer, Computed) ||
         llvm::any_of(Computed.Words, [&](StringRef Word) {
           return IsOwnName(Word) || Macros.mayExpandTo(Word, OwnNames);
         });
}

/// The headers, other than \p File, whose code each inclusion reads anew.
SmallVector<FileID> Inclusions::unguardedCodeBesides(FileID File) {
  if (!UnguardedCode)
    UnguardedCode = llvm::to_vector(llvm::make_filter_range(
        Macros.files().drop_front(), [this](FileID Header) {
          const auto &Code = Files.of(Header).Code;
          return Code.Begin < Code.End && !Branches.isReadOnce(Header);
        }));
  SmallVector<FileID> Result(*UnguardedCode);
  llvm::erase_if(Result, [&](FileID Header) {
    return &Files.of(Header) == &Files.of(File);
  });
  return Result;
}

/// The user's files with \p Name, which is as `fileNameIn` gives it.
ArrayRef<FileID> Inclusions::filesCalled(StringRef Name) {
  if (ByName.empty())
    for (const FileID File : Macros.files())
      ByName[nameOf(File, Files.context().getSourceManager())].push_back(File);
  const auto Found = ByName.find(Name);
  return Found == ByName.end() ? ArrayRef<FileID>() : Found->second;
}

/// Whether \p Inclusion is chosen, and may name a header that is neither a
/// standard one nor among the user's files that this build reads.
bool Inclusions::namesUnreadFile(const Directive &Inclusion, FileID Includer) {
  const ASTContext &Context = Files.context();
  const SourceLocation Where =
      Context.getSourceManager().getComposedLoc(Includer, Inclusion.Begin);
  if (!Branches.isUnderCondition(Where) || Branches.isDisabled(Where))
    return false;
  const StringRef Name = writtenNameIn(Inclusion, Includer, Context);
  return Name.empty() || (filesCalled(Name.lower()).empty() &&
                          (hasQuotedName(Inclusion, Includer, Context) ||
                           !isStandardHeaderName(Name)));
}

SmallVector<FileID> Inclusions::filesNamedBy(const Directive &D,
                                             FileID Includer) {
  const ASTContext &Context = Files.context();
  const SourceManager &Sources = Context.getSourceManager();
  const SourceLocation Where = Sources.getComposedLoc(Includer, D.Begin);
  if (!D.isInclusion() || Branches.isDisabled(Where))
    return {};
  const std::string Name = fileNameIn(D, Includer, Context);
  // A macro may name any header. The main file comes first among the files. If
  // this build has read it from here, that reading has a say in each fix.
  if (Name.empty()) {
    const bool WithMainFile =
        !enteredMainFile(D, Includer) && mayNameMainFile(D, Includer);
    return SmallVector<FileID>(Macros.files().drop_front(WithMainFile ? 0 : 1));
  }
  // An unread file of the user's may be a link to a header, or include one.
  return namesUnreadFile(D, Includer) && hasQuotedName(D, Includer, Context)
             ? unguardedCodeBesides(Includer)
             : SmallVector<FileID>(filesCalled(Name));
}

bool Inclusions::chooseUnreadFile(SourceLocation Use) {
  const SourceManager &Sources = Files.context().getSourceManager();
  if (!OfUnreadFiles) {
    OfUnreadFiles.emplace();
    for (const FileID Includer : Macros.files())
      for (const Directive &D : Files.of(Includer).Directives)
        if (D.isInclusion() && namesUnreadFile(D, Includer))
          OfUnreadFiles->push_back(Sources.getComposedLoc(Includer, D.Begin));
  }
  return Branches.chooseAny(*OfUnreadFiles, Use);
}

SmallVector<FileID, 1> Inclusions::entriesOf(FileID File) {
  const SourceManager &Sources = Files.context().getSourceManager();
  if (Entries.empty())
    for (unsigned Index = 0; Index < Sources.local_sloc_entry_size(); ++Index)
      if (const SrcMgr::SLocEntry &Next = Sources.getLocalSLocEntry(Index);
          Next.isFile())
        Entries[&Next.getFile().getContentCache()].push_back(Sources.getFileID(
            SourceLocation::getFromRawEncoding(Next.getOffset())));
  SmallVector<FileID, 1> Result =
      Entries.lookup(&Sources.getSLocEntry(File).getFile().getContentCache());
  // A precompiled header's entries are not among the local ones.
  if (!llvm::is_contained(Result, File))
    Result.push_back(File);
  return Result;
}

bool Inclusions::areSeveral(FileID File) {
  if (!Counts) {
    Counts.emplace();
    for (const FileID Includer : Macros.files())
      for (const Directive &D : Files.of(Includer).Directives)
        for (const FileID Header : filesNamedBy(D, Includer))
          ++(*Counts)[&Files.of(Header)];
  }
  return Counts->lookup(&Files.of(File)) > 1;
}

bool Inclusions::mayRepeat(FileID File) {
  const SourceManager &Sources = Files.context().getSourceManager();
  for (; File.isValid(); File = includerOf(File, Sources))
    if (entriesOf(File).size() > 1 ||
        (!Sources.isInSystemHeader(Sources.getLocForStartOfFile(File)) &&
         areSeveral(File)))
      return true;
  return false;
}

/// \p Header, and the user's files that it may include, directly or not.
const Inclusions::FileSet &Inclusions::filesReachedFrom(FileID Header) {
  const auto [Entry, IsNew] = Reached.try_emplace(&Files.of(Header));
  SmallVector<FileID> Pending;
  if (IsNew)
    Pending.push_back(Header);
  while (!Pending.empty())
    if (const FileID Next = Pending.pop_back_val();
        Entry->second.insert(&Files.of(Next)).second)
      for (const Directive &D : Files.of(Next).Directives)
        llvm::append_range(Pending, filesNamedBy(D, Next));
  return Entry->second;
}

bool Inclusions::includerProvides(const Decl &D, SourceLocation Use) {
  const SourceManager &Sources = Files.context().getSourceManager();
  const FileID Header = Sources.getFileID(Sources.getExpansionLoc(Use));
  if (Header.isInvalid() || Header == Sources.getMainFileID())
    return false;
  return llvm::all_of(D.redecls(), [&](const Decl *Next) {
    const SourceLocation Where = Sources.getExpansionLoc(Next->getLocation());
    const FileID File = Sources.getFileID(Where);
    return Where.isValid() && File != Header &&
           !Sources.isInSystemHeader(Where) &&
           !filesReachedFrom(Header).contains(&Files.of(File));
  });
}

bool Inclusions::occurIn(SourceRange Text) {
  if (Branches.isBeyondDoubt(Text))
    return false;
  const SourceManager &Sources = Files.context().getSourceManager();
  const auto [File, From] = Sources.getDecomposedExpansionLoc(Text.getBegin());
  const auto [LastFile, To] = Sources.getDecomposedExpansionLoc(Text.getEnd());
  return File != LastFile ||
         llvm::any_of(Files.of(File).directivesIn({From, To}),
                      std::mem_fn(&Directive::isInclusion));
}

bool Inclusions::mayEndInWord(const Directive &Inclusion, FileID Includer) {
  return llvm::any_of(filesNamedBy(Inclusion, Includer), [&](FileID File) {
    const ArrayRef<CodeToken> Code = Files.codeOf(File);
    return !Code.empty() && Code.back().Kind == tok::raw_identifier;
  });
}

bool Inclusions::chooseOverloadsOf(const Decl &Callee, SourceLocation Use) {
  const ASTContext &Context = Files.context();
  if (!isMathOfLibrary(Callee, Context.getSourceManager()))
    return false;
  if (!OfMathHeaders) {
    OfMathHeaders.emplace();
    for (const FileID Includer : Macros.files())
      for (const Directive &D : Files.of(Includer).Directives)
        if (D.isInclusion() ? mayOverloadMath(fileNameIn(D, Includer, Context),
                                              Context.getLangOpts())
                            : D.word(1) == "redefine_extname")
          OfMathHeaders->push_back(
              Context.getSourceManager().getComposedLoc(Includer, D.Begin));
  }
  return Branches.chooseAny(*OfMathHeaders, Use);
}

} // namespace fold
