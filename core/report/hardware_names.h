#pragma once

#include "core/plan/plan.h"

namespace fp {

/// Names a link by its two ports, such as "compute-leaf01:33 – compute-spine01:1".
std::string linkName(const Plan& plan, LinkId link);

/// These two name the first few items, and say how many more there are.
Message deviceListText(const Plan& plan, std::span<const DeviceId> devices);
Message linkListText(const Plan& plan, std::span<const LinkId> links);

} // namespace fp
