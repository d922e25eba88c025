#pragma once

#include "core/export/export_options.h"

#include <filesystem>

namespace fp {

/// Writes the main workbook: a summary, the options, the bill of materials with live formulas, the parts and link
/// moves for growth, the racks, the bandwidth per tier and the point-to-point list.
/// The C locale's decimal point must be ".", because libxlsxwriter prints numbers with it.
Status writeWorkbook(const Plan& plan, const ExportOptions& requested, const std::filesystem::path& path);

} // namespace fp
