// What we use of clangd, whose libraries ship without headers.

#ifndef FOLD_TOOL_CLANGD_CLANGD_H
#define FOLD_TOOL_CLANGD_CLANGD_H

#include "llvm/Support/JSON.h"
#include <cstdio>

namespace clang::tidy {
struct ClangTidyOptions;
} // namespace clang::tidy

namespace clang::clangd {

int clangdMain(int Argc, char **Argv);

/// The connection to the editor. The order of the functions is clangd's.
class Transport {
public:
  /// Gets what the editor sends. Returning false ends the loop.
  class MessageHandler {
  public:
    virtual ~MessageHandler() = default;
    virtual bool onNotify(llvm::StringRef Method, llvm::json::Value Params) = 0;
    virtual bool onCall(llvm::StringRef Method, llvm::json::Value Params,
                        llvm::json::Value ID) = 0;
    virtual bool onReply(llvm::json::Value ID,
                         llvm::Expected<llvm::json::Value> Result) = 0;
  };

  virtual ~Transport() = default;
  virtual void notify(llvm::StringRef Method, llvm::json::Value Params) = 0;
  virtual void call(llvm::StringRef Method, llvm::json::Value Params,
                    llvm::json::Value ID) = 0;
  virtual void reply(llvm::json::Value ID,
                     llvm::Expected<llvm::json::Value> Result) = 0;
  virtual llvm::Error loop(MessageHandler &Handler) = 0;
};

} // namespace clang::clangd

// clangd has no interface for what we change, so the linker sends three of its
// calls to our functions, which can call the real ones (see --wrap in ld).
namespace fold {

using IsFastCheck = std::optional<bool>(llvm::StringRef);
IsFastCheck realIsFastCheck asm("__real_" FOLD_IS_FAST_CHECK);
IsFastCheck isFastCheck asm("__wrap_" FOLD_IS_FAST_CHECK);

using TidyProvider =
    llvm::function_ref<void(clang::tidy::ClangTidyOptions &, llvm::StringRef)>;
using TidyOptions = clang::tidy::ClangTidyOptions(TidyProvider,
                                                  llvm::StringRef);
TidyOptions realTidyOptions asm("__real_" FOLD_TIDY_OPTIONS);
TidyOptions tidyOptions asm("__wrap_" FOLD_TIDY_OPTIONS);

using NewTransport = std::unique_ptr<clang::clangd::Transport>(
    std::FILE *, llvm::raw_ostream &, llvm::raw_ostream *, bool, int);
NewTransport realNewTransport asm("__real_" FOLD_NEW_TRANSPORT);
NewTransport newTransport asm("__wrap_" FOLD_NEW_TRANSPORT);

} // namespace fold

#endif
