skirmish_library(
  grammar
  src/armies/checks.cpp
  src/armies/misspellings.cpp
  src/armies/phrases.cpp
  src/armies/read.cpp
  src/armies/suspicions.cpp
  src/armies/write.cpp
  src/cave/checks.cpp
  src/cave/drawing.cpp
  src/cave/lines.cpp
  src/cave/read.cpp
  src/cave/remarks.cpp
  src/cave/shape.cpp
  src/cave/write.cpp
  src/document.cpp
  src/inspect.cpp
  src/json/cursor.cpp
  src/json/parse.cpp
  src/json/read.cpp
  src/json/write.cpp
  src/listing/find.cpp
  src/listing/records.cpp
  src/listing/replace.cpp
  src/log/maps.cpp
  src/log/read.cpp
  src/log/sorter.cpp
  src/output/lexer.cpp
  src/read.cpp
  src/rules/catalogue.cpp
  src/rules/recorder.cpp
  src/rules/terminals.cpp
  src/source/decode.cpp
  src/source/findings.cpp
  src/source/source.cpp
  src/source/unicode.cpp
  src/source_code.cpp)
target_link_libraries(
  skirmish_grammar
  PUBLIC skirmish::engine
  PRIVATE $<BUILD_INTERFACE:skirmish_pegtl> $<BUILD_INTERFACE:skirmish_json> skirmish_utf8proc)

# The rules themselves. Only those who link this need PEGTL once skirmish is installed.
add_library(skirmish_rules INTERFACE)
add_library(skirmish::rules ALIAS skirmish_rules)
set_target_properties(skirmish_rules PROPERTIES EXPORT_NAME rules)
target_link_libraries(skirmish_rules INTERFACE skirmish::grammar skirmish_pegtl)
