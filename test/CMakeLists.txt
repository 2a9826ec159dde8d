find_program(FOLD_LIT NAMES lit lit.py REQUIRED NO_DEFAULT_PATH
  PATHS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_INSTALL_PREFIX}/build/utils/lit")

# Writes a script that runs COMMAND with the script's own arguments.
function(fold_script path command)
  file(GENERATE OUTPUT "${path}" CONTENT "#!/bin/sh\nexec ${command} \"$@\"\n"
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endfunction()

fold_script(lit "'${Python3_EXECUTABLE}' '${FOLD_LIT}'")

# A program can load a sanitized plugin only if it starts with the runtime.
# Clang does not free its memory, so leaks mean nothing there.
if(FOLD_SANITIZE)
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}"
    "-print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so"
    OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
  foreach(host clang clang++ clang-tidy)
    fold_script(sanitized/${host} "env LD_PRELOAD='${runtime}' \
LSAN_OPTIONS=detect_leaks=0 '${LLVM_TOOLS_BINARY_DIR}/${host}'")
  endforeach()
endif()

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_test(NAME lit
  COMMAND "${CMAKE_CURRENT_BINARY_DIR}/lit" -sv "${CMAKE_CURRENT_BINARY_DIR}")

# What `utils/dev lint` loads into clang-tidy.
add_library(FoldLintScope MODULE EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/utils/LintScope.cpp")
fold_use_headers(FoldLintScope Clang)

# Tests that are programs of their own.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH directory)
  add_subdirectory("${directory}")
endforeach()
