#pragma once

#include "core/export/export_options.h"
#include "core/io/files.h"

namespace fp {

/// These list each part of the initial phase and the final size once, with an empty price for the supplier to fill in.
/// The headings are always in English, so that the completed list can be imported in any language.
Status blankPricesCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink);
Status writeBlankPricesWorkbook(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path);

} // namespace fp
