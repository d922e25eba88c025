#include "core/discovery/subnet.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

struct Generation {
    std::string_view name;
    double signalingGbpsPerLane = 0;
    Count nominalGbps = 0; ///< This is the advertised rate of a link with four lanes.
};

constexpr Count standardLanes = 4;
constexpr Count maxLanes = 12;

constexpr auto generations = std::to_array<Generation>({{"?", 0, 0},
                                                        {"SDR", 2.5, 10},
                                                        {"DDR", 5, 20},
                                                        {"QDR", 10, 40},
                                                        {"FDR10", 10.3125, 40},
                                                        {"FDR", 14.0625, 56},
                                                        {"EDR", 25.78125, 100},
                                                        {"HDR", 53.125, 200},
                                                        {"NDR", 106.25, 400},
                                                        {"XDR", 212.5, 800}});

/// Returns the index of the first generation that passes `test`, or 0 if none does.
template <class Test>
std::uint8_t findGeneration(const Test& test) {
    const auto* found = std::ranges::find_if(generations, test);
    return static_cast<std::uint8_t>(found == generations.end() ? 0 : found - generations.begin());
}

} // namespace

std::string guidText(Guid guid) {
    return fmt::format("0x{:016x}", static_cast<std::uint64_t>(guid));
}

bool IbNode::isAggregationNode() const {
    return !isSwitch && description.find("Aggregation Node") != std::string::npos;
}

LinkRate LinkRate::parse(std::string_view text) {
    for (const std::uint8_t width : std::to_array<std::uint8_t>({1, 2, 4, 8, 12})) {
        if (const std::string prefix = fmt::format("{}x", width); text.starts_with(prefix)) {
            const std::string_view name = text.substr(prefix.size());
            return {width, findGeneration([&](const Generation& each) { return each.name == name; })};
        }
    }
    return {};
}

LinkRate LinkRate::ofLanes(Count lanes, double gbpsPerLane) {
    const auto hasThisRate = [&](const Generation& each) {
        return std::abs(each.signalingGbpsPerLane - gbpsPerLane) < 0.1;
    };
    return {static_cast<std::uint8_t>(std::clamp<Count>(lanes, 0, maxLanes)), findGeneration(hasThisRate)};
}

LinkRate LinkRate::ofSpeed(std::string_view speedId, Bandwidth bandwidth) {
    std::uint8_t index = findGeneration([&](const Generation& each) { return each.name == speedId.substr(0, 3); });
    if (index == 0) {
        index = findGeneration([&](const Generation& each) { return each.nominalGbps == bandwidth.steps(); });
    }
    Count width = standardLanes;
    if (index != 0) {
        width = std::clamp<Count>(standardLanes * bandwidth.steps() / generations[index].nominalGbps, 1, maxLanes);
    }
    return {static_cast<std::uint8_t>(width), index};
}

Bandwidth LinkRate::bandwidth() const {
    return Bandwidth::fromSteps(generations[generation].nominalGbps * lanes / standardLanes);
}

std::string LinkRate::text() const {
    return fmt::format("{}x{}", lanes, generations[generation].name);
}

Count Subnet::switches() const {
    return std::ranges::count(nodes, true, &IbNode::isSwitch);
}

Count Subnet::aggregationNodes() const {
    return std::ranges::count_if(nodes, &IbNode::isAggregationNode);
}

} // namespace fp
