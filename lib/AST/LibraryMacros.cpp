#include "AST/LibraryMacros.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace fold {
namespace {

/// The `(` that opens \p Rest, and the tokens up to its `)`. Empty if none
/// does.
ArrayRef<CodeToken> argumentsIn(ArrayRef<CodeToken> Rest) {
  int Depth = 0;
  return Rest.take_while([&Depth](const CodeToken &Next) {
    Depth += Next.Kind == tok::l_paren ? 1 : 0;
    Depth -= Next.Kind == tok::r_paren ? 1 : 0;
    return Depth > 0;
  });
}

class LibrarySearch {
public:
  LibrarySearch(ArrayRef<FileID> Outside, UserMacros &Users,
                FileOutlines &Outlines)
      : Users(Users), Outlines(Outlines),
        Sources(Outlines.context().getSourceManager()),
        UsersNames(Users.names()) {
    llvm::sort(UsersNames);
    for (const FileID File : Outside)
      index(File);
  }

  void readCode(FileID File);
  void readConditions(FileID File);
  void readDefinition(const DefinitionText &Definition);

  LibraryMacros Found;

private:
  /// What a macro of the system's leads to.
  struct Reach {
    llvm::SmallSetVector<StringRef, 4> Macros;
    bool NamesUsersMacro = false;
    bool Pastes = false;
  };

  void index(FileID File);
  bool isOfSystem(StringRef Name) {
    return Homes.contains(Name) && !Users.find(Name);
  }
  SmallVector<DefinitionText, 1> definitionsOf(StringRef Name);
  const Reach &reachOf(StringRef Name);
  bool beginsUsersMacro(const RawToken &Word) const;
  void adopt(const Reach &All);

