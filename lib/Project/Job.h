// One job for a worker process, and the stored form of jobs and their answers.
// UnitJobs.cpp sends jobs, and UnitWorker.cpp does them.

#ifndef FOLD_PROJECT_JOB_H
#define FOLD_PROJECT_JOB_H

#include "Project/StoredKeys.h"
#include "Project/UnitJobs.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace fold {

/// All that a worker is told.
struct Job {
  enum Activity : uint8_t { Analyse, Scan, Try, FindMacroCalls };

  Activity Kind = Analyse;
  Unit What;
  ProjectTree Tree;
  RunOptions Asked;
  // These two are no part of the stored form of `RunOptions`.
  bool WantHidden = false;
  bool WantUnusedSuppressions = false;
  /// For `Scan`: the paths of the files to look for.
  std::vector<std::string> Sought;
  Overlay NewText;
  /// For `Analyse` and `Try`: see `Task::isWitness`.
  bool IsWitness = false;
  /// For `Try`: see `TrialTask`.
  TrialFixes Fixes;
  bool WantNext = false;
  /// For `Analyse`: tell the cache what the result depends on.
  bool WantLookups = false;

  /// What the worker reads files through.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk =
      llvm::vfs::getRealFileSystem();
};

template <>
inline constexpr auto Keys<CompilerFacts> =
    std::tuple{key("target", &CompilerFacts::Target),
               key("includeDirectories", &CompilerFacts::IncludeDirectories),
               key("macros", &CompilerFacts::Macros)};
template <>
inline constexpr auto Keys<Unit> =
    std::tuple{key("file", &Unit::File),
               key("spelling", &Unit::Spelling),
               key("directory", &Unit::Directory),
               key("command", &Unit::Command),
               key("guessedFrom", &Unit::GuessedFrom),
               key("hasDefaultCompiler", &Unit::HasDefaultCompiler),
               key("hasDefaultFlags", &Unit::HasDefaultFlags),
               key("addedFlags", &Unit::AddedFlags),
               key("removedFlags", &Unit::RemovedFlags),
               key("facts", &Unit::Facts)};
template <>
inline constexpr auto Keys<ProjectTree> =
    std::tuple{key("root", &ProjectTree::Root),
               key("named", &ProjectTree::Named),
               key("buildDirectory", &ProjectTree::BuildDirectory)};
template <>
inline constexpr auto Keys<Job> =
    std::tuple{key("kind", &Job::Kind),
               key("unit", &Job::What),
               key("tree", &Job::Tree),
               key("settings", &Job::Asked),
               key("wantHidden", &Job::WantHidden),
               key("wantUnusedSuppressions", &Job::WantUnusedSuppressions),
               key("sought", &Job::Sought),
               key("newText", &Job::NewText),
               key("isWitness", &Job::IsWitness),
               key("fixes", &Job::Fixes),
               key("wantNext", &Job::WantNext),
               key("wantLookups", &Job::WantLookups)};
template <> inline constexpr bool StoredAsList<TrialFix> = true;
template <>
inline constexpr auto Keys<TrialFix> =
    std::tuple{key("edits", &TrialFix::Edits), key("region", &TrialFix::Region),
               key("ofStatements", &TrialFix::OfStatements)};
template <>
inline constexpr auto Keys<Harm> =
    std::tuple{key("kind", &Harm::Kind), key("subject", &Harm::Subject),
               key("detail", &Harm::Detail)};
template <>
inline constexpr auto Keys<Objection> =
    std::tuple{key("path", &Objection::Path), key("edits", &Objection::Edits),
               key("why", &Objection::Why)};
template <>
inline constexpr auto Keys<TrialResult> =
    std::tuple{key("objections", &TrialResult::Objections),
               key("next", &TrialResult::Next)};

} // namespace fold

#endif
