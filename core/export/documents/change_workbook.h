#pragma once

#include "core/export/export_options.h"
#include "core/report/change_report.h"

#include <filesystem>

namespace fp {

/// Writes a change order as an XLSX workbook that lists every part and every cable that changes.
Status writeChangeWorkbook(const Changes& changes, const ExportOptions& options, const std::filesystem::path& path);

} // namespace fp
