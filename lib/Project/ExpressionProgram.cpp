#include "Project/ExpressionProgram.h"
#include "Compile/Paths.h"
#include "Compile/Unsaved.h"
#include "Project/UnitActions.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using clang::CompilerInstance;
using clang::SourceLocation;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

namespace fold {
namespace {

/// A target with no C library has only the headers that come with Clang.
constexpr StringRef Prelude = R"(#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#if __has_include(<math.h>)
#include <math.h>
#include <stdlib.h>
#endif
#if __has_include(<cmath>)
#include <algorithm>
#include <cmath>
#include <cstdint>
#endif
)";

/// Refuses text that could parse as something else in the place where we put
/// it. Clang reports all other mistakes.
Error checkIsOneExpression(const std::string &Text, StringRef Option) {
  const auto Refuse = [&](const llvm::Twine &Why) {
    return llvm::createStringError(Option + " takes one expression, but '" +
                                   Text + "' " + Why);
  };
  const std::vector<StringRef> Tokens = tokensOf(Text);
  int Depth = 0;
  for (const StringRef Token : Tokens) {
    Depth += llvm::is_contained({"(", "[", "{"}, Token) ? 1 : 0;
    Depth -= llvm::is_contained({")", "]", "}"}, Token) ? 1 : 0;
    if (Depth < 0)
      return Refuse("has an unmatched '" + Token + "'");
    if (Token == "#" || (Depth == 0 && (Token == ";" || Token == ",")))
      return Refuse("has a '" + Token + "'");
  }
  if (Depth > 0)
    return Refuse("leaves a bracket open");
  return Tokens.empty() ? Refuse("is empty") : Error::success();
}

/// Moves findings from the program's text into that of the expression.
class Excerpt {
public:
  Excerpt(const clang::SourceManager &Sources, size_t Start, size_t Length)
      : Sources(Sources), Start(Start), Length(Length) {}

  std::optional<unsigned> offsetOf(SourceLocation Where) const {
    unsigned Offset = 0;
    if (Where.isInvalid() ||
        !Sources.isInFileID(Where, Sources.getMainFileID(), &Offset) ||
        Offset < Start || Offset > Start + Length)
      return std::nullopt;
    return Offset - Start;
  }

  std::optional<Diagnostic> diagnosticOf(const Finding &Found) const {
    const std::optional<unsigned> Offset = offsetOf(Found.Location);
    if (!Offset)
      return std::nullopt;
    Diagnostic D{.Offset = *Offset,
                 .CheckName = nameOf(Found.Kind).str(),
                 .Highlight = spanOf(Found.Highlight).value_or(Span{*Offset}),
                 .Message = Found.Message,
                 .Fix = editsOf(Found.Proposed),
                 .Least = Found.Least};
    for (const Note &N : Found.Notes)
      D.Notes.push_back({"", offsetOf(N.Location).value_or(*Offset), N.Message,
                         editsOf(N.Suggestion)});
    return D;
  }

private:
  std::optional<Span> spanOf(clang::CharSourceRange Range) const {
    const std::optional<unsigned> Begin = offsetOf(Range.getBegin());
    const std::optional<unsigned> End = offsetOf(Range.getEnd());
    if (!Begin || !End)
      return std::nullopt;
    return Span{*Begin, *End - *Begin};
  }

  TextEdits editsOf(const std::optional<Fix> &Change) const {
    TextEdits Edits;
    for (const Edit &Part : Change.value_or(Fix()).Edits) {
      const std::optional<Span> Range = spanOf(Part.Range);
      if (!Range)
        return {};
      Edits.push_back({*Range, Part.Text});
    }
    llvm::sort(Edits);
    return Edits;
  }

  const clang::SourceManager &Sources;
  size_t Start;
  size_t Length;
};

} // namespace

std::vector<StringRef> tokensOf(const std::string &Text) {
  clang::LangOptions Language;
  Language.LineComment = true;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
  clang::Lexer Raw(SourceLocation(), Language, Text.data(), Text.data(),
                   Text.data() + Text.size());
  std::vector<StringRef> Tokens;
  clang::Token Next;
  while (Raw.LexFromRawLexer(Next), Next.isNot(clang::tok::eof))
    Tokens.emplace_back(Raw.getBufferLocation() - Next.getLength(),
                        Next.getLength());
  return Tokens;
}

Expected<ExpressionProgram> ExpressionProgram::create(ExpressionQuery Query,
                                                      const RunOptions &Asked) {
  if (Error E = checkIsOneExpression(Query.Text, "--expr"))
    return E;
  for (const std::string &Condition : Query.Conditions)
    if (Error E = checkIsOneExpression(Condition, "--given"))
      return E;
  ExpressionProgram Result;
  if (Error E = applyOverrides({.Shown = Level::All}, Asked.Arguments)
                    .moveInto(Result.Opts))
    return E;
  const auto Flags = Asked.Flags.value_or(std::vector<std::string>());
  Result.Query = std::move(Query);
  Result.Asked = Asked;
  Result.Command = Database::fixed(Flags)
                       .unitsOf(realPath("<expr>" + sourceSuffixFor(Flags)))
                       .front();
  const auto Declare = [&](CompilerInstance &Compiler) {
    Result.declareNames(Compiler);
  };
  Doubts Doubted;
  Compilation Headers = Result.parse(Prelude.str(), Declare, &Doubted);
  // For another target, Clang may have found this machine's C library.
  if (!Headers.Errors.empty()) {
    Result.Asked.FlagsAfter.emplace_back("-nostdlibinc");
    Headers = Result.parse(Prelude.str(), Declare, &Doubted);
  }
  if (!Headers.Errors.empty() || !Doubted.empty())
    return llvm::createStringError(
        "cannot use these compiler flags: " +
        (Doubted.empty() ? Headers.Errors : Doubted.front().Reason));
  return Result;
}

