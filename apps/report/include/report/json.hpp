#pragma once

// The name of the JSON type, for headers. A source that makes one includes json_writing.hpp.

#include <nlohmann/json_fwd.hpp>

namespace skirmish::app {

using Json = nlohmann::ordered_json;

}  // namespace skirmish::app
