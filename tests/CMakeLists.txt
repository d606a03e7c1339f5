if(SKIRMISH_BENCHMARKS)
  find_package(benchmark QUIET)
  skirmish_require(benchmark_FOUND "Google Benchmark" libbenchmark-dev)
  add_executable(skirmish_bench bench/bench.cpp)
  skirmish_configure(skirmish_bench)
  # The library's macros use __COUNTER__.
  target_compile_options(skirmish_bench PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>)
  target_compile_definitions(skirmish_bench PRIVATE SKIRMISH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(skirmish_bench PRIVATE skirmish_app benchmark::benchmark_main)
endif()

if(SKIRMISH_FUZZERS)
  # Unoptimised and under sanitizers, the parsers would be too slow to fuzz, and the rounds to test.
  target_compile_options(skirmish_grammar PRIVATE -O1 -fsanitize=fuzzer-no-link)
  target_compile_options(skirmish_engine PRIVATE -O1)
  foreach(parser puzzle log)
    add_executable(fuzz_${parser} fuzz/${parser}.cpp)
    skirmish_configure(fuzz_${parser})
    target_link_libraries(fuzz_${parser} PRIVATE skirmish::grammar -fsanitize=fuzzer)
    add_test(NAME fuzz_${parser}_seeds COMMAND fuzz_${parser} -runs=0 ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/seeds/${parser})
  endforeach()
endif()

if(NOT SKIRMISH_TESTS)
  return()
endif()

find_package(GTest QUIET)
skirmish_require(GTest_FOUND GoogleTest "libgtest-dev and libgmock-dev")
find_package(rapidcheck QUIET)
skirmish_require(rapidcheck_FOUND RapidCheck librapidcheck-dev)
find_package(valijson QUIET)
skirmish_require(valijson_FOUND valijson libvalijson-dev)
find_package(pegtl QUIET)
find_package(nlohmann_json QUIET)

# A glob, so that no test file can be left out by mistake.
file(GLOB sources CONFIGURE_DEPENDS support/*.cpp engine/*.cpp grammar/*.cpp apps/*.cpp cli/*.cpp)
add_executable(skirmish_tests ${sources})
skirmish_configure(skirmish_tests)
add_dependencies(skirmish_tests skirmish)
target_include_directories(skirmish_tests PRIVATE . ${PROJECT_SOURCE_DIR}/grammar/src)
target_compile_definitions(skirmish_tests PRIVATE SKIRMISH_PROGRAM_PATH="$<TARGET_FILE:skirmish>"
                                                  SKIRMISH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests' time goes into the libraries, and optimising them would only slow the build.
target_compile_options(skirmish_tests PRIVATE -O0)
target_link_libraries(
  skirmish_tests PRIVATE skirmish_app GTest::gmock GTest::gtest_main rapidcheck rapidcheck_gtest valijson
                         taocpp::pegtl nlohmann_json::nlohmann_json ${SKIRMISH_GIF_LIBRARY})

include(GoogleTest)
gtest_discover_tests(skirmish_tests DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=2018")
