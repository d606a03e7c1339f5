cmake_minimum_required(VERSION 3.22)
project(example LANGUAGES CXX)

if(SKIRMISH_URL)
  include(FetchContent)
  FetchContent_Declare(skirmish GIT_REPOSITORY ${SKIRMISH_URL} GIT_TAG ${SKIRMISH_COMMIT})
  FetchContent_MakeAvailable(skirmish)
else()
  find_package(skirmish 1.0 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE skirmish::engine skirmish::grammar)

add_executable(house_rule house_rule.cpp)
target_link_libraries(house_rule PRIVATE skirmish::grammar)

add_executable(armies_house_rule armies_house_rule.cpp)
target_link_libraries(armies_house_rule PRIVATE skirmish::grammar)

add_executable(diagnose diagnose.cpp)
target_link_libraries(diagnose PRIVATE skirmish::analysis)

find_package(GTest QUIET)
if(GTest_FOUND)
  add_executable(rules_test rules_test.cpp)
  target_link_libraries(rules_test PRIVATE skirmish::rules GTest::gtest_main)
endif()
