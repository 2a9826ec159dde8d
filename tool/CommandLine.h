// The tool's options. `parseCommandLine` reads and checks them, and gives a
// plain `CommandLine`, so that no other file depends on LLVM's option parser.

#ifndef FOLD_TOOL_COMMANDLINE_H
#define FOLD_TOOL_COMMANDLINE_H

#include "Project/Filter.h"
#include "Project/Shard.h"
#include "Report/Format.h"

namespace fold {

/// The tool's arguments. Its manual says what each means.
struct CommandLine {
  RunOptions Asked;
  FilterSettings Filters;
  unsigned Jobs = 1;
  unsigned UnitTimeout = 0;
  bool UseCache = true;
  /// Empty for the default, which only a run over a database uses.
  std::string CacheDirectory;
  std::optional<ShardId> OnlyShard;
  /// The shards to merge, in place of an analysis.
  std::vector<std::string> ShardFiles;

  /// The one path is "-", which stands for standard input.
  bool ReadsInput = false;
  std::optional<std::string> AssumedName;
  /// Asked about in place of any file.
  std::optional<ExpressionQuery> Expression;
  bool Steps = false;

  bool Fix = false;
  bool Diff = false;
  std::optional<std::string> ExportFixes;
  std::string FormatStyle;
  std::optional<std::string> BaselineFile;
  std::optional<std::string> WriteBaseline;

  ReportFormat Format{};
  /// Gets what is meant for standard output, which "-" stands for.
  std::string OutputFile;
  std::optional<bool> UseColor;
  bool Quiet = false;
  bool Statistics = false;
  bool ExitZero = false;

  bool ListChecks = false;
  bool DumpConfig = false;
  bool PrintPluginPath = false;
  std::optional<std::string> Explain;
};

/// Checks all that can be checked without a project. Given `--help` or
/// `--version`, this answers and exits.
llvm::Expected<CommandLine>
parseCommandLine(llvm::ArrayRef<const char *> Words);

} // namespace fold

#endif
