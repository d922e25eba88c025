#pragma once

#include "core/design/bom_record.h"
#include "core/design/finding.h"

#include <filesystem>

namespace fp {

struct DesignFile {
    Design design;
    std::vector<Finding> warnings;
    /// The line of each key, by its path.
    std::map<std::string, Count> lines;

    IdVector<OptionId, std::map<std::string, Count>> optionLines;

    std::optional<BomRecord> lastBom;
    bool editedSinceSaving = false;

    /// Adds the line of the finding's field, or of the nearest object around it that the file has.
    Finding located(Finding finding) const;
    /// The recorded bill is of the option that was current, so it is dropped.
    void switchTo(OptionId option);
};

Outcome<DesignFile> parseDesign(std::string_view bytes);
Outcome<DesignFile> loadDesign(const std::filesystem::path& path);

std::string designText(const Design& design, std::optional<BomRecord> lastBom = std::nullopt);

} // namespace fp
