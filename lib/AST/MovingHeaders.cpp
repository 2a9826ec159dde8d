#include "AST/MovingHeaders.h"
#include "AST/Conditionals.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

/// Whether \p Code leaves a brace open, other than that of `extern "C"`.
bool leavesScopeOpen(ArrayRef<CodeToken> Code) {
  SmallVector<bool> IsScope;
  for (const auto [Index, Next] : llvm::enumerate(Code))
    if (Next.Kind == tok::l_brace)
      IsScope.push_back(Index == 0 ||
                        Code[Index - 1].Kind != tok::string_literal);
    else if (Next.Kind == tok::r_brace && !IsScope.empty())
      IsScope.pop_back();
  return llvm::is_contained(IsScope, true);
}

} // namespace

MovingHeaders::Movement MovingHeaders::movementBy(const Site &From) {
  return leavesScopeOpen(Files.codeBefore(From.Includer, From.Line->Begin))
             ? Movement::Inward
             : Movement::InOrder;
}

/// How \p Header may move while the files that include it stay in place.
MovingHeaders::Movement MovingHeaders::ownMovementOf(FileID Header,
                                                     ArrayRef<Site> Sites) {
  const SourceManager &Sources = Files.context().getSourceManager();
  const SourceLocation Parsed =
      Sources.getExpansionLoc(Sources.getIncludeLoc(Header));
  const auto PlaceOf = [&Sources](const Site &Next) {
    return Sources.getComposedLoc(Next.Includer, Next.Line->Begin);
  };
  // With no other `#include`, it is read at its place or not at all.
  if (Sites.size() == 1 && Parsed.isValid() &&
      Sources.getFileID(Parsed) == Sites.front().Includer)
    return Movement::None;
  const bool MayBeSkipped =
      Parsed.isValid() && Branches.isUnderCondition(Parsed);
  // Once a header with a guard is read, later `#include`s do nothing.
  const bool IsSettled =
      Parsed.isValid() && !MayBeSkipped && Branches.isReadOnce(Header);
  Movement Result = Movement::None;
  for (const Site &Next : Sites)
    if ((MayBeSkipped || Branches.isUnderCondition(PlaceOf(Next))) &&
        (!IsSettled ||
         Sources.isBeforeInTranslationUnit(PlaceOf(Next), Parsed)))
      Result = std::max(Result, movementBy(Next));
  return Result;
}

void MovingHeaders::findAll() {
  llvm::DenseMap<FileID, SmallVector<Site, 2>> SitesOf;
  llvm::DenseMap<FileID, SmallVector<FileID>> IncludedBy;
  for (const FileID Includer : Macros.files())
    for (const Directive &D : Files.of(Includer).Directives)
      for (const FileID Header :
           Branches.inclusions().filesNamedBy(D, Includer)) {
        SitesOf[Header].push_back({Includer, &D});
        IncludedBy[Includer].push_back(Header);
      }
  SmallVector<std::pair<FileID, Movement>> Pending;
  for (const FileID File : Macros.files()) {
    Movements[&Files.of(File)] = Movement::None;
    Pending.emplace_back(File, ownMovementOf(File, SitesOf[File]));
  }
  // A header takes those that it includes along.
  while (!Pending.empty()) {
    const auto [File, How] = Pending.pop_back_val();
    if (Movement &Known = Movements[&Files.of(File)]; Known < How) {
      Known = How;
      for (const FileID Header : IncludedBy[File])
        Pending.emplace_back(Header, How);
    }
  }
}

MovingHeaders::Movement MovingHeaders::movementAt(SourceLocation Where) {
  if (Branches.isBeyondDoubt(Where))
    return Movement::None;
  if (Movements.empty())
    findAll();
  const SourceManager &Sources = Files.context().getSourceManager();
  return Movements.lookup(
      &Files.of(Sources.getFileID(Sources.getExpansionLoc(Where))));
}

/// Whether one of several directives for the same macro stands at \p Offset.
/// Their order decides which one holds.
bool MovingHeaders::competesForMacro(FileID File, unsigned Offset) {
  const ArrayRef<Directive> Found =
      Files.of(File).directivesIn({Offset, Offset + 1});
  if (Found.empty())
    return false;
  const UserMacro *Macro = Macros.find(Found.front().word(1));
  return Found.front().word(1) == "pop_macro" ||
         (Macro && Macro->Definitions.size() + Macro->Removals.size() > 1);
}

bool MovingHeaders::affect(SourceLocation Where, SourceLocation Use) {
  const SourceManager &Sources = Files.context().getSourceManager();
  Where = Sources.getExpansionLoc(Where);
  Use = Sources.getExpansionLoc(Use);
  const auto [File, Offset] = Sources.getDecomposedLoc(Where);
  if (File == Sources.getFileID(Use))
    return false;
  const Movement How = movementAt(Where);
  // Text that is read once, before the use, is there whichever way it comes.
  return How == Movement::Inward ||
         (How == Movement::InOrder &&
          (!Branches.isReadOnce(File) || competesForMacro(File, Offset) ||
           Sources.isBeforeInTranslationUnit(Use, Where)));
}

} // namespace fold
