#include "Report/Unicode.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/JSON.h"

namespace json = llvm::json;

namespace fold {

std::string asUnicode(llvm::StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

static bool areUnicode(const TextEdits &Edits) {
  return llvm::all_of(Edits,
                      [](const TextEdit &E) { return json::isUTF8(E.Text); });
}

Diagnostic asUnicode(Diagnostic D) {
  if (!areUnicode(D.Fix)) {
    if (!D.Fixed)
      D.withhold("its text is not UTF-8; --fix and --diff can make it");
    D.Fix.clear();
  }
  D.Message = asUnicode(D.Message);
  D.Withheld = asUnicode(D.Withheld);
  for (Remark &Note : D.Notes) {
    Note.Message = asUnicode(Note.Message);
    if (!areUnicode(Note.Suggestion))
      Note.Suggestion.clear();
  }
  return D;
}

size_t characterColumnAt(const SourceFile &File, size_t Offset) {
  const size_t Start = File.lineAt(Offset).data() - File.text().data();
  const std::string Before = asUnicode(File.text().slice(Start, Offset));
  return 1 + llvm::count_if(Before, [](char C) { return (C & 0xC0) != 0x80; });
}

} // namespace fold
