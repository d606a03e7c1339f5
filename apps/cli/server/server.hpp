#pragma once

// The program's side of the Python package; apps/python/skirmish/_child.py is the other. Both are
// of one release, so nothing here is promised to any other client.
//
// The client sends a block of JSON, {command, operands, options, files}, where `files` has only the
// names, and then a block with each file's bytes. The program replies with a line, {answer}. Before
// that, `check` sends any number of {input, limit}, to each of which the client sends a Run.
// Besides the program's commands there are `timeline`, which takes the options of `trace`, and
// `next`, which answers with that battle's next state, or with nothing after the last.

namespace skirmish::app {

/// Answers questions on the standard streams, and ends the program when the client goes.
[[noreturn]] void serve();

}  // namespace skirmish::app
