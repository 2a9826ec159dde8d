# What is installed besides the programs, and the Debian package.
#
# The build tree and the installed tree have the same layout, and nothing in
# either names its own location, so both work wherever they are.

include(CMakePackageConfigHelpers)
set(package_dir lib/cmake/ClangFold)
configure_package_config_file(cmake/ClangFoldConfig.cmake.in
  ${package_dir}/ClangFoldConfig.cmake INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(${package_dir}/ClangFoldConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion)
configure_file(cmake/ClangFoldEnable.cmake ${package_dir}/ COPYONLY)
install(DIRECTORY "${PROJECT_BINARY_DIR}/${package_dir}" DESTINATION lib/cmake)

set(page "${PROJECT_BINARY_DIR}/clang-fold.1")
add_custom_command(OUTPUT "${page}" VERBATIM
  COMMAND Python3::Interpreter cmake/man_page.py $<TARGET_FILE:clang-fold>
    ${PROJECT_VERSION} docs/clang-fold.1.in "${page}"
  DEPENDS clang-fold cmake/man_page.py docs/clang-fold.1.in
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
add_custom_target(man-page ALL DEPENDS "${page}")
install(FILES "${page}" DESTINATION share/man/man1)
install(FILES utils/clang-fold.bash
  DESTINATION share/bash-completion/completions RENAME clang-fold)
set(package_name clang-fold-${LLVM_VERSION_MAJOR})
install(DIRECTORY docs/ DESTINATION share/doc/${package_name}
  FILES_MATCHING PATTERN *.md)
install(FILES LICENSE DESTINATION share/doc/${package_name} RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ${package_name})
set(CPACK_PACKAGE_CONTACT "The clang-fold project" CACHE STRING
  "The maintainer that the Debian package names")
set(CPACK_PACKAGE_DESCRIPTION "Finds truncation bugs and simplifies arithmetic, \
as a compiler plugin,\na refactoring tool, a clang-tidy module and a language server.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What dpkg-shlibdeps does not see: the plugin's host, the built-in headers, and
# in some versions LLVM itself.
string(REPLACE N ${LLVM_VERSION_MAJOR} CPACK_DEBIAN_PACKAGE_DEPENDS
  "clang-N, libclang-common-N-dev, libllvmN")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS clang-tidy-${LLVM_VERSION_MAJOR})
# The packages for different versions of LLVM hold the same paths.
foreach(relation PROVIDES CONFLICTS REPLACES)
  set(CPACK_DEBIAN_PACKAGE_${relation} clang-fold)
endforeach()
include(CPack)
