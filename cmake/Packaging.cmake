# What is installed besides the programs, and the packages. The scripts in
# package/ turn the installed tree into the Debian package or the tarball.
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

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_SOURCE_DIR}/cmake/package/Options.cmake")
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/package/Arrange.cmake")
set(CPACK_FOLD_LLVM_VERSION ${LLVM_VERSION_MAJOR})
set(CPACK_FOLD_CLANG_HEADERS "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include")
set(CPACK_SYSTEM_NAME linux-${CMAKE_SYSTEM_PROCESSOR})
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
set(CPACK_DEBIAN_PACKAGE_PROVIDES clang-fold)
foreach(script postinst prerm)
  configure_file(cmake/package/${script}.in package/${script} @ONLY
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
      GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  list(APPEND CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_BINARY_DIR}/package/${script}")
endforeach()
include(CPack)
