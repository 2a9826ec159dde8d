#include "CommandLine.h"
#include "Compile/Installation.h"
#include "Project/Reformat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Threading.h"

using llvm::Error;
using llvm::Expected;
using llvm::StringRef;
namespace cl = llvm::cl;

namespace fold {
namespace {

constexpr StringRef Overview =
    R"(finds and folds needless or mistaken arithmetic in C and C++

  clang-fold                       the project here, by its compile_commands.json
  clang-fold -p build --fix src/   rewrite a part of it
  clang-fold a.c -- -Iinclude      one file, with these compiler flags
  clang-fold --expr='i/n*n + i%n'  one expression

  Exit status: 0 nothing found, or everything fixed; 1 findings remain;
  2 something could not be done.
)";

/// The options, which register themselves with LLVM's parser.
struct Table {
  using Switch = cl::opt<bool>;
  using Text = cl::opt<std::string>;
  using List = cl::list<std::string>;

  cl::OptionCategory Input{"1. What to analyse"};
  cl::OptionCategory Findings{"2. What to report"};
  cl::OptionCategory Edits{"3. Edits"};
  cl::OptionCategory Output{"4. Output"};
  cl::OptionCategory Expression{"5. One expression"};
  cl::OptionCategory Queries{"6. Questions"};

  static Switch flag(StringRef Name, cl::OptionCategory &In, StringRef Help) {
    return Switch(Name, cl::desc(Help), cl::cat(In));
  }
  template <typename Option = Text>
  static Option valued(StringRef Name, StringRef Value, cl::OptionCategory &In,
                       StringRef Help) {
    return Option(Name, cl::value_desc(Value), cl::desc(Help), cl::cat(In));
  }

  List Paths{cl::Positional, cl::desc("[file or directory...] [-- flag...]"),
             cl::cat(Input)};
  Text AssumedName = valued("assume-filename", "name", Input,
                            "Treat standard input, the path '-', as this file");
  Text BuildPath =
      valued("p", "dir", Input, "Where the compilation database is");
  Text Root = valued("project-root", "dir", Input,
                     "Edit nothing outside this directory and the named paths");
  List Exclude = valued<List>("exclude", "pattern", Input,
                              "Neither report nor edit these files");
  List FlagsAfter = valued<List>("extra-arg", "flag", Input,
                                 "Append a flag to each compile command");
  List FlagsBefore = valued<List>("extra-arg-before", "flag", Input,
                                  "Prepend a flag to each compile command");
  List RemovedFlags = valued<List>("removed-arg", "flag", Input,
                                   "Remove a flag from each compile command");
  List QueryDrivers =
      valued<List>("query-driver", "globs", Input,
                   "Also run these compilers to learn their headers and types");
  Switch ParseSystemBodies =
      flag("parse-system-bodies", Input,
           "Do not skip function bodies in system headers");
  cl::opt<unsigned> Jobs{
      "j", cl::Prefix, cl::value_desc("n"), cl::cat(Input),
      cl::desc("Files to analyse at once (default: all cores)")};
  cl::opt<unsigned> UnitTimeout = valued<cl::opt<unsigned>>(
      "unit-timeout", "seconds", Input, "Give up on a file that takes longer");
  Text CacheDirectory =
      valued("cache-dir", "dir", Input,
             "Keep each file's result here (default: ~/.cache/clang-fold)");
  Switch NoCache = flag("no-cache", Input, "Analyse every file anew");
  Text Part = valued("shard", "i/n", Input,
                     "Analyse part i of n, from 1, and print JSON for --merge");
  Switch Merge =
      flag("merge", Input, "Report or fix from the named shard files");

