#include "core/search/space.h"

#include "core/design/field.h"
#include "core/editing/dependent_edits.h"
#include "core/sizing/resolve.h"

#include <algorithm>

namespace fp {
namespace {

template <class Item>
void addOnce(std::vector<Item>& items, const Item& item) {
    if (std::ranges::count(items, item) == 0) {
        items.push_back(item);
    }
}

class HardwareList {
public:
    HardwareList(const SizedDesign& sized, const SearchSpace& space) : sized_(sized), space_(space) {}

    void addSpeed(const SpeedSpec& speed) {
        const Design design =
            applyWithDependents(sized_.design, *sized_.catalog, {{Field::Speed, space_.fabric}, speed.id});
        Fabric fabric = design.fabrics[space_.fabric];
        const bool same = speed.id == sized_.ports[space_.fabric].speed.id;
        if (same &&
            ticked(fabric.leafModel.value_or(std::string(fabric.leaf.director ? genericDirectors : genericSwitches)))) {
            add(fabric);
        }
        // Flat prices would make any other switch or speed cost the same.
        if (fabric.flat.any()) {
            return;
        }
        addSwitches(fabric, speed);
        // Faster switches can also serve today's hosts, through splitters.
        if (const SpeedSpec& host = sized_.ports[space_.fabric].host.speed; !same && legsOf(speed, host, nullptr) > 1) {
            fabric.hostSpeed = host.id;
            addSwitches(fabric, speed);
        }
    }

    std::vector<Fabric> all;

private:
    bool ticked(std::string_view id) const { return hasSpeed(space_.switches, id); }
    void add(const Fabric& fabric) { addOnce(all, fabric); }

    void addSwitches(Fabric fabric, const SpeedSpec& speed) {
        const bool managed = fabric.leaf.managed;
        fabric.spine.reset();
        fabric.spineModel.reset();
        for (const SwitchSpec& spec : sized_.catalog->switches) {
            const bool ownUplinks = std::ranges::count(spec.ports, PortUse::Uplink, &PortSet::use) > 0;
            const bool runs = portsAt(spec.ports, ownUplinks ? PortUse::Uplink : PortUse::Main, speed.id) != nullptr;
            if (ticked(spec.id) && runs &&
                (!ownUplinks || portsAt(spec.ports, PortUse::Main, fabric.hostSpeed.value_or("")) != nullptr)) {
                Fabric vendors = fabric;
                vendors.leafModel = spec.id;
                vendors.leaf = {};
                vendors.connector.reset();
                add(vendors);
            }
        }
        fabric.leafModel.reset();
        for (const Count radix : ticked(genericSwitches) ? speed.fixed.radices : Extents()) {
            fabric.leaf = {radix, managed};
            add(fabric);
        }
        for (const Count radix : ticked(genericDirectors) ? speed.director.radices : Extents()) {
            Fabric directors = fabric;
            directors.leaf = {speed.fixed.radices.front(), managed};
            directors.spine = {radix, true, true};
            add(directors);
            if (radix * sized_.fabrics[space_.fabric].planes >= sized_.design.hostPorts(space_.fabric)) {
                directors.leaf = *std::exchange(directors.spine, std::nullopt);
                add(directors);
            }
        }
    }

    const SizedDesign& sized_;
    const SearchSpace& space_;
};

/// The design's own switch is among them, whether it is still sold or not.
std::vector<std::string> switchesStillSold(const Catalog& catalog, const std::string& current) {
    std::vector<std::string> ids;
    for (const SwitchSpec& spec : catalog.switches) {
        if (!spec.discontinued || sameKeyword(spec.id, current)) {
            ids.push_back(spec.id);
        }
    }
    return ids;
}

} // namespace

SearchSpace usualSpace(const SizedDesign& sized, FabricId fabric) {
    const Fabric& now = sized.design.fabrics[fabric];
    SearchSpace space{.fabric = fabric,
                      .families = idsOf(families()),
                      .speeds = {sized.ports[fabric].speed.id},
                      .ratios = {{1, 1}, {5, 4}, {3, 2}, {2, 1}, {3, 1}, {4, 1}},
                      .placements = {sized.fabrics[fabric].placement},
                      .media = {now.media}};
    space.switches = now.leafModel ? switchesStillSold(*sized.catalog, *now.leafModel)
                                   : std::vector{std::string(genericSwitches), std::string(genericDirectors)};
    addOnce(space.ratios, sized.fabrics[fabric].spec.oversubscription);
    for (const Placement placement : EnumArray<Placement::Central, bool>::keys()) {
        addOnce(space.placements, placement);
    }
    addOnce(space.media, MediaPreference::Auto);
    return space;
}

std::string speedLike(const SizedDesign& sized, FabricId fabric, Protocol protocol) {
    const SpeedSpec& now = sized.ports[fabric].speed;
    return std::ranges::min(sized.catalog->speeds, {},
                            [&](const SpeedSpec& speed) {
                                return std::tuple(speed.protocol != protocol, speed.id != now.id,
                                                  distance(speed.bandwidth, now.bandwidth));
                            })
        .id;
}

std::vector<Choice> switchChoices(const Catalog& catalog) {
    std::vector<Choice> all = {{std::string(genericSwitches), Message::tr("Generic fixed switches")},
                               {std::string(genericDirectors), Message::tr("Generic directors")}};
    for (const SwitchSpec& spec : catalog.switches) {
        all.push_back({spec.id, partOf(spec).description});
    }
    return all;
}

std::vector<Fabric> hardwareOf(const SizedDesign& sized, const SearchSpace& space) {
    HardwareList list(sized, space);
    for (const std::string& id : space.speeds) {
        if (const SpeedSpec* speed = findById(sized.catalog->speeds, id)) {
            list.addSpeed(*speed);
        }
    }
    return std::move(list.all);
}

Outcome<std::vector<Fabric>> shapesOf(Design design, const Catalog& catalog, FabricId id, const Fabric& hardware,
                                      const Family& family, std::span<const Ratio> ratios) {
    std::vector<Fabric> shapes;
    // A director is worth its price only as a spine, or as the one switch of a tree.
    if (((hardware.spine || hardware.spineModel) && !family.reads(Field::SpineRadix)) ||
        (hardware.leaf.director && !family.reads(Field::Tiers))) {
        return shapes;
    }
    // A fat-tree takes any number of hosts, so its sizing always tells what a subnet must hold.
    Fabric fabric = hardware;
    fabric.topology = {};
    if (family.reads(Field::Rails)) {
        fabric.topology.rails = hardware.topology.rails;
        fabric.topology.railOnly = hardware.topology.railOnly;
        fabric.topology.minSpines = hardware.topology.minSpines;
    }
    design.fabrics[id] = fabric;
    const auto sized = sizeDesign(design, catalog);
    if (!sized) {
        return sized.error();
    }
    SizingRequest request = sized->fabrics[id].request;
    request.spec = fabric.topology;
    request.spec.family = family.id;
    for (const Ratio ratio : ratios) {
        request.spec.oversubscription = ratio;
        for (TopologySpec& spec : family.propose(request)) {
            fabric.topology = std::move(spec);
            if (!hardware.leaf.director || !fabric.topology.leafDown) {
                addOnce(shapes, fabric);
            }
        }
    }
    return shapes;
}

} // namespace fp