/// A name is a function if it is called, a pointer if it has a subscript, and
/// otherwise an `int`. The user's declarations stand in an inner block, where
/// they hide these.
void ExpressionProgram::declareNames(CompilerInstance &Compiler) {
  clang::ASTContext &Context = Compiler.getASTContext();
  const std::string All =
      Query.Text + "\n;" + llvm::join(Query.Conditions, "\n;") + "\n;";
  const std::vector<StringRef> Tokens = tokensOf(All);
  std::map<StringRef, StringRef> Uses;
  for (const auto [Name, Next] : llvm::zip(Tokens, llvm::drop_begin(Tokens)))
    if (!clang::isPunctuation(Name.front()) || Name.front() == '_')
      if (StringRef &Use = Uses[Name]; Use != "(" && Use != "[")
        Use = Next;

  for (const auto &[Name, Use] : Uses) {
    clang::IdentifierInfo &Word = Context.Idents.get(Name);
    const auto Declared = Context.getTranslationUnitDecl()->lookup(&Word);
    if (llvm::isDigit(Name.front()) || Name.find_first_of("'\"") != Name.npos ||
        Name.starts_with("__") || Word.hasMacroDefinition() ||
        Word.getTokenID() != clang::tok::identifier ||
        (!Declared.empty() &&
         (Use == "(" || !llvm::isa<clang::FunctionDecl>(Declared.front()))))
      continue;
    if (Use != "(")
      Parameters.push_back((Use == "[" ? "int *" : "int ") + Name.str());
    else if (Context.getLangOpts().requiresStrictPrototypes())
      Functions += "int " + Name.str() + "(...);\n";
    else
      Functions += "int " + Name.str() + "();\n";
  }
}

/// With \p NamesArguments, Clang's errors point into the user's arguments. That
/// takes directives, beside which nothing is simplified.
ExpressionProgram::Listing ExpressionProgram::list(StringRef Expression,
                                                   const Supposition &Also,
                                                   bool NamesArguments) const {
  const auto Start = [&](StringRef Name) {
    return NamesArguments ? "\n#line 1 \"<" + Name.str() + ">\"\n" : "\n";
  };
  Listing Result;
  std::string &Text = Result.Text;
  Text = Prelude.str() + Functions + "void expression__(" +
         (Parameters.empty() ? "void" : llvm::join(Parameters, ", ")) + ") { {";
  for (const std::string &Declaration : Query.Declarations)
    Text += Start("vars") + Declaration + "\n;";
  for (const std::string &Condition : Query.Conditions)
    Text += "\nif (" + Start("given") + Condition + "\n)";
  Result.Supposed = Text.size();
  for (const std::string &Condition : Also.Conditions)
    Text += "\nif (" + Condition + ")";
  // The variable takes the type of the expression, which a fix must so keep.
  Text += "\n{ __auto_type result__ =" + Start("expr");
  Result.Expression = Text.size();
  Text += Expression.str() + (NamesArguments ? ";" : "") + "\n; } } }\n";
  return Result;
}

Compilation
ExpressionProgram::parse(const std::string &Text,
                         llvm::function_ref<void(CompilerInstance &)> Inspect,
                         Doubts *Doubted) const {
  const auto Prepare = [](CompilerInstance &) {};
  const auto InspectIfValid = [&](CompilerInstance &Compiler,
                                  const Readings &) {
    if (!Compiler.getDiagnostics().hasErrorOccurred())
      Inspect(Compiler);
  };
  return compile(
      Command, Asked, {{Command.File, Text}}, llvm::vfs::getRealFileSystem(),
      [&] { return parseAction(Prepare, InspectIfValid); }, Doubted);
}

Expected<ExpressionFindings>
ExpressionProgram::analyse(const std::string &Expression,
                           const Supposition &Also) const {
  const Listing Program = list(Expression, Also, /*NamesArguments=*/false);
  ExpressionFindings Result;
  const auto Inspect = [&](CompilerInstance &Compiler) {
    const clang::SourceManager &Sources = Compiler.getSourceManager();
    const Excerpt Own(Sources, Program.Expression, Expression.size());
    const auto IsUsers = [&](SourceLocation Where) {
      return Sources.getFileOffset(Sources.getFileLoc(Where)) <
             Program.Supposed;
    };
    Request Wanted;
    Wanted.OnDerivation = [&](const Finding &Found, const Derivation &Done,
                              Site &Here) {
      if (!Own.offsetOf(Found.Location) || !Found.Proposed)
        return;
      Result.Accounts.push_back(accountOf(Done, Here));
      if (!Result.Failure &&
          (!Also.Conditions.empty() || !Also.Assumed.empty()))
        Result.Failure = showFailure(Done, Here, Opts.Assume, IsUsers);
    };
    Options Wider = Opts;
    Wider.Assume.insert(Also.Assumed);
    const Analysis Seen = analyze(Compiler.getASTContext(), Wider, Wanted);
    for (const Finding &Found : Seen.Findings)
      if (std::optional<Diagnostic> D = Own.diagnosticOf(Found))
        Result.Findings.push_back(std::move(*D));
    for (const Note &Skipped : Seen.Skipped)
      Result.Notices.push_back(Skipped.Message);
  };
  if (parse(Program.Text, Inspect).Errors.empty())
    return Result;
  const Listing Named = list(Expression, Also, /*NamesArguments=*/true);
  return llvm::createStringError("cannot analyse the expression: " +
                                 parse(Named.Text, [](auto &) {}).Errors);
}

} // namespace fold
