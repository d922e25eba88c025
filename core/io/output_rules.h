#pragma once

#include "core/support/result.h"

#include <filesystem>
#include <functional>
#include <vector>

namespace fp {

/// The files that a command or a window has read: designs, price lists, dumps and name maps.
using InputFiles = std::vector<std::filesystem::path>;

/// Refuses an output that is one of the inputs, by any spelling of its path and through any link.
Status checkNotAnInput(const InputFiles& inputs, const std::filesystem::path& output);

/// What an export to a folder may do with the files that it finds there.
struct OutputRules {
    InputFiles inputs;
    /// Also replaces a file that was edited, or that no export wrote. Inputs and read-only files are still refused.
    bool overwrite = false;
    /// Hears of each outdated file of an earlier export that had to stay.
    std::function<void(const Message&)> warn;
};

inline Message exportCanceled() {
    return Message::tr("The export was cancelled.");
}

} // namespace fp
