set(engine_private_headers $<TARGET_PROPERTY:skirmish_engine_variants,INTERFACE_INCLUDE_DIRECTORIES>)

if(SKIRMISH_BENCHMARKS)
  find_package(benchmark QUIET)
  skirmish_require(benchmark_FOUND "Google Benchmark" libbenchmark-dev)
  add_executable(skirmish_bench bench/analyses.cpp bench/bench.cpp bench/check_wait.cpp bench/rounds.cpp
                                bench/wrong_logs.cpp)
  target_include_directories(skirmish_bench PRIVATE ${engine_private_headers})
  skirmish_configure(skirmish_bench)
  # The library's macros use __COUNTER__.
  target_compile_options(skirmish_bench PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>)
  target_compile_definitions(skirmish_bench PRIVATE SKIRMISH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(skirmish_bench PRIVATE skirmish_cli benchmark::benchmark_main)
endif()

if(SKIRMISH_FUZZERS)
  # Unoptimised and under sanitizers, the parsers would be too slow to fuzz, and the rounds to test.
  target_compile_options(skirmish_grammar PRIVATE -O1 -fsanitize=fuzzer-no-link)
  foreach(layer rules fast variants mistakes)
    target_compile_options(skirmish_engine_${layer} PRIVATE -O1)
  endforeach()
  target_compile_options(skirmish_analysis PRIVATE -O1)
  foreach(parser puzzle log)
    add_executable(fuzz_${parser} fuzz/${parser}.cpp)
    skirmish_configure(fuzz_${parser})
    target_link_libraries(fuzz_${parser} PRIVATE skirmish::analysis -fsanitize=fuzzer)
    add_test(NAME fuzz_${parser}_seeds COMMAND fuzz_${parser} -runs=0 -timeout=2 ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/seeds/${parser})
  endforeach()
endif()

if(NOT SKIRMISH_TESTS)
  return()
endif()

add_executable(mine_probes EXCLUDE_FROM_ALL tools/mine_probes.cpp)
skirmish_configure(mine_probes)
target_include_directories(mine_probes PRIVATE ${PROJECT_SOURCE_DIR}/apps/analysis/src)
target_link_libraries(mine_probes PRIVATE skirmish::analysis)

find_package(GTest QUIET)
skirmish_require(GTest_FOUND GoogleTest "libgtest-dev and libgmock-dev")
find_package(rapidcheck QUIET)
skirmish_require(rapidcheck_FOUND RapidCheck librapidcheck-dev)
find_package(valijson QUIET)
skirmish_require(valijson_FOUND valijson libvalijson-dev)

include(GoogleTest)

add_library(skirmish_test_support STATIC support/files.cpp)
skirmish_configure(skirmish_test_support)
target_include_directories(skirmish_test_support PUBLIC .)
target_compile_definitions(skirmish_test_support PUBLIC SKIRMISH_PROGRAM_PATH="$<TARGET_FILE:skirmish>"
                                                        SKIRMISH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests' time goes into the libraries, and optimising them would only slow the build.
target_compile_options(skirmish_test_support PUBLIC -O0)
target_link_libraries(skirmish_test_support PUBLIC skirmish::grammar GTest::gmock GTest::gtest_main rapidcheck
                                                   rapidcheck_gtest valijson skirmish_json)

# Makes `layer`_tests of the folder `layer`, which may also include that layer's private headers.
function(skirmish_tests layer private_headers)
  # A glob, so that no test file can be left out by mistake.
  file(GLOB sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${layer}_tests ${sources})
  skirmish_configure(${layer}_tests)
  target_include_directories(${layer}_tests PRIVATE ${PROJECT_SOURCE_DIR}/${private_headers})
  target_link_libraries(${layer}_tests PRIVATE skirmish_test_support ${ARGN})
  gtest_discover_tests(${layer}_tests DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=2018")
endfunction()

# The tests of the puzzles' rules link those alone.
file(GLOB sources CONFIGURE_DEPENDS engine/rules/*.cpp)
add_executable(engine_rules_tests ${sources})
skirmish_configure(engine_rules_tests)
target_compile_options(engine_rules_tests PRIVATE -O0)
target_link_libraries(engine_rules_tests PRIVATE skirmish_engine_rules GTest::gtest_main)
gtest_discover_tests(engine_rules_tests DISCOVERY_TIMEOUT 60)

skirmish_tests(engine engine/fast/src skirmish::analysis)
target_include_directories(engine_tests PRIVATE ${engine_private_headers})
skirmish_tests(grammar grammar/src skirmish_report skirmish::rules)
target_sources(grammar_tests PRIVATE ${PROJECT_SOURCE_DIR}/docs/example/rules_test.cpp)
skirmish_tests(analysis apps/analysis/src skirmish::analysis)
skirmish_tests(report apps/report/src skirmish_report)
skirmish_tests(replay apps/replay/src skirmish_replay)
skirmish_tests(cli apps/cli skirmish_cli)
add_dependencies(cli_tests skirmish)
# The commands in these pages are cases, which are listed whenever the program is linked.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md golden/*.md)
set_target_properties(cli_tests PROPERTIES LINK_DEPENDS "${pages}")
