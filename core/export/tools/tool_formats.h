#pragma once

#include "core/export/export_options.h"

#include <filesystem>

/// Files for other programs, each in a source file of its name.
namespace fp {

Status writeDot(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path);
Status writeSlurm(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path);
Status writeCableValidation(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path);

/// These write folders.
Status writeNetBox(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path);
Status writeOpenSm(const Plan& plan, const ExportOptions& options, const std::filesystem::path& path);

/// "gpu-[0001-0032,0040],login-0001", from names in any order.
std::string hostList(std::span<const std::string> names);

} // namespace fp
