#include "Project/Baseline.h"
#include "Project/Serialize.h"
#include "Report/Fingerprint.h"
#include "Report/Unicode.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::StringRef;
namespace json = llvm::json;

namespace fold {

static constexpr StoredFormat Format{"clang-fold-baseline", 1};

Baseline::Entry Baseline::entryFor(const Diagnostic &D, const Report &R) {
  return {asUnicode(D.File), D.CheckName, codeOf(D, R.Sources.at(D.File))};
}

Baseline Baseline::of(const Report &R) {
  Baseline Result;
  for (const Diagnostic &D : R.Findings)
    ++Result.Counts[entryFor(D, R)];
  return Result;
}

llvm::Expected<Baseline> Baseline::parse(StringRef Text) {
  llvm::Expected<json::Value> Parsed = Format.parse(Text);
  if (!Parsed)
    return Parsed.takeError();
  const json::Array *Findings = Parsed->getAsObject()->getArray("findings");
  if (!Findings)
    return llvm::createStringError("it has no list of \"findings\"");
  Baseline Result;
  json::Path::Root Root("findings");
  const json::Path Top(Root);
  for (const auto [Index, Finding] : llvm::enumerate(*Findings)) {
    Entry Known;
    uint64_t Count = 0;
    json::ObjectMapper Fields(Finding, Top.index(Index));
    if (!Fields || !Fields.map("file", Known.File) ||
        !Fields.map("check", Known.CheckName) ||
        !Fields.map("code", Known.Code) || !Fields.map("count", Count))
      return Root.getError();
    Result.Counts[Known] += Count;
  }
  return Result;
}

std::string Baseline::serialize() const {
  json::Array Findings;
  for (const auto &[Known, Count] : Counts)
    Findings.push_back(json::Object{{"file", Known.File},
                                    {"check", Known.CheckName},
                                    {"code", Known.Code},
                                    {"count", Count}});
  json::Object Result = Format.header();
  Result["findings"] = std::move(Findings);
  return llvm::formatv("{0:2}\n", json::Value(std::move(Result)));
}

size_t Baseline::removeFrom(Report &R) const {
  std::map<Entry, uint64_t> Left = Counts;
  return std::erase_if(R.Findings, [&](const Diagnostic &D) {
    const auto Known = Left.find(entryFor(D, R));
    if (Known == Left.end() || Known->second == 0)
      return false;
    --Known->second;
    return true;
  });
}

} // namespace fold
