include(${CMAKE_CURRENT_LIST_DIR}/utf8proc.cmake)
find_package(pegtl 3.2 QUIET) # Only skirmish::rules needs it.
include(${CMAKE_CURRENT_LIST_DIR}/skirmish-targets.cmake)
if(NOT SKIRMISH_UTF8PROC_LIBRARY AND NOT skirmish_FIND_QUIETLY)
  message(STATUS "skirmish::grammar needs utf8proc, which was not found (on Debian and Ubuntu: libutf8proc-dev)")
endif()
