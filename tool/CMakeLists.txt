add_executable(clang-fold
  ClangFold.cpp CommandLine.cpp Expression.cpp Queries.cpp Run.cpp StandardInput.cpp
  Summary.cpp)
target_compile_definitions(clang-fold PRIVATE
  "FOLD_VERSION=\"${PROJECT_VERSION}\"")
target_link_libraries(clang-fold PRIVATE FoldProject clang-cpp LLVM)
fold_use_headers(clang-fold Clang)
fold_prefer_bundled_libraries(clang-fold)
install(TARGETS clang-fold RUNTIME DESTINATION bin)
