#pragma once

#include "core/export/export_options.h"
#include "core/io/files.h"

namespace fp {

/// For one end of a cable, or one leg of a splitter.
struct Label {
    std::string cable;
    std::string end; ///< "A" or "B"; the legs of a splitter are "A1", "A2" and so on.
    std::string here;
    std::span<const std::string> far; ///< At the head of a splitter, all its legs.
    const CablingPart* part = nullptr;
};

/// The labels of a cable follow one another. It stops where `visit` returns false, or the work is cancelled.
void forEachLabel(const Plan& plan, const ExportOptions& options, const std::function<bool(const Label&)>& visit);

Status labelsCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink);

} // namespace fp
