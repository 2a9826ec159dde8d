find_package(GTest REQUIRED)

add_executable(fold-proofs LemmaProofs.cpp Obligation.cpp RuleProofs.cpp
  Solver.cpp)
target_compile_definitions(fold-proofs PRIVATE
  FOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fold-proofs PRIVATE FoldSimplify LLVM GTest::gtest_main)
add_test(NAME proof COMMAND fold-proofs)
