find_program(FOLD_LIT NAMES lit lit.py REQUIRED NO_DEFAULT_PATH
  PATHS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_INSTALL_PREFIX}/build/utils/lit")
find_package(Python3 REQUIRED COMPONENTS Interpreter)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_test(NAME lit
  COMMAND Python3::Interpreter "${FOLD_LIT}" -sv "${CMAKE_CURRENT_BINARY_DIR}")
