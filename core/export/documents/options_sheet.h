#pragma once

#include "core/export/export_options.h"
#include "core/io/xlsx_book.h"

namespace fp {

/// The design's options side by side, if it has several and all its fabrics are exported.
void addOptionsSheet(XlsxBook& book, const Plan& plan, const ExportOptions& options);

} // namespace fp
