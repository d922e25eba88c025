
#include "core/plan/totals.h"

#include "core/design/field.h"

#include <algorithm>

namespace fp {
namespace {

Count nodesOn(const Design& design, FabricId fabric) {
    Count nodes = 0;
    for (const NodeGroup& group : design.groups) {
        nodes += group.portsOn(design.fabrics[fabric]) > 0 ? group.count : 0;
    }
    return nodes;
}

BomLine licenseLine(const Plan& plan, FabricId id, const License& license) {
    return {.fabric = id,
            .category = Category::License,
            .part = license.part,
            .quantity = license.unit == License::Unit::Node   ? nodesOn(plan.design(), id)
                        : license.unit == License::Unit::Port ? plan.design().hostPorts(id)
                                                              : 1};
}

BomLine nicLine(const Plan& plan, FabricId id) {
    const FabricPorts& ports = plan.sizing.ports[id];
    BomLine line{.fabric = id,
                 .category = Category::Nic,
                 .part = ports.nic ? partOf(*ports.nic, ports.host.connector)
                                   : genericNic(plan.catalog().defaults(), ports.host)};
    for (const GroupId group : plan.sizing.groups.ids()) {
        const NodeGroup& nodes = plan.design().groups[group];
        const Count cards = ceilDiv(nodes.portsOn(plan.design().fabrics[id]), ports.nic ? ports.nic->ports : 1);
        line.quantity += plan.sizing.groups[group].hasNics ? 0 : nodes.count * cards;
    }
    return line;
}

void addRackLines(std::vector<BomLine>& lines, const Plan& plan) {
    IdVector<RackTypeId, Count> racks(plan.layout.types.size());
    for (const Rack& rack : plan.layout.racks) {
        const bool comesWithNode =
            !rack.isNetwork() && plan.sizing.models[plan.sizing.groups[rack.nodeGroup].model].fillsRack;
        racks[rack.type] += rack.later || comesWithNode ? 0 : 1;
    }
    for (const RackTypeId type : racks.ids()) {
        Part part = partOf(plan.layout.types[type]);
        part.description = Message::tr("Rack: %1").with(part.description);
        lines.push_back({.category = Category::Rack, .part = std::move(part), .quantity = racks[type]});
    }
}

std::vector<BomLine> otherLines(const Plan& plan) {
    std::vector<BomLine> lines;
    for (const FabricId id : plan.sizing.fabrics.ids()) {
        if (const auto& management = plan.sizing.fabrics[id].management; management && management->license) {
            lines.push_back(licenseLine(plan, id, *management->license));
        }
        if (plan.design().quote.nics && !plan.design().fabrics[id].outOfBand) {
            lines.push_back(nicLine(plan, id));
        }
    }
    if (plan.design().quote.racks) {
        addRackLines(lines, plan);
    }
    return lines;
}

void countLinks(Plan& plan) {
    for (const CableKind& kind : plan.cabling.kinds) {
        for (const LinkClass linkClass : ByClass<Count>::keys()) {
            plan.counts[kind.fabric].links[linkClass] += kind.links[linkClass];
        }
    }
}

void addUpDevices(Plan& plan) {
    plan.rackPower = plan.cabling.switchOptics;
    plan.rackLoad = IdVector<RackId, Weight>(plan.layout.racks.size());
    plan.fabricPower = plan.cabling.optics;
    for (const DeviceId id : plan.wiring.devices.ids()) {
        const Device& device = plan.wiring.devices[id];
        const DeviceModel& model = plan.sizing.models[device.model];
        plan.rackPower[plan.layout.positions[id].rack] += model.power;
        plan.rackLoad[plan.layout.positions[id].rack] += model.weight;
        if (device.role != Role::Host) {
            plan.fabricPower += model.power;
            plan.counts[device.fabric].switches[device.role] += isSwitch(device.role) ? 1 : 0;
        }
    }
}

bool overflows(const Bom& bom) {
    constexpr double maxUnits = 1e16;
    double total = 0;
    for (const BomLine& line : bom.lines) {
        total += line.listPrice.units() * static_cast<double>(line.quantity + line.spares);
    }
    return total > maxUnits;
}

/// A catalog price means nothing in another currency until the rate is known.
std::optional<Finding> checkExchangeRate(const Plan& plan) {
    const std::string& catalogCurrency = plan.catalog().defaults().currency;
    if (plan.currency() == catalogCurrency || plan.design().quote.exchangeRate) {
        return std::nullopt;
    }
    const RunningCostSpec& running = plan.design().quote.running;
    const Count energyPrices = running.years && !running.energyPrice ? 1 : 0;
    const Count lines = energyPrices + std::ranges::count_if(plan.bom.lines, [](const BomLine& line) {
                            return line.fromCatalog && line.listPrice > Money();
                        });
    if (lines == 0) {
        return std::nullopt;
    }
    return errorAt(FindingCode::NoExchangeRate, Field::ExchangeRate,
                   Message::tr("The quote is in %3, but %1 {1:price comes|prices come} from the catalog in %2. Enter "
                               "the exchange rate: what 1 %2 costs in %3.")
                       .with(lines, catalogCurrency, plan.currency()));
}

} // namespace

std::optional<Finding> checkPrices(const Plan& plan) {
    if (overflows(plan.bom)) {
        return errorAt(FindingCode::Limit, Field::Prices,
                       Message::tr("The total is too large to add up. Check the prices and the exchange rate."));
    }
    return checkExchangeRate(plan);
}

void computeTotals(Plan& plan) {
    plan.bom = buildBom({plan.design(), plan.sizing.models, plan.wiring, plan.cabling, otherLines(plan)});
    plan.counts = IdVector<FabricId, Counts>(plan.sizing.fabrics.size());
    countLinks(plan);
    addUpDevices(plan);
}

Count Plan::switches() const {
    Count total = 0;
    for (const Counts& fabric : counts) {
        total += fabric.switches.sum();
    }
    return total;
}

Money Plan::costPerEndpoint() const {
    return Money::fromSteps((bom.total().steps() + (sizing.design.endpoints() / 2)) / sizing.design.endpoints());
}

Weight Plan::weightOf(RackId rack) const {
    return layout.racks[rack].later ? Weight() : rackLoad[rack] + layout.typeOf(rack).weight;
}

Power Plan::totalPower() const {
    Power total;
    for (const Power power : rackPower) {
        total += power;
    }
    return total;
}

Weight Plan::totalWeight() const {
    Weight total = cabling.weight;
    for (const RackId rack : layout.racks.ids()) {
        total += weightOf(rack);
    }
    return total;
}

std::optional<RunningCost> Plan::runningCost() const {
    const auto& years = sizing.design.quote.running.years;
    return years ? std::optional(runningCostOver(*years)) : std::nullopt;
}

RunningCost Plan::runningCostOver(Count years) const {
    constexpr double hoursInYear = 8760;
    const RunningCostSpec& spec = sizing.design.quote.running;
    RunningCost cost{years};
    for (const BomLine& line : bom.lines) {
        const bool supported = line.category == Category::Switch || line.category == Category::Management ||
                               line.category == Category::License;
        cost.supported += supported ? line.total() : Money();
    }
    const auto span = static_cast<double>(years);
    cost.energy =
        Money::fromUnits(fabricPower.units() * spec.pue * hoursInYear * span * sizing.design.quote.energyPrice());
    cost.support = Money::fromUnits(cost.supported.units() * spec.supportPercent / 100 * span);
    return cost;
}

} // namespace fp
