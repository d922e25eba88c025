#pragma once

#include "core/export/export_options.h"

#include <filesystem>

namespace fp {

/// One row of the table of export formats. Pictures need Qt and have their own table in `ui/report`.
struct ExportFormat {
    std::string id;
    Message label;
    std::string suffix; ///< What follows the design's name in a suggested file name. A folder's has no dot.
    /// Replaces the file all at once, or leaves it as it was.
    Status (*write)(const Plan&, const ExportOptions&, const std::filesystem::path&) = nullptr;
    enum class Reader : std::uint8_t { Buyer, Installer, Tool } reader = Reader::Buyer;

    bool isFolder() const { return suffix.find('.') == std::string::npos; }
};

std::span<const ExportFormat> exportFormats();

} // namespace fp