  Text Shown = valued("level", "level", Findings,
                      "bugs, cleanup (default), all or generated");
  Text Checks = valued("checks", "globs", Findings,
                       "Add checks, or with a leading '-' remove them");
  Text Assume = valued("assume", "names", Findings,
                       "Allow fixes that hold only under these assumptions");
  Text ConfigFile = valued("config-file", "file", Findings,
                           "Read this instead of the nearest .clang-fold");
  Text Headers = valued("header-filter", "regex", Findings,
                        "Report only in headers whose path matches");
  Text Lines =
      valued("line-filter", "json", Findings,
             R"(Report only in these lines: [{"name":"a.c","lines":[[1,3]]}])");
  Text ChangedSince =
      valued("changed-since", "rev", Findings,
             "Report only in lines changed since this git revision");
  Text BaselineFile = valued("baseline", "file", Findings,
                             "Leave out the findings that this file records");
  Text WriteBaseline = valued("write-baseline", "file", Findings,
                              "Record the present findings in this file");
  Switch Unused = flag("report-unused-nolint", Findings,
                       "Also report NOLINT comments that suppress nothing");

  Switch Fix = flag("fix", Edits, "Apply the safe fixes");
  Switch Diff = flag("diff", Edits, "Print what --fix would do, as a patch");
  Text ExportFixes =
      valued("export-fixes", "file", Edits,
             "Write the safe fixes for clang-apply-replacements");
  Text FormatStyle =
      valued("format-style", "style", Edits,
             "Format the edits: none (default), file, llvm, ...");

  Text Format = valued("format", "format", Output,
                       "text (default), json, sarif, github, gitlab or html");
  Text OutputFile = valued("o", "file", Output,
                           "Write the report here, not to standard output");
  Switch UseColor =
      flag("use-color", Output, "Colour the text (default: on a terminal)");
  Switch Quiet = flag("quiet", Output, "Print no summary and no progress");
  Switch Statistics =
      flag("statistics", Output, "Count files, expressions and findings");
  Switch ExitZero =
      flag("exit-zero", Output, "Exit with 0 even if findings remain");

  Text Expr = valued("expr", "text", Expression,
                     "Print the simplest form of this expression");
  List Vars = valued<List>("vars", "declarations", Expression,
                           "Declare its names, which are otherwise int");
  List Given = valued<List>("given", "condition", Expression,
                            "Take this condition to hold");
  Switch Steps = flag("steps", Expression, "Show each step of the derivation");

