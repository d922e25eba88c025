#pragma once

#include "ui/drawing/drawing.h"

#include <QPen>

namespace fp::ui {

/// Colours a drawing's links by what they are asked to carry, in place of their media.
class LoadOverlay {
public:
    /// A load is a share of the link's rate, and negative for a link that is out of service.
    LoadOverlay(IdVector<LinkId, float> loads, std::vector<DeviceId> failed, Message caption);
    /// Picks out some of a plan's links, which the legend calls `label`, and shows no loads.
    LoadOverlay(const Plan& plan, std::span<const LinkId> marked, Message label, Message caption);

    bool showsLoads() const { return label_.empty(); }
    float loadOf(LinkId link) const { return loads_[link]; }
    bool failed(DeviceId device) const;
    const Message& caption() const { return caption_; }

    QPen penFor(float load, const Theme& theme) const;
    std::vector<LegendEntry> legend(const Display& display) const;

private:
    IdVector<LinkId, float> loads_;
    std::vector<DeviceId> failed_;
    Message caption_;
    Message label_;
    float busiest_ = 0;
};

using OverlayPtr = std::shared_ptr<const LoadOverlay>;

} // namespace fp::ui
