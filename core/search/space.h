#pragma once

#include "core/plan/plan.h"

namespace fp {

/// Beside the ids of the catalog's switches: every generic fixed switch of a speed, and its generic directors.
inline constexpr std::string_view genericSwitches = "generic";
inline constexpr std::string_view genericDirectors = "directors";

/// What the search may vary in one fabric. The nodes, the room and the other fabrics stay.
struct SearchSpace {
    FabricId fabric;
    std::vector<std::string> families;
    std::vector<std::string> switches;
    std::vector<std::string> speeds;
    std::vector<Ratio> ratios; ///< What each family's shapes are sized for.
    std::vector<Placement> placements;
    std::vector<MediaPreference> media;
    Pin finalNodes; ///< Of the fabric's main group: every candidate can grow to so many.

    bool operator==(const SearchSpace&) const = default;
};

/// Every family and placement, the usual ratios, and the design's own speed and kind of switch.
SearchSpace usualSpace(const SizedDesign& sized, FabricId fabric);

/// The design's speed if it is of `protocol`, and otherwise the nearest that is.
std::string speedLike(const SizedDesign& sized, FabricId fabric, Protocol protocol);

std::vector<Choice> switchChoices(const Catalog& catalog);

/// The fabric with each speed and switch of the space that go together.
std::vector<Fabric> hardwareOf(const SizedDesign& sized, const SearchSpace& space);

/// `hardware` in the shapes that a family proposes for a ratio. `design` supplies the nodes.
Outcome<std::vector<Fabric>> shapesOf(Design design, const Catalog& catalog, FabricId id, const Fabric& hardware,
                                      const Family& family, std::span<const Ratio> ratios);

} // namespace fp
