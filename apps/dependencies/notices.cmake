# NOTICES.txt, in the build folder, holds the notices of other people's code that is built in. They are
# read from the very copies that the build uses.

set_property(GLOBAL PROPERTY skirmish_notices "skirmish contains the following libraries, each under its own terms.\n")

# Sets `result` to a heading, and the text of the files that match the patterns after `title`.
function(skirmish_read_notice result title)
  file(GLOB files ${ARGN})
  set(text "")
  foreach(file IN LISTS files)
    file(READ ${file} part)
    string(APPEND text "${part}")
  endforeach()
  if(NOT files)
    message(STATUS "The notice of ${title} was not found: add it before you pass this build on")
    set(text "Its notice was not found where this copy was built.\n")
  endif()
  set(${result} "\n\n======== ${title} ========\n\n${text}" PARENT_SCOPE)
endfunction()

# Adds the files that match the patterns after `title`.
function(skirmish_notice title)
  skirmish_read_notice(notice "${title}" ${ARGN})
  set_property(GLOBAL APPEND_STRING PROPERTY skirmish_notices "${notice}")
endfunction()

# Adds the notice of a library whose `header` is in one of `folders`, from where Debian or Homebrew
# keeps it.
function(skirmish_installed_notice title folders header package)
  find_path(folder ${header} PATHS ${folders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  file(REAL_PATH ${folder}/${header} real)
  string(REPLACE /include/${header} "" prefix ${real})
  skirmish_notice("${title}" ${prefix}/share/doc/${package}/copyright ${prefix}/LICENSE ${prefix}/LICENSE.* ${prefix}/COPYING)
endfunction()

# Adds what the compiler links in. The licence of GCC's own libraries asks for no notice.
function(skirmish_runtime_notices)
  if(EMSCRIPTEN)
    skirmish_notice("Emscripten, with musl and libc++" ${EMSCRIPTEN_ROOT_PATH}/LICENSE
                    ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)
  elseif(SKIRMISH_ZIG)
    file(REAL_PATH ${SKIRMISH_ZIG} zig)
    cmake_path(GET zig PARENT_PATH folder)
    skirmish_notice("libc++, libc++abi and libunwind" ${folder}/lib/libcxx/LICENSE.TXT ${folder}/../lib/zig/libcxx/LICENSE.TXT)
  elseif(MINGW)
    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH folder)
    skirmish_notice("The MinGW-w64 runtime, with winpthreads" ${folder}/../share/doc/mingw-w64-common/copyright
                    ${folder}/../share/licenses/crt/COPYING* ${folder}/../share/licenses/winpthreads/COPYING*)
  elseif(skirmish_link_statically)
    skirmish_notice("The GNU C Library" /usr/share/doc/libc6/copyright /usr/share/common-licenses/LGPL-2.1)
  endif()
endfunction()

function(skirmish_write_notices)
  get_property(notices GLOBAL PROPERTY skirmish_notices)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/NOTICES.txt CONTENT "@notices@" @ONLY)
endfunction()

# Writes `file`, a JavaScript comment with the terms of what Pyodide holds. Its package has none of
# them, so they are Debian's copies of the same licences.
function(skirmish_write_pyodide_notices file)
  skirmish_read_notice(pyodide "Pyodide and hiwire" /usr/share/common-licenses/MPL-2.0)
  skirmish_read_notice(python "CPython, with what it incorporates" /usr/share/doc/python3.*-minimal/copyright)
  skirmish_read_notice(ffi libffi /usr/share/doc/libffi8/copyright)
  skirmish_read_notice(zstd Zstandard /usr/share/doc/libzstd1/copyright)
  skirmish_read_notice(bzip2 bzip2 /usr/share/doc/libbz2-1.0/copyright)
  string(REPLACE "\n" "\n// " comment "//${pyodide}${python}${ffi}${zstd}${bzip2}")
  file(CONFIGURE OUTPUT ${file} CONTENT "@comment@" @ONLY)
endfunction()
