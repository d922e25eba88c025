#include "core/search/change_order.h"

#include "core/plan/cables.h"
#include "core/plan/link_details.h"
#include "core/plan/names.h"
#include "core/support/fingerprint.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace fp {
namespace {

/// For each of `before`, the place of the same thing in `after`: the one of its name, or else the first that is left
/// over, since a new name changes no hardware. One that has no partner gets a place past the end.
template <class Items>
std::vector<Count> placesIn(const Items& after, const Items& before) {
    const auto placeOf = [](const Items& items, const std::string& name) {
        return std::ranges::find_if(items, [&](const auto& item) { return item.name == name; }) - items.begin();
    };
    std::vector<Count> places;
    Count spare = 0;
    for (const auto& item : before) {
        while (spare < after.size() && placeOf(before, after.begin()[spare].name) < before.size()) {
            ++spare;
        }
        const Count named = placeOf(after, item.name);
        places.push_back(named < after.size() ? named : spare++);
    }
    return places;
}

/// A plan, with its groups and fabrics numbered as the later plan has them.
struct Side {
    Side(const Plan& own, const Plan& after)
        : plan(own), groups(placesIn(after.design().groups, own.design().groups)),
          fabrics(placesIn(after.design().fabrics, own.design().fabrics)) {}

    Count printOf(DeviceId id, Count port, Count leg) const {
        const Device& device = plan.wiring.devices[id];
        Fingerprint print;
        for (const Count number :
             {static_cast<Count>(device.role),
              device.role == Role::Host ? groups[device.nodeGroup.index()] : fabrics[device.fabric.index()],
              Count{device.subnet}, Count{device.tier}, Count{device.group}, Count{device.index}, port, leg}) {
            print.add(number);
        }
        return static_cast<Count>(print.add(rackName(plan.rackOf(id))).value() >> 8);
    }

    const Plan& plan;
    std::vector<Count> groups;
    std::vector<Count> fabrics;
};

std::vector<PartChange> partChanges(const Side& before, const Side& after) {
    std::vector<PartChange> changes;
    std::map<std::tuple<Count, std::string, Count>, std::size_t> places;
    for (const bool old : {true, false}) {
        const Side& side = old ? before : after;
        const Plan& plan = side.plan;
        // Extra lines may repeat a part, each at a price of its own.
        std::map<std::pair<Count, std::string>, Count> repeats;
        for (const BomLine& line : plan.bom.lines) {
            const Count fabric = line.fabric.valid() ? side.fabrics[line.fabric.index()] : -1;
            const auto [place, added] =
                places.try_emplace({fabric, line.part.id, repeats[{fabric, line.part.id}]++}, changes.size());
            if (added) {
                changes.push_back({{}, line.category, line.part, 0, 0, line.unitPrice});
            }
            PartChange& change = changes[place->second];
            (old ? change.before : change.after) = line.quantity + line.spares;
            change.priceAfter = line.unitPrice;
            change.fabric = fabricNameOf(plan.design(), line);
        }
    }
    std::erase_if(changes, [](const PartChange& change) {
        return change.before == change.after && change.priceBefore == change.priceAfter;
    });
    std::ranges::stable_sort(changes, {}, [](const PartChange& change) {
        return std::pair(change.after > change.before ? 0 : change.after < change.before ? 1 : 2, change.category);
    });
    return changes;
}

struct Cable {
    std::vector<LinkId> links;
    std::uint64_t part = 0;
    std::uint64_t a = 0;
    std::uint64_t b = 0;
    bool matched = false;
};

/// In the order of their first links.
std::vector<Cable> cablesOf(const Side& side, const JobContext& context) {
    const Plan& plan = side.plan;
    const auto printOf = [](const std::string& text) { return Fingerprint().add(text).value(); };
    std::vector<Cable> cables;
    forEachCable(plan, [&](std::span<const LinkId> links) {
        Cable& cable = cables.emplace_back(
            Cable{{links.begin(), links.end()}, printOf(plan.cabling.pieceOf(links.front(), Piece::Cable)->part.id)});
        const CableForm form = plan.cabling.kindOf(links.front()).form;
        if (form == CableForm::Trunk) {
            const CableEnds ends = endsOf(plan, links);
            cable.a = printOf(ends.a);
            cable.b = printOf(ends.b);
        }
        for (const LinkId id : form == CableForm::Trunk ? std::span<const LinkId>() : links) {
            const Link& link = plan.wiring.links[id];
            const bool turned = form == CableForm::Twin && link.a > link.b;
            (turned ? cable.b : cable.a) +=
                side.printOf(link.a, link.aPort, facesHosts(link.linkClass) ? side.fabrics[link.fabric.index()] : 0);
            (turned ? cable.a : cable.b) += side.printOf(link.b, link.bPort, link.leg);
        }
        return !context.stop.stop_requested();
    });
    return cables;
}

/// Pairs the cables that are still free and have the same key, in order.
template <class KeyOf, class OnPair>
void pairUp(std::vector<Cable>& before, std::vector<Cable>& after, const KeyOf& keyOf, const OnPair& onPair) {
    std::multimap<std::uint64_t, Cable*> free;
    for (Cable& cable : before) {
        if (!cable.matched) {
            free.emplace(keyOf(cable), &cable);
        }
    }
    for (Cable& cable : after) {
        const auto found = cable.matched ? free.end() : free.lower_bound(keyOf(cable));
        if (found != free.end() && found->first == keyOf(cable)) {
            cable.matched = found->second->matched = true;
            onPair(*found->second, cable);
            free.erase(found);
        }
    }
}

std::uint64_t keyOf(std::uint64_t part, std::uint64_t one, std::uint64_t other) {
    return Fingerprint().add(static_cast<Count>(part)).add(static_cast<Count>(one + other)).value();
}

} // namespace

