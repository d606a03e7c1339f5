#include "platform/process_tree.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <span>

#include <uv.h>

namespace skirmish::app {
namespace {

/// We join a job ourselves, so that a program is in it from its first moment, with all that it
/// starts. If we are killed outright, the system ends them.
HANDLE our_job() {
  static HANDLE job = [] {
    HANDLE made = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(made, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(made, GetCurrentProcess());
    return made;
  }();
  return job;
}

/// If there are very many, the first of them.
std::vector<int> job_members(HANDLE job) {
  struct {
    DWORD assigned = 0;
    DWORD listed = 0;
    std::array<ULONG_PTR, 1024> ids = {};
  } list;
  QueryInformationJobObject(job, JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
  std::vector<int> members;
  for (const ULONG_PTR id : std::span(list.ids).first(list.listed)) {
    members.push_back(static_cast<int>(id));
  }
  return members;
}

/// Waits for its end, since until then it holds its files. Returns whether it was running.
bool end_process(int id) {
  HANDLE process = OpenProcess(PROCESS_TERMINATE | SYNCHRONIZE, FALSE, static_cast<DWORD>(id));
  if (process == nullptr) {
    return false;
  }
  constexpr DWORD patience_milliseconds = 5000;
  const bool ended = WaitForSingleObject(process, 0) == WAIT_TIMEOUT &&
                     TerminateProcess(process, 1) != 0 &&
                     WaitForSingleObject(process, patience_milliseconds) == WAIT_OBJECT_0;
  CloseHandle(process);
  return ended;
}

}  // namespace

ProcessTrees::ProcessTrees() : strangers_(job_members(our_job())) {}

ProcessTrees::~ProcessTrees() = default;

unsigned ProcessTrees::spawn_flags() { return UV_PROCESS_WINDOWS_HIDE; }

/// A job of its own tells its tree from the others.
void ProcessTrees::add(int root) {
  HANDLE job = CreateJobObjectW(nullptr, nullptr);
  HANDLE process =
      OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(root));
  AssignProcessToJobObject(job, process);
  CloseHandle(process);
  roots_.emplace(root, job);
}

// Windows can send Ctrl-C only to a whole console, and has no Ctrl-Z.
void ProcessTrees::interrupt(int /*root*/) {}
void ProcessTrees::suspend_with_us() const {}

void ProcessTrees::kill(int root) { end_process(root); }

void ProcessTrees::remove(int root) {
  HANDLE own_job = roots_.extract(root).mapped();
  for (bool found_any = true; found_any;) {
    found_any = false;
    for (const int member : job_members(roots_.empty() ? our_job() : own_job)) {
      found_any |= std::ranges::count(strangers_, member) == 0 && end_process(member);
    }
  }
  CloseHandle(own_job);
}

std::vector<int> ending_signals() { return {SIGINT, SIGBREAK}; }

std::optional<int> suspending_signal() { return std::nullopt; }

std::string signal_description(int /*signal*/) { return "ended from outside"; }

}  // namespace skirmish::app
