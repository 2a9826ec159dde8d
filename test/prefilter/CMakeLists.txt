add_executable(fold-compare-prefilters ComparePrefilters.cpp)
target_link_libraries(fold-compare-prefilters PRIVATE FoldChecks clang-cpp LLVM)
