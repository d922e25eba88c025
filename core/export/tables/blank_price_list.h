#pragma once

#include "core/export/export_options.h"
#include "core/io/files.h"

namespace fp {

/// Every part that is bought now or later, once, with an empty price for the seller to fill in.
Status blankPricesCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink);
Status writeBlankPricesWorkbook(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path);

} // namespace fp
