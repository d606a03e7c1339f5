find_package(Threads REQUIRED)

set(system posix)
if(WIN32)
  set(system windows)
endif()

# All of the program but main(), so that tests can reach its parts.
add_library(
  skirmish_cli STATIC
  parser.cpp
  platform/child.cpp
  platform/file_tree.cpp
  platform/files.cpp
  platform/held_signals.cpp
  platform/screen.cpp
  platform/system_host.cpp
  platform/threads.cpp
  platform/${system}/console.cpp
  platform/${system}/invocation.cpp
  platform/${system}/process_tree.cpp
  platform/${system}/system.cpp
  program.cpp
  project/disk_project.cpp
  project/project_copy.cpp
  project/survey.cpp
  project/wanted.cpp
  server/channel.cpp
  server/server.cpp
  server/timeline.cpp)
if(WIN32)
  target_compile_definitions(skirmish_cli PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
else()
  target_sources(skirmish_cli PRIVATE platform/posix/signals.cpp)
endif()
skirmish_configure(skirmish_cli)
target_include_directories(skirmish_cli PUBLIC .)
target_link_libraries(skirmish_cli PUBLIC skirmish_commands PRIVATE skirmish_cli11 skirmish_uv Threads::Threads ${CMAKE_DL_LIBS})

add_executable(skirmish main.cpp)
skirmish_configure(skirmish)
target_link_libraries(skirmish PRIVATE skirmish_cli)
set_target_properties(skirmish PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(skirmish_link_statically AND NOT "${SKIRMISH_GIF_LIBRARY};${SKIRMISH_UTF8PROC_LIBRARY};${SKIRMISH_UV_LIBRARY}" MATCHES "\\.so(;|$)")
  target_link_options(skirmish PRIVATE -static)
endif()

if(SKBUILD)
  install(TARGETS skirmish DESTINATION ${SKBUILD_SCRIPTS_DIR})
  install(FILES ${PROJECT_BINARY_DIR}/NOTICES.txt DESTINATION skirmish)
elseif(SKIRMISH_INSTALL)
  install(TARGETS skirmish COMPONENT program)
  # The program writes these from its own commands, so they cannot drift.
  function(skirmish_install_manual format destination name)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/manual.${format})
    add_custom_command(TARGET skirmish POST_BUILD COMMAND skirmish manual ${format} > ${file})
    install(FILES ${file} DESTINATION ${destination} RENAME ${name})
  endfunction()
  if(NOT CMAKE_CROSSCOMPILING)
    skirmish_install_manual(man ${CMAKE_INSTALL_MANDIR}/man1 skirmish.1)
    skirmish_install_manual(bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions skirmish)
    skirmish_install_manual(zsh ${CMAKE_INSTALL_DATADIR}/zsh/site-functions _skirmish)
    skirmish_install_manual(fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d skirmish.fish)
  endif()
endif()
