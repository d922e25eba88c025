#pragma once

#include "core/export/export_options.h"

#include <filesystem>

namespace fp::ui {

/// Describes an export that a view offers for its own results. The writer runs off the UI thread.
struct FileOffer {
    using Writer = std::function<Status(const ExportOptions&, const std::filesystem::path&)>;

    Message label;
    std::string suffix; ///< It follows the design's name in a suggested file name.
    Writer write;
};

} // namespace fp::ui
