#pragma once

#include "core/export/export_options.h"

#include <filesystem>

namespace fp {

/// A summary sheet with a cost chart, the bill of materials with live formulas, what is bought later, and the racks.
/// The C locale's decimal point must be "."; libxlsxwriter prints numbers with it.
Status writeWorkbook(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path);

} // namespace fp
