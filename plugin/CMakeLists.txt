fold_library(FoldHostSupport HEADERS Clang SOURCES HostSupport.cpp DEPENDS FoldChecks)
target_include_directories(FoldHostSupport INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")

# A plugin is two libraries with one file name. The target NAME is the loader in
# lib/, which users name. It opens the target NAMEModule, which does the work
# and lies in a folder for this version of LLVM. Neither links an LLVM library,
# because they must share the host's registries.
function(fold_plugin name source)
  set(module ${name}Module)
  set(folder lib/clang-fold/${LLVM_VERSION_MAJOR})
  add_library(${module} MODULE ${source})
  target_link_libraries(${module} PRIVATE ${ARGN})
  fold_use_headers(${module} Clang)
  set_target_properties(${module} PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")

  set(script "${PROJECT_SOURCE_DIR}/cmake/ModuleDigest.cmake")
  add_custom_command(OUTPUT ${name}Digest.cpp VERBATIM
    COMMAND "${CMAKE_COMMAND}" -DMODULE=$<TARGET_FILE:${module}>
      -DOUTPUT=${name}Digest.cpp -P "${script}"
    DEPENDS ${module} "${script}")
  add_library(${name} MODULE Loader.cpp ${name}Digest.cpp)
  target_link_libraries(${name} PRIVATE ${CMAKE_DL_LIBS})
  target_compile_definitions(${name} PRIVATE
    "FOLD_MODULE_FILE=\"$<TARGET_FILE_NAME:${module}>\"")

  set_target_properties(${name} ${module} PROPERTIES PREFIX "" OUTPUT_NAME ${name})
  fold_link_as_plugin(${name})
  fold_link_as_plugin(${module})
  install(TARGETS ${name} LIBRARY DESTINATION lib)
  install(TARGETS ${module} LIBRARY DESTINATION ${folder})
endfunction()

fold_plugin(ClangFold CompilerPlugin.cpp FoldHostSupport)

find_path(FOLD_TIDY_INCLUDE_DIR clang-tidy/ClangTidyCheck.h
  PATHS ${CLANG_INCLUDE_DIRS} NO_DEFAULT_PATH)
if(NOT FOLD_TIDY_INCLUDE_DIR)
  message(NOTICE "Skipping ClangFoldTidy.so: clang-tidy's headers are missing")
  return()
endif()
fold_library(FoldTidyChecks HEADERS Clang SOURCES BuildDoubts.cpp TidyChecks.cpp
  DEPENDS FoldCompile FoldHostSupport)
fold_plugin(ClangFoldTidy TidyModule.cpp FoldTidyChecks)
