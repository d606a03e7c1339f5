cmake_minimum_required(VERSION 3.22...3.25)
project(
  skirmish
  VERSION 1.2.0
  DESCRIPTION "Rules engine and debugger for the battles of Advent of Code 2018, days 15 and 24"
  LANGUAGES CXX)
set(skirmish_release_date 2026-12-31)

option(SKIRMISH_PROGRAM "Build the skirmish program" ${PROJECT_IS_TOP_LEVEL})
option(SKIRMISH_INSTALL "Generate install rules and packages" ${PROJECT_IS_TOP_LEVEL})
option(SKIRMISH_TESTS "Build the tests" OFF)
option(SKIRMISH_BENCHMARKS "Build the benchmarks" OFF)
option(SKIRMISH_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)
option(SKIRMISH_UNITY "Compile each target's sources in one batch, which makes a first build quicker" ON)
option(SKIRMISH_STATIC "Link the program statically where possible; it starts twice as fast" ON)
set(fetch ON)
if(DEFINED ENV{SKIRMISH_FETCH})
  set(fetch $ENV{SKIRMISH_FETCH})
endif()
set(SKIRMISH_FETCH ${fetch} CACHE STRING "Download the dependencies that are not installed (ON), none (OFF) or all (ALWAYS)")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL MSVC OR MSVC)
  message(FATAL_ERROR "skirmish needs GCC or Clang, for their vector types. On Windows, use MinGW-w64: see docs/install.md")
endif()

include(GNUInstallDirs)

# Ends the configuration unless a dependency was found, and names Debian's package for it.
function(skirmish_require found name package)
  if(NOT ${found})
    message(SEND_ERROR "skirmish needs ${name} (on Debian and Ubuntu: ${package})")
  endif()
endfunction()

# Our own flags. They are private, so that no user of the libraries inherits them.
function(skirmish_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  if(SKIRMISH_UNITY)
    # Most of the time goes into templates that a target's sources share.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    # g++ takes the sources of a batch for headers.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
  if(MINGW)
    # GCC spills AVX registers with aligned moves to a stack that Windows has not aligned (its bug 54412).
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
  endif()
  if(PROJECT_IS_TOP_LEVEL)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion)
    # clang finds a deprecated call inside the stable_sort of libstdc++ 12. g++ still checks ours.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  endif()
endfunction()

# Makes skirmish::`name`, one of the libraries that others may link, of the sources that follow.
function(skirmish_library name)
  set(target skirmish_${name})
  add_library(${target} STATIC ${ARGN})
  add_library(skirmish::${name} ALIAS ${target})
  skirmish_configure(${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_include_directories(
    ${target}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)
endfunction()

if(SKIRMISH_PROGRAM AND SKIRMISH_STATIC)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static skirmish_link_statically)
endif()

add_subdirectory(apps/dependencies)
add_subdirectory(engine)
add_subdirectory(grammar)
add_subdirectory(apps)
if(SKIRMISH_TESTS OR SKIRMISH_BENCHMARKS OR SKIRMISH_FUZZERS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(SKIRMISH_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/skirmish)
  install(TARGETS skirmish_engine skirmish_grammar skirmish_rules skirmish_analysis skirmish_pegtl skirmish_utf8proc
          EXPORT skirmish-targets)
  install(DIRECTORY engine/rules/include/ engine/fast/include/ engine/variants/include/ engine/mistakes/include/
                    grammar/include/ apps/analysis/include/ TYPE INCLUDE PATTERN internal EXCLUDE)
  install(DIRECTORY data/schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/skirmish)
  install(FILES ${PROJECT_BINARY_DIR}/NOTICES.txt TYPE DOC)
  install(EXPORT skirmish-targets NAMESPACE skirmish:: DESTINATION ${package_dir})
  write_basic_package_version_file(skirmish-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES apps/dependencies/skirmish-config.cmake ${PROJECT_BINARY_DIR}/skirmish-config-version.cmake
          DESTINATION ${package_dir})

  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The skirmish project")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # Only those who link the grammar library need this.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libutf8proc-dev)
  include(CPack)
endif()
