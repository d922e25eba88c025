#pragma once

#include "core/support/result.h"

#include <filesystem>
#include <functional>
#include <vector>

namespace fp {

/// Lists the files that a command or a window has read: designs, price lists, dumps and name maps.
using InputFiles = std::vector<std::filesystem::path>;

/// Returns an error if the output is one of the inputs, under any spelling of its path or through any link.
Status checkNotAnInput(const InputFiles& inputs, const std::filesystem::path& output);

/// Says what an export to a folder may do with the files that it finds there.
struct OutputRules {
    InputFiles inputs;
    /// Allows replacing a file that was edited, or that no export wrote. Inputs and read-only files stay protected.
    bool overwrite = false;
    /// This is called for each outdated file of an earlier export that could not be removed.
    std::function<void(const Message&)> warn;
};

inline Message exportCanceled() {
    return Message::tr("The export was canceled.");
}

} // namespace fp
