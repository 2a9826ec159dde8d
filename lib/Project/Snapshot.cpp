#include "Project/Snapshot.h"
#include "Project/Meaning.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/Support/Path.h"

using clang::CompilerInstance;
using clang::DiagnosticsEngine;
using clang::SourceLocation;
using llvm::StringRef;

namespace fold {

/// Sorts \p Spans, and joins those that touch.
static void coalesce(std::vector<Span> &Spans) {
  llvm::sort(Spans);
  for (const Span Next : std::exchange(Spans, {}))
    if (Spans.empty() || Spans.back().end() < Next.Offset)
      Spans.push_back(Next);
    else if (Span &Last = Spans.back(); Last.end() < Next.end())
      Last.Length = Next.end() - Last.Offset;
}

/// Collects the warnings, even those that a flag or a pragma makes errors, and
/// passes the true errors on.
class Snapshot::Listener : public clang::DiagnosticConsumer {
public:
  Listener(clang::DiagnosticConsumer &Errors, std::vector<Warning> &Warnings)
      : Errors(Errors), Warnings(Warnings) {}

  void BeginSourceFile(const clang::LangOptions &Language,
                       const clang::Preprocessor *PP) override {
    Errors.BeginSourceFile(Language, PP);
  }
  void EndSourceFile() override { Errors.EndSourceFile(); }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override {
    const StringRef Flag =
        Info.getDiags()->getDiagnosticIDs()->getWarningOptionForDiag(
            Info.getID());
    if (Level != DiagnosticsEngine::Note)
      InError = Level >= DiagnosticsEngine::Error && Flag.empty();
    if (InError) {
      DiagnosticConsumer::HandleDiagnostic(Level, Info);
      Errors.HandleDiagnostic(Level, Info);
    } else if (Level >= DiagnosticsEngine::Warning) {
      llvm::SmallString<128> Message;
      Info.FormatDiagnostic(Message);
      Warnings.push_back({Info.getLocation(),
                          Flag.empty() ? "" : ("-W" + Flag).str(),
                          Message.str().str()});
    }
  }

private:
  clang::DiagnosticConsumer &Errors;
  std::vector<Warning> &Warnings;
  bool InError = false;
};

Snapshot::Snapshot(const TrialFixes &Fixes,
                   const std::map<std::string, TextEdits> &Made,
                   bool CountWarnings)
    : CountWarnings(CountWarnings) {
  for (const auto &[Path, InFile] : Fixes) {
    EditedFile &File = Edited[Path];
    if (const auto Edits = Made.find(Path); Edits != Made.end())
      File.Offsets = OffsetMap(Edits->second);
    for (const TrialFix &Fix : InFile) {
      File.Regions.push_back(Fix.Region);
      if (Fix.OfStatements)
        File.StatementRegions.push_back(Fix.Region);
    }
    coalesce(File.Regions);
    coalesce(File.StatementRegions);
  }
}

void Snapshot::listen(CompilerInstance &CI) {
  // This process parses many times, so each parse must free its memory.
  CI.getFrontendOpts().DisableFree = false;
  if (!CountWarnings)
    return;
  DiagnosticsEngine &Diags = CI.getDiagnostics();
  Diags.setIgnoreAllWarnings(false);
  // After an error, Clang stops looking for some warnings.
  Diags.setWarningsAsErrors(false);
  Diags.setErrorsAsFatal(false);
  Diags.setErrorLimit(0);
  Diags.setExtensionHandlingBehavior(std::min(
      Diags.getExtensionHandlingBehavior(), clang::diag::Severity::Warning));
  Warnings.clear();
  Diags.setClient(new Listener(*Diags.getClient(), Warnings));
}

Snapshot::Place Snapshot::placeOf(SourceLocation Location,
                                  CompilerInstance &CI) {
  if (Location.isInvalid())
    return {};
  const clang::SourceManager &Sources = CI.getSourceManager();
  const auto [File, Offset] =
      Sources.getDecomposedLoc(Sources.getFileLoc(Location));
  const auto [Known, IsNew] = Paths.try_emplace(File);
  if (const auto Entry =
          IsNew ? Sources.getFileEntryRefForID(File) : std::nullopt) {
    Known->second = Texts.save(Entry->getName());
    // The unit may have read an edited file under another name.
    for (const StringRef Path : llvm::make_first_range(Edited))
      if (const auto Other = CI.getFileManager().getOptionalFileRef(Path))
        if (&Other->getFileEntry() == &Entry->getFileEntry())
          Known->second = Path;
  }
  const auto Changed = Edited.find(Known->second);
  return {Known->second, Changed == Edited.end()
                             ? Offset
                             : Changed->second.Offsets.original(Offset)};
}

std::optional<Stretch> Snapshot::find(std::vector<Span> EditedFile::*List,
                                      Place Where) const {
  const auto File = Edited.find(Where.Path);
  if (File == Edited.end())
    return std::nullopt;
  const std::vector<Span> &Spans = File->second.*List;
  const auto Next = llvm::partition_point(
      Spans, [&](Span S) { return S.end() < Where.Offset; });
  if (Next == Spans.end() || Next->Offset > Where.Offset)
    return std::nullopt;
  return Stretch{File->first, *Next};
}

void Snapshot::add(const Trait &T, CompilerInstance &CI) {
  const Place Where = placeOf(T.Where, CI);
  const bool IsInStatements =
      find(&EditedFile::StatementRegions, Where).has_value();
  if (Where.Path.empty() || (T.IsLocalWrite && IsInStatements))
    return;
  const std::optional<Stretch> Region = find(&EditedFile::Regions, Where);
  const auto IsRewritten = [&](SourceLocation Location) {
    const Place Other = placeOf(Location, CI);
    return Region->holds(Other.Path, Other.Offset);
  };
  const bool MayGo =
      Region && (T.Kind != Trait::Effect || IsRewritten(T.Condition) ||
                 IsRewritten(T.Jump) || (T.MayBeLocalWrite && IsInStatements));
  Tally &Entry = Traits[{
      Region ? Region->Range.Offset : Where.Offset, Where.Path, T.Instance,
      IsInStatements && !T.InGeneral.empty() ? T.InGeneral : T.What}];
  if (Entry.Count++ == 0)
    Entry.Line = CI.getSourceManager().getExpansionLineNumber(T.Where);
  Entry.Least += MayGo ? 0 : 1;
  Entry.MayRise = Region && T.Kind == Trait::Choice;
}

void Snapshot::record(CompilerInstance &CI) {
  if (CI.getDiagnosticClient().getNumErrors() != 0)
    return;
  Meaning Found = meaningOf(CI.getASTContext(), Texts);
  for (const Trait &T : Found.Traits)
    add(T, CI);
  Instances = std::move(Found.Instances);
  for (Warning &W : Warnings)
    W.Where = placeOf(W.Location, CI);
  for (const clang::SourceRange Range : Found.Definitions) {
    const Place Begin = placeOf(Range.getBegin(), CI);
    const Place End = placeOf(Range.getEnd(), CI);
    const auto File = Edited.find(Begin.Path);
    if (File != Edited.end() && End.Path == Begin.Path &&
        Begin.Offset <= End.Offset)
      File->second.Definitions.push_back(
          {Begin.Offset, End.Offset - Begin.Offset});
  }
  for (auto &[Path, File] : Edited)
    coalesce(File.Definitions);
}

std::vector<Difference> Snapshot::changesOfMeaning(const Snapshot &Old) const {
  std::vector<Difference> Result;
  const auto Report = [&](const Key &K, const Tally &T, StringRef Verb) {
    const auto &[Offset, Path, Instance, What] = K;
    Result.push_back(
        {{Harm::Meaning,
          (llvm::sys::path::filename(Path) + ":" + llvm::Twine(T.Line)).str(),
          ("it " + Verb + " " + What).str()},
         find(&EditedFile::Regions, {Path, Offset})});
  };
  for (const auto &[K, Now] : Traits) {
    const auto Before = Old.Traits.find(K);
    if (Before == Old.Traits.end())
      Report(K, Now, "adds");
    else if (Now.Count > Before->second.Count && !Now.MayRise)
      Report(K, Before->second, "repeats");
  }
  for (const auto &[K, Before] : Old.Traits) {
    // A template is no longer instantiated once its last use is dropped, and
    // that use has been judged where it stood.
    const StringRef Instance = std::get<2>(K);
    if (!Instance.empty() && !Instances.contains(Instance))
      continue;
    const auto Now = Traits.find(K);
    if ((Now == Traits.end() ? 0 : Now->second.Count) < Before.Least)
      Report(K, Before, "drops");
  }
  return Result;
}

/// An edit may move a warning or change its words, so warnings are counted for
/// each flag and each definition.
std::vector<Difference> Snapshot::newWarnings(const Snapshot &Old) const {
  using Group = std::pair<std::optional<Stretch>, StringRef>;
  const auto GroupOf = [&Old](const Warning &W) {
    return Group(Old.find(&EditedFile::Definitions, W.Where), W.Flag);
  };
  std::map<Group, int> Rise;
  std::set<std::pair<Group, StringRef>> OldMessages;
  for (const Warning &W : Old.Warnings) {
    --Rise[GroupOf(W)];
    OldMessages.emplace(GroupOf(W), W.Message);
  }
  // The one to quote is one with new words, if there is any.
  std::map<Group, const Warning *> Quoted;
  for (const Warning &W : Warnings) {
    const Group G = GroupOf(W);
    ++Rise[G];
    if (!Quoted.contains(G) || !OldMessages.contains({G, W.Message}))
      Quoted[G] = &W;
  }
  std::vector<Difference> Result;
  for (const auto &[G, W] : Quoted)
    if (Rise[G] > 0)
      Result.push_back({{Harm::Warning, W->Flag, W->Message}, G.first});
  return Result;
}

std::vector<Difference> Snapshot::differencesFrom(const Snapshot &Old) const {
  std::vector<Difference> Changes = changesOfMeaning(Old);
  return Changes.empty() ? newWarnings(Old) : Changes;
}

} // namespace fold
