#pragma once

#include "core/plan/plan.h"

namespace fp {

/// Returns the name that a device's operating system is likely to give a port: "swp7s0" on an Ethernet switch, "7/1" on
/// an InfiniBand switch, and "eth1", "ib0" or "bmc1" on a node. The name is unique on that device.
std::string interfaceName(const Plan& plan, const Link& link, LinkEnd end);

/// Returns the error for a name that a format cannot represent. `rule` is a sentence that states the format's limits.
Message unsupportedName(std::string_view format, const std::string& name, const Message& rule);

/// Marks the switches of the exported fabrics, and every device with a port on them. Patch panels and circuit switches
/// are not marked, because no link ends at them.
IdVector<DeviceId, bool> linkedDevices(const Plan& plan, FabricId onlyFabric);

} // namespace fp
