#include "Publish.h"
#include "CodeActions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include <mutex>

using clang::clangd::Transport;
using llvm::StringRef;
namespace json = llvm::json;

namespace fold {
namespace {

constexpr int HintSeverity = 4;

StringRef codeOf(const json::Value &Diagnostic) {
  return Diagnostic.getAsObject()->getString("code").value_or("");
}

bool marksAsHint(const json::Object &Marker, const json::Object &Diagnostic) {
  // clangd capitalises a message, and may add to it.
  const StringRef Check =
      Marker.getString("message").value_or("").split(' ').first;
  return *Marker.get("range") == *Diagnostic.get("range") &&
         Check.equals_insensitive(Diagnostic.getString("code").value_or(""));
}

/// clangd credits our diagnostics to clang-tidy, and links to pages that LLVM
/// does not have. The range and the message stay, as clangd finds a
/// diagnostic's fixes by them. Returns those of ours that are not hints.
json::Array label(json::Array &Diagnostics) {
  json::Array Markers;
  for (json::Value &Item : std::exchange(Diagnostics, {}))
    (codeOf(Item) == HintMarker ? Markers : Diagnostics)
        .push_back(std::move(Item));
  json::Array Warnings;
  for (json::Value &Item : Diagnostics) {
    if (!codeOf(Item).starts_with("fold-"))
      continue;
    json::Object &Diagnostic = *Item.getAsObject();
    Diagnostic["source"] = "clang-fold";
    Diagnostic.erase("codeDescription");
    if (json::Array *Inline = Diagnostic.getArray("codeActions"))
      demoteSuggestions(*Inline);
    if (llvm::any_of(Markers, [&](const json::Value &Marker) {
          return marksAsHint(*Marker.getAsObject(), Diagnostic);
        }))
      Diagnostic["severity"] = HintSeverity;
    else
      Warnings.push_back(Item);
  }
  return Warnings;
}

void announceFixAll(json::Object &InitializeResult) {
  if (json::Object *Capabilities = InitializeResult.getObject("capabilities"))
    if (json::Object *Provider = Capabilities->getObject("codeActionProvider"))
      if (json::Array *Kinds = Provider->getArray("codeActionKinds"))
        Kinds->push_back(FixAllKind);
}

class Labeller : public Transport, Transport::MessageHandler {
public:
  explicit Labeller(std::unique_ptr<Transport> Editor)
      : Editor(std::move(Editor)) {}

  void notify(StringRef Method, json::Value Params) override {
    if (Method == "textDocument/publishDiagnostics") {
      json::Object &Published = *Params.getAsObject();
      const std::lock_guard Guard(Lock);
      Warnings[Published.getString("uri").value_or("")] =
          label(*Published.getArray("diagnostics"));
    }
    Editor->notify(Method, std::move(Params));
  }

  void call(StringRef Method, json::Value Params, json::Value ID) override {
    Editor->call(Method, std::move(Params), std::move(ID));
  }

  void reply(json::Value ID, llvm::Expected<json::Value> Result) override {
    const std::optional<Purpose> Asked = takePending(ID);
    json::Array *Actions = Result ? Result->getAsArray() : nullptr;
    if (Asked == Purpose::Initialize && Result && Result->getAsObject())
      announceFixAll(*Result->getAsObject());
    else if (Asked == Purpose::Actions && Actions)
      demoteSuggestions(*Actions);
    else if (Asked == Purpose::FixAll && Actions)
      *Actions = fixAllAction(std::move(*Actions));
    Editor->reply(std::move(ID), std::move(Result));
  }

  llvm::Error loop(MessageHandler &Handler) override {
    Server = &Handler;
    return Editor->loop(*this);
  }

private:
  enum class Purpose : uint8_t { Initialize, Actions, FixAll };

  bool onNotify(StringRef Method, json::Value Params) override {
    return Server->onNotify(Method, std::move(Params));
  }

  bool onCall(StringRef Method, json::Value Params, json::Value ID) override {
    if (json::Object *Request = Params.getAsObject()) {
      const std::lock_guard Guard(Lock);
      if (Method == "initialize")
        Pending.emplace_back(ID, Purpose::Initialize);
      else if (Method == "textDocument/codeAction")
        Pending.emplace_back(ID, redirect(*Request));
    }
    return Server->onCall(Method, std::move(Params), std::move(ID));
  }

  bool onReply(json::Value ID, llvm::Expected<json::Value> Result) override {
    return Server->onReply(std::move(ID), std::move(Result));
  }

  /// Turns a request for `source.fixAll` into one for the quick fixes of all
  /// our warnings in the document.
  Purpose redirect(json::Object &Request) {
    json::Object *Context = Request.getObject("context");
    const json::Object *Document = Request.getObject("textDocument");
    if (!Context || !Document || !asksForFixAll(*Context))
      return Purpose::Actions;
    (*Context)["only"] = json::Array{"quickfix"};
    (*Context)["diagnostics"] =
        warningsIn(Document->getString("uri").value_or(""));
    return Purpose::FixAll;
  }

  /// Editors and clangd escape different characters in a URI.
  json::Array warningsIn(StringRef Uri) const {
    for (const auto &Entry : Warnings)
      if (unescaped(Entry.getKey()) == unescaped(Uri))
        return Entry.getValue();
    return {};
  }

  static std::string unescaped(StringRef Uri) {
    std::string Result;
    while (!Uri.empty()) {
      uint8_t Byte = 0;
      const bool IsEscape = Uri.size() >= 3 && Uri.front() == '%' &&
                            !Uri.substr(1, 2).getAsInteger(16, Byte);
      Result += IsEscape ? static_cast<char>(Byte) : Uri.front();
      Uri = Uri.drop_front(IsEscape ? 3 : 1);
    }
    return Result;
  }

  std::optional<Purpose> takePending(const json::Value &ID) {
    const std::lock_guard Guard(Lock);
    const auto Found = llvm::find_if(
        Pending, [&ID](const auto &Entry) { return Entry.first == ID; });
    if (Found == Pending.end())
      return std::nullopt;
    const Purpose Result = Found->second;
    Pending.erase(Found);
    return Result;
  }

  std::unique_ptr<Transport> Editor;
  MessageHandler *Server = nullptr;
  /// clangd reads on one thread and answers on others.
  std::mutex Lock;
  /// The requests whose replies we change, by their IDs.
  std::vector<std::pair<json::Value, Purpose>> Pending;
  /// Our warnings as last published, by document.
  llvm::StringMap<json::Array> Warnings;
};

} // namespace

std::unique_ptr<Transport>
labelOurDiagnostics(std::unique_ptr<Transport> Editor) {
  return std::make_unique<Labeller>(std::move(Editor));
}

} // namespace fold
