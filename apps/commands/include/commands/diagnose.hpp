#pragma once

#include <functional>
#include <variant>

#include "commands/command.hpp"
#include "skirmish/diagnose.hpp"

namespace skirmish::app {

using AnyDiagnosis = std::variant<const Diagnosis<cave::Game>*, const Diagnosis<armies::Game>*>;

/// Does what `diagnose` does, and hands the finding to `then`, for a front end that shows more.
Status run_diagnose(const Call& call, const std::function<void(AnyDiagnosis)>& then);

}  // namespace skirmish::app
