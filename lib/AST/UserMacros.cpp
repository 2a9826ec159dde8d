#include "AST/UserMacros.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace fold {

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
  Files.push_back(File);
  for (const Directive &Next : Outlines.of(File).Directives) {
    const SourceLocation Where = Sources.getComposedLoc(File, Next.Begin);
    if (Next.word(0) == "define" && !Next.word(1).empty())
      ByName[Next.word(1)].Definitions.push_back({File, &Next, Where});
    else if (Next.word(0) == "undef")
      ByName[Next.word(1)].Removals.push_back(Where);
    else if (Next.word(0) == "pragma" && Next.word(1) == "pop_macro")
      ByName[textOf({File, Next.Begin, Next.End}, Outlines.context())
                 .split('"')
                 .second.split('"')
                 .first]
          .Removals.push_back(Where);
  }
}

void UserMacros::readAllOnce() {
  if (!Files.empty())
    return;
  const SourceManager &Sources = Outlines.context().getSourceManager();
  llvm::DenseSet<const FileOutline *> Seen;
  const auto Add = [&](FileID File) {
    if (Seen.insert(&Outlines.of(File)).second)
      read(File);
  };
  const auto AddIfUsers = [&](const SrcMgr::SLocEntry &Entry) {
    if (Entry.isFile() && Entry.getFile().getContentCache().OrigEntry &&
        !SrcMgr::isSystem(Entry.getFile().getFileCharacteristic()))
      Add(Sources.getFileID(
          SourceLocation::getFromRawEncoding(Entry.getOffset())));
  };
  Add(Sources.getMainFileID());
  for (unsigned Index = 0; Index < Sources.loaded_sloc_entry_size(); ++Index)
    AddIfUsers(Sources.getLoadedSLocEntry(Index));
  for (unsigned Index = 0; Index < Sources.local_sloc_entry_size(); ++Index)
    AddIfUsers(Sources.getLocalSLocEntry(Index));
}

ArrayRef<FileID> UserMacros::files() {
  readAllOnce();
  return Files;
}

bool UserMacros::empty() {
  readAllOnce();
  return ByName.empty();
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

} // namespace fold
