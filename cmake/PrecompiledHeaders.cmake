# Two sets of precompiled headers, which all targets share. Without them, most
# of a build goes to parsing the same headers again.

set(llvm_headers <algorithm> <deque> <functional> <map> <memory> <set> <vector>
  <llvm/ADT/APFloat.h> <llvm/ADT/APSInt.h> <llvm/ADT/DenseSet.h>
  <llvm/ADT/MapVector.h> <llvm/ADT/STLExtras.h> <llvm/ADT/SetVector.h>
  <llvm/ADT/SmallPtrSet.h> <llvm/ADT/StringExtras.h> <llvm/ADT/StringSet.h>
  <llvm/IR/ConstantRange.h> <llvm/Support/Error.h> <llvm/Support/FormatVariadic.h>
  <llvm/Support/JSON.h> <llvm/Support/KnownBits.h> <llvm/Support/Path.h>
  <llvm/Support/VirtualFileSystem.h>)
set(clang_headers <clang/AST/ASTContext.h> <clang/AST/Attr.h> <clang/AST/ExprCXX.h>
  <clang/AST/StmtCXX.h> <clang/Basic/SourceManager.h> <clang/Basic/TargetInfo.h>
  <clang/Frontend/CompilerInstance.h> <clang/Frontend/FrontendAction.h>
  <clang/Lex/Preprocessor.h>)

# Programs can share a header with libraries only if both are compiled alike.
add_compile_options(-fPIC)

file(CONFIGURE OUTPUT Empty.cpp CONTENT "")
foreach(set LLVM Clang)
  add_library(Fold${set}Headers OBJECT "${PROJECT_BINARY_DIR}/Empty.cpp")
  set_target_properties(Fold${set}Headers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_precompile_headers(Fold${set}Headers PRIVATE ${llvm_headers})
endforeach()
target_precompile_headers(FoldClangHeaders PRIVATE ${clang_headers})

# fold_use_headers(TARGET LLVM|Clang)
function(fold_use_headers target set)
  target_precompile_headers(${target} REUSE_FROM Fold${set}Headers)
endfunction()
