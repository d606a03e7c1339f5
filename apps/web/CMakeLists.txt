add_executable(skirmish_wasm bridge.cpp page_commands.cpp)
skirmish_configure(skirmish_wasm)
target_link_libraries(skirmish_wasm PRIVATE skirmish_commands embind)
set_target_properties(skirmish_wasm PROPERTIES OUTPUT_NAME engine RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# At -O1 the link needs no Binaryen, whose version would have to match Emscripten's.
target_link_options(
  skirmish_wasm PRIVATE -O1 -Wl,--strip-all -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=worker -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)

set(embed ${PROJECT_SOURCE_DIR}/apps/replay/src/page/embed.cmake)
file(GLOB_RECURSE parts CONFIGURE_DEPENDS page/* ../replay/page/*)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/skirmish.html
  COMMAND ${CMAKE_COMMAND} -Dpage=${CMAKE_CURRENT_SOURCE_DIR}/page/page.html -Doutput=${PROJECT_BINARY_DIR}/skirmish.html -P ${embed}
  DEPENDS skirmish_wasm ${embed} ${parts}
  VERBATIM)

# Pyodide is one script, because a page that is opened from disk can load nothing else.
set(pyodide pyodide@314.0.8)
skirmish_write_pyodide_notices(${PROJECT_BINARY_DIR}/pyodide-notices.js)
find_program(npm NAMES npm npm.cmd REQUIRED NO_CMAKE_FIND_ROOT_PATH)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/skirmish-python.js
  COMMAND ${npm} install --silent --no-save --ignore-scripts --prefix ${PROJECT_BINARY_DIR} ${pyodide}
  COMMAND ${CMAKE_COMMAND} -Dpage=${CMAKE_CURRENT_SOURCE_DIR}/pyodide.js.in -Doutput=${PROJECT_BINARY_DIR}/skirmish-python.js -P ${embed}
  DEPENDS ${embed} pyodide.js.in ${PROJECT_BINARY_DIR}/pyodide-notices.js
  VERBATIM)

add_custom_target(skirmish_web ALL DEPENDS ${PROJECT_BINARY_DIR}/skirmish.html ${PROJECT_BINARY_DIR}/skirmish-python.js)
