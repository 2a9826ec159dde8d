#include "Project/ExpressionAnswer.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using llvm::ArrayRef;
using llvm::Expected;
using llvm::StringRef;

namespace fold {
namespace {

/// Each round lowers the cost, so this only bounds the time.
constexpr unsigned MaxRounds = 16;
/// Each condition that is tried costs one more parse.
constexpr size_t MaxConditions = 16;

std::string withFixes(StringRef Text, ArrayRef<Diagnostic> Findings) {
  TextEdits Edits;
  for (const Diagnostic &D : Findings)
    llvm::append_range(Edits, D.Fix);
  llvm::sort(Edits);
  return applyEdits(Text, Edits);
}

void addWarning(Diagnostic D, const std::string &Name, const std::string &Text,
                Report &Into) {
  Into.Sources.try_emplace(Name, Name, Text);
  D.File = Name;
  for (Remark &Note : D.Notes)
    Note.File = Name;
  Into.Findings.push_back(std::move(D));
}

bool isName(StringRef Token) {
  return llvm::isAlpha(Token.front()) || Token.front() == '_';
}

/// The names in \p Tokens that stand alone, as no member, call or array does.
std::vector<StringRef> variablesIn(ArrayRef<StringRef> Tokens) {
  llvm::SetVector<StringRef> Names;
  for (size_t I = 0; I < Tokens.size(); ++I)
    if (isName(Tokens[I]) &&
        (I == 0 || !llvm::is_contained({".", "->", "::"}, Tokens[I - 1])) &&
        (I + 1 == Tokens.size() ||
         !llvm::is_contained({"(", "[", ".", "->", "::"}, Tokens[I + 1])))
      Names.insert(Tokens[I]);
  return {Names.begin(), Names.end()};
}

/// The bounds of index arithmetic: in `(i * n + j) / n`, that `j < n`.
std::vector<std::string> digitBoundsIn(ArrayRef<StringRef> Tokens) {
  std::vector<std::string> Bounds;
  // For each open parenthesis, the variables that are whole summands in it.
  std::vector<std::vector<StringRef>> Summands(1);
  for (size_t I = 0; I + 2 < Tokens.size(); ++I) {
    if (Tokens[I] == "(") {
      Summands.emplace_back();
    } else if (I > 0 && isName(Tokens[I]) &&
               llvm::is_contained({"(", "+"}, Tokens[I - 1]) &&
               llvm::is_contained({")", "+"}, Tokens[I + 1])) {
      Summands.back().push_back(Tokens[I]);
    } else if (Tokens[I] == ")") {
      const StringRef Divisor = Tokens[I + 2];
      if (llvm::is_contained({"/", "%"}, Tokens[I + 1]) &&
          llvm::isAlnum(Divisor.front()) && Summands.back().size() == 1 &&
          Summands.back().front() != Divisor)
        Bounds.push_back((Summands.back().front() + " < " + Divisor).str());
      Summands.pop_back();
    }
  }
  return Bounds;
}

/// Guesses suppositions from the text of an expression. The engine decides what
/// each of them allows, so a bad guess only costs time.
class ShorterFormSearch {
public:
  ShorterFormSearch(const ExpressionProgram &Program, const std::string &Text)
      : Program(Program), Text(Text), Tokens(tokensOf(Text)) {}

  std::optional<ShorterForm> withConditions() const {
    std::vector<std::string> Conditions;
    for (const StringRef Name : variablesIn(Tokens))
      Conditions.push_back(Name.str() + " >= 0");
    llvm::append_range(Conditions, digitBoundsIn(Tokens));
    Conditions.resize(std::min(Conditions.size(), MaxConditions));
    // The name of a type or of a structure is in no valid condition.
    if (!llvm::expectedToOptional(Program.analyse(Text, {Conditions})))
      llvm::erase_if(Conditions, [&](const std::string &Condition) {
        return !llvm::expectedToOptional(Program.analyse(Text, {{Condition}}));
      });

    std::optional<ShorterForm> Best = under({Conditions});
    for (const std::string &Condition : Conditions) {
      if (!Best)
        break;
      Supposition Fewer = Best->Needs;
      Fewer.Conditions.erase(llvm::find(Fewer.Conditions, Condition));
      keepIfAsShort(Fewer, *Best);
    }
    return Best;
  }

  std::optional<ShorterForm> withAssumptions() const {
    Assumptions Others = Program.options().Assume.complement();
    std::optional<ShorterForm> Best = under({.Assumed = Others});
    for (const Assumption A : AllAssumptions) {
      if (!Best || !Others.contains(A))
        continue;
      Supposition Fewer = Best->Needs;
      Fewer.Assumed.erase(A);
      keepIfAsShort(Fewer, *Best);
    }
    return Best;
  }

private:
  std::optional<ShorterForm> under(const Supposition &Also) const {
    const auto Seen = llvm::expectedToOptional(Program.analyse(Text, Also));
    if (!Seen)
      return std::nullopt;
    ShorterForm Result{Also, withFixes(Text, Seen->Findings), Seen->Failure};
    if (Result.Text == Text)
      return std::nullopt;
    return Result;
  }

  void keepIfAsShort(const Supposition &Fewer, ShorterForm &Best) const {
    if (std::optional<ShorterForm> Other = under(Fewer);
        Other && tokensOf(Other->Text).size() <= tokensOf(Best.Text).size())
      Best = std::move(*Other);
  }

  const ExpressionProgram &Program;
  const std::string &Text;
  std::vector<StringRef> Tokens;
};

/// Whether a warning already tells what \p Form does.
bool isTold(const ShorterForm &Form, const Report &Warnings) {
  return Form.Needs.Conditions.empty() &&
         llvm::any_of(Warnings.Findings, [&](const Diagnostic &D) {
           return D.CheckName == nameOf(CheckId::UnsafeReassociation) &&
                  StringRef(D.Message).contains("become '" + Form.Text + "'");
         });
}

} // namespace

Expected<ExpressionAnswer> answerExpression(const ExpressionQuery &Query,
                                            const RunOptions &Asked) {
  Expected<ExpressionProgram> Program = ExpressionProgram::create(Query, Asked);
  if (!Program)
    return Program.takeError();
  ExpressionAnswer Answer{Query.Text};
  for (unsigned Round = 0; Round < MaxRounds; ++Round) {
    const std::string Text = Answer.Simplest;
    Expected<ExpressionFindings> Seen = Program->analyse(Text);
    if (!Seen)
      return Seen.takeError();
    Answer.Simplest = withFixes(Text, Seen->Findings);
    Answer.Notices = Seen->Notices;
    llvm::append_range(Answer.Accounts, Seen->Accounts);
    if (Answer.Simplest != Text)
      continue;
    for (const Diagnostic &D : Seen->Findings)
      addWarning(D, Round == 0 ? "<expr>" : "<result>", Text, Answer.Warnings);
    break;
  }

  const ShorterFormSearch Search(*Program, Answer.Simplest);
  for (const auto &Form : {Search.withConditions(), Search.withAssumptions()})
    if (Form && !isTold(*Form, Answer.Warnings))
      Answer.ShorterForms.push_back(*Form);
  return Answer;
}

} // namespace fold
