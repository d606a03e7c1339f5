# NOTICES.txt, in the build folder, holds the notices of the libraries that are built in. They are
# read from the very copies that the build uses.

set_property(GLOBAL PROPERTY skirmish_notices "skirmish contains the following libraries, each under its own terms.\n")

# Adds the files that follow `title`.
function(skirmish_notice title)
  if(NOT ARGN)
    message(STATUS "The notice of ${title} was not found: add it to NOTICES.txt before you pass this build on")
    set(text "Its notice was not found where this copy was built.\n")
  else()
    set(text "")
  endif()
  foreach(file IN LISTS ARGN)
    file(READ ${file} part)
    string(APPEND text "${part}")
  endforeach()
  set_property(GLOBAL APPEND_STRING PROPERTY skirmish_notices "\n\n======== ${title} ========\n\n${text}")
  get_property(notices GLOBAL PROPERTY skirmish_notices)
  file(CONFIGURE OUTPUT ${skirmish_BINARY_DIR}/NOTICES.txt CONTENT "@notices@" @ONLY)
endfunction()

# Adds the notice of a library whose `header` is in one of `folders`, from where Debian or Homebrew
# keeps it.
function(skirmish_installed_notice title folders header package)
  find_path(folder ${header} PATHS ${folders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  file(REAL_PATH ${folder}/${header} real)
  string(REPLACE /include/${header} "" prefix ${real})
  file(GLOB licences ${prefix}/share/doc/${package}/copyright ${prefix}/LICENSE ${prefix}/LICENSE.* ${prefix}/COPYING)
  skirmish_notice("${title}" ${licences})
endfunction()
