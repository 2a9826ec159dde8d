#include "Expression.h"
#include "Compile/Workers.h"
#include "Project/ExpressionAnswer.h"
#include "Summary.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/thread.h"

using llvm::StringRef;

namespace fold {
namespace {

std::string oneLine(StringRef Text) {
  std::vector<StringRef> Lines;
  for (const StringRef Line : llvm::split(Text.trim(), '\n'))
    Lines.push_back(Line.trim());
  return llvm::join(Lines, " ");
}

std::string listOf(Assumptions Assumed) {
  std::vector<StringRef> Names;
  for (const Assumption A : AllAssumptions)
    if (Assumed.contains(A))
      Names.push_back(nameOf(A));
  return llvm::join(Names, ",");
}

void printSteps(llvm::ArrayRef<Account> Accounts, llvm::raw_ostream &OS) {
  size_t Width = 0;
  for (const Account &Fix : Accounts)
    for (const Account::Line &Step : Fix.Steps)
      Width = std::max(Width, Step.Name.size());
  for (const Account &Fix : Accounts) {
    for (const Account::Line &Step : Fix.Steps)
      OS << "  " << llvm::left_justify(Step.Name, Width) << "  "
         << oneLine(Step.Before) << "  =>  " << oneLine(Step.After)
         << (Step.Laws.empty() ? ""
                               : "  (by " + llvm::join(Step.Laws, ", ") + ")")
         << '\n';
    for (const std::string &Fact : Fix.Facts)
      OS << "  given " << Fact << '\n';
    if (!Fix.Assumed.empty())
      OS << "  assuming " << listOf(Fix.Assumed) << '\n';
  }
}

void printShorterForm(const ShorterForm &Form, llvm::raw_ostream &OS) {
  OS << "note: ";
  if (Form.Needs.Conditions.empty())
    OS << "--assume=" << listOf(Form.Needs.Assumed);
  else
    OS << "--given='" << llvm::join(Form.Needs.Conditions, " && ") << "'";
  OS << " would give '" << oneLine(Form.Text) << "'\n";
}

void printAnswer(const ExpressionAnswer &Answer, const CommandLine &Arguments) {
  llvm::raw_ostream &OS = llvm::outs();
  OS.enable_colors(Arguments.UseColor.value_or(OS.has_colors()));
  OS << oneLine(Answer.Simplest) << '\n';
  if (Arguments.Steps)
    printSteps(Answer.Accounts, OS);
  printText(Answer.Warnings, OS);
  llvm::ArrayRef<ShorterForm> Rest = Answer.ShorterForms;
  while (!Rest.empty()) {
    const ShorterForm &Form = Rest.front();
    Rest = Rest.drop_front();
    printShorterForm(Form, OS);
    if (Form.Failure && (Rest.empty() || Rest.front().Text != Form.Text))
      OS << "note: otherwise, " << *Form.Failure << '\n';
  }
  OS.flush();
  for (const std::string &Notice : Answer.Notices)
    printNotice(Notice);
}

} // namespace

llvm::Expected<ExitStatus> runExpression(const ExpressionQuery &Query,
                                         const CommandLine &Arguments) {
  ExpressionAnswer Answer;
  llvm::Error Problem = llvm::Error::success();
  llvm::thread(std::optional<unsigned>(ParserStackBytes), [&] {
    const llvm::ErrorAsOutParameter Unchecked(&Problem);
    Problem = answerExpression(Query, Arguments.Asked).moveInto(Answer);
  }).join();
  if (Problem)
    return Problem;
  printAnswer(Answer, Arguments);
  return Answer.Warnings.Findings.empty() || Arguments.ExitZero
             ? ExitStatus::Clean
             : ExitStatus::FindingsRemain;
}

} // namespace fold
