#pragma once

#include "tests/support/sandbox.h"

#include <nlohmann/json.hpp>

namespace fp::test {

using OutputJson = nlohmann::ordered_json;

/// Parses a program's standard output as a user's script would. It throws if the output is not strict JSON.
inline OutputJson parseOutput(const ProgramResult& result) {
    return OutputJson::parse(result.out);
}

} // namespace fp::test
