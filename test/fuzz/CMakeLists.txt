add_executable(fold-prove-fixes ProveFixes.cpp ../proof/Solver.cpp)
target_compile_definitions(fold-prove-fixes PRIVATE
  FOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fold-prove-fixes PRIVATE FoldChecks clang-cpp LLVM)
fold_use_headers(fold-prove-fixes Clang)

# libFuzzer targets for the readers of text, built only by `fold-fuzzers`.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  return()
endif()

# Coverage needs a build of the readers of its own.
set(readers Algebra/Assumption Config/CheckId Config/Configuration
  Config/Options Config/PathPatterns Config/NoLint Project/Baseline
  Compile/Paths Project/Shard Project/ShardVersion1 Project/Serialize
  Project/RunResults Report/SourceFile Report/Unicode)
list(TRANSFORM readers REPLACE ".+" "${PROJECT_SOURCE_DIR}/lib/\\0.cpp")
add_library(FoldFuzzed STATIC EXCLUDE_FROM_ALL ${readers})
set_target_properties(FoldFuzzed PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize=vptr
  -fno-sanitize-recover=all)
target_compile_options(FoldFuzzed PUBLIC ${sanitizers} -O0 -g1)
target_link_options(FoldFuzzed PUBLIC ${sanitizers})
target_link_libraries(FoldFuzzed PUBLIC LLVM)

add_custom_target(fold-fuzzers)
foreach(reader Baseline Configuration Shard Suppression)
  string(TOLOWER "fuzz-${reader}" name)
  add_executable(${name} EXCLUDE_FROM_ALL ${reader}Fuzzer.cpp)
  target_link_libraries(${name} PRIVATE FoldFuzzed)
  add_dependencies(fold-fuzzers ${name})
endforeach()
