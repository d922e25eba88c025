#pragma once

#include "core/export/export_options.h"
#include "core/io/files.h"

namespace fp {

/// The tables of docs/reference.md. Their columns are a public promise: add, but never rename or drop.
Status bomCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink);
Status laterCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink);
Status movesCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink);
Status racksCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink);
Status devicesCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink);
Status linksCsv(const Plan& plan, const ExportOptions& options, const ByteSink& sink);

} // namespace fp
