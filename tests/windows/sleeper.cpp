// A solver that never answers, and starts a second one that would outlive it.

#include <process.h>
#include <windows.h>

int main(int argc, char** argv) {
  if (argc == 1) {
    _spawnl(_P_DETACH, argv[0], "sleeper.exe", "child", nullptr);
  }
  Sleep(120'000);
}
