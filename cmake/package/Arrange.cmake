# CPack runs this on the installed tree, just before it packs that tree.
if(CPACK_GENERATOR STREQUAL "DEB")
  include("${CMAKE_CURRENT_LIST_DIR}/Debian.cmake")
else()
  include("${CMAKE_CURRENT_LIST_DIR}/Tarball.cmake")
endif()
