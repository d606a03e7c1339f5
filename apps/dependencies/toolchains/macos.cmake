# Cross-builds for macOS with Zig's Clang, which brings the system's headers and its own libc++.
# The preset gives CMAKE_SYSTEM_PROCESSOR.
set(CMAKE_SYSTEM_NAME Darwin)
find_program(SKIRMISH_ZIG zig REQUIRED)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_SYSTEM_PROCESSOR SKIRMISH_ZIG)

# The wheels' tags in .ci/pack name the same version of macOS. Zig builds its libc++ anew for each
# way of linking, so even CMake's trial programs are optimised and stripped.
set(zig_options -target ${CMAKE_SYSTEM_PROCESSOR}-macos.13.0 -O2 -s -fno-sanitize=undefined)
set(CMAKE_C_COMPILER ${SKIRMISH_ZIG} cc ${zig_options})
set(CMAKE_CXX_COMPILER ${SKIRMISH_ZIG} c++ ${zig_options})
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # Zig turns off the 512-bit registers by name, and a function's own target cannot turn them on again.
  set(CMAKE_CXX_FLAGS_INIT "-Xclang -target-feature -Xclang +evex512")
endif()
foreach(language C CXX)
  set(CMAKE_${language}_ARCHIVE_CREATE "\"${SKIRMISH_ZIG}\" ar --format=darwin qcs <TARGET> <OBJECTS>")
  set(CMAKE_${language}_ARCHIVE_FINISH "")
endforeach()

# The linker signs the program, so no other tool may change it afterwards.
set(CMAKE_STRIP true CACHE STRING "")
set(CMAKE_INSTALL_NAME_TOOL true CACHE STRING "")
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(SKIRMISH_STATIC OFF CACHE BOOL "")
