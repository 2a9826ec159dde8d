#include "Report/Unicode.h"
#include "llvm/Support/JSON.h"

namespace json = llvm::json;

namespace fold {

std::string asUnicode(llvm::StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

Diagnostic asUnicode(Diagnostic D) {
  if (D.Fix && !json::isUTF8(D.Fix->Text) && !D.Fixed)
    D.withhold("its text is not UTF-8; --fix and --diff can make it");
  if (D.Fix && !json::isUTF8(D.Fix->Text))
    D.Fix.reset();
  D.Message = asUnicode(D.Message);
  D.Withheld = asUnicode(D.Withheld);
  for (Remark &Note : D.Notes) {
    Note.Message = asUnicode(Note.Message);
    if (Note.Suggestion && !json::isUTF8(Note.Suggestion->Text))
      Note.Suggestion.reset();
  }
  return D;
}

} // namespace fold
