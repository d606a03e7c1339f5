# A layer sees the headers of the layers that it links, and no others.
add_subdirectory(analysis)
if(SKIRMISH_PROGRAM)
  # The time goes into the engine, and this halves the first build.
  add_compile_options($<$<CONFIG:Release>:-O1>)
  add_subdirectory(report)
  add_subdirectory(replay)
  add_subdirectory(cli)
endif()
