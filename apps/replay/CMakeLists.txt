file(GLOB page_files CONFIGURE_DEPENDS page/*)
set(shell ${CMAKE_CURRENT_BINARY_DIR}/shell.cpp)
add_custom_command(
  OUTPUT ${shell}
  COMMAND ${CMAKE_COMMAND} -Dpage=${CMAKE_CURRENT_SOURCE_DIR}/page/page.html -Dtemplate=shell.cpp.in -Doutput=${shell} -P
          embed.cmake
  DEPENDS src/page/embed.cmake src/page/shell.cpp.in ${page_files}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/src/page
  COMMENT "Embedding the replay page"
  VERBATIM)
# Within the library, a generated source would hold up all others until the layers above are built.
add_library(skirmish_page OBJECT ${shell})
skirmish_configure(skirmish_page)
target_include_directories(skirmish_page PRIVATE src)

add_library(
  skirmish_replay STATIC
  src/controls.cpp
  src/gauges.cpp
  src/gif/animation.cpp
  src/gif/canvas.cpp
  src/gif/encoder.cpp
  src/page/armies_packing.cpp
  src/page/cave_packing.cpp
  src/page/page.cpp
  src/player.cpp)
skirmish_configure(skirmish_replay)
target_include_directories(skirmish_replay PUBLIC include PRIVATE src)
target_link_libraries(skirmish_replay PUBLIC skirmish_report PRIVATE skirmish_page skirmish_gif)
# These touch every pixel.
set_source_files_properties(src/gif/canvas.cpp src/gif/encoder.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
