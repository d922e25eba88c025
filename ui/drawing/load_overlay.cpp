#include "ui/drawing/load_overlay.h"

#include "core/report/report.h"
#include "ui/support/display.h"

#include <algorithm>

namespace fp::ui {
namespace {

constexpr float full = 1.0001F;
constexpr float nearly = 0.98F;

} // namespace

LoadOverlay::LoadOverlay(IdVector<LinkId, float> loads, std::vector<DeviceId> failed, Message caption)
    : loads_(std::move(loads)), failed_(std::move(failed)), caption_(std::move(caption)),
      busiest_(std::ranges::max(loads_)) {
    std::ranges::sort(failed_);
}

LoadOverlay::LoadOverlay(const Plan& plan, std::span<const LinkId> marked, Message label, Message caption)
    : loads_(plan.wiring.links.size()), caption_(std::move(caption)), label_(std::move(label)), busiest_(2 * full) {
    for (const LinkId id : marked) {
        loads_[id] = busiest_;
    }
}

bool LoadOverlay::failed(DeviceId device) const {
    return std::ranges::binary_search(failed_, device);
}

QPen LoadOverlay::penFor(float load, const Theme& theme) const {
    return load < 0                                   ? QPen(theme.text, 2.2, Qt::DotLine)
           : load > full && load >= nearly * busiest_ ? QPen(theme.error, showsLoads() ? 1.5 : 3)
           : load > full                              ? QPen(theme.of(Medium::Dac), 1.2)
           : load > 0.5F                              ? QPen(theme.faded(theme.accent, 0.6), 1)
                                                      : QPen(theme.faded(theme.muted, 0.3), 1);
}

std::vector<LegendEntry> LoadOverlay::legend(const Display& display) const {
    const Theme& theme = display.theme();
    std::vector<LegendEntry> entries;
    const auto add = [&](float load, const Message& label) {
        entries.push_back({penFor(load, theme).color(), display.text(label),
                           load < 0 ? LegendEntry::Mark::Dashes : LegendEntry::Mark::Line});
    };
    if (!showsLoads()) {
        add(busiest_, label_);
        return entries;
    }
    add(0, Message::tr("Up to half"));
    add(1, Message::tr("Up to full"));
    if (std::ranges::any_of(loads_, [&](float load) { return load > full && load < nearly * busiest_; })) {
        add((full + (nearly * busiest_)) / 2, Message::tr("Overloaded"));
    }
    if (busiest_ > full) {
        add(busiest_, Message::tr("Bottleneck: %1").with(shareText(busiest_)));
    }
    if (std::ranges::any_of(loads_, [](float load) { return load < 0; })) {
        add(-1, Message::tr("Out of service"));
    }
    return entries;
}

} // namespace fp::ui
