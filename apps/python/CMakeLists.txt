find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module OPTIONAL_COMPONENTS ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)
file(GLOB licence ${nanobind_ROOT}/../../nanobind-*.dist-info/LICENSE ${nanobind_ROOT}/../../nanobind-*.dist-info/licenses/LICENSE)
skirmish_notice(nanobind ${licence})

nanobind_add_module(_core STABLE_ABI NB_SUPPRESS_WARNINGS core.cpp timeline.cpp)
skirmish_configure(_core)
target_link_libraries(_core PRIVATE skirmish_commands skirmish_threads)
if(MINGW)
  # Python looks for no library of the compiler's.
  target_link_options(_core PRIVATE -static)
  target_link_options(skirmish PRIVATE -static)
endif()

install(TARGETS _core LIBRARY DESTINATION skirmish COMPONENT python)
install(TARGETS skirmish RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
install(FILES ${PROJECT_BINARY_DIR}/NOTICES.txt DESTINATION skirmish COMPONENT python)
