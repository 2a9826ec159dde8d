#include "CodeActions.h"
#include "Publish.h"

using llvm::StringRef;
namespace json = llvm::json;

namespace fold {
namespace {

bool isSuggestion(const json::Object &Action) {
  return Action.getString("title").value_or("").ends_with(SuggestionSuffix);
}

/// The list of edits in an action for one document, in either of the forms that
/// the protocol has.
json::Array *editsIn(json::Object &Action) {
  json::Object *Edit = Action.getObject("edit");
  if (!Edit)
    return nullptr;
  if (json::Object *ByDocument = Edit->getObject("changes");
      ByDocument && ByDocument->size() == 1)
    return ByDocument->begin()->second.getAsArray();
  json::Array *Documents = Edit->getArray("documentChanges");
  json::Object *Only = Documents && Documents->size() == 1
                           ? Documents->front().getAsObject()
                           : nullptr;
  return Only ? Only->getArray("edits") : nullptr;
}

} // namespace

void demoteSuggestions(json::Array &Actions) {
  for (json::Value &Item : Actions)
    if (json::Object *Action = Item.getAsObject();
        Action && isSuggestion(*Action))
      Action->erase("isPreferred");
}

bool asksForFixAll(const json::Object &Context) {
  const json::Array *Only = Context.getArray("only");
  if (!Only)
    return false;
  bool IsAsked = false;
  for (const json::Value &Item : *Only) {
    const StringRef Kind = Item.getAsString().value_or("");
    if (!Kind.starts_with("source"))
      return false;
    IsAsked |= Kind == "source" || Kind == FixAllKind;
  }
  return IsAsked;
}

json::Array fixAllAction(json::Array QuickFixes) {
  json::Object *Joined = nullptr;
  for (json::Value &Item : QuickFixes) {
    json::Object *Action = Item.getAsObject();
    if (!Action || isSuggestion(*Action) || !editsIn(*Action))
      continue;
    // The fixes of one analysis never overlap.
    if (!Joined)
      Joined = Action;
    else
      for (json::Value &Edit : *editsIn(*Action))
        editsIn(*Joined)->push_back(std::move(Edit));
  }
  if (!Joined)
    return {};
  json::Array Result;
  Result.push_back(
      json::Object{{"title", "Apply all of clang-fold's safe fixes"},
                   {"kind", FixAllKind},
                   {"edit", std::move((*Joined)["edit"])}});
  return Result;
}

} // namespace fold
