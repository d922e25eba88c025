#pragma once

#include "ui/drawing/drawing.h"

#include <map>

namespace fp::ui {

/// The front view of one rack. Its dimensions are in the units of the rack drawing, which are pixels at a scale of 1.
struct RackElevation {
    static constexpr double unitHeight = 12;
    static constexpr double widthPerMeter = 230;
    /// The rack's name is above the frame.
    static constexpr double headerHeight = 26;
    /// The rack's power, free space and weight are below the frame.
    static constexpr double footerHeight = 82;

    RackId id;
    QRectF frame;
    std::vector<DeviceId> devices; ///< They are sorted from the bottom up.
    std::vector<const Growth::LaterDevice*> laterDevices;

    /// Returns the frame together with its header and footer.
    QRectF bounds() const { return frame.adjusted(0, -headerHeight, 0, footerHeight); }
    QRectF boxOf(const Plan& plan, DeviceId device) const;
    /// Returns the box of a device of this height, mounted at `bottom`.
    QRectF boxAt(Height bottom, Height height) const;
};

/// Counts the selected cables that end at each device, by medium.
using CableEndCounts = std::map<DeviceId, ByMedium<Count>>;

/// Holds what all the elevations of a drawing are painted with.
struct ElevationContext {
    const Plan& plan;
    const Highlight& highlight;
    const CableEndCounts& cableEnds;
    const Viewport& view;
    const Theme& theme;
};

/// Paints a rack with its devices, its header and its footer. Text that would be too small to read is left out.
void paintElevation(QPainter& painter, const RackElevation& elevation, const ElevationContext& context);

} // namespace fp::ui
