# A layer sees the headers of the layers that it links, and no others.
add_subdirectory(analysis)
if(NOT SKIRMISH_PROGRAM)
  return()
endif()

if(NOT EMSCRIPTEN)
  # Little time is spent in these layers, and this takes a quarter off their build.
  add_compile_options($<$<CONFIG:Release>:-Og>)
endif()
add_subdirectory(report)
add_subdirectory(replay)
add_subdirectory(commands)
if(EMSCRIPTEN)
  add_subdirectory(web)
else()
  add_subdirectory(cli)
endif()
