#include "core/catalog/catalog.h"
#include "core/support/lookup.h"

#include <algorithm>

namespace fp {
namespace {

using Problem = std::optional<Message>;

constexpr Count maxPorts = 4096;

class Checker {
public:
    explicit Checker(const Catalog& catalog) : catalog_(catalog) {
        for (const CageSpec& cage : catalog.cages) {
            for (const std::string& plug : cage.takes) {
                if (std::ranges::count(plugs_, plug) == 0) {
                    plugs_.push_back(plug);
                }
            }
        }
    }

    Problem run() const {
        return firstOf({all(catalog_.speeds), all(catalog_.racks), all(catalog_.switches), all(catalog_.nodes),
                        all(catalog_.nics), all(catalog_.cables), all(catalog_.transceivers), all(catalog_.fibers)});
    }

private:
    static Problem firstOf(std::initializer_list<Problem> problems) {
        const auto* first = std::ranges::find_if(problems, [](const Problem& problem) { return problem.has_value(); });
        return first == problems.end() ? Problem() : *first;
    }

    static Problem unless(bool holds, Message message) { return holds ? Problem() : std::move(message); }

    template <class Entry>
    Problem all(const std::vector<Entry>& entries) const {
        for (const Entry& entry : entries) {
            if (const Problem problem = check(entry)) {
                return Message::plain("%1: %2").with(inQuotes(entry.id), *problem);
            }
        }
        return {};
    }

    template <class Entries>
    static Problem among(const Entries& entries, const std::string& id) {
        return id.empty() || findById(entries, id) != nullptr ? Problem() : notOneOf(id, idsOf(entries));
    }

    Problem speeds(std::span<const std::string> ids) const {
        for (const std::string& id : ids) {
            if (Problem problem = among(catalog_.speeds, id)) {
                return problem;
            }
        }
        return {};
    }

    Problem plug(const std::string& id) const {
        const bool known = std::ranges::any_of(plugs_, [&](const std::string& each) { return sameKeyword(each, id); });
        return known ? Problem() : notOneOf(id, plugs_);
    }

    Problem ports(std::span<const PortSet> sets) const {
        for (const PortSet& set : sets) {
            if (set.ports() > maxPorts) {
                return Message::tr("It has %1 ports, but the maximum is %2. Reduce the number of cages.")
                    .with(set.ports(), maxPorts);
            }
            if (Problem problem = firstOf({speeds(set.speeds), among(catalog_.cages, set.cage)})) {
                return problem;
            }
        }
        return {};
    }

    static Problem codes(const SoldByLength& soldByLength) {
        return unless(soldByLength.parts.empty() || soldByLength.parts.size() == soldByLength.lengths.size(),
                      Message::tr("It has %1 part {1:number|numbers} for %2 {2:length|lengths}. Enter one part number "
                                  "per length, or none.")
                          .with(soldByLength.parts.size(), soldByLength.lengths.size()));
    }

    static Problem check(const SpeedSpec& speed) {
        return unless(
            !speed.fixed.radices.empty() && !speed.media.empty(),
            Message::tr("A speed needs at least one fixed switch size and one medium. Add the one that is missing."));
    }

    static Problem check(const RackSpec& rack) {
        return unless(rack.cooling < rack.height, Message::tr("The cooling equipment fills the whole rack. Reduce the "
                                                              "space for cooling, or increase the rack's height."));
    }

    Problem check(const SwitchSpec& model) const {
        const auto main = std::ranges::find(model.ports, PortUse::Main, &PortSet::use);
        if (main == model.ports.end()) {
            return Message::tr("The switch has no main ports. Add a set of main ports.");
        }
        for (const BreakoutRule& breakout : model.breakouts) {
            if (Problem problem = speeds(std::array{breakout.speed, breakout.hostSpeed})) {
                return problem;
            }
        }
        return firstOf({ports(model.ports), among(catalog_.switches, model.usualSpine),
                        unless(main->ports() == model.radix,
                               Message::tr("It has %1 {1:cage|cages} of %2 {2:port|ports}, which is %3 ports in total, "
                                           "but its port count is %4. Correct one of these figures.")
                                   .with(main->cages, main->perCage, main->ports(), model.radix))});
    }

    Problem check(const NodeSpec& model) const {
        return firstOf({ports(model.ports), among(catalog_.racks, model.rack)});
    }

    Problem check(const NicSpec& nic) const { return firstOf({speeds(nic.speeds), among(catalog_.cages, nic.cage)}); }

    Problem check(const CableSpec& cable) const {
        return firstOf(
            {speeds(cable.speeds), plug(cable.headPlug), plug(cable.tailPlug), codes(cable),
             unless(!needsTransceivers(cable.medium), Message::tr("A cable must be copper or an AOC, with its plugs "
                                                                  "attached. List this part under fibers instead."))});
    }

    static Problem optical(Medium medium) {
        return unless(needsTransceivers(medium), Message::tr("Its medium must be multimode or single-mode fiber."));
    }

    Problem check(const TransceiverSpec& transceiver) const {
        for (const TransceiverMode& mode : transceiver.modes) {
            if (Problem problem = speeds(mode.speeds)) {
                return problem;
            }
        }
        return firstOf({plug(transceiver.plug), optical(transceiver.medium)});
    }

    static Problem check(const FiberSpec& fiber) { return firstOf({codes(fiber), optical(fiber.medium)}); }

    const Catalog& catalog_;
    std::vector<std::string> plugs_;
};

} // namespace

std::optional<Message> checkCatalog(const Catalog& catalog) {
    return Checker(catalog).run();
}

} // namespace fp