  UserMacros &Users;
  FileOutlines &Outlines;
  const SourceManager &Sources;
  /// In alphabetical order.
  std::vector<StringRef> UsersNames;
  /// For each name, the system's files that may define it.
  llvm::DenseMap<StringRef, SmallVector<FileID, 1>> Homes;
  llvm::StringMap<Reach> Reaches;
};

/// A search for the word is far cheaper than lexing every system header.
void LibrarySearch::index(FileID File) {
  constexpr StringRef Keyword = "define";
  const StringRef Text = Sources.getBufferData(File);
  for (size_t At = Text.find('#'); At != StringRef::npos;
       At = Text.find('#', At + 1))
    if (StringRef Rest = Text.substr(At + 1).ltrim(" \t");
        Rest.consume_front(Keyword)) {
      SmallVector<FileID, 1> &Files = Homes[Rest.ltrim(" \t").take_while(
          [](char C) { return isAsciiIdentifierContinue(C); })];
      if (Files.empty() || Files.back() != File)
        Files.push_back(File);
    }
}

SmallVector<DefinitionText, 1> LibrarySearch::definitionsOf(StringRef Name) {
  SmallVector<DefinitionText, 1> Result;
  for (const FileID File : Homes.lookup(Name))
    for (const Directive &Next : Outlines.of(File).Directives)
      if (Next.word(1) == Name && Next.word(0) == "define")
        Result.push_back(
            {File, &Next, Sources.getComposedLoc(File, Next.Begin)});
  return Result;
}

const LibrarySearch::Reach &LibrarySearch::reachOf(StringRef Name) {
  const auto [Entry, IsNew] = Reaches.try_emplace(Name);
  Reach &Result = Entry->second;
  if (!IsNew)
    return Result;
  Result.Macros.insert(Name);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (size_t Index = 0; Index < Result.Macros.size(); ++Index)
    for (const DefinitionText &Text : definitionsOf(Result.Macros[Index])) {
      const MacroBody Body = Users.bodyOf(Text);
      Result.Pastes |= Body.pastes();
      for (const RawToken &Next : Body.Expansion) {
        if (llvm::is_contained(Body.Parameters, Next.Text))
          continue;
        if (isOfSystem(Next.Text))
          Result.Macros.insert(Next.Text);
        Result.NamesUsersMacro |= Users.find(Next.Text) != nullptr;
      }
    }
  return Result;
}

/// Whether \p Word is the name of one of the user's macros, or its beginning.
bool LibrarySearch::beginsUsersMacro(const RawToken &Word) const {
  const auto First = llvm::lower_bound(UsersNames, Word.Text);
  return First != UsersNames.end() && First->starts_with(Word.Text);
}

void LibrarySearch::adopt(const Reach &All) {
  for (const StringRef Name : All.Macros)
    if (!Found.Carriers.contains(Name))
      if (auto Definitions = definitionsOf(Name); !Definitions.empty())
        Found.Carriers[Name] = {.Definitions = std::move(Definitions),
                                .IsOfLibrary = true};
}

void LibrarySearch::readCode(FileID File) {
  const FileOutline &Outline = Outlines.of(File);
  const ArrayRef<CodeToken> Code = Outlines.codeOf(File);
  ArrayRef<Directive> Ahead = Outline.Directives;
  // A conditional that opens the file and has its name defined is the guard.
  int Depth = Ahead.size() > 1 && Ahead[0].word(0) == "ifndef" &&
                      Ahead[0].word(1) == Ahead[1].word(1) &&
                      Ahead[0].Begin < Outline.Code.Begin &&
                      Users.mayGuard(Ahead[0].word(1))
                  ? -1
                  : 0;
  for (const auto [Index, Next] : llvm::enumerate(Code)) {
    if (Next.Kind != tok::raw_identifier || !isOfSystem(Next.Text))
      continue;
    for (; !Ahead.empty() && Ahead.front().Begin < Next.Offset;
         Ahead = Ahead.drop_front())
      Depth = Ahead.front().word(0) == "endif"
                  ? std::max(Depth - 1, 0)
                  : Depth + (Ahead.front().opensConditional() ? 1 : 0);
    const ArrayRef<CodeToken> Arguments =
        argumentsIn(Code.drop_front(Index + 1));
    const Reach &All = reachOf(Next.Text);
    if (All.NamesUsersMacro || (Depth > 0 && !Arguments.empty()) ||
        (All.Pastes && llvm::any_of(Arguments, [this](const CodeToken &Word) {
           return beginsUsersMacro(Word);
         })))
      adopt(All);
  }
}

/// A macro that a conditional tests may depend on others, which the user may
/// define.
void LibrarySearch::readConditions(FileID File) {
  for (const Directive &Next : Outlines.of(File).Directives)
    if (Next.word(0) == "if" || Next.word(0) == "elif")
      for (const auto [Before, Word] :
           llvm::zip(Next.Words, llvm::drop_begin(Next.Words)))
        if (Before != "defined" && isOfSystem(Word))
          adopt(reachOf(Word));
}

/// The user's macro may be used anywhere, with any arguments.
void LibrarySearch::readDefinition(const DefinitionText &Definition) {
  if (const StringRef Name = Definition.Line->word(1); Homes.contains(Name))
    Found.Rivals[Name].Definitions = definitionsOf(Name);
  for (const StringRef Word : llvm::drop_begin(Definition.Line->Words, 2))
    if (isOfSystem(Word))
      if (const Reach &All = reachOf(Word); All.NamesUsersMacro || All.Pastes)
        adopt(All);
}

} // namespace

LibraryMacros findLibraryMacros(ArrayRef<FileID> Outside, UserMacros &Users,
                                FileOutlines &Outlines) {
  LibrarySearch Search(Outside, Users, Outlines);
  for (const FileID File : Users.files()) {
    Search.readCode(File);
    Search.readConditions(File);
  }
  for (const StringRef Name : Users.names())
    for (const DefinitionText &Definition : Users.find(Name)->Definitions)
      Search.readDefinition(Definition);
  return std::move(Search.Found);
}

} // namespace fold
