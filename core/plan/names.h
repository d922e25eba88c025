#pragma once

#include "core/plan/plan.h"

namespace fp {

/// Returns a device's default name, such as "gpu-0007" or "compute-p2-g03-leaf05". The name follows from what the
/// device is and never from its id, so it stays the same as the design grows.
std::string usualDeviceName(const Plan& plan, DeviceId device);

/// Returns the name that the design's pattern gives a device, or the default name if there is no pattern.
std::string deviceName(const Plan& plan, DeviceId device);

/// Returns the same as `deviceName`, but leaves the fabric out of a default name. It suits labels with little room.
std::string shortDeviceName(const Plan& plan, DeviceId device);

/// Returns the number of a switch's plane, from 1.
Count planeOf(const Plan& plan, const Device& device);

/// Returns the design's name, or "Untitled design". If there are several options, it adds the current option's name.
Message designTitle(const Design& design);

} // namespace fp
