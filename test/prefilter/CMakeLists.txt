add_executable(fold-compare-prefilters ComparePrefilters.cpp)
target_link_libraries(fold-compare-prefilters PRIVATE FoldChecks clang-cpp LLVM)
fold_use_headers(fold-compare-prefilters Clang)
