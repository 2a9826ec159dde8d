#include "Report/Fingerprint.h"
#include "Report/Unicode.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/MD5.h"

using llvm::StringRef;

namespace fold {

/// GitHub hashes a line together with what follows it: 100 UTF-16 units, not
/// counting spaces and tabs. It numbers the lines that have the same hash.
static std::vector<std::string> hashLines(StringRef Text) {
  constexpr size_t Window = 100;
  constexpr uint64_t Multiplier = 37;
  constexpr llvm::UTF16 EndOfFile = 0xFFFF;
  llvm::SmallVector<llvm::UTF16> Units;
  llvm::convertUTF8ToUTF16String(asUnicode(Text), Units);

  std::vector<llvm::UTF16> Kept;
  std::vector<size_t> LineStarts = {0};
  llvm::UTF16 Previous = 0;
  for (const llvm::UTF16 Unit : Units) {
    const bool EndsCrLf = std::exchange(Previous, Unit) == '\r' && Unit == '\n';
    if (Unit == ' ' || Unit == '\t' || EndsCrLf)
      continue;
    Kept.push_back(Unit == '\r' ? '\n' : Unit);
    if (Kept.back() == '\n')
      LineStarts.push_back(Kept.size());
  }
  Kept.push_back(EndOfFile);
  Kept.resize(Kept.size() + Window);

  std::vector<std::string> Hashes;
  std::map<uint64_t, unsigned> Counts;
  for (const size_t Start : LineStarts) {
    uint64_t Hash = 0;
    for (const llvm::UTF16 Unit : llvm::ArrayRef(Kept).slice(Start, Window))
      Hash = Hash * Multiplier + Unit;
    Hashes.push_back(llvm::utohexstr(Hash, /*LowerCase=*/true) + ":" +
                     std::to_string(++Counts[Hash]));
  }
  return Hashes;
}

std::string codeOf(const Diagnostic &D, const SourceFile &File) {
  // Generated code may have thousands of findings on one line.
  constexpr size_t MaxContext = 200;
  const StringRef Text = File.text(D.Highlight);
  const char *Begin = File.lineAt(D.Highlight.Offset).begin();
  const char *End = File.lineAt(D.Highlight.end()).end();
  if (End - Begin > static_cast<ptrdiff_t>(Text.size() + MaxContext)) {
    Begin = Text.begin();
    End = Text.end();
  }
  std::string Code(Begin, End);
  llvm::erase_if(Code, llvm::isSpace);
  return asUnicode(Code);
}

std::string Fingerprints::next(const Diagnostic &D, const SourceFile &File) {
  const std::string Key = D.File + '\0' + D.CheckName + '\0' + codeOf(D, File);
  const std::string Numbered = Key + '\0' + std::to_string(++Counts[Key]);
  return llvm::toHex(llvm::MD5::hash(llvm::arrayRefFromStringRef(Numbered)),
                     /*LowerCase=*/true);
}

std::string Fingerprints::lineHash(const Diagnostic &D,
                                   const SourceFile &File) {
  if (std::exchange(Hashed, &File) != &File)
    LineHashes = hashLines(File.text());
  return LineHashes[File.positionOf(D.Highlight.Offset).Line - 1];
}

} // namespace fold
