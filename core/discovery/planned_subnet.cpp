#include "core/discovery/planned_subnet.h"

#include "core/analysis/network.h"
#include "core/plan/link_details.h"
#include "core/plan/names.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

/// Port numbers are one byte, and 255 is reserved.
constexpr Count maxPorts = 254;

Guid guidOf(FabricId fabric, DeviceId device, Count within) {
    constexpr std::uint64_t locallyAdministered = std::uint64_t{2} << 56;
    // An adapter's port takes the GUID after its own, so there are gaps.
    return static_cast<Guid>(locallyAdministered | static_cast<std::uint64_t>((fabric.index() << 48) |
                                                                              (device.index() << 16) | (within << 2)));
}

/// A switch that can split its ports numbers each leg, and a whole port takes the number of its first.
Count legsOf(const Plan& plan, DeviceId id) {
    const Device& device = plan.wiring.devices[id];
    return device.tier == 1 ? plan.sizing.ports[device.fabric].hostLinks.legs : 1;
}

Count numberedPorts(const Plan& plan, DeviceId id) {
    return (plan.modelOf(id).ports + plan.modelOf(id).managerPorts) * legsOf(plan, id);
}

struct Chassis {
    IbNodeId first;
    Count portsPerChip = 0; ///< That face outward. 0 for a single chip.
    std::vector<Count>
        numbers; ///< Where legs would take a chip past its ports: those in use, which are numbered in turn.
};

class Builder {
public:
    Builder(const Plan& plan, SubnetRef which)
        : plan_(plan), switches_(switchesOf(plan, which.fabric, which.index)), chassis_(switches_.size()) {
        subnet_.which = which;
    }

    Result<PlannedSubnet> build() {
        forEachLink([&](LinkId, const Link& link) {
            noteUse(link.b, numberOf(link, LinkEnd::B));
            if (!facesHosts(link.linkClass)) {
                noteUse(link.a, numberOf(link, LinkEnd::A));
            }
        });
        for (const DeviceId id : switches_) {
            Chassis& chassis = chassis_[switches_.offsetOf(id)];
            std::ranges::sort(chassis.numbers);
            if (std::ssize(chassis.numbers) > maxPorts) {
                return Message::tr("%1 has %2 links, and an InfiniBand switch can number up to %3. Make it a director, "
                                   "or use fewer ports.")
                    .with(deviceName(plan_, id), chassis.numbers.size(), maxPorts);
            }
            if (auto problem = addSwitch(id, chassis)) {
                return *problem;
            }
        }
        forEachLink([&](LinkId id, const Link& link) {
            const SpeedSpec& speed = plan_.wiring.speeds[link.speed];
            const IbPort near =
                facesHosts(link.linkClass) ? addAdapter(link) : portOf(link.a, numberOf(link, LinkEnd::A));
            addLink(near, portOf(link.b, numberOf(link, LinkEnd::B)), speed, id);
        });
        return std::move(subnet_);
    }

private:
    template <class Visit>
    void forEachLink(const Visit& visit) const {
        for (const LinkId id : plan_.wiring.linksOf[subnet_.which.fabric]) {
            if (switches_.contains(plan_.wiring.links[id].b)) {
                visit(id, plan_.wiring.links[id]);
            }
        }
    }

    Count numberOf(const Link& link, LinkEnd end) const {
        const bool atA = end == LinkEnd::A;
        return (((atA ? link.aPort : link.bPort) - 1) * legsOf(plan_, atA ? link.a : link.b)) +
               (atA ? 1 : std::max<Count>(1, link.leg));
    }

    void noteUse(DeviceId id, Count number) {
        if (plan_.modelOf(id).chips == 1 && numberedPorts(plan_, id) > maxPorts) {
            chassis_[switches_.offsetOf(id)].numbers.push_back(number);
        }
    }

    IbNodeId addNode(DeviceId device, Count within, std::string description, Count ports, Count hostPort = 0) {
        subnet_.origins.add({device, hostPort});
        return subnet_.nodes.add(
            {guidOf(subnet_.which.fabric, device, within), std::move(description), hostPort == 0, ports});
    }

    void addLink(IbPort a, IbPort b, const SpeedSpec& speed, LinkId planned) {
        subnet_.links.push_back({a, b, LinkRate::ofSpeed(speed.id, speed.bandwidth)});
        subnet_.planLinks.push_back(planned);
    }

    IbPort addAdapter(const Link& link) {
        return {
            addNode(link.a, link.aPort, fmt::format("{} HCA-{}", deviceName(plan_, link.a), link.aPort), 1, link.aPort),
            1};
    }

    IbPort portOf(DeviceId id, Count number) const {
        const Chassis& chassis = chassis_[switches_.offsetOf(id)];
        if (chassis.portsPerChip > 0) {
            return {chassis.first + ((number - 1) / chassis.portsPerChip),
                    static_cast<std::uint16_t>(((number - 1) % chassis.portsPerChip) + 1)};
        }
        const auto place = std::ranges::lower_bound(chassis.numbers, number) - chassis.numbers.begin();
        return {chassis.first, static_cast<std::uint16_t>(chassis.numbers.empty() ? number : place + 1)};
    }

