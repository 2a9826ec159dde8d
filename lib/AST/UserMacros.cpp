#include "AST/UserMacros.h"
#include "AST/LibraryMacros.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace fold {
namespace {

/// The macro that \p D removes, or saves or restores. Empty if none.
StringRef nameRemovedBy(const Directive &D, FileID File,
                        const ASTContext &Context) {
  if (D.word(0) == "pragma" &&
      (D.word(1) == "push_macro" || D.word(1) == "pop_macro"))
    return textOf({File, D.Begin, D.End}, Context)
        .split('"')
        .second.split('"')
        .first;
  return D.word(0) == "undef" ? D.word(1) : StringRef();
}

/// Whether every build that obeys the first of \p Rest defines \p Name before
/// any code follows.
bool definesAtOnce(StringRef Name, ArrayRef<Directive> Rest) {
  for (const Directive &Next : Rest) {
    if (Next.NextToken != Rest.front().NextToken ||
        (Next.isConditional() && Next.word(0) != "endif"))
      return false;
    if (Next.word(0) == "define" && Next.word(1) == Name)
      return true;
  }
  return false;
}

} // namespace

SmallVector<RawToken> tokensOf(const Directive &D, FileID File,
                               const ASTContext &Context) {
  SmallVector<RawToken> Tokens = tokenize({File, D.Begin, D.End}, Context);
  llvm::erase_if(Tokens, [](RawToken T) { return T.Kind == tok::comment; });
  return Tokens;
}

bool MacroBody::pastes() const {
  return llvm::any_of(Expansion,
                      [](RawToken T) { return T.Kind == tok::hashhash; });
}

void UserMacros::read(FileID File) {
  const SourceManager &Sources = Outlines.context().getSourceManager();
  const ArrayRef<Directive> All = Outlines.of(File).Directives;
  for (const auto [Index, Next] : llvm::enumerate(All)) {
    const SourceLocation Where = Sources.getComposedLoc(File, Next.Begin);
    if (Next.word(0) == "define" && !Next.word(1).empty())
      ByName[Next.word(1)].Definitions.push_back({File, &Next, Where});
    if (const StringRef Name = nameRemovedBy(Next, File, Outlines.context());
        !Name.empty()) {
      ByName[Name].Removals.push_back(Where);
      ByName[Name].MayBeUndefined |=
          !definesAtOnce(Name, All.drop_front(Index));
    }
  }
}

void UserMacros::listFilesOnce() {
  if (!Files.empty())
    return;
  const SourceManager &Sources = Outlines.context().getSourceManager();
  llvm::DenseSet<const FileOutline *> Seen;
  const auto Add = [&](FileID File) {
    if (Seen.insert(&Outlines.of(File)).second)
      Files.push_back(File);
  };
  llvm::DenseSet<const SrcMgr::ContentCache *> SeenOfSystem;
  const auto Sort = [&](const SrcMgr::SLocEntry &Entry) {
    if (!Entry.isFile())
      return;
    const FileID File = Sources.getFileID(
        SourceLocation::getFromRawEncoding(Entry.getOffset()));
    if (Entry.getFile().getName() == "<built-in>")
      Predefined.push_back(File);
    if (!Entry.getFile().getContentCache().OrigEntry)
      return;
    if (!SrcMgr::isSystem(Entry.getFile().getFileCharacteristic()))
      Add(File);
    else if (SeenOfSystem.insert(&Entry.getFile().getContentCache()).second)
      SystemFiles.push_back(File);
  };
  Add(Sources.getMainFileID());
  for (unsigned Index = 0; Index < Sources.loaded_sloc_entry_size(); ++Index)
    Sort(Sources.getLoadedSLocEntry(Index));
  for (unsigned Index = 0; Index < Sources.local_sloc_entry_size(); ++Index)
    Sort(Sources.getLocalSLocEntry(Index));
}

void UserMacros::readAllOnce() {
  if (std::exchange(IsRead, true))
    return;
  for (const FileID File : files())
    read(File);
  std::vector<FileID> Outside = Predefined;
  llvm::append_range(Outside, SystemFiles);
  LibraryMacros Library = findLibraryMacros(Outside, *this, Outlines);
  for (auto &[Name, Macro] : Library.Carriers)
    ByName[Name] = std::move(Macro);
  for (const auto &[Name, Macro] : Library.Rivals)
    for (const DefinitionText &Rival : Macro.Definitions) {
      ByName[Name].Definitions.push_back(Rival);
      TextsWithRivals.insert(textOfFile(Rival.File));
    }
}

const char *UserMacros::textOfFile(FileID File) const {
  return Outlines.context().getSourceManager().getBufferData(File).data();
}

