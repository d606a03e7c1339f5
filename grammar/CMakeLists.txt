find_package(pegtl 3.2 QUIET)
skirmish_require(pegtl_FOUND "PEGTL 3.2" tao-pegtl-dev)
find_package(nlohmann_json 3.11 QUIET)
skirmish_require(nlohmann_json_FOUND "nlohmann_json 3.11" nlohmann-json3-dev)
include(utf8proc.cmake)
skirmish_require(SKIRMISH_UTF8PROC_LIBRARY utf8proc libutf8proc-dev)

add_library(
  skirmish_grammar STATIC
  src/armies/muster.cpp
  src/armies/phrases.cpp
  src/armies/read.cpp
  src/armies/write.cpp
  src/cave/checks.cpp
  src/cave/drawing.cpp
  src/cave/lines.cpp
  src/cave/read.cpp
  src/cave/remarks.cpp
  src/cave/write.cpp
  src/document.cpp
  src/inspect.cpp
  src/json/cursor.cpp
  src/json/read.cpp
  src/json/tree.cpp
  src/json/write.cpp
  src/log/maps.cpp
  src/log/read.cpp
  src/log/sorter.cpp
  src/read.cpp
  src/rules/catalogue.cpp
  src/rules/recorder.cpp
  src/rules/terminals.cpp
  src/source/decode.cpp
  src/source/findings.cpp
  src/source/source.cpp
  src/source/unicode.cpp
  src/source_code.cpp)
add_library(skirmish::grammar ALIAS skirmish_grammar)
skirmish_configure(skirmish_grammar)
set_target_properties(skirmish_grammar PROPERTIES EXPORT_NAME grammar POSITION_INDEPENDENT_CODE ON)
target_include_directories(
  skirmish_grammar
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src)
target_link_libraries(
  skirmish_grammar
  PUBLIC skirmish::engine
  PRIVATE skirmish::utf8proc $<BUILD_INTERFACE:taocpp::pegtl> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# The rules themselves. Only those who link this need PEGTL once skirmish is installed.
add_library(skirmish_rules INTERFACE)
add_library(skirmish::rules ALIAS skirmish_rules)
set_target_properties(skirmish_rules PROPERTIES EXPORT_NAME rules)
target_link_libraries(skirmish_rules INTERFACE skirmish::grammar taocpp::pegtl)
