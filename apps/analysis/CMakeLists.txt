skirmish_library(
  analysis
  src/check.cpp
  src/check/answers/answer_positions.cpp
  src/check/answers/answer_reader.cpp
  src/check/answers/calibration_output.cpp
  src/check/answers/printed_line.cpp
  src/check/answers/printed_numbers.cpp
  src/check/breaches.cpp
  src/check/built_in_numbers.cpp
  src/check/calibration.cpp
  src/check/coverage.cpp
  src/check/examination.cpp
  src/check/follow_ups.cpp
  src/check/investigation.cpp
  src/check/plain_inputs.cpp
  src/check/run_history.cpp
  src/check/run_queue.cpp
  src/check/test_plan.cpp
  src/check/user_solver.cpp
  src/compare.cpp
  src/demonstration.cpp
  src/diagnose.cpp
  src/feed/feed.cpp
  src/feed/feeder.cpp
  src/feed/large_numbers.cpp
  src/feed/obstacles.cpp
  src/feed/project.cpp
  src/feed/project_inputs.cpp
  src/feed/proof.cpp
  src/inputs/confirmation.cpp
  src/inputs/generate.cpp
  src/inputs/generation.cpp
  src/inputs/probes.cpp
  src/inputs/random_inputs.cpp
  src/inputs/resizing.cpp
  src/logs/advantages.cpp
  src/logs/armies_quantities.cpp
  src/logs/battle_finder.cpp
  src/logs/battle_match.cpp
  src/logs/cause.cpp
  src/logs/cave_quantities.cpp
  src/logs/departure.cpp
  src/logs/engine_game.cpp
  src/logs/false_value.cpp
  src/logs/faults.cpp
  src/logs/first_wrong_line.cpp
  src/logs/log_replay.cpp
  src/logs/match.cpp
  src/logs/owner_tag.cpp
  src/logs/rereading.cpp
  src/logs/selection.cpp
  src/logs/slices.cpp
  src/logs/verification.cpp
  src/quiz.cpp
  src/search/assessment.cpp
  src/search/bug_effect.cpp
  src/search/catalogue.cpp
  src/search/coincidence.cpp
  src/search/conclusions.cpp
  src/search/first_difference.cpp
  src/search/one_input.cpp
  src/search/one_offs.cpp
  src/search/prediction.cpp
  src/search/predictions.cpp
  src/search/probe_answers.cpp
  src/search/search.cpp
  src/search/setting_fits.cpp
  src/views/explain.cpp
  src/views/page_content.cpp
  src/views/recording.cpp
  src/views/sweep.cpp
  src/views/trace.cpp)
target_link_libraries(skirmish_analysis PUBLIC skirmish::grammar)
target_compile_options(skirmish_analysis PRIVATE $<$<CONFIG:Release>:-O1>)

# The probes are compiled in, so that the program needs no file.
foreach(battle cave armies)
  set(probes ${PROJECT_SOURCE_DIR}/data/probes/${battle}.txt)
  file(READ ${probes} ${battle}_probes)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${probes})
endforeach()
configure_file(src/inputs/probe_texts.hpp.in generated/inputs/probe_texts.hpp @ONLY)
target_include_directories(skirmish_analysis SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
