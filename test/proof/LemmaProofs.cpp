// Proves the identities that the procedures rest on.
//
// In lemmas/FILE.smt2, a paragraph that ends in `(claim FORMULA)` is a lemma,
// and its assertions are the premises. `(false-claim FORMULA)` must have a
// counterexample. A lemma opens with the names of the laws that it proves, or
// of the functions that rely on it: `; NAME, NAME: what it says`.

#include "Simplify/Law.h"
#include "Solver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "gtest/gtest.h"

using llvm::StringRef;

namespace fold {
namespace {

Answer ask(const std::string &Script) {
  const std::string Whole = readSource("test/proof/Vocabulary.smt2") + Script;
  const Answer First = solve(Solver::Cvc5, Whole);
  return First == Answer::Unknown ? solve(Solver::Z3, Whole) : First;
}

void check(StringRef Lemma) {
  const bool IsFalse = Lemma.contains("(false-claim");
  const auto [Premises, Claim] =
      Lemma.split(IsFalse ? "(false-claim" : "(claim");
  ASSERT_FALSE(Claim.empty()) << "claims nothing:\n" << Lemma.str();
  const Answer Reply = ask((Premises + "(assert (not" + Claim + ")").str());
  ASSERT_FALSE(Reply == Answer::Unknown) << "no answer:\n" << Lemma.str();
  ASSERT_EQ(Reply == Answer::Satisfiable, IsFalse) << Lemma.str();
  EXPECT_TRUE(IsFalse || ask(Premises.str()) == Answer::Satisfiable)
      << "the premises never hold:\n"
      << Lemma.str();
}

std::vector<std::string> lemmaFiles() {
  std::vector<std::string> Names;
  std::error_code Error;
  for (llvm::sys::fs::directory_iterator
           Entry(FOLD_SOURCE_DIR "/test/proof/lemmas", Error),
       End;
       !Error && Entry != End; Entry.increment(Error))
    Names.push_back(llvm::sys::path::stem(Entry->path()).str());
  llvm::sort(Names);
  return Names;
}

std::vector<std::string> lemmasIn(const std::string &File) {
  const std::string Text = readSource("test/proof/lemmas/" + File + ".smt2");
  llvm::SmallVector<StringRef> Paragraphs;
  StringRef(Text).split(Paragraphs, "\n\n", -1, false);
  return {Paragraphs.begin(), Paragraphs.end()};
}

TEST(Laws, EachHasALemmaOfItsName) {
  llvm::StringSet<> Proved;
  for (const std::string &File : lemmaFiles())
    for (const StringRef Lemma : lemmasIn(File))
      if (!Lemma.contains("(false-claim"))
        for (const StringRef Name : llvm::split(Lemma.split(':').first, ','))
          Proved.insert(Name.trim("; \n"));
  for (const Law L : AllLaws)
    EXPECT_TRUE(Proved.contains(nameOf(L))) << nameOf(L).str();
}

class Lemmas : public testing::TestWithParam<std::string> {};

TEST_P(Lemmas, Hold) {
  const std::vector<std::string> Paragraphs = lemmasIn(GetParam());
  ASSERT_FALSE(Paragraphs.empty());
  for (const StringRef Lemma : Paragraphs)
    check(Lemma);
}

INSTANTIATE_TEST_SUITE_P(Procedures, Lemmas, testing::ValuesIn(lemmaFiles()),
                         [](const auto &Info) { return Info.param; });

} // namespace
} // namespace fold