template <>
std::span<const Choice> choices<CableAction>() {
    static const std::vector<Choice> all = {
        {"remove", Message::tr("Remove")}, {"move", Message::tr("Move")}, {"add", Message::tr("Add")}};
    return all;
}

Money ChangeOrder::amount() const {
    Money sum;
    for (const PartChange& part : parts) {
        sum += part.amount();
    }
    return sum;
}

Count ChangeOrder::cablesTo(CableAction action) const {
    return std::ranges::count(cables, action, &CableChange::action);
}

CableEnds endsOf(const Plan& plan, std::span<const LinkId> links) {
    if (links.empty()) {
        return {};
    }
    const CableForm form = plan.cabling.kindOf(links.front()).form;
    std::array<std::map<DeviceId, std::set<std::string>>, 2> ports;
    std::set<std::string> racks;
    for (const LinkId id : links) {
        const Link& link = plan.wiring.links[id];
        // The two links of a twin cable between peers may point opposite ways.
        const bool turned = form == CableForm::Twin && link.a > link.b;
        ports[turned ? 1 : 0][link.a].insert(portName(link, LinkEnd::A));
        ports[turned ? 0 : 1][link.b].insert(portName(link, LinkEnd::B));
        if (form == CableForm::Trunk) {
            racks.insert({rackName(plan.rackOf(link.a)), rackName(plan.rackOf(link.b))});
        }
    }
    const CablingPart* cable = plan.cabling.pieceOf(links.front(), Piece::Cable);
    CableEnds ends{cable->part.id};
    if (form == CableForm::Trunk) {
        return {ends.part, *racks.begin(), *racks.rbegin()};
    }
    for (std::string* text : {&ends.a, &ends.b}) {
        for (const auto& [device, names] : ports[text == &ends.a ? 0 : 1]) {
            *text += fmt::format("{}{} {}:{}", text->empty() ? "" : ", ", rackName(plan.rackOf(device)),
                                 deviceName(plan, device), fmt::join(names, "+"));
        }
    }
    return ends;
}

ChangeOrder changeOrderOf(const Plan& before, const Plan& after, const JobContext& context) {
    const Side from(before, after);
    const Side to(after, after);
    ChangeOrder order{partChanges(from, to)};
    std::vector<Cable> old = cablesOf(from, context);
    std::vector<Cable> now = cablesOf(to, context);
    pairUp(
        old, now, [](const Cable& cable) { return keyOf(cable.part, cable.a, cable.b); },
        [&](const Cable&, const Cable&) { ++order.cablesKept; });
    const auto move = [&](const Cable& taken, const Cable& laid) {
        order.cables.push_back({CableAction::Move, taken.links, laid.links});
    };
    // A cable of which one end stays is less work than one that is laid anew.
    pairUp(old, now, [](const Cable& cable) { return keyOf(cable.part, cable.a, 0); }, move);
    pairUp(old, now, [](const Cable& cable) { return keyOf(cable.part, 0, cable.b); }, move);
    pairUp(old, now, [](const Cable& cable) { return cable.part; }, move);
    for (Cable& cable : old) {
        if (!cable.matched) {
            order.cables.push_back({CableAction::Remove, std::move(cable.links)});
        }
    }
    for (Cable& cable : now) {
        if (!cable.matched) {
            order.cables.push_back({CableAction::Add, {}, std::move(cable.links)});
        }
    }
    std::ranges::sort(order.cables, {},
                      [](const CableChange& change) { return std::tie(change.action, change.before, change.after); });
    return order;
}

} // namespace fp
