#pragma once

#include "core/export/export_options.h"

#include <filesystem>

namespace fp {

class XlsxBook;

/// A row a link, with the place, port and optic of each end.
void addPointToPointSheet(XlsxBook& book, const Plan& plan, const ExportOptions& options);

/// The point-to-point sheet, the pull list and the port maps. It has no prices.
Status writeInstallerWorkbook(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path);

} // namespace fp
