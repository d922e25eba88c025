#pragma once

#include "core/plan/plan.h"

namespace fp {

/// A port as its device's software is likely to call it, unique on that device: "swp7s0" on an Ethernet switch, "7/1"
/// on an InfiniBand one, and "eth1", "ib0" or "bmc1" on a node.
std::string interfaceName(const Plan& plan, const Link& link, LinkEnd end);

/// For a name that a format cannot hold.
Message unfitName(std::string_view format, const std::string& name, const Message& rule);

/// Whether the device is of, or has a port on, a fabric that is exported. Panels and circuit switches have no links.
IdVector<DeviceId, bool> linkedDevices(const Plan& plan, FabricId onlyFabric);

} // namespace fp