bool UserMacros::collectNamesBehind(const Directive &Condition,
                                    llvm::DenseSet<StringRef> &Into) {
  if (!RestoresMacros)
    RestoresMacros = llvm::any_of(files(), [this](FileID File) {
      return Outlines.context().getSourceManager().getBufferData(File).contains(
          "pop_macro");
    });
  for (const StringRef Word : llvm::drop_begin(Condition.Words)) {
    Into.insert(Word);
    for (const StringRef Name : macrosBehind(Word))
      for (const DefinitionText &Next : find(Name)->Definitions) {
        if (firstPasteIn(Next).isValid())
          return false;
        Into.insert(Next.Line->Words.begin() + 1, Next.Line->Words.end());
      }
  }
  return !*RestoresMacros && !Into.contains("__COUNTER__") &&
         !Into.contains("__LINE__");
}

bool UserMacros::commandHidesSpecifier() {
  return llvm::any_of(std::array{"static", "volatile"}, [this](StringRef Word) {
    return Outlines.context().Idents.get(Word).hadMacroDefinition() &&
           (!find(Word) || find(Word)->IsOfLibrary);
  });
}

bool UserMacros::haveRivalIn(FileID File) {
  readAllOnce();
  return TextsWithRivals.contains(textOfFile(File));
}

ArrayRef<FileID> UserMacros::files() {
  listFilesOnce();
  return Files;
}

std::vector<FileID> UserMacros::filesAndCommandLine() {
  std::vector<FileID> Result = files();
  llvm::append_range(Result, Predefined);
  return Result;
}

ArrayRef<FileID> UserMacros::systemFiles() {
  listFilesOnce();
  return SystemFiles;
}

bool UserMacros::empty() {
  readAllOnce();
  return ByName.empty();
}

std::vector<StringRef> UserMacros::names() {
  readAllOnce();
  return {ByName.keys().begin(), ByName.keys().end()};
}

const UserMacro *UserMacros::find(StringRef Name) {
  readAllOnce();
  const auto Found = ByName.find(Name);
  return Found == ByName.end() ? nullptr : &Found->second;
}

size_t UserMacros::countDefinitions(StringRef Name) {
  const UserMacro *Macro = find(Name);
  return Macro ? Macro->Definitions.size() : 0;
}

bool UserMacros::mayGuard(StringRef Name) {
  return countDefinitions(Name) == 1 && find(Name)->Removals.empty();
}

MacroBody UserMacros::bodyOf(const DefinitionText &Definition) const {
  const SmallVector<RawToken> Tokens =
      tokensOf(*Definition.Line, Definition.File, Outlines.context());
  // The first three are the `#`, the word `define` and the name.
  size_t Next = 3;
  MacroBody Result;
  if (Tokens.size() > Next && Tokens[Next].Kind == tok::l_paren &&
      Tokens[Next].Text.begin() == Tokens[Next - 1].Text.end())
    for (; Next < Tokens.size() && Tokens[Next - 1].Kind != tok::r_paren;
         ++Next) {
      if (Tokens[Next].Kind == tok::raw_identifier)
        Result.Parameters.push_back(Tokens[Next].Text);
      if (Tokens[Next].Kind == tok::ellipsis)
        Result.Parameters.push_back("__VA_ARGS__");
    }
  llvm::append_range(Result.Expansion, llvm::drop_begin(Tokens, Next));
  return Result;
}

SourceLocation
UserMacros::firstPasteIn(const DefinitionText &Definition) const {
  const Extent Line{Definition.File, Definition.Line->Begin,
                    Definition.Line->End};
  const char *Begin = textOf(Line, Outlines.context()).begin();
  for (const RawToken &Next : tokenize(Line, Outlines.context()))
    if (Next.Kind == tok::hashhash)
      return Definition.Where.getLocWithOffset(
          static_cast<int>(Next.Text.begin() - Begin));
  return {};
}

bool UserMacros::anyPastes() {
  readAllOnce();
  return llvm::any_of(ByName, [this](const auto &Macro) {
    return llvm::any_of(Macro.second.Definitions, [this](const auto &Next) {
      return firstPasteIn(Next).isValid();
    });
  });
}

SmallVector<StringRef> UserMacros::macrosBehind(StringRef Name) {
  llvm::SmallSetVector<StringRef, 8> Names;
  if (find(Name))
    Names.insert(Name);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (size_t Index = 0; Index < Names.size(); ++Index)
    for (const DefinitionText &Definition : find(Names[Index])->Definitions)
      for (const StringRef Word : llvm::drop_begin(Definition.Line->Words, 2))
        if (find(Word))
          Names.insert(Word);
  return llvm::to_vector(Names);
}

bool UserMacros::mayExpandTo(StringRef Name, ArrayRef<StringRef> Words) {
  const auto HasWord = [Words](const DefinitionText &Definition) {
    return llvm::any_of(Definition.Line->Words, [Words](StringRef Word) {
      return llvm::is_contained(Words, Word);
    });
  };
  return llvm::any_of(macrosBehind(Name), [&](StringRef Macro) {
    return llvm::any_of(find(Macro)->Definitions, HasWord);
  });
}

} // namespace fold
