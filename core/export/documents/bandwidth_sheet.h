#pragma once

#include "core/export/export_options.h"
#include "core/io/xlsx_book.h"

namespace fp {

/// Adds a sheet with one row per class of switch. Formulas compute the bandwidth and the oversubscription from the
/// link counts, so that a buyer can evaluate a substitute switch.
void addBandwidthSheet(XlsxBook& book, const Plan& plan, const ExportOptions& options);

} // namespace fp