  Switch ListChecks = flag("list-checks", Queries, "List the enabled checks");
  Text Explain =
      valued("explain", "check", Queries, "Print a check's manual page");
  Switch DumpConfig =
      flag("dump-config", Queries, "Print the settings in force");
  Switch PrintPluginPath =
      flag("print-plugin-path", Queries, "Print the path to give to -fplugin");
};

std::optional<std::string> given(const cl::opt<std::string> &Option) {
  if (Option.getNumOccurrences() == 0)
    return std::nullopt;
  return Option.getValue();
}

void printVersion(llvm::raw_ostream &OS) {
  OS << "clang-fold " FOLD_VERSION "\nClang " LLVM_VERSION_STRING "\n"
     << "Resource directory: " << resourceDirectory() << '\n';
}

Expected<ShardId> parseShardId(StringRef Text) {
  const auto [Index, Count] = Text.split('/');
  ShardId Id;
  if (!llvm::to_integer(Index, Id.Index, 10) ||
      !llvm::to_integer(Count, Id.Count, 10) || Id.Index < 1 ||
      Id.Index > Id.Count)
    return llvm::createStringError(
        "--shard takes I/N with I from 1 to N, not '" + Text + "'");
  return Id;
}

std::string spellingOf(const cl::Option &Option) {
  return (Option.ArgStr.size() == 1 ? "-" : "--") + Option.ArgStr.str();
}

/// `--expr` needs no project, so most options would do nothing beside it.
Error checkExpressionOptions(const Table &T) {
  static constexpr StringRef Shared[] = {
      "checks",    "assume", "extra-arg", "extra-arg-before",
      "use-color", "quiet",  "exit-zero"};
  const bool HasExpression = given(T.Expr).has_value();
  if (HasExpression && !T.Paths.empty())
    return llvm::createStringError("--expr takes no file, but '" +
                                   T.Paths.front() +
                                   "' is given; put the expression in quotes");
  for (const auto &Entry : cl::getRegisteredOptions()) {
    const cl::Option *Option = Entry.second;
    const bool IsOwn = llvm::is_contained(Option->Categories, &T.Expression);
    if (Option->getNumOccurrences() != 0 && IsOwn != HasExpression &&
        !llvm::is_contained(Shared, Option->ArgStr))
      return llvm::createStringError(
          spellingOf(*Option) +
          (IsOwn ? " needs --expr" : " cannot be used with --expr"));
  }
  return Error::success();
}

Error checkInputOptions(const Table &T) {
  if (!llvm::is_contained(T.Paths, "-"))
    return given(T.AssumedName) ? llvm::createStringError(
                                      "--assume-filename needs '-' as the path")
                                : Error::success();
  if (T.Paths.size() > 1)
    return llvm::createStringError("'-' cannot be given with other paths");
  // These speak of files on disk.
  const std::initializer_list<const cl::Option *> Others = {
      &T.Part, &T.Merge, &T.ExportFixes, &T.ChangedSince};
  for (const cl::Option *Other : Others)
    if (Other->getNumOccurrences() != 0)
      return llvm::createStringError(spellingOf(*Other) +
                                     " cannot be used with '-'");
  return Error::success();
}

Error checkCombination(const Table &T) {
  using Others = std::initializer_list<const cl::Option *>;
  struct Conflict {
    const cl::Option *One;
    Others With;
    StringRef Advice;
  };
  const Conflict Conflicts[] = {
      {&T.Part,
       {&T.Fix, &T.Diff, &T.ExportFixes, &T.FormatStyle, &T.BaselineFile,
        &T.WriteBaseline},
       "; give it to --merge"},
      {&T.Merge,
       {&T.Part, &T.Shown, &T.Checks, &T.Assume, &T.ConfigFile, &T.Unused},
       "; the shards have settled that"},
      {&T.Diff, {&T.Fix}, ""},
      {&T.WriteBaseline,
       {&T.Fix, &T.Diff, &T.ExportFixes, &T.BaselineFile, &T.Format,
        &T.OutputFile},
       ""}};
  for (const Conflict &C : Conflicts)
    for (const cl::Option *Other : C.With)
      if (C.One->getNumOccurrences() != 0 && Other->getNumOccurrences() != 0)
        return llvm::createStringError(spellingOf(*Other) +
                                       " cannot be used with " +
                                       spellingOf(*C.One) + C.Advice);
  if (Error E = checkExpressionOptions(T))
    return E;
  if (Error E = checkInputOptions(T))
    return E;
  if (T.Diff && given(T.Format).value_or("text") != "text")
    return llvm::createStringError("--format cannot be used with --diff");
  if (given(T.Part) && given(T.Format).value_or("json") != "json")
    return llvm::createStringError(
        "--format cannot be used with --shard; give it to --merge");
  if (T.Merge && T.Paths.empty())
    return llvm::createStringError("--merge needs the files of the shards");
  return Error::success();
}

RunOptions settingsOf(const Table &T) {
  RunOptions Asked;
  if (!T.Merge)
    Asked.Paths.assign(T.Paths.begin(), T.Paths.end());
  Asked.BuildPath = T.BuildPath;
  Asked.Root = T.Root;
  Asked.FlagsBefore.assign(T.FlagsBefore.begin(), T.FlagsBefore.end());
  Asked.FlagsAfter.assign(T.FlagsAfter.begin(), T.FlagsAfter.end());
  Asked.RemovedFlags.assign(T.RemovedFlags.begin(), T.RemovedFlags.end());
  for (const StringRef Globs : T.QueryDrivers)
    for (const StringRef Glob : llvm::split(Globs, ','))
      Asked.QueryDrivers.push_back(Glob.str());
  Asked.Arguments = {given(T.ConfigFile), given(T.Shown), given(T.Checks),
                     given(T.Assume)};
  Asked.ParseSystemBodies = T.ParseSystemBodies;
  Asked.WantHidden = !T.Quiet;
  Asked.WantUnusedSuppressions = T.Unused;
  return Asked;
}

Expected<CommandLine> interpret(const Table &T) {
  CommandLine Result{
      .Asked = settingsOf(T),
      .Filters = {{T.Exclude.begin(), T.Exclude.end()},
                  given(T.Headers),
                  given(T.Lines),
                  given(T.ChangedSince)},
      .Jobs = T.Jobs != 0 ? T.Jobs.getValue()
                          : llvm::hardware_concurrency().compute_thread_count(),
      .UnitTimeout = T.UnitTimeout,
      .ReadsInput = llvm::is_contained(T.Paths, "-"),
      .AssumedName = given(T.AssumedName),
      .Steps = T.Steps,
      .Fix = T.Fix,
      .Diff = T.Diff,
      .ExportFixes = given(T.ExportFixes),
      .FormatStyle = given(T.FormatStyle).value_or("none"),
      .BaselineFile = given(T.BaselineFile),
      .WriteBaseline = given(T.WriteBaseline),
      .OutputFile = given(T.OutputFile).value_or("-"),
      .Quiet = T.Quiet,
      .Statistics = T.Statistics,
      .ExitZero = T.ExitZero,
      .ListChecks = T.ListChecks,
      .DumpConfig = T.DumpConfig,
      .PrintPluginPath = T.PrintPluginPath,
      .Explain = given(T.Explain)};
  Result.UseCache = !T.NoCache;
  Result.CacheDirectory = T.CacheDirectory;
  if (T.Merge)
    Result.ShardFiles.assign(T.Paths.begin(), T.Paths.end());
  if (given(T.Expr))
    Result.Expression = {T.Expr,
                         {T.Vars.begin(), T.Vars.end()},
                         {T.Given.begin(), T.Given.end()}};
  if (T.UseColor.getNumOccurrences() != 0)
    Result.UseColor = T.UseColor.getValue();
  else if (!llvm::sys::Process::GetEnv("NO_COLOR").value_or("").empty())
    Result.UseColor = false;
  if (Error E =
          formatNamed(given(T.Format).value_or("text")).moveInto(Result.Format))
    return E;
  if (given(T.Part))
    if (Error E = parseShardId(T.Part).moveInto(Result.OnlyShard))
      return E;
  if (Error E = applyOverrides({}, Result.Asked.Arguments).takeError())
    return E;
  if (Error E = checkStyleName(Result.FormatStyle))
    return E;
  if (Error E = checkCombination(T))
    return E;
  return Result;
}

/// LLVM's messages without the program's name, which the caller adds.
Error asError(StringRef Messages) {
  std::string Result;
  for (StringRef Line : llvm::split(Messages.trim(), '\n')) {
    Line.consume_front("clang-fold: ");
    Result += (Result.empty() ? "" : "\n") + Line.str();
  }
  return llvm::createStringError(Result);
}

} // namespace

Expected<CommandLine> parseCommandLine(llvm::ArrayRef<const char *> Words) {
  // Forget the thousands of options that LLVM's libraries have registered.
  cl::ResetCommandLineParser();
  static Table T;
  cl::HideUnrelatedOptions(
      {&T.Input, &T.Findings, &T.Edits, &T.Output, &T.Expression, &T.Queries});
  cl::SetVersionPrinter(printVersion);

  const auto *Dashes = llvm::find(Words, StringRef("--"));
  std::string Messages;
  llvm::raw_string_ostream OS(Messages);
  if (!cl::ParseCommandLineOptions(Dashes - Words.begin(), Words.data(),
                                   Overview, &OS))
    return asError(Messages.empty() ? "see 'clang-fold --help'" : Messages);
  Expected<CommandLine> Result = interpret(T);
  if (Result && Dashes != Words.end())
    Result->Asked.Flags.emplace(Dashes + 1, Words.end());
  return Result;
}

} // namespace fold
