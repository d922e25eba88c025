#pragma once

#include "core/export/export_options.h"

#include <filesystem>

namespace fp::ui {

/// An export that a view makes of its own results. It is written off the UI thread.
struct FileOffer {
    using Writer = std::function<Status(const ExportOptions&, const std::filesystem::path&)>;

    Message label;
    std::string suffix; ///< What follows the design's name in a suggested file name.
    Writer write;
};

} // namespace fp::ui
