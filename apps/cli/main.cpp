#include "platform/system.hpp"
#include "program.hpp"

int main(int argc, char** argv) {
  using namespace skirmish::app;
  return static_cast<int>(run_program(words_of(argc, argv)));
}
