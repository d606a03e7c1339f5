# Makes the layer `name` of the sources that follow. It sees the headers of the layers that it links,
# and no others. Users get all layers as one library, skirmish::engine.
function(skirmish_engine_layer name)
  set(target skirmish_engine_${name})
  add_library(${target} OBJECT ${ARGN})
  skirmish_configure(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PUBLIC include src)
  # Without this, position-independent code may not inline one public function into another.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

  target_sources(skirmish_engine PRIVATE $<TARGET_OBJECTS:${target}>)
  target_include_directories(skirmish_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
endfunction()

add_library(skirmish_engine STATIC)
add_library(skirmish::engine ALIAS skirmish_engine)
set_target_properties(skirmish_engine PROPERTIES EXPORT_NAME engine LINKER_LANGUAGE CXX)
target_compile_features(skirmish_engine PUBLIC cxx_std_20)
target_include_directories(skirmish_engine PUBLIC $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

add_subdirectory(rules)
add_subdirectory(fast)
add_subdirectory(variants)
add_subdirectory(mistakes)
