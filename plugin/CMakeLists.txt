fold_library(FoldHostSupport SOURCES HostSupport.cpp DEPENDS FoldChecks)
target_include_directories(FoldHostSupport INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
add_library(FoldHostVersion OBJECT HostVersion.cpp)

# A library that Clang or clang-tidy loads. It links no LLVM library, because it
# must share the host's registries, and binds lazily, because every compilation
# pays for loading it.
function(fold_plugin name source)
  set(exports "${CMAKE_CURRENT_SOURCE_DIR}/Exports.map")
  set(weaken "${CMAKE_CURRENT_SOURCE_DIR}/weaken_imports.py")
  add_library(${name} MODULE ${source})
  set_target_properties(${name} PROPERTIES
    PREFIX "" LINK_DEPENDS "${exports};${weaken}")
  target_link_libraries(${name} PRIVATE FoldHostVersion ${ARGN})
  target_link_options(${name} PRIVATE
    "LINKER:--version-script=${exports}" LINKER:-z,lazy)
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM
    COMMAND Python3::Interpreter "${weaken}" $<TARGET_FILE:${name}>)
  install(TARGETS ${name} LIBRARY DESTINATION lib)
endfunction()

fold_plugin(ClangFold CompilerPlugin.cpp FoldHostSupport)

find_path(FOLD_TIDY_INCLUDE_DIR clang-tidy/ClangTidyCheck.h
  PATHS ${CLANG_INCLUDE_DIRS} NO_DEFAULT_PATH)
if(NOT FOLD_TIDY_INCLUDE_DIR)
  message(NOTICE "Skipping ClangFoldTidy.so: clang-tidy's headers are missing")
  return()
endif()
fold_library(FoldTidyChecks SOURCES TidyChecks.cpp DEPENDS FoldHostSupport)
fold_plugin(ClangFoldTidy TidyModule.cpp FoldTidyChecks)
