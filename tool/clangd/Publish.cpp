#include "Publish.h"

using clang::clangd::Transport;
using llvm::StringRef;
namespace json = llvm::json;

namespace fold {
namespace {

constexpr int HintSeverity = 4;

/// The range and the message stay, as clangd finds a diagnostic's fixes by
/// them.
void label(json::Object &Diagnostic) {
  StringRef Name = Diagnostic.getString("code").value_or("");
  if (!Name.starts_with("fold-"))
    return;
  const bool IsHint = Name.consume_back(HintSuffix);
  Diagnostic["code"] = Name.str();
  Diagnostic["source"] = "clang-fold";
  Diagnostic.erase("codeDescription");
  if (IsHint)
    Diagnostic["severity"] = HintSeverity;
}

class Labeller : public Transport {
public:
  explicit Labeller(std::unique_ptr<Transport> Editor)
      : Editor(std::move(Editor)) {}

  void notify(StringRef Method, json::Value Params) override {
    if (Method == "textDocument/publishDiagnostics")
      for (json::Value &Diagnostic :
           *Params.getAsObject()->getArray("diagnostics"))
        label(*Diagnostic.getAsObject());
    Editor->notify(Method, std::move(Params));
  }

  void call(StringRef Method, json::Value Params, json::Value ID) override {
    Editor->call(Method, std::move(Params), std::move(ID));
  }

  void reply(json::Value ID, llvm::Expected<json::Value> Result) override {
    Editor->reply(std::move(ID), std::move(Result));
  }

  llvm::Error loop(MessageHandler &Handler) override {
    return Editor->loop(Handler);
  }

private:
  std::unique_ptr<Transport> Editor;
};

} // namespace

std::unique_ptr<Transport>
labelOurDiagnostics(std::unique_ptr<Transport> Editor) {
  return std::make_unique<Labeller>(std::move(Editor));
}

} // namespace fold
