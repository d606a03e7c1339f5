# A layer sees the headers of the layers that it links, and no others.
add_subdirectory(analysis)
if(SKIRMISH_PROGRAM)
  # Little time is spent in these layers, and this takes a quarter off their build.
  add_compile_options($<$<CONFIG:Release>:-Og>)
  add_subdirectory(report)
  add_subdirectory(replay)
  add_subdirectory(commands)
  add_subdirectory(cli)
endif()
