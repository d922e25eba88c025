#pragma once

#include "core/export/export_options.h"
#include "core/io/xlsx_book.h"

namespace fp {

/// A row for each class of switch, whose capacities and ratio follow from its links by formula.
void addBandwidthSheet(XlsxBook& book, const Plan& plan, const ExportOptions& options);

} // namespace fp
