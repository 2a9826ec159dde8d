find_package(GTest REQUIRED)

add_executable(fold-proofs ClaimProofs.cpp LemmaProofs.cpp RuleObligation.cpp
  RuleProofs.cpp Solver.cpp)
target_compile_definitions(fold-proofs PRIVATE
  FOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fold-proofs PRIVATE FoldNotation GTest::gtest_main)
fold_use_headers(fold-proofs LLVM)
add_test(NAME proof COMMAND fold-proofs)