    std::optional<Message> addSwitch(DeviceId id, Chassis& chassis) {
        const auto* tiered = std::get_if<Tiered>(&plan_.sizing.fabrics[subnet_.which.fabric].facts().geometry);
        const bool top = tiered != nullptr && plan_.wiring.devices[id].tier == tiered->tiers;
        const std::string name = deviceName(plan_, id);
        chassis.first = subnet_.nodes.nextId();
        if (plan_.modelOf(id).chips == 1) {
            addNode(id, 0, name, std::min(maxPorts, numberedPorts(plan_, id)));
            subnet_.roots.insert(subnet_.roots.end(), top ? 1 : 0, chassis.first);
            return std::nullopt;
        }
        // Where two tiers of the speed's own chips do not hold the ports, the chips are taken to be larger.
        const SpeedSpec& speed = plan_.sizing.ports[subnet_.which.fabric].speed;
        const Count outer = plan_.modelOf(id).ports;
        Count half = speed.fixed.radices.front() / 2;
        while (ceilDiv(outer, half) > 2 * half) {
            ++half;
        }
        const Count leafChips = ceilDiv(outer, half);
        Count spineChips = ceilDiv(leafChips, 2);
        while (half % spineChips != 0) {
            ++spineChips;
        }
        chassis.portsPerChip = half * legsOf(plan_, id);
        if (chassis.portsPerChip + half > maxPorts) {
            return Message::tr("The chips of %1 would have over %2 ports with its splitters.").with(name, maxPorts);
        }
        for (Count chip = 0; chip < leafChips + spineChips; ++chip) {
            const bool spine = chip >= leafChips;
            const IbNodeId node = addNode(
                id, chip, fmt::format("{}/{}{:02}", name, spine ? 'S' : 'L', 1 + chip - (spine ? leafChips : 0)),
                spine ? 2 * half : chassis.portsPerChip + half);
            subnet_.roots.insert(subnet_.roots.end(), top && spine ? 1 : 0, node);
        }
        const Count bundle = half / spineChips;
        for (Count chip = 0; chip < leafChips; ++chip) {
            for (Count up = 0; up < half; ++up) {
                addLink({chassis.first + chip, static_cast<std::uint16_t>(chassis.portsPerChip + up + 1)},
                        {chassis.first + (leafChips + (up / bundle)),
                         static_cast<std::uint16_t>((chip * bundle) + (up % bundle) + 1)},
                        speed, {});
            }
        }
        return std::nullopt;
    }

    const Plan& plan_;
    IdRange<DeviceId> switches_;
    std::vector<Chassis> chassis_;
    PlannedSubnet subnet_;
};

} // namespace

Result<std::vector<SubnetRef>> infiniBandSubnets(const Plan& plan, FabricId onlyFabric) {
    std::vector<SubnetRef> subnets;
    for (const FabricId id : plan.sizing.fabrics.ids()) {
        const bool wanted =
            (!onlyFabric.valid() || id == onlyFabric) && plan.sizing.ports[id].speed.protocol == Protocol::InfiniBand;
        for (Count index = 0; wanted && index < plan.sizing.fabrics[id].subnets(); ++index) {
            subnets.push_back({id, index});
        }
    }
    if (subnets.empty()) {
        return Message::tr("This applies to InfiniBand only, and %1 is Ethernet.")
            .with(onlyFabric.valid() || plan.sizing.fabrics.size() == 1
                      ? Message::tr("the fabric %1")
                            .with(inQuotes(plan.design().fabrics[onlyFabric.valid() ? onlyFabric : FabricId(0)].name))
                      : Message::tr("every fabric of the design"));
    }
    return subnets;
}

std::string nameOf(const Plan& plan, SubnetRef subnet) {
    const std::string& name = plan.design().fabrics[subnet.fabric].name;
    return plan.sizing.fabrics[subnet.fabric].subnets() == 1 ? name : fmt::format("{}-{}", name, subnet.index + 1);
}

Result<PlannedSubnet> plannedSubnet(const Plan& plan, SubnetRef subnet) {
    return Builder(plan, subnet).build();
}

std::string planPortName(const Plan& plan, const PlannedSubnet& subnet, IbPort port) {
    const auto [device, hostPort] = subnet.origins[port.node];
    if (hostPort > 0) {
        return std::to_string(hostPort);
    }
    const Count legs = legsOf(plan, device);
    if (legs == 1 && plan.modelOf(device).chips == 1 && numberedPorts(plan, device) <= maxPorts) {
        return std::to_string(port.number);
    }
    for (std::size_t index = 0; index < subnet.links.size(); ++index) {
        const IbLink& link = subnet.links[index];
        if (subnet.planLinks[index].valid() && (link.a == port || link.b == port)) {
            return portName(plan.wiring.links[subnet.planLinks[index]], link.a == port ? LinkEnd::A : LinkEnd::B);
        }
    }
    if (plan.modelOf(device).chips == 1 && numberedPorts(plan, device) <= maxPorts) {
        return fmt::format("{}/{}", ((port.number - 1) / legs) + 1, ((port.number - 1) % legs) + 1);
    }
    return fmt::format("{}[{}]", subnet.nodes[port.node].description, port.number);
}

} // namespace fp
