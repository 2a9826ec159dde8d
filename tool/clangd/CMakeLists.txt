set(missing "")
foreach(target FoldTidyChecks clangdMain clangDaemonTweaks)
  if(NOT TARGET ${target})
    list(APPEND missing ${target})
  endif()
endforeach()

# A clangd with a remote index names these targets, but does not look for them.
function(fold_import target library package)
  find_library(FOLD_${library}_LIBRARY ${library})
  if(NOT FOLD_${library}_LIBRARY)
    set(missing ${missing} "${library} (${package})" PARENT_SCOPE)
  elseif(NOT TARGET ${target})
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(${target} INTERFACE "${FOLD_${library}_LIBRARY}")
  endif()
endfunction()
if(TARGET clangdRemoteIndexProto)
  fold_import(gRPC::grpc++ grpc++ libgrpc++-dev)
  fold_import(gRPC::grpc grpc libgrpc-dev)
  fold_import(gRPC::gpr gpr libgrpc-dev)
  fold_import(protobuf::libprotobuf protobuf libprotobuf-dev)
  fold_import(absl::synchronization absl_synchronization libabsl-dev)
endif()

if(missing)
  list(JOIN missing ", " missing)
  message(NOTICE "Skipping clangd-fold, which needs: ${missing}")
  return()
endif()

add_executable(clangd-fold ClangdFold.cpp CodeActions.cpp EditorChecks.cpp Publish.cpp)
fold_use_headers(clangd-fold Clang)
target_compile_definitions(clangd-fold PRIVATE
  "FOLD_RESOURCE_DIR=\"${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}\"")

# The refactorings register themselves, so nothing refers to them. They are
# named by file, as their target would bring in a second, static copy of Clang.
target_link_libraries(clangd-fold PRIVATE FoldTidyChecks
  "$<LINK_LIBRARY:WHOLE_ARCHIVE,$<TARGET_FILE:clangDaemonTweaks>>"
  clangdMain clang-cpp LLVM
  $<TARGET_NAME_IF_EXISTS:gRPC::grpc> $<TARGET_NAME_IF_EXISTS:gRPC::gpr>
  $<TARGET_NAME_IF_EXISTS:absl::synchronization>)

# ClangdFold.cpp stands in for these functions of clangd. If one changes its
# signature, the link fails.
set(wrapped
  FOLD_IS_FAST_CHECK _ZN5clang6clangd15isFastTidyCheckEN4llvm9StringRefE
  FOLD_TIDY_OPTIONS _ZN5clang6clangd21getTidyOptionsForFileEN4llvm12function_refIFvRNS_4tidy16ClangTidyOptionsENS1_9StringRefEEEES6_
  FOLD_NEW_TRANSPORT _ZN5clang6clangd16newJSONTransportEP8_IO_FILERN4llvm11raw_ostreamEPS4_bNS0_15JSONStreamStyleE)
while(wrapped)
  list(POP_FRONT wrapped macro symbol)
  target_compile_definitions(clangd-fold PRIVATE "${macro}=\"${symbol}\"")
  fold_wrap_symbol(clangd-fold ${symbol})
endwhile()

install(TARGETS clangd-fold RUNTIME DESTINATION bin)
