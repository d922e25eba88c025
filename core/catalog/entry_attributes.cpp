#include "core/catalog/entry_attributes.h"

namespace fp {
namespace {

using namespace attribute;

constexpr Bounds prices = {0, 1e8};
constexpr Bounds smallPrices = {0, 1e5};
constexpr Bounds heights = {0.5, 100};
constexpr Bounds weights = {0, 1e5};
constexpr Bounds radices = {2, 4096};
constexpr Bounds linksInCage = {1, 8};
constexpr Presence required = Presence::Required;

enum class Sold : std::uint8_t { No, AsOne, ByLength };

/// Identity first, then the entry's own attributes, then where it comes from.
Attributes listed(CatalogEntry& catalogEntry, Sold sold, Attributes own) {
    Attributes all = {text("id", Message::tr("Short name"), catalogEntry.id, required),
                      text("name", Message::tr("Description"), catalogEntry.name, required)};
    if (sold == Sold::AsOne) {
        all.push_back(text("part", Message::tr("Order code"), catalogEntry.part));
    }
    if (sold != Sold::No) {
        all.push_back(words("aliases", Message::tr("Other codes"), catalogEntry.aliases));
        all.push_back(measure("price", sold == Sold::AsOne ? Message::tr("Price") : Message::tr("Price of the ends"),
                              catalogEntry.price, prices));
        all.push_back(flag("own_price", Message::tr("This is a real price"), catalogEntry.ownPrice));
        all.push_back(flag("discontinued", Message::tr("No longer sold"), catalogEntry.discontinued));
    }
    std::ranges::move(own, std::back_inserter(all));
    all.push_back(text("source", Message::tr("Source"), catalogEntry.source));
    all.push_back(flag("verified", Message::tr("Verified in the maker's documents"), catalogEntry.verified));
    all.push_back(flag("own", Message::tr("Your own"), catalogEntry.own));
    return all;
}

Attribute heightOf(Height& height) {
    return measure("height_u", Message::tr("Height, U"), height, heights);
}

Attribute weightOf(Weight& weight) {
    return measure("kg", Message::tr("Weight, kg"), weight, weights);
}

Attribute speedsOf(std::vector<std::string>& speeds) {
    return words("speeds", Message::tr("Speeds"), speeds, required);
}

Attribute vendorRoutingOf(std::string& engine) {
    return text("vendor_routing", Message::tr("Routing engine, if open-source OpenSM has none"), engine);
}

Attribute pricePerMeter(Money& price) {
    return measure("price_per_m", Message::tr("Price a metre"), price, smallPrices);
}

Attributes byLength(SoldByLength& soldByLength, Attributes own) {
    own.insert(own.begin(),
               {pricePerMeter(soldByLength.pricePerMeter), choice("medium", Message::tr("Medium"), soldByLength.medium),
                lengths("lengths_m", Message::tr("Lengths, m"), soldByLength.lengths),
                words("parts", Message::tr("Order code of each length"), soldByLength.parts)});
    return listed(soldByLength, Sold::ByLength, std::move(own));
}

} // namespace

Attributes attributesOf(CatalogDefaults& defaults) {
    const Message pattern = Message::tr("Pattern for ids");
    return listed(
        defaults, Sold::No,
        {text("currency", Message::tr("Currency"), defaults.currency, required),
         text("prices_dated", Message::tr("Prices dated"), defaults.pricesDated, required),
         text("switch", pattern, defaults.switchPattern, required),
         text("director", pattern, defaults.directorPattern, required),
         text("cable", pattern, defaults.cablePattern, required),
         text("splitter", pattern, defaults.breakoutCablePattern, required),
         text("fiber", pattern, defaults.fiberPattern, required),
         text("split_fiber", pattern, defaults.breakoutFiberPattern, required),
         text("transceiver", pattern, defaults.transceiverPattern, required),
         text("adapter", pattern, defaults.nicPattern, required),
         text("parallel_connector", Message::tr("Connector of split fibres"), defaults.parallelConnector, required),
         whole("switch_ports_per_unit", Message::tr("Switch ports a unit"), defaults.switchPortsPerUnit, {1, 4096}),
         measure("node_height_u", Message::tr("Node height, U"), defaults.nodeHeight, {1, 100}),
         measure("node_kw", Message::tr("Node power, kW"), defaults.nodePower, {0, 1e4}),
         measure("node_kg_per_unit", Message::tr("Node weight a unit, kg"), defaults.nodeWeightPerUnit, weights),
         measure("switch_kg_per_unit", Message::tr("Switch weight a unit, kg"), defaults.switchWeightPerUnit, weights),
         measure("copper_kg_per_m", Message::tr("Copper weight a metre, kg"), defaults.copperWeightPerMeter, {0, 10}),
         measure("fiber_kg_per_m", Message::tr("Fibre weight a metre, kg"), defaults.fiberWeightPerMeter, {0, 10}),
         whole("mated_connections", Message::tr("Most mated connections"), defaults.maxMatedConnections, {0, 100})});
}

Attributes attributesOf(MediumOffer& offer) {
    return {choice("medium", Message::tr("Medium"), offer.medium),
            lengths("lengths_m", Message::tr("Lengths, m"), offer.lengths),
            measure("price", Message::tr("Price of the ends"), offer.cablePrice, smallPrices),
            pricePerMeter(offer.pricePerMeter),
            measure("transceiver_price", Message::tr("Transceiver price"), offer.transceiverPrice, smallPrices),
            inWatts("watts_per_end", Message::tr("Watts an end"), offer.powerPerEnd),
            text("fiber_connector", Message::tr("Fibre connector"), offer.fiberConnector),
            flag("third_party", Message::tr("Sold only by third parties"), offer.thirdParty)};
}

Attributes attributesOf(SpeedSpec& speed) {
    SwitchRates& fixed = speed.fixed;
    SwitchRates& director = speed.director;
    return listed(
        speed, Sold::No,
        {choice("protocol", Message::tr("Protocol"), speed.protocol),
         measure("gbps", Message::tr("Gb/s"), speed.bandwidth, {1, 1e5}),
         words("connectors", Message::tr("Connectors"), speed.connectors, required),
         counts("radices", Message::tr("Fixed switches, ports"), fixed.radices, radices),
         whole("ports_per_unit", Message::tr("Ports per rack unit (0: default)"), speed.portsPerUnit, {0, 4096}),
         measure("price_per_port", Message::tr("Price a port"), fixed.pricePerPort, smallPrices),
         measure("management_price", Message::tr("Price of management"), fixed.managementPrice, smallPrices),
         inWatts("watts_per_port", Message::tr("Watts a port"), fixed.powerPerPort),
         inWatts("management_watts", Message::tr("Watts of management"), fixed.managementPower),
         counts("director_radices", Message::tr("Directors, ports"), director.radices, radices),
         measure("director_price_per_port", Message::tr("Director: price a port"), director.pricePerPort, smallPrices),
         measure("director_management_price", Message::tr("Director: price of management"), director.managementPrice,
                 smallPrices),
         inWatts("director_watts_per_port", Message::tr("Director: watts a port"), director.powerPerPort),
         inWatts("director_management_watts", Message::tr("Director: watts of management"), director.managementPower),
         measure("switch_ns", Message::tr("Latency of a switch, ns"), speed.switchDelay, {0, 1e6}),
         measure("fec_ns", Message::tr("Error correction a link, ns"), speed.correctionDelay, {0, 1e6}),
         measure("adapter_price", Message::tr("Price of an adapter"), speed.nicPrice, smallPrices),
         vendorRoutingOf(speed.vendorRouting), rows("media", Message::tr("Cables and optics"), speed.media)});
}

Attributes attributesOf(RackSpec& rack) {
    return listed(rack, Sold::AsOne,
                  {measure("width_m", Message::tr("Width, m"), rack.width, {0.1, 10}),
                   measure("depth_m", Message::tr("Depth, m"), rack.depth, {0.1, 10}),
                   decimal(
                       "unit_mm", Message::tr("One unit, mm"), [&rack] { return rack.unitMillimeters; },
                       [&rack](double value) { rack.unitMillimeters = value; }, {10, 200}),
                   measure("units", Message::tr("Units"), rack.height, {1, 200}),
                   measure("cooling_units", Message::tr("Units for cooling"), rack.cooling, {0, 200}),
                   measure("kw", Message::tr("Power limit, kW"), rack.powerLimit, {0.1, 1e4}), weightOf(rack.weight),
                   measure("load_kg", Message::tr("Load limit, kg (0: none)"), rack.loadLimit, weights),
                   whole("nodes_abreast", Message::tr("Generic nodes abreast"), rack.nodesAbreast, {1, 2})});
}

Attributes attributesOf(ManagerSpec& manager) {
    return listed(manager, Sold::AsOne,
                  {text("server_id", Message::tr("Id on the bill"), manager.serverId, required),
                   heightOf(manager.height), inWatts("watts", Message::tr("Watts"), manager.power),
                   weightOf(manager.weight), whole("ports", Message::tr("Ports on each plane"), manager.ports, {1, 8}),
                   text("license_id", Message::tr("Id of the licence"), manager.licenseId, required),
                   measure("license_price", Message::tr("Price of a licence"), manager.licensePrice, prices),
                   flag("license_per_port", Message::tr("A licence a port, not a node"), manager.licensePerPort)});
}

Attributes attributesOf(CageSpec& cage) {
    return listed(cage, Sold::No,
                  {text("connector", Message::tr("Connector"), cage.connector, required),
                   words("takes", Message::tr("Plugs that work in it"), cage.takes, required)});
}

Attributes attributesOf(PortSet& set) {
    return {choice("use", Message::tr("Use"), set.use),
            speedsOf(set.speeds),
            text("cage", Message::tr("Cage"), set.cage, required),
            whole("cages", Message::tr("Cages"), set.cages, {1, 4096}),
            whole("ports_per_cage", Message::tr("Ports a cage"), set.perCage, linksInCage),
            flag("across_planes", Message::tr("A cage spans planes"), set.acrossPlanes)};
}

Attributes attributesOf(BreakoutRule& breakout) {
    return {text("speed", Message::tr("A port of"), breakout.speed, required),
            text("host_speed", Message::tr("Carries hosts of"), breakout.hostSpeed, required),
            whole("hosts", Message::tr("This many"), breakout.hosts, linksInCage),
            whole("disabled_ports", Message::tr("Following ports disabled"), breakout.disabledPorts, {0, 7})};
}

Attributes attributesOf(SwitchSpec& model) {
    return listed(
        model, Sold::AsOne,
        {whole("radix", Message::tr("Ports"), model.radix, radices), heightOf(model.height),
         inWatts("watts", Message::tr("Typical watts, without optics"), model.power),
         inWatts("max_watts", Message::tr("Most watts, with optics"), model.maxPower), weightOf(model.weight),
         flag("managed", Message::tr("Managed"), model.managed),
         whole("manager_nodes", Message::tr("Nodes that its subnet manager takes"), model.managerNodes, {0, 1e6}),
         text("usual_spine", Message::tr("Usual spine"), model.usualSpine),
         text("successor", Message::tr("Successor"), model.successor), vendorRoutingOf(model.vendorRouting),
         rows("ports", Message::tr("Cages and ports"), model.ports),
         rows("breakouts", Message::tr("Breakout rules"), model.breakouts)});
}

Attributes attributesOf(NodeSpec& model) {
    return listed(
        model, Sold::No,
        {heightOf(model.height), measure("kw", Message::tr("Power, kW"), model.power, {0, 1e4}), weightOf(model.weight),
         text("rack", Message::tr("Rack that it fills"), model.rack),
         whole("rails", Message::tr("Usual rails"), model.rails, {1, 256}),
         whole("accelerators", Message::tr("Accelerators"), model.accelerators, {0, 4096}),
         measure("accelerator_gbps", Message::tr("Gb/s from one to the others"), model.acceleratorRate, {0, 1e6}),
         rows("ports", Message::tr("Cages and ports"), model.ports)});
}

Attributes attributesOf(NicSpec& nic) {
    return listed(nic, Sold::AsOne,
                  {speedsOf(nic.speeds), text("cage", Message::tr("Cage"), nic.cage, required),
                   whole("ports", Message::tr("Ports"), nic.ports, linksInCage)});
}

Attributes attributesOf(CableSpec& cable) {
    return byLength(cable,
                    {speedsOf(cable.speeds), text("head", Message::tr("Plug at the switch"), cable.headPlug, required),
                     text("tail", Message::tr("Plug at the far end"), cable.tailPlug, required),
                     whole("links", Message::tr("Links"), cable.links, linksInCage),
                     flag("splitter", Message::tr("Splitter: a tail a link"), cable.isBreakout),
                     inWatts("head_watts", Message::tr("Watts at the switch"), cable.headPower),
                     inWatts("tail_watts", Message::tr("Watts at each far end"), cable.tailPower)});
}

Attributes attributesOf(FiberSpec& fiber) {
    return byLength(fiber, {text("connector", Message::tr("Connector"), fiber.connector, required),
                            whole("legs", Message::tr("Legs"), fiber.legs, linksInCage),
                            whole("plugs_per_end", Message::tr("Plugs per end"), fiber.plugsPerEnd, {1, 2})});
}

Attributes attributesOf(TransceiverMode& mode) {
    return {speedsOf(mode.speeds), whole("links", Message::tr("Links"), mode.links, linksInCage),
            whole("links_per_fiber", Message::tr("Links a fibre"), mode.linksPerFiber, linksInCage),
            text("connector", Message::tr("Fibre connector"), mode.connector)};
}

Attributes attributesOf(TransceiverSpec& transceiver) {
    return listed(transceiver, Sold::AsOne,
                  {choice("medium", Message::tr("Medium"), transceiver.medium),
                   text("plug", Message::tr("Plug"), transceiver.plug, required),
                   text("connector", Message::tr("Fibre connector"), transceiver.connector, required),
                   measure("reach_m", Message::tr("Reach, m"), transceiver.reach, {0.1, 1e5}),
                   inWatts("watts", Message::tr("Watts"), transceiver.power),
                   rows("modes", Message::tr("What it carries"), transceiver.modes)});
}

Attributes attributesOf(CircuitSwitchSpec& model) {
    return listed(model, Sold::AsOne,
                  {heightOf(model.height), inWatts("watts", Message::tr("Watts"), model.power), weightOf(model.weight),
                   whole("ports", Message::tr("Ports"), model.ports, radices),
                   text("connector", Message::tr("Fibre connector"), model.connector, required)});
}

Attributes attributesOf(PanelSpec& panel) {
    return listed(
        panel, Sold::AsOne,
        {measure("height_u", Message::tr("Height, U"), panel.height, {1, 20}), weightOf(panel.weight),
         whole("ports", Message::tr("Ports"), panel.ports, {1, 4096}),
         whole("mated_connections", Message::tr("Mated connections"), panel.matedConnections, {1, 8}),
         whole("links_per_trunk", Message::tr("Links a trunk"), panel.linksPerTrunk, {1, 144}),
         lengths("trunk_lengths_m", Message::tr("Trunk lengths, m"), panel.trunkLengths),
         measure("trunk_price", Message::tr("Price of a trunk's ends"), panel.trunkPrice, smallPrices),
         measure("trunk_price_per_m", Message::tr("Price of a trunk a metre"), panel.trunkPricePerMeter, smallPrices)});
}

} // namespace fp
