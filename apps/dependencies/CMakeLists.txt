include(notices.cmake)
include(dependency.cmake)

skirmish_dependency(
  pegtl TITLE "PEGTL 3" DEBIAN tao-pegtl-dev
  PACKAGE pegtl 3.2 TARGET taocpp::pegtl HEADER tao/pegtl.hpp
  URL https://github.com/taocpp/PEGTL/archive/be527327653e94b02e711f7eff59285ad13e1db0.tar.gz) # 3.2.8
if(pegtl_source AND SKIRMISH_INSTALL)
  # Out of the way of any other PEGTL under the same prefix.
  install(DIRECTORY ${pegtl_source}/include/tao/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/skirmish/pegtl/tao)
  target_include_directories(skirmish_pegtl INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/skirmish/pegtl>)
endif()

skirmish_dependency(
  json TITLE "JSON for Modern C++" DEBIAN nlohmann-json3-dev
  PACKAGE nlohmann_json 3.11 TARGET nlohmann_json::nlohmann_json HEADER nlohmann/json.hpp
  URL https://github.com/nlohmann/json/archive/9cca280a4d0ccf0c08f47a99aa71d1b0e52f8d03.tar.gz) # 3.11.3

skirmish_dependency(
  utf8proc TITLE utf8proc DEBIAN libutf8proc-dev
  LIBRARY utf8proc HEADER utf8proc.h DECLARES utf8proc_charwidth
  URL https://github.com/JuliaStrings/utf8proc/archive/e5e799221b45bbb90f5fdc5c69b6b8dfbf017e78.tar.gz # 2.11.3
  SOURCES utf8proc.c)
if(utf8proc_source)
  target_compile_definitions(skirmish_utf8proc PUBLIC UTF8PROC_STATIC)
endif()

if(SKIRMISH_PROGRAM)
  skirmish_dependency(
    fmt TITLE fmt DEBIAN libfmt-dev
    PACKAGE fmt 9 TARGET fmt::fmt-header-only HEADER fmt/format.h
    URL https://github.com/fmtlib/fmt/archive/407c905e45ad75fc29bf0f9bb7c5c2fd3475976f.tar.gz) # 12.1.0
  # It is compiled into one source of ours, so only its headers are wanted.
  set_property(TARGET skirmish_fmt PROPERTY INTERFACE_LINK_LIBRARIES)

  skirmish_dependency(
    gif TITLE giflib DEBIAN libgif-dev
    LIBRARY gif HEADER gif_lib.h DECLARES EGifSetGifVersion
    URL https://downloads.sourceforge.net/project/giflib/giflib-5.x/giflib-5.2.1.tar.gz
        https://deb.debian.org/debian/pool/main/g/giflib/giflib_5.2.1.orig.tar.gz
    SHA256 31da5562f44c5f15d63340a09a4fd62b48c45620cd302f77a6d9acf0077879bd
    SOURCES dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
endif()

if(SKIRMISH_PROGRAM AND NOT EMSCRIPTEN)
  skirmish_dependency(
    cli11 TITLE CLI11 DEBIAN libcli11-dev
    PACKAGE CLI11 2.1 TARGET CLI11::CLI11 HEADER CLI/CLI.hpp
    URL https://github.com/CLIUtils/CLI11/archive/4160d259d961cd393fd8d67590a8c7d210207348.tar.gz) # 2.5.0

  if(skirmish_link_statically)
    set(uv_archive uv_a)
  endif()
  skirmish_dependency(
    uv TITLE libuv DEBIAN libuv1-dev
    LIBRARY ${uv_archive} uv HEADER uv.h DECLARES uv_available_parallelism
    URL https://github.com/libuv/libuv/archive/5152db2cbfeb5582e9c27c5ea1dba2cd9e10759b.tar.gz) # 1.51.0
endif()

# Only now, so that a build with everything installed does not wait for it.
if(utf8proc_source OR gif_source OR uv_source)
  enable_language(C)
endif()

if(uv_source)
  # Its sources differ from system to system, so its own build chooses them.
  add_subdirectory(${uv_source} libuv EXCLUDE_FROM_ALL)
  target_compile_options(uv_a PRIVATE -w)
  target_link_libraries(skirmish_uv INTERFACE uv_a)
endif()

if(SKIRMISH_PROGRAM)
  skirmish_runtime_notices()
endif()
skirmish_write_notices()
