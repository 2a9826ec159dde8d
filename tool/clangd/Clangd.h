// What we use of clangd, whose libraries ship without headers.

#ifndef FOLD_TOOL_CLANGD_CLANGD_H
#define FOLD_TOOL_CLANGD_CLANGD_H

#include "llvm/Support/JSON.h"

namespace clang::clangd {

int clangdMain(int Argc, char **Argv);

/// The connection to the editor. The order of the functions is clangd's.
class Transport {
public:
  class MessageHandler;

  virtual ~Transport() = default;
  virtual void notify(llvm::StringRef Method, llvm::json::Value Params) = 0;
  virtual void call(llvm::StringRef Method, llvm::json::Value Params,
                    llvm::json::Value ID) = 0;
  virtual void reply(llvm::json::Value ID,
                     llvm::Expected<llvm::json::Value> Result) = 0;
  virtual llvm::Error loop(MessageHandler &Handler) = 0;
};

} // namespace clang::clangd

#endif
