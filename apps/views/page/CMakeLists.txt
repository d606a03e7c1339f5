# In the order of their dependencies, because embed.cmake joins them into one module.
set(scripts data.js dom.js timeline.js charts.js cave.js armies.js main.js)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/shell.cpp)

add_custom_command(
  OUTPUT ${generated}
  COMMAND ${CMAKE_COMMAND} "-Dscripts=${scripts}" -Doutput=${generated} -P embed.cmake
  DEPENDS embed.cmake shell.cpp.in page.html page.css ${scripts}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Embedding the replay page"
  VERBATIM)
add_custom_target(skirmish_page DEPENDS ${generated})
add_dependencies(skirmish_app skirmish_page)
target_sources(skirmish_app PRIVATE ${generated})
