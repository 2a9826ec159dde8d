#include "Project/Serialize.h"

using llvm::Expected;
using llvm::StringRef;
namespace json = llvm::json;

namespace fold {

Expected<json::Value> parseJson(StringRef Text) {
  constexpr int MaxDepth = 64;
  Text.consume_front("\xEF\xBB\xBF");
  int Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < Text.size(); ++I) {
    const char C = Text[I];
    if (C == '"')
      InString = !InString;
    else if (InString)
      I += C == '\\' ? 1 : 0;
    else if (C == ']' || C == '}')
      --Depth;
    else if ((C == '[' || C == '{') && ++Depth > MaxDepth)
      return llvm::createStringError("it is nested too deeply");
  }
  return json::parse(Text);
}

json::Object StoredFormat::header() const {
  return json::Object{{"format", Name}, {"version", Version}};
}

Expected<json::Value> StoredFormat::parse(StringRef Text) const {
  Expected<json::Value> Parsed = parseJson(Text);
  if (!Parsed)
    return llvm::createStringError("it is not valid JSON: " +
                                   llvm::toString(Parsed.takeError()));
  const json::Object *Top = Parsed->getAsObject();
  if (!Top || Top->getString("format") != Name)
    return llvm::createStringError("its \"format\" is not \"" + Name + "\"");
  const int64_t Found = Top->getInteger("version").value_or(0);
  if (Found < 1 || Found > Version)
    return llvm::createStringError(
        llvm::Twine("its \"version\" is not ") + (Version == 1 ? "" : "1 to ") +
        llvm::Twine(Version) + ", which this clang-fold reads");
  return Parsed;
}

} // namespace fold
