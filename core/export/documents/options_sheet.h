#pragma once

#include "core/export/export_options.h"
#include "core/io/xlsx_book.h"

namespace fp {

/// Adds a sheet that compares the design's options side by side. It does nothing if the design has fewer than two
/// options, or if only one fabric is exported.
void addOptionsSheet(XlsxBook& book, const Plan& plan, const ExportOptions& options);

} // namespace fp
