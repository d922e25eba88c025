#include "tests/support/stages.h"

#include "core/plan/place_design.h"
#include "core/plan/wire_design.h"
#include "tests/support/designs.h"

#include <fmt/format.h>

namespace fp::test {

std::string smallFatTreeJson(const std::string& fabric, const std::string& rest) {
    return fmt::format(R"({{"nodes": [{{"count": 12, "per_rack": 4}}],
        "fabrics": [{{"switch": {{"radix": 8}}, "placement": "tor", "subnet_manager": {{"on_node": true}}, {}}}], {}}})",
                       fabric, rest);
}

SizedDesign sizedDesignOf(const std::string& json) {
    auto sized = sizeDesign(designOf(json), builtInCatalog());
    if (!sized) {
        throw std::runtime_error(describe(sized.error(), "test"));
    }
    return std::move(*sized);
}

PlacedDesign placedDesignOf(const std::string& json) {
    PlacedDesign placed{.sizing = sizedDesignOf(json)};
    placed.wiring = wireDesign(placed.sizing, Arrangement());
    auto layout = placeDesign(placed.sizing, Arrangement(), placed.wiring);
    if (!layout) {
        throw std::runtime_error("The design could not be placed in one attempt: " + json);
    }
    placed.layout = std::move(*layout);
    return placed;
}

} // namespace fp::test
