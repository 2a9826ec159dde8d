#include "AST/ChosenBraces.h"
#include "AST/Conditionals.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// Follows the braces in a run of tokens. Those of a namespace and of
/// `extern "C"` make no scope here: their names get out with the same meaning.
class BraceStack {
public:
  void add(const RawToken &Next) {
    if (Next.Kind == tok::l_brace)
      Open.push_back(IsTransparent ? nullptr : Next.Text.data());
    else if (Next.Kind == tok::r_brace && Open.empty())
      ClosedOuter = true;
    else if (Next.Kind == tok::r_brace)
      Open.pop_back();
    IsNamespace =
        !endsClause(Next.Kind) && (IsNamespace || Next.Text == "namespace");
    IsTransparent = IsNamespace || Next.Kind == tok::string_literal;
  }

  /// The place of the brace that opened the innermost scope, or null.
  const char *scope() const {
    const auto Found = llvm::find_if(llvm::reverse(Open), std::identity());
    return Found == Open.rend() ? nullptr : *Found;
  }
  /// Whether a brace closed what was opened before the run.
  bool closedOuter() const { return ClosedOuter; }

private:
  SmallVector<const char *> Open;
  bool IsNamespace = false;
  /// A brace that came next would make no scope.
  bool IsTransparent = false;
  bool ClosedOuter = false;
};

} // namespace

class ChosenBraces::FileReader {
public:
  FileReader(ChosenBraces &Index, FileID File)
      : Index(Index), File(File),
        Sources(Index.Files.context().getSourceManager()) {}

  std::vector<Stretch> read() {
    ArrayRef<Directive> Ahead = Index.Files.of(File).Directives;
    for (const CodeToken &Next : Index.Files.codeOf(File)) {
      for (; !Ahead.empty() && Ahead.front().Begin < Next.Offset;
           Ahead = Ahead.drop_front())
        follow(Ahead.front());
      add(Next);
    }
    for (const Directive &Next : Ahead)
      follow(Next);
    if (File != Sources.getMainFileID() && Braces.scope())
      for (const Stretch &Next : Found)
        if (Next.End == UINT_MAX)
          llvm::append_range(Index.LeftOpen, Next.Choices);
    return std::move(Found);
  }

private:
  struct Conditional {
    BraceStack AtStart;
    /// A place in each branch that ends in another scope than it began in.
    SmallVector<SourceLocation, 1> Uneven;
  };

  void begin(unsigned Offset, ArrayRef<SourceLocation> Choices) {
    if (Choices.empty())
      return;
    if (Braces.scope())
      InScope.push_back(Found.size());
    Found.push_back({{Offset, UINT_MAX}, {Choices.begin(), Choices.end()}});
  }

  /// Each branch starts with the braces that were open at its `#if`.
  void follow(const Directive &D) {
    if (D.opensConditional())
      Nested.push_back({Braces, {}});
    if (D.opensConditional() || !D.isConditional() || Nested.empty())
      return;
    if (Braces.scope() != Nested.back().AtStart.scope())
      Nested.back().Uneven.push_back(Sources.getComposedLoc(File, D.Begin - 1));
    if (D.word(0) == "endif")
      begin(D.Begin, Nested.pop_back_val().Uneven);
    else
      Braces = Nested.back().AtStart;
  }

  void add(const CodeToken &Next) {
    Braces.add(Next);
    if (Next.Kind == tok::r_brace && !Braces.scope())
      for (const size_t Ended : std::exchange(InScope, {}))
        Found[Ended].End = Next.Offset;
    if (Next.Kind == tok::raw_identifier && mayChangeScope(Next.Text))
      begin(Next.Offset, Index.Branches.text().choicesOf(Next.Text).OfMeaning);
  }

  /// Outside any scope, a macro's lone `}` closes a namespace or a linkage.
  bool mayChangeScope(StringRef Word) {
    UserMacros &Macros = Index.Branches.macros();
    if (!Macros.find(Word))
      return false;
    const auto [Entry, IsNew] = OfMacros.try_emplace(Word);
    auto &[Opens, Closes] = Entry->second;
    if (IsNew)
      for (const StringRef Name : Macros.macrosBehind(Word))
        for (const DefinitionText &Text : Macros.find(Name)->Definitions) {
          BraceStack Inner;
          for (const RawToken &Next : Macros.bodyOf(Text).Expansion)
            Inner.add(Next);
          Opens |= Inner.scope() != nullptr;
          Closes |= Inner.closedOuter();
        }
    return Opens || (Closes && Braces.scope());
  }

  ChosenBraces &Index;
  FileID File;
  const SourceManager &Sources;
  BraceStack Braces;
  SmallVector<Conditional> Nested;
  /// For each macro, whether it may open a scope, and close one.
  llvm::StringMap<std::pair<bool, bool>> OfMacros;
  std::vector<Stretch> Found;
  /// The indices of those that end with the outermost open scope.
  SmallVector<size_t> InScope;
};

void ChosenBraces::readAllOnce() {
  if (Stretches.empty())
    for (const FileID File : Branches.macros().files())
      Stretches[&Files.of(File)] = FileReader(*this, File).read();
}

bool ChosenBraces::mayMove(SourceLocation Declared, SourceLocation Use) {
  const SourceManager &Sources = Files.context().getSourceManager();
  if (Declared.isInvalid() || Sources.isInSystemHeader(Declared) ||
      !Branches.exist())
    return false;
  readAllOnce();
  // The brace may also stand before an inclusion that leads to the declaration.
  for (SourceLocation At = Declared; At.isValid();) {
    const auto [File, Offset] = Sources.getDecomposedExpansionLoc(At);
    if (const auto InFile = Stretches.find(&Files.of(File));
        InFile != Stretches.end())
      for (const Stretch &Next : InFile->second)
        if (Next.Begin <= Offset && Offset <= Next.End &&
            Branches.chooseAny(Next.Choices, Use))
          return true;
    At = Sources.getIncludeLoc(File);
  }
  return llvm::any_of(LeftOpen, [&](SourceLocation Choice) {
    return Sources.isBeforeInTranslationUnit(
               Choice, Sources.getExpansionLoc(Declared)) &&
           Branches.choose(Choice, Use);
  });
}

} // namespace fold
