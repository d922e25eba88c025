#pragma once

#include "core/discovery/planned_subnet.h"

#include <filesystem>

namespace fp {

/// Selects the build of OpenSM to configure. Some switches need their vendor's build, but the open-source build can
/// still route the same wiring in a simulator.
enum class OpenSmBuild : std::uint8_t { Recommended, OpenSource };

/// Writes `fabric.net` for ibsim, `opensm.conf`, and any file that the routing engine needs. `folder` must exist.
Status writeSubnetFiles(const Plan& plan, const PlannedSubnet& subnet, const std::filesystem::path& folder,
                        OpenSmBuild build = OpenSmBuild::Recommended);

} // namespace fp
