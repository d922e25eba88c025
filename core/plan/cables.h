#pragma once

#include "core/plan/plan.h"

/// The things that an installer pulls, as against the links that run through them.
namespace fp {

/// Gives the links of each cable, fibre or trunk, in the order of their first links, until `visit` returns false.
void forEachCable(const Plan& plan, const std::function<bool(std::span<const LinkId>)>& visit);

/// A cable, or a patch cord or jumper on the way to one.
struct InstalledCable {
    Piece piece = Piece::Cable;
    std::span<const LinkId> links;
    const CablingPart* part = nullptr;
    RackId from; ///< Of a splitter, the rack of its first leg.
    RackId to;
};

/// As many as the bill has installed.
void forEachInstalledCable(const Plan& plan, const std::function<bool(const InstalledCable&)>& visit);

/// A cord is named after its port, since it stays there whatever it is patched to.
std::string nameOf(const Plan& plan, const InstalledCable& cable);

/// Each as "C001 U12 gpu-0007:3".
struct InstalledEnds {
    std::vector<std::string> a; ///< Of a splitter, one for each leg.
    std::string b;
    /// Of a splitter: each leg's number on it, from 1, and the part of `b` that it leads to.
    std::vector<std::pair<Count, std::string>> legs;
};
InstalledEnds endsOf(const Plan& plan, const InstalledCable& cable);

/// "C001 U12"
std::string placeName(const Plan& plan, DeviceId device);

} // namespace fp
