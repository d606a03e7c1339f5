include(${CMAKE_CURRENT_LIST_DIR}/skirmish-targets.cmake)

# What was fetched is in this package. What was installed on the builder's machine is found on this one.
get_target_property(skirmish_fetched skirmish::pegtl SKIRMISH_FETCHED)
if(NOT skirmish_fetched)
  find_package(pegtl 3.2 QUIET) # Only skirmish::rules needs it.
  set_property(TARGET skirmish::pegtl PROPERTY INTERFACE_LINK_LIBRARIES taocpp::pegtl)
endif()

get_target_property(skirmish_fetched skirmish::utf8proc SKIRMISH_FETCHED)
if(NOT skirmish_fetched)
  find_library(SKIRMISH_UTF8PROC_LIBRARY utf8proc)
  if(SKIRMISH_UTF8PROC_LIBRARY)
    set_property(TARGET skirmish::utf8proc PROPERTY INTERFACE_LINK_LIBRARIES ${SKIRMISH_UTF8PROC_LIBRARY})
  elseif(NOT skirmish_FIND_QUIETLY)
    message(STATUS "skirmish::grammar needs utf8proc, which was not found (on Debian and Ubuntu: libutf8proc-dev)")
  endif()
endif()
